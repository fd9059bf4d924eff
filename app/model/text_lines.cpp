#include "model/text_lines.hpp"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace

TextLines::TextLines(const std::filesystem::path& path, ProgressMeter& meter, double last_share)
    : cursor_(TextSource::of_file(path)),
      meter_(&meter),
      share_per_byte_(last_share / static_cast<double>(plain_file_size(path) + 1)),
      last_share_(last_share) {}

bool TextLines::next_raw_line() {
  constexpr std::uint64_t bytes_per_report = 1U << 17U;
  constexpr std::string_view no_break_space = "\xc2\xa0";
  if (cursor_.offset() >= reported_offset_ + bytes_per_report) {
    reported_offset_ = cursor_.offset();
    meter_->reach(std::min(static_cast<double>(reported_offset_) * share_per_byte_, last_share_));
  }
  const std::optional<std::span<char>> line = cursor_.peek_line();
  rest_ = {};
  if (!line) return false;
  rest_ = {line->data(), line->size()};
  // Text that was pasted from a web page has these between its words.
  for (std::size_t at = 0; (at = rest_.find(no_break_space, at)) != std::string_view::npos;) {
    std::ranges::fill(line->subspan(at, no_break_space.size()), ' ');
  }
  line_number_ = cursor_.line();
  cursor_.skip_past(line->data() + line->size());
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
  if (const std::optional<double> value = numbers_.read(word, line_number_)) return *value;
  refuse(word.empty() ? "it is cut short, or a number is missing"
                      : in_quotes(word) + " is not a number that a double can hold");
}

void TextLines::refuse(std::string_view cause) const {
  throw Error(fmt::format("line {}: {}", line_number_, cause));
}

}  // namespace orbitlab::app
