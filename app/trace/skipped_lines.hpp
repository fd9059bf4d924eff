// What gets into a log besides its rows, and may be left out with a warning.
#pragma once

#include <array>

#include "trace/columns.hpp"

namespace orbitlab::app {

enum class Skip : std::uint8_t { stray_line, repeated_header, cut_row };

/// A row that could not be read.
struct BadRow {
  CsvCells cells{};
  std::size_t cell_count = 0;  ///< With the empty ones at its end.
  bool is_unfinished = false;  ///< The file ends before its line end.
};

/// Nothing if it is a faulty row, which is an error. So is a `cut_row` that more rows follow.
/// Throws Error for a header with other columns.
std::optional<Skip> reason_to_skip(const BadRow& row, const Columns& columns);

class SkippedLines {
 public:
  /// `cause` says why it could not be read.
  void add(Skip reason, std::size_t line, std::string_view cause);

  [[nodiscard]] bool is_empty() const { return first_line_ == 0; }
  [[nodiscard]] std::size_t first_line() const { return first_line_; }
  [[nodiscard]] const std::string& first_cause() const { return first_cause_; }
  /// Like "skipped 3 lines: 2 that are no rows (the first is line 7), a row cut short (line 90)".
  [[nodiscard]] std::string warning() const;

 private:
  struct Tally {
    std::size_t count = 0;
    std::size_t first_line = 0;
  };

  std::array<Tally, 3> tallies_{};  ///< In the order of Skip.
  std::size_t first_line_ = 0;
  std::string first_cause_;
};

}  // namespace orbitlab::app
