// A part of a model as its file has it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/model.hpp"

namespace orbitlab::app {

/// For a model with no colours: a light clay.
inline constexpr glm::u8vec4 plain_model_color(226, 214, 196, 255);

/// From 0 to 1 as 0 to 255. What is not a number gives 0.
inline std::uint8_t color_byte(double share) {
  return static_cast<std::uint8_t>(share > 0 ? (share < 1 ? share * 255 + 0.5 : 255) : 0);
}

inline glm::u8vec4 color_bytes(const glm::dvec3& color, double alpha = 1) {
  return {color_byte(color.r), color_byte(color.g), color_byte(color.b), color_byte(alpha)};
}

/// What stands for full strength where a format leaves that open, given the largest value in use.
/// Values a little over 1 are lights that are too bright, and not the darkest of 255 greys.
inline double full_color_value(double largest, bool is_whole_numbers = false) {
  if (largest > 256) return 65535;
  return is_whole_numbers || largest > 16 ? 255 : 1;
}

/// Every vertex must be used by a corner. `normals`, `colors` and `uvs` are each empty, or have one
/// value to a position.
struct Mesh {
  std::vector<glm::dvec3> positions{};
  std::vector<glm::vec3> normals{};
  std::vector<glm::u8vec4> colors{};
  std::vector<glm::vec2> uvs{};

  std::vector<std::uint32_t> corners{};
  /// How many corners each face takes in turn; one is a point, and two a line. If it is empty, they
  /// all take `usual_face_size`.
  std::vector<std::uint16_t> face_sizes{};
  std::uint16_t usual_face_size = 3;

  glm::u8vec4 color = plain_model_color;  ///< Unless there are `colors`.
  Finish finish{};
  bool is_transparent = false;  ///< Wholly, so that it cannot be seen.
  bool smooths_missing_normals = false;
};

/// The triangles and points that are drawn for a face.
inline std::uint64_t primitives_in_face(std::uint64_t corners) {
  return corners > 2 ? corners - 2 : corners % 2;
}

/// Numbers the vertices that `corners` use from 0, and returns the old number of each. Throws Error
/// for a corner that is not below `vertex_count`.
std::vector<std::uint32_t> renumber_used_vertices(std::vector<std::uint32_t>& corners,
                                                  std::size_t vertex_count);

/// Numbers the keys from 0, with the same number for keys of equal bytes, and returns the place of
/// the first key with each number. `key_size` is a multiple of 4.
std::vector<std::uint32_t> number_equal_keys(std::span<const std::byte> keys, std::size_t key_size,
                                             std::vector<std::uint32_t>& numbers);

/// `value_of` each of the `sources`.
template <class Value, class ValueOf>
std::vector<Value> gathered(const std::vector<std::uint32_t>& sources, const ValueOf& value_of) {
  std::vector<Value> values;
  values.reserve(sources.size());
  for (const std::uint32_t source : sources) values.emplace_back(value_of(source));
  return values;
}

}  // namespace orbitlab::app
