// JSON objects as the rows of a table that they stand for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "trace/csv_reader.hpp"

namespace orbitlab::app {

/// "eye": [3, 2, 6] is the three columns eye_x, eye_y and eye_z.
struct JsonRow {
  std::vector<std::string> names{};
  std::vector<std::string> cells{};
};

/// Nothing if the text is not one JSON object.
std::optional<JsonRow> json_row_in(std::string_view text);

/// Whether the text opens a JSON object with a key, or an array that begins with one.
bool begins_json_rows(std::string_view text);

/// Passes over blanks and the punctuation of an array, and gives what comes next without moving on:
/// an object, on however many lines, or else the rest of the line. Empty at the end.
std::string_view peek_json_row(CsvReader& reader);

}  // namespace orbitlab::app
