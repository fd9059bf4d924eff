#include "model/text_lines.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/helpers.hpp"
#include "core/plain_file.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

bool is_blank_byte(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

std::string_view without_blank_start(std::string_view text) {
  std::size_t count = 0;
  while (count < text.size() && is_blank_byte(text[count])) ++count;
  return text.substr(count);
}

/// The first CR or LF from `start` on, or the end of the text. A search for one byte is much
/// quicker than for either of two, and its span is kept short for the sake of files with no LF.
std::size_t line_end_in(std::string_view text, std::size_t start) {
  constexpr std::size_t span = 256;
  for (; start < text.size(); start += span) {
    std::string_view line = text.substr(start, span);
    line = line.substr(0, line.find('\n'));
    line = line.substr(0, line.find('\r'));
    if (line.size() < span) return start + line.size();
  }
  return text.size();
}

/// A number beyond the range of a double becomes infinite or zero. It is flattened, so that
/// fast_float is compiled for just these options.
ORBITLAB_DETAIL_FLATTEN bool read_whole_word(std::string_view word, double& value) {
  const char* const first = word.data();
  const char* const last = first + word.size();
  const auto [end, error] = fast_float::from_chars(first, last, value);
  return error != std::errc::invalid_argument && end == last;
}

}  // namespace

TextLines::TextLines(const std::filesystem::path& path, ProgressMeter& meter, double last_share)
    : source_(TextSource::of_file(path)),
      meter_(&meter),
      share_per_byte_(last_share / static_cast<double>(plain_file_size(path) + 1)),
      last_share_(last_share) {
  read_piece();
}

bool TextLines::read_piece() {
  constexpr std::string_view no_break_space = "\xc2\xa0";
  std::size_t place = text_.empty() ? 0 : text_.size() - 1;
  const bool has_more = source_.append_to(text_);
  // Text that was pasted from a web page has these between its words.
  while ((place = text_.find(no_break_space, place)) != std::string::npos) {
    text_.replace(place, no_break_space.size(), "  ");
  }
  return has_more;
}

bool TextLines::next_raw_line() {
  std::size_t end = next_;
  while (true) {
    end = line_end_in(text_, end);
    if (end + 1 < text_.size()) break;  // The byte after a CR has to be known too.
    text_.erase(0, next_);
    end -= next_;
    dropped_bytes_ += next_;
    next_ = 0;
    meter_->reach(std::min(static_cast<double>(dropped_bytes_) * share_per_byte_, last_share_));
    if (!read_piece()) break;
  }
  rest_ = std::string_view(text_).substr(next_, end - next_);
  if (next_ == text_.size()) return false;
  const bool is_crlf = text_[end] == '\r' && text_[end + 1] == '\n';
  next_ = std::min(end + (is_crlf ? 2 : 1), text_.size());
  ++line_number_;
  return true;
}

bool TextLines::next_line() {
  while (next_raw_line()) {
    // Files that were joined keep their byte-order marks.
    if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
    rest_ = without_blank_start(rest_);
    if (!rest_.empty()) return true;
  }
  return false;
}

bool TextLines::next_continued_line() {
  if (!next_line()) return false;
  // A comment may well end with the name of a folder.
  if (!rest().ends_with('\\') || rest_.starts_with('#')) return true;
  continued_.clear();
  for (bool goes_on = true; goes_on; goes_on = goes_on && next_raw_line()) {
    continued_ += rest();
    goes_on = continued_.ends_with('\\');
    if (goes_on) continued_.back() = ' ';
  }
  rest_ = continued_;
  return true;
}

std::string_view TextLines::take_word() {
  const std::string_view text = without_blank_start(rest_);
  std::size_t size = 0;
  while (size < text.size() && !is_blank_byte(text[size])) ++size;
  rest_ = text.substr(size);
  return text.substr(0, size);
}

std::string_view TextLines::rest() const {
  std::string_view text = without_blank_start(rest_);
  while (!text.empty() && is_blank_byte(text.back())) text.remove_suffix(1);
  return text;
}

void TextLines::drop_comment() {
  std::size_t start = rest_.find('#');
  // Old Microsoft C libraries print what is not finite as 1.#INF or 1.#QNAN.
  while (start != std::string_view::npos && rest_.substr(0, start).ends_with("1.")) {
    start = rest_.find('#', start + 1);
  }
  rest_ = rest_.substr(0, start);
}

double TextLines::number_of(std::string_view word) {
  double value = 0;
  if (!read_whole_word(word, value)) value = unusual_number_of(word);
  has_decimal_point_ = has_decimal_point_ || word.find('.') != std::string_view::npos;
  if (has_decimal_point_ && !first_with_comma_.empty()) {
    refuse(fmt::format("the comma in {} is in doubt, as the file has decimal points too",
                       in_quotes(first_with_comma_)));
  }
  return value;
}

double TextLines::unusual_number_of(std::string_view word) {
  constexpr std::string_view typographic_minus = "−";
  if (word.empty()) refuse("it is cut short, or a number is missing");
  if (word.find("1.#") <= 1) return std::numeric_limits<double>::quiet_NaN();
  std::string text(word.substr(word.starts_with('+') ? 1 : 0));
  if (text.starts_with(typographic_minus)) text.replace(0, typographic_minus.size(), "-");
  if (text.ends_with(',')) text.pop_back();
  const std::size_t comma = text.find(',');
  if (comma != std::string::npos) text[comma] = '.';
  // Fortran marks the exponent of a double with a D.
  std::ranges::replace_if(text, [](char letter) { return letter == 'd' || letter == 'D'; }, 'e');
  double value = 0;
  if (!read_whole_word(text, value)) refuse(in_quotes(word) + " is not a number");
  if (comma != std::string::npos && first_with_comma_.empty()) first_with_comma_ = word;
  return value;
}

void TextLines::refuse(std::string_view cause) const {
  throw Error(fmt::format("line {}: {}", line_number_, cause));
}

}  // namespace orbitlab::app
