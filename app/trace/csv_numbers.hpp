// Numbers as programs print them and spreadsheets save them.
#pragma once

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
  double read(std::string_view cell, std::string_view column, std::size_t line);

  /// Ask at the end of the file: a later cell such as "1,5" shows that commas are decimal.
  [[nodiscard]] std::optional<Doubt> doubt() const {
    return commas_are_decimal_ ? std::nullopt : doubt_;
  }

 private:
  double read_unusual(std::string_view cell, std::string_view column, std::size_t line);
  void note_point(std::string_view cell, std::size_t line);
  void refuse_both_marks() const;

  std::size_t point_line_ = 0;
  std::size_t comma_line_ = 0;
  bool commas_are_decimal_;
  std::optional<Doubt> doubt_;
};

}  // namespace orbitlab::app
