// The lines below a CSV header: rows, comments, and whatever else a program's output has.
#pragma once

#include "orbitlab/error.hpp"
#include "trace/row_reader.hpp"
#include "trace/skipped_lines.hpp"

namespace orbitlab::app {

/// An Error that is never forgiven, and may lie on an earlier line than the one being read.
class LineError : public Error {
 public:
  LineError(std::size_t line, const std::string& cause) : Error(cause), line_(line) {}
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

/// Reads them all. Throws Error with the cause.
void read_csv_rows(CsvReader& csv, const TraceHeader& header, const Trace& trace, RowReader& rows,
                   SkippedLines& skipped);

}  // namespace orbitlab::app
