#pragma once

#include <cstdint>
#include <span>

#include "model/model.hpp"

namespace orbitlab::app {

/// A vertex takes the mean direction of the faces around its position, unless one of them leans far
/// from that: then it gets zero. So a scan is smooth, and a cube keeps its edges.
void add_smooth_normals(std::span<Vertex> vertices, std::span<const std::uint32_t> triangles);

}  // namespace orbitlab::app
