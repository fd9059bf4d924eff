#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/ext/vector_uint4_sized.hpp>
#include <vector>

#include "orbitlab/navigation/framing.hpp"

namespace orbitlab::app {

struct Vertex {
  glm::vec3 position{0};   ///< From the model's `origin`.
  glm::vec3 normal{0};     ///< Unit, or zero where each face keeps its own: at a sharp edge.
  glm::u8vec4 color{255};  ///< sRGB.
};

/// A whole file as one mesh, with its node transforms applied.
struct Model {
  /// Keeps the floats of a model far from the world's origin small.
  glm::dvec3 origin{0};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> triangle_indices{};
  std::vector<std::uint32_t> point_indices{};  ///< Drawn without faces.
  Bounds bounds{};                             ///< In world space.
};

/// Gets the share that is done, from 0 to 1, and returns false to cancel.
using LoadProgress = std::function<bool(double)>;

/// By its extension.
bool is_model_path(const std::filesystem::path& path);

/// OBJ, STL, PLY, glTF or GLB. Throws Error, with the file and the cause; also when cancelled.
Model load_model(const std::filesystem::path& path, const LoadProgress& progress = {});

}  // namespace orbitlab::app
