#include "model/ply_header.hpp"

#include <charconv>
#include <map>
#include <set>

#include "core/helpers.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

ScalarType ply_type(std::string_view name) {
  using enum ScalarType;
  static const std::map<std::string_view, ScalarType> types{
      {"char", int8},     {"int8", int8},       {"uchar", uint8},    {"uint8", uint8},
      {"short", int16},   {"int16", int16},     {"ushort", uint16},  {"uint16", uint16},
      {"int", int32},     {"int32", int32},     {"uint", uint32},    {"uint32", uint32},
      {"float", float32}, {"float32", float32}, {"double", float64}, {"float64", float64}};
  if (const auto found = types.find(name); found != types.end()) return found->second;
  throw Error("its header has the unknown type " + in_quotes(name));
}

PlyEncoding ply_encoding(std::string_view name) {
  if (name == "ascii") return PlyEncoding::ascii;
  if (name == "binary_little_endian") return PlyEncoding::little_endian;
  if (name == "binary_big_endian") return PlyEncoding::big_endian;
  throw Error("its header has the unknown format " + in_quotes(name));
}

std::uint64_t ply_count(const std::string& word) {
  std::uint64_t count = 0;
  const char* const last = word.data() + word.size();
  const auto [end, error] = std::from_chars(word.data(), last, count);
  if (error == std::errc() && end == last) return count;
  throw Error("its header has " + in_quotes(word) + " for a count");
}

}  // namespace

PlyHeader read_ply_header(TextLines& lines) {
  const auto take_word = [&] { return lowercase(lines.take_word()); };
  if (!lines.next_line() || take_word() != "ply") {
    throw Error("it is not a PLY file: it does not begin with \"ply\"");
  }
  std::optional<PlyEncoding> encoding;
  std::vector<PlyElement> elements;
  std::set<std::string> names;
  while (lines.next_line()) {
    const std::string keyword = take_word();
    const std::string first = take_word();
    if (keyword == "end_header") {
      if (!encoding) throw Error("its header names no format");
      return {*encoding, std::move(elements)};
    }
    if (keyword == "format") encoding = ply_encoding(first);
    if (keyword == "element") {
      elements.push_back({first, ply_count(take_word())});
      if (!names.insert(first).second) {
        throw Error("its header has two elements named " + in_quotes(first));
      }
    }
    if (keyword != "property") continue;
    if (elements.empty()) throw Error("its header has a property before any element");
    PlyProperty& property = elements.back().properties.emplace_back();
    if (first == "list") property.count_type = ply_type(take_word());
    property.type = ply_type(first == "list" ? take_word() : first);
    property.name = take_word();
  }
  throw Error("it is cut short: its header has no \"end_header\"");
}

}  // namespace orbitlab::app
