#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace orbitlab::app {

/// Adds the n - 2 triangles of a polygon of n corners, whether or not it is flat or crosses itself.
/// Those of a simple polygon stay within its outline.
void cut_into_triangles(std::span<const std::uint32_t> corners,
                        std::span<const glm::dvec3> positions,
                        std::vector<std::uint32_t>& triangles);

}  // namespace orbitlab::app
