#include "trace/csv_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

bool is_csv_line_end(char c) { return c == '\n' || c == '\r'; }
bool is_csv_padding(char c, char separator) { return c == ' ' || (c == '\t' && c != separator); }

}  // namespace

inline bool CsvReader::begin_line() {
  try {
    text_ = cursor_.ahead(look_ahead_bytes);
  } catch (const Error&) {
    line_ = cursor_.line();
    throw;
  }
  line_ = cursor_.line();
  row_lines_ = 1;
  if (line_ > most_lines) throw Error(fmt::format("a file may have {} lines at most", most_lines));
  return !text_.empty();
}

inline void CsvReader::end_line(const char* line_end) {
  const auto size = static_cast<std::size_t>(line_end - text_.data());
  if (size > longest_row_bytes) {
    throw Error(
        fmt::format("the row is longer than the limit of {} KiB", longest_row_bytes >> 10U));
  }
  is_unfinished_ = size == text_.size();
  cursor_.skip_past(line_end, row_lines_);
}

std::optional<std::string_view> CsvReader::peek_line() {
  if (!begin_line()) return std::nullopt;
  const std::span<char> line = *cursor_.peek_line(longest_row_bytes);
  return std::string_view(line.data(), line.size());
}

void CsvReader::skip_line() {
  if (const auto line = peek_line()) end_line(line->data() + line->size());
}

std::string_view CsvReader::peek_text() {
  begin_line();
  return {text_.data(), text_.size()};
}

char* CsvReader::read_quoted(char* at, char separator, std::string_view& cell) {
  char* const first = ++at;
  char* kept = first;
  for (const char* const end = text_.data() + text_.size();; ++at) {
    if (*at == '"') {
      ++at;
      if (*at != '"') break;
    }
    if (at == end) {
      if (!cursor_.has_all())
        throw Error("a quote is not closed within the limit on a row's length");
      ends_in_quotes_ = true;
      break;
    }
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) ++row_lines_;
    *kept++ = *at;
  }
  cell = {first, kept};
  while (*at != separator && is_csv_padding(*at, separator)) ++at;
  for (; *at != separator && !is_csv_line_end(*at); ++at) has_text_after_quote_ = true;
  return at;
}

char* CsvReader::read_unusual_cell(char* at, char separator, std::string_view& cell) {
  while (is_csv_padding(*at, separator)) ++at;
  if (*at == '"') return read_quoted(at, separator, cell);
  const char* const first = at;
  for (; *at != separator && !is_csv_line_end(*at); ++at) has_hash_ = has_hash_ || *at == '#';
  const char* last = at;
  while (last != first && is_csv_padding(last[-1], separator)) --last;
  cell = {first, last};
  return at;
}

ORBITLAB_DETAIL_NOINLINE CsvCells CsvReader::read_spaced_row(char* at) {
  std::size_t count = 0;
  while (!is_csv_line_end(*at)) {
    if (count == cells_.size()) cells_.resize(2 * count + 32);
    std::string_view& cell = cells_[count++];
    if (*at == '"') {
      at = read_quoted(at, ' ', cell);
    } else {
      const char* const first = at;
      for (; !is_csv_padding(*at, ' ') && !is_csv_line_end(*at); ++at) {
        has_hash_ = has_hash_ || *at == '#';
      }
      cell = {first, at};
    }
    while (is_csv_padding(*at, ' ')) ++at;
  }
  cell_count_ = count;
  end_line(at);
  return {cells_.data(), count};
}

std::optional<CsvCells> CsvReader::next_row(char separator) {
  char* at = nullptr;
  while (true) {
    if (!begin_line()) return std::nullopt;
    at = text_.data();
    while (is_csv_padding(*at, separator)) ++at;
    if (*at != '#' && *at != '`') {
      break;
    }
    const std::string_view rest(at, text_.data() + text_.size());
    if (!is_csv_comment(rest) && !rest.starts_with("```")) break;
    skip_line();
  }
  has_hash_ = false;
  has_text_after_quote_ = false;
  if (separator == ' ') return read_spaced_row(at);
  std::size_t count = 0;
  std::size_t filled = 0;
  for (;; ++at) {
    if (count == cells_.size()) cells_.resize(2 * count + 32);
    std::string_view& cell = cells_[count++];
    // Most cells have no space, quote or '#'. One comparison finds those and the line ends.
    char* const first = at;
    while (*at > '#' && *at != separator) ++at;
    if (*at == separator || is_csv_line_end(*at)) {
      cell = {first, at};
    } else {
      at = read_unusual_cell(first, separator, cell);
    }
    if (!cell.empty()) filled = count;
    if (*at != separator) break;
  }
  cell_count_ = count;
  end_line(at);
  return CsvCells(cells_.data(), filled);
}

bool is_csv_comment(std::string_view text) {
  constexpr std::array<std::string_view, 8> errors{"#N/A",   "#DIV/0!", "#VALUE!", "#REF!",
                                                   "#NAME?", "#NUM!",   "#NULL!",  "#ERROR!"};
  return text.starts_with('#') &&
         std::ranges::none_of(errors, [&](std::string_view e) { return text.starts_with(e); });
}

std::string csv_text_cell(std::string_view text) {
  std::string cell = "\"";
  if (text.find_first_of("=+-@\t\r\n '#") == 0) cell += '\'';
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string_view text_of_csv_cell(std::string_view cell) {
  return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

}  // namespace orbitlab::app
