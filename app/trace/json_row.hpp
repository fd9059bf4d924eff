// A line of JSON as the row of a table that it stands for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace orbitlab::app {

/// "eye": [3, 2, 6] is the three columns eye_x, eye_y and eye_z.
struct JsonRow {
  std::vector<std::string> names{};
  std::vector<std::string> cells{};
};

/// Nothing if the line is not one JSON object.
std::optional<JsonRow> json_row_in(std::string_view line);

}  // namespace orbitlab::app
