#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/scalars.hpp"
#include "model/text_lines.hpp"

namespace orbitlab::app {

enum class PlyEncoding : std::uint8_t { ascii, little_endian, big_endian };

struct PlyProperty {
  std::string name{};  ///< In lower case, as is an element's.
  ScalarType type{};
  std::optional<ScalarType> count_type{};  ///< Only a list has one.
};

struct PlyElement {
  std::string name{};
  std::uint64_t count = 0;
  std::vector<PlyProperty> properties{};
};

struct PlyHeader {
  PlyEncoding encoding{};
  std::vector<PlyElement> elements{};
};

/// Up to and with its "end_header". Throws Error with the cause.
PlyHeader read_ply_header(TextLines& lines);

}  // namespace orbitlab::app
