// The rows and cells of CSV: RFC 4180, with any line end and separator, and spaces around cells.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/lenient_numbers.hpp"
#include "core/text_cursor.hpp"

namespace orbitlab::app {

using CsvCells = std::span<const std::string_view>;

/// Throws Error with the cause; the caller adds the file's name and `line()`.
/// What it returns is valid until the next call.
class CsvReader {
 public:
  static constexpr std::size_t longest_row_bytes = 1U << 16U;
  static constexpr std::size_t most_lines = 100'000'000;

  explicit CsvReader(TextSource source) : cursor_(std::move(source)) {}

  /// The next line as it stands, without moving on. Nothing at the end.
  std::optional<std::string_view> peek_line();
  void skip_line();
  /// The text from here on, for what does not go by lines. It has at least as much as a row may.
  std::string_view peek_text();
  void skip_text(std::size_t size) { cursor_.skip(size); }

  /// The next row that is not a comment, without its empty cells at the end. Nothing at the end.
  /// A space as the separator stands for any run of spaces and tabs.
  std::optional<CsvCells> next_row(char separator);

  /// Where the last row or line began, from 1.
  [[nodiscard]] std::size_t line() const { return line_; }
  /// How many cells the last row had, empty ones included.
  [[nodiscard]] std::size_t cell_count() const { return cell_count_; }
  /// Whether the text ended before the last row's line end.
  [[nodiscard]] bool is_unfinished() const { return is_unfinished_; }
  [[nodiscard]] bool ends_in_quotes() const { return ends_in_quotes_; }
  /// False if the last row has no '#' outside quotes.
  [[nodiscard]] bool has_hash() const { return has_hash_; }
  /// Then the last row is not CSV, and that text is in none of its cells.
  [[nodiscard]] bool has_text_after_quote() const { return has_text_after_quote_; }

 private:
  /// Enough to see that a row is too long, or both halves of its CRLF.
  static constexpr std::size_t look_ahead_bytes = longest_row_bytes + 4;

  /// False at the end.
  bool begin_line();
  void end_line(const char* line_end);
  CsvCells read_spaced_row(char* at);
  /// These take the start of a cell, and return its end.
  char* read_unusual_cell(char* at, char separator, std::string_view& cell);
  char* read_quoted(char* at, char separator, std::string_view& cell);

  TextCursor cursor_;
  std::span<char> text_;  ///< From the start of this row: a whole row at least, or all the rest.
  std::size_t line_ = 0;
  std::size_t row_lines_ = 1;  ///< A cell in quotes may have line ends.
  std::vector<std::string_view> cells_;
  std::size_t cell_count_ = 0;
  bool is_unfinished_ = false;
  bool ends_in_quotes_ = false;
  bool has_hash_ = false;
  bool has_text_after_quote_ = false;
};

/// Whether the text begins with '#', and not as a spreadsheet's error such as #N/A does.
bool is_csv_comment(std::string_view text);

/// In quotes, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csv_text_cell(std::string_view text);
/// Takes that apostrophe off a cell that was read.
std::string_view text_of_csv_cell(std::string_view cell);

}  // namespace orbitlab::app
