#include "core/lenient_numbers.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <limits>

#include "core/helpers.hpp"
#include "orbitlab/error.hpp"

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
         text.find_first_of("eEdD") == std::string_view::npos;
}

}  // namespace

// It is flattened, so that fast_float is compiled for just these options.
ORBITLAB_DETAIL_FLATTEN bool LenientNumbers::read_plain(std::string_view text, double& value) {
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [end, error] = fast_float::from_chars(first, last, value);
  // A number that is too small for a double is 0.
  const bool is_read =
      error == std::errc() || (error == std::errc::result_out_of_range && value == 0);
  return is_read && end == last;
}

std::optional<double> LenientNumbers::read_unusual(std::string_view given, std::size_t line) {
  constexpr std::string_view typographic_minus = "−";
  std::string text(without_blanks(given));
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  if (text.starts_with(typographic_minus)) text.replace(0, typographic_minus.size(), "-");
  if (text.ends_with(',')) text.pop_back();
  if (const std::optional<double> non_finite = non_finite_spelling(text)) return non_finite;
  const std::size_t comma = text.find(',');
  const bool is_doubtful = comma != std::string::npos && could_be_thousands(text);
  if (comma != std::string::npos) text[comma] = '.';
  // Fortran marks the exponent of a double with a D.
  if (const std::size_t mark = text.find_first_of("dD"); mark < text.find('(')) text[mark] = 'e';
  double value = 0;
  if (!read_plain(text, value)) return std::nullopt;
  if (comma == std::string::npos) {
    if (point_line_ == 0) note_point(text, line);
    return value;
  }
  if (comma_line_ == 0) comma_line_ = line;
  refuse_both_marks();
  commas_are_decimal_ = commas_are_decimal_ || !is_doubtful;
  if (is_doubtful && !doubt_) doubt_ = {.line = line, .text = std::string(given)};
  return value;
}

void LenientNumbers::note_point(std::string_view text, std::size_t line) {
  if (std::ranges::find(text, '.') == text.end()) return;
  point_line_ = line;
  refuse_both_marks();
}

void LenientNumbers::refuse_both_marks() const {
  if (point_line_ == 0 || comma_line_ == 0) return;
  throw Error(fmt::format(
      "a number on line {} has a point and one on line {} has a comma, so one of them may separate "
      "thousands; use one decimal mark, and no thousands separator",
      point_line_, comma_line_));
}

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view no_break_space = "\xc2\xa0";
  const auto is_blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    if (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    if (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    if (text.starts_with(no_break_space)) text.remove_prefix(2);
    if (text.ends_with(no_break_space)) text.remove_suffix(2);
  }
  return text;
}

}  // namespace orbitlab::app
