#pragma once

#include <algorithm>
#include <array>
#include <glm/vec4.hpp>
#include <string_view>

#include "model/scalars.hpp"

namespace orbitlab::app::gltf {

/// A list of vectors in somebody else's bytes, which hold all `count` of them.
struct Accessor {
  std::string_view bytes{};
  std::size_t stride = 0;
  std::size_t count = 0;
  int width = 1;
  ScalarType type = ScalarType::float32;
  bool is_normalized = false;  ///< Then whole numbers stand for 0 to 1, or for -1 to 1.

  [[nodiscard]] double number(std::size_t index, int component) const {
    const double value = scalar_at(
        &bytes[index * stride + static_cast<std::size_t>(component) * size_of(type)], type);
    if (!is_normalized || type >= ScalarType::float32) return value;
    constexpr std::array<double, 6> largest{127, 255, 32767, 65535, 2147483647, 4294967295};
    return std::max(value / largest[static_cast<std::size_t>(type)], -1.0);
  }

  /// What it lacks is as in (0, 0, 0, 1).
  glm::dvec4 operator[](std::size_t index) const {
    glm::dvec4 vector(0, 0, 0, 1);
    for (int i = 0; i < std::min(width, 4); ++i) vector[i] = number(index, i);
    return vector;
  }
};

}  // namespace orbitlab::app::gltf
