// Numbers as programs print them and spreadsheets save them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace orbitlab::app {

/// Reads the numbers of one file, which may use decimal points or decimal commas, but not both.
class CsvNumbers {
 public:
  /// A cell whose comma could as well separate thousands.
  struct Doubt {
    std::size_t line = 0;
    std::string cause{};
  };

  explicit CsvNumbers(char separator) : commas_are_decimal_(separator == ';') {}

  /// NaN and infinity are numbers too. Throws Error with the cause.
  [[gnu::always_inline]] double read(std::string_view cell, std::string_view column,
                                     std::size_t line) {
    // Up to 15 digits and their power of ten are exact in a double, so one division rounds right.
    static constexpr std::array<double, 16> powers{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    if (cell.empty() || cell.size() >= powers.size()) return read_long(cell, column, line);
    const bool is_negative = cell.front() == '-';
    const char* const first = cell.data() + (is_negative ? 1 : 0);
    const char* const last = cell.data() + cell.size();
    std::int64_t whole = 0;
    const char* const point = add_digits(whole, first, last);
    if (point == first) return read_long(cell, column, line);
    auto size = static_cast<double>(whole);
    if (point != last) {
      if (*point != '.' || point_line_ == 0 || add_digits(whole, point + 1, last) != last) {
        return read_long(cell, column, line);
      }
      size = static_cast<double>(whole) / powers[static_cast<std::size_t>(last - point - 1)];
    }
    return is_negative ? -size : size;
  }

  /// To be asked at the end, since a later cell can settle it.
  [[nodiscard]] std::optional<Doubt> doubt() const {
    return commas_are_decimal_ ? std::nullopt : doubt_;
  }

 private:
  /// Returns where the digits end.
  static const char* add_digits(std::int64_t& whole, const char* at, const char* last) {
    for (; at != last && *at >= '0' && *at <= '9'; ++at) whole = 10 * whole + (*at - '0');
    return at;
  }

  double read_long(std::string_view cell, std::string_view column, std::size_t line);
  double read_unusual(std::string_view cell, std::string_view column, std::size_t line);
  void note_point(std::string_view cell, std::size_t line);
  void refuse_both_marks() const;

  std::size_t point_line_ = 0;
  std::size_t comma_line_ = 0;
  bool commas_are_decimal_;
  std::optional<Doubt> doubt_;
};

}  // namespace orbitlab::app
