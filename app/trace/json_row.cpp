#include "trace/json_row.hpp"

#include <fmt/format.h>

#include "core/json.hpp"
#include "orbitlab/error.hpp"
#include "trace/columns.hpp"

namespace orbitlab::app {
namespace {

/// Keeps the nesting that a matrix needs, so that a hostile line cannot use up the stack.
Json shallow_json(std::string_view text) {
  const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    return depth <= 3;
  };
  return Json::parse(text, is_shallow, false);
}

/// Python prints NaN and Infinity, which JSON lacks. In quotes they are cells like any other.
std::string with_quoted_non_finites(std::string_view line) {
  std::string text;
  bool is_in_string = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view rest = line.substr(i);
    std::size_t length = 0;
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
      if (!is_in_string && rest.starts_with(word)) length = word.size();
    }
    if (length > 0) {
      text += fmt::format("\"{}\"", rest.substr(0, length));
      i += length - 1;
    } else if (is_in_string && line[i] == '\\') {
      text += line.substr(i++, 2);
    } else {
      is_in_string = is_in_string != (line[i] == '"');
      text += line[i];
    }
  }
  return text;
}

std::string json_cell(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number()) return fmt::format("{}", value.get<double>());
  return value.is_null() ? "" : value.type_name();
}

/// The name that the columns of this vector begin with.
std::string stem_of_key(const std::string& key) {
  std::string name = squeezed_column_name(key);
  if (name == "position") return "pos";
  if (name == "direction") return "dir";
  if (name == "quaternion") return "q";
  if (name == "view" || name == "viewmatrix") return "m";
  return name;
}

void add_json_vector(const std::string& stem, const Json& vector, JsonRow& row) {
  constexpr std::string_view parts = "xyzw";
  const auto add = [&](std::string name, const Json& value) {
    row.names.push_back(std::move(name));
    // JavaScript prints null for a number that is not finite.
    row.cells.push_back(value.is_null() ? "nan" : json_cell(value));
  };
  std::size_t index = 0;
  for (const auto& [key, value] : vector.items()) {
    if (vector.is_object()) {
      if (squeezed_column_name(key).size() == 1) add(stem + key, value);
    } else if (value.is_array()) {
      for (const Json& each : value) add(fmt::format("{}{}", stem, index++), each);
    } else if (vector.size() <= parts.size()) {
      add(stem + parts[index++], value);
    } else {
      add(fmt::format("{}{}", stem, index++), value);
    }
  }
}

/// The length of the object that `text` begins with, or 0 if it is not closed. A line that begins
/// with an object is the next row, unless a value is due there.
std::size_t json_object_size(std::string_view text) {
  constexpr int most_depth = 16;
  int depth = 0;
  bool is_in_string = false;
  char last = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (is_in_string) {
      if (letter == '\n' || letter == '\r') return 0;
      if (letter == '\\') ++i;
      is_in_string = letter != '"';
      continue;
    }
    is_in_string = letter == '"';
    if (letter == '{' && i > 0 && (text[i - 1] == '\n' || text[i - 1] == '\r') && last != ':')
      return 0;
    if (letter == '{' && ++depth > most_depth) return 0;
    if (letter == '}' && --depth == 0) return i + 1;
    if (letter > ' ') last = letter;
  }
  return 0;
}

}  // namespace

bool begins_json_rows(std::string_view text) {
  const auto take = [&](char letter) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const bool is_next = text.starts_with(letter);
    if (is_next) text.remove_prefix(1);
    return is_next;
  };
  take('[');
  return take('{') && take('"');
}

std::string_view peek_json_row(CsvReader& reader) {
  std::string_view text;
  for (std::size_t blanks = 1; blanks > 0; reader.skip_text(blanks)) {
    text = reader.peek_text().substr(0, CsvReader::longest_row_bytes);
    blanks = std::min(text.find_first_not_of(" \t\r\n,]"), text.size());
    if (blanks == 0 && text.starts_with('[')) {
      // A console's "[info] ready" is a line of its own.
      const std::size_t next = text.find_first_not_of(" \t\r\n", 1);
      if (next == std::string_view::npos || text[next] == '{' || text[next] == ']') blanks = 1;
    }
  }
  const std::size_t size = text.starts_with('{') ? json_object_size(text) : 0;
  const std::size_t end = size > 0 ? size : text.find_first_of("\r\n");
  if (end == std::string_view::npos && text.size() == CsvReader::longest_row_bytes) {
    throw Error(fmt::format("the row is longer than the limit of {} KiB", text.size() >> 10U));
  }
  return text.substr(0, end);
}

std::optional<JsonRow> json_row_in(std::string_view text) {
  if (!text.starts_with('{')) return std::nullopt;
  Json object = shallow_json(text);
  if (object.is_discarded()) object = shallow_json(with_quoted_non_finites(text));
  if (!object.is_object()) return std::nullopt;
  JsonRow row;
  for (const auto& [key, value] : object.items()) {
    if (value.is_structured()) {
      add_json_vector(stem_of_key(key), value, row);
    } else {
      row.names.push_back(key);
      row.cells.push_back(json_cell(value));
    }
  }
  name_event_column(row.names, row.cells);
  return row;
}

}  // namespace orbitlab::app
