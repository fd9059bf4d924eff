// Finds a trace's header row below any title, and what it says.
#pragma once

#include "trace/csv_reader.hpp"
#include "trace/trace_format.hpp"

namespace orbitlab::app {

struct TraceHeader {
  static constexpr std::size_t absent = SIZE_MAX;

  char separator = ',';
  std::size_t cell_count = 0;
  std::array<std::size_t, column_names.size()> places{};  ///< Of each Column, or `absent`.
  bool has_tag = false;                                   ///< "# orbitlab trace 1" is above it.

  [[nodiscard]] std::size_t place(Column column) const {
    return places[static_cast<std::size_t>(column)];
  }
  [[nodiscard]] bool has(Column column) const { return place(column) != absent; }
};

/// Leaves `csv` at the first row of data. Nothing for a file of blank lines and comments.
/// Throws Error with the cause.
std::optional<TraceHeader> read_trace_header(CsvReader& csv);

}  // namespace orbitlab::app
