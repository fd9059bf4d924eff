// Walks a PLY file, to see that it holds all that its header declares.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "model/model_checks.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

enum class PlyEncoding : std::uint8_t { ascii, little_endian, big_endian };

struct PlyProperty {
  std::string_view name;
  std::size_t value_size = 0;
  std::size_t count_size = 0;  ///< Zero unless it is a list.
};

struct PlyElement {
  std::string_view name;
  std::uint64_t count = 0;
  std::vector<PlyProperty> properties{};
};

struct PlyHeader {
  std::optional<PlyEncoding> encoding;
  std::vector<PlyElement> elements;
};

std::string_view take_ply_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return line;
}

std::string_view take_ply_word(std::string_view& rest) {
  std::size_t start = 0;
  const auto is_blank = [&](std::size_t i) { return static_cast<unsigned char>(rest[i]) <= ' '; };
  while (start < rest.size() && is_blank(start)) ++start;
  std::size_t end = start;
  while (end < rest.size() && !is_blank(end)) ++end;
  const std::string_view word = rest.substr(start, end - start);
  rest.remove_prefix(end);
  return word;
}

std::uint64_t ply_count(std::string_view word) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), count);
  if (error == std::errc() && end == word.end()) return count;
  throw Error(fmt::format("{:?} is not a count", word.substr(0, 40)));
}

std::size_t ply_type_size(std::string_view type) {
  static const std::map<std::string_view, std::size_t> sizes{
      {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
      {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
      {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
  if (const auto found = sizes.find(type); found != sizes.end()) return found->second;
  throw Error(fmt::format("its header has the unknown type {:?}", type.substr(0, 40)));
}

PlyEncoding ply_encoding(std::string_view name) {
  if (name == "ascii") return PlyEncoding::ascii;
  if (name == "binary_little_endian") return PlyEncoding::little_endian;
  if (name == "binary_big_endian") return PlyEncoding::big_endian;
  throw Error(fmt::format("its header has the unknown format {:?}", name.substr(0, 40)));
}

PlyHeader take_ply_header(std::string_view& rest) {
  if (!rest.starts_with("ply") && !rest.starts_with("PLY")) {
    throw Error("it is not a PLY file: it does not begin with \"ply\"");
  }
  PlyHeader header;
  while (!rest.empty()) {
    std::string_view line = take_ply_line(rest);
    const std::string_view keyword = take_ply_word(line);
    const std::string_view first = take_ply_word(line);
    if (keyword == "end_header") {
      if (!header.encoding) throw Error("its header names no format");
      return header;
    }
    if (keyword == "format") header.encoding = ply_encoding(first);
    if (keyword == "element") {
      header.elements.push_back({first, ply_count(take_ply_word(line))});
    }
    if (keyword != "property") continue;
    if (header.elements.empty()) throw Error("its header has a property before any element");
    PlyProperty& property = header.elements.back().properties.emplace_back();
    if (first == "list") property.count_size = ply_type_size(take_ply_word(line));
    property.value_size = ply_type_size(first == "list" ? take_ply_word(line) : first);
    property.name = take_ply_word(line);
  }
  throw Error("it is cut short: its header has no \"end_header\"");
}

/// assimp takes this layout for granted.
void check_ply_layout(const PlyElement& element) {
  const auto place_of = [&](std::string_view name) {
    return std::ranges::find(element.properties, name, &PlyProperty::name);
  };
  const auto missing = element.properties.end();
  if (element.name == "vertex") {
    if (element.count == 0) throw Error(nothing_to_draw);
    for (const char* name : {"x", "y", "z"}) {
      if (place_of(name) == missing) throw Error(fmt::format("its vertices have no {}", name));
    }
  }
  if (element.count == 0) return;
  if (element.name == "tristrips") throw Error("it has triangle strips; export it with faces");
  if (element.name == "face") {
    const auto corners = std::min(place_of("vertex_indices"), place_of("vertex_index"));
    if (corners == missing || corners->count_size == 0 || place_of("texcoord") < corners) {
      throw Error("its faces do not begin with a list named \"vertex_indices\"");
    }
  }
  if (element.properties.empty()) {
    throw Error(fmt::format("its element {:?} has no properties", element.name.substr(0, 40)));
  }
}

/// Follows the lists of one row, and refuses those that assimp would read past the end of.
class PlyListCheck {
 public:
  bool allows(const PlyElement& element, const PlyProperty& property, std::uint64_t count) {
    if (property.count_size == 0) return true;
    if (property.name == "texcoord") return count <= 2 * corners_;
    if (property.name.starts_with("vertex_ind")) corners_ = count;
    // Of a list among a vertex's own numbers, it takes the first value.
    return count > 0 || element.name != "vertex" || property.name.ends_with("indices");
  }

 private:
  std::uint64_t corners_ = 0;
};

/// These two say whether the row was whole.
bool skip_ply_text_row(std::string_view& rest, const PlyElement& element) {
  std::string_view line;
  while (!rest.empty() && line.find_first_not_of(" \t\r") == std::string_view::npos) {
    line = take_ply_line(rest);
  }
  PlyListCheck lists;
  for (const PlyProperty& property : element.properties) {
    const std::string_view first = take_ply_word(line);
    if (first.empty()) return false;
    const std::uint64_t count = property.count_size == 0 ? 0 : ply_count(first);
    if (!lists.allows(element, property, count)) return false;
    for (std::uint64_t left = count; left > 0; --left) {
      if (take_ply_word(line).empty()) return false;
    }
  }
  return true;
}

bool skip_ply_binary_row(std::string_view& rest, const PlyElement& element, PlyEncoding encoding) {
  PlyListCheck lists;
  for (const PlyProperty& property : element.properties) {
    if (rest.size() < property.count_size) return false;
    std::uint64_t count = property.count_size == 0 ? 1 : 0;
    for (std::size_t i = 0; i < property.count_size; ++i) {
      const std::size_t place =
          encoding == PlyEncoding::big_endian ? i : property.count_size - 1 - i;
      count = count << 8U | static_cast<unsigned char>(rest[place]);
    }
    rest.remove_prefix(property.count_size);
    if (!lists.allows(element, property, count)) return false;
    if (count > rest.size() || count * property.value_size > rest.size()) return false;
    rest.remove_prefix(count * property.value_size);
  }
  return true;
}

}  // namespace

TidiedModel check_ply(const std::filesystem::path& path) {
  std::string bytes = read_bytes(path);
  std::string_view rest = bytes;
  const PlyHeader header = take_ply_header(rest);
  std::set<std::string_view> names;
  for (const PlyElement& element : header.elements) {
    if (!names.insert(element.name).second) {
      throw Error(
          fmt::format("its header has two elements named {:?}", element.name.substr(0, 40)));
    }
    check_ply_layout(element);
    for (std::uint64_t row = 0; row < element.count; ++row) {
      if (header.encoding == PlyEncoding::ascii
              ? !skip_ply_text_row(rest, element)
              : !skip_ply_binary_row(rest, element, *header.encoding)) {
        throw Error(fmt::format("it is cut short or damaged, at {:?} {} of {}",
                                element.name.substr(0, 40), row + 1, element.count));
      }
    }
    check_model_counts(element.count, element.name == "face" ? element.count : 0);
  }
  if (header.encoding != PlyEncoding::ascii) return std::nullopt;
  return without_blank_starts(std::move(bytes));
}

}  // namespace orbitlab::app
