#include "trace/csv_numbers.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <limits>

#include "core/helpers.hpp"
#include "orbitlab/error.hpp"
#include "trace/csv_reader.hpp"

namespace orbitlab::app {
namespace {

/// The spellings that from_chars does not know: those of old Microsoft C libraries and of .NET.
std::optional<double> non_finite_spelling(std::string_view text) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const std::string word = lowercase(text);
  if (word == "∞") return sign * std::numeric_limits<double>::infinity();
  if (!word.starts_with("1.#") && !word.starts_with("1,#")) return std::nullopt;
  const std::string_view kind = std::string_view(word).substr(3);
  if (kind.starts_with("inf")) return sign * std::numeric_limits<double>::infinity();
  if (kind.starts_with("ind") || kind.starts_with("qnan") || kind.starts_with("snan")) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  return std::nullopt;
}

/// Like 1,234 or -12,345, and unlike 0,123 or 1,5.
bool could_be_thousands(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t comma = text.find(',');
  return comma >= 1 && comma <= 3 && text.size() == comma + 4 && !text.starts_with('0') &&
         text.find_first_of("eE") == std::string_view::npos;
}

}  // namespace

// Flattened, so that fast_float is compiled for just these options.
ORBITLAB_DETAIL_FLATTEN double CsvNumbers::read(std::string_view cell, std::string_view column,
                                                std::size_t line) {
  double value = 0;
  const char* const first = cell.data();
  const char* const last = first + cell.size();
  const auto [end, error] = fast_float::from_chars(first, last, value);
  if (error != std::errc() || end != last) return read_unusual(cell, column, line);
  if (point_line_ == 0) note_point(cell, line);
  return value;
}

ORBITLAB_DETAIL_NOINLINE double CsvNumbers::read_unusual(std::string_view cell,
                                                         std::string_view column,
                                                         std::size_t line) {
  constexpr std::string_view typographic_minus = "−";
  std::string text(bare_cell(cell));
  if (text.empty()) throw Error(fmt::format("{} is empty, and this row needs it", column));
  if (text.starts_with(typographic_minus)) text.replace(0, typographic_minus.size(), "-");
  const std::size_t comma = text.find(',');
  const bool is_doubtful = comma != std::string::npos && could_be_thousands(text);
  if (comma != std::string::npos) text[comma] = '.';
  const std::optional<double> value = parse_number(text);
  if (!value) {
    if (const auto non_finite = non_finite_spelling(text)) return *non_finite;
    throw Error(fmt::format(
        "{} is {}, which is not a number that a double can hold; write it like -1234.5, with no "
        "unit and no thousands separator",
        column, in_quotes(cell)));
  }
  if (comma == std::string::npos) {
    if (point_line_ == 0) note_point(cell, line);
    return *value;
  }
  if (comma_line_ == 0) comma_line_ = line;
  refuse_both_marks();
  commas_are_decimal_ = commas_are_decimal_ || !is_doubtful;
  if (is_doubtful && !doubt_) {
    doubt_ = {.line = line,
              .cause = fmt::format("{} is {}, whose comma may mark decimals or thousands; write "
                                   "it with a decimal point, or without the comma",
                                   column, in_quotes(cell))};
  }
  return *value;
}

void CsvNumbers::note_point(std::string_view cell, std::size_t line) {
  if (std::ranges::find(cell, '.') == cell.end()) return;
  point_line_ = line;
  refuse_both_marks();
}

void CsvNumbers::refuse_both_marks() const {
  if (point_line_ == 0 || comma_line_ == 0) return;
  throw Error(fmt::format(
      "a number on line {} has a point and one on line {} has a comma, so one of them may separate "
      "thousands; use one decimal mark, and no thousands separator",
      point_line_, comma_line_));
}

}  // namespace orbitlab::app
