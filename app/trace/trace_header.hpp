// Finds a trace's header row below any title, and what it says.
#pragma once

#include "trace/columns.hpp"

namespace orbitlab::app {

struct TraceHeader {
  Columns columns{};
  char separator = ',';  ///< A space stands for any run of spaces and tabs.
  bool is_json = false;  ///< Then the columns are those of the first line.
  bool has_tag = false;  ///< "# orbitlab trace 1" is above it.
};

/// Leaves `csv` at the first row of data. Nothing for a file of blank lines and comments.
/// Throws Error with the cause.
std::optional<TraceHeader> read_trace_header(CsvReader& csv);

}  // namespace orbitlab::app
