// Numbers as programs print them, spreadsheets save them and people paste them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace orbitlab::app {

/// Reads the numbers of one file, which may use decimal points or decimal commas, but not both.
class LenientNumbers {
 public:
  /// A number whose comma could as well separate thousands.
  struct Doubt {
    std::size_t line = 0;
    std::string text{};
  };

  explicit LenientNumbers(bool commas_are_decimal) : commas_are_decimal_(commas_are_decimal) {}

  /// NaN and infinity are numbers too. Nothing for other text, or a number too large for a double.
  /// Throws Error once the file has shown both decimal marks.
  std::optional<double> read(std::string_view text, std::size_t line) {
    // This is inline because GCC returns an optional through memory, which stalls the caller.
    double value = 0;
    if (!read_plain(text, value)) return read_unusual(text, line);
    if (point_line_ == 0) note_point(text, line);
    return value;
  }

  /// Ask at the end of the file: a later "1,5" shows that commas are decimal.
  [[nodiscard]] std::optional<Doubt> doubt() const {
    return commas_are_decimal_ ? std::nullopt : doubt_;
  }

 private:
  static bool read_plain(std::string_view text, double& value);
  std::optional<double> read_unusual(std::string_view given, std::size_t line);
  void note_point(std::string_view text, std::size_t line);
  void refuse_both_marks() const;

  std::size_t point_line_ = 0;
  std::size_t comma_line_ = 0;
  bool commas_are_decimal_;
  std::optional<Doubt> doubt_;
};

/// Without the spaces, no-break spaces and control characters around it.
std::string_view without_blanks(std::string_view text);

}  // namespace orbitlab::app
