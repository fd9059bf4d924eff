#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/gltf/data.hpp"
#include "model/mesh.hpp"

namespace orbitlab::app::gltf {

struct PrimitiveCounts {
  std::uint64_t vertices = 0;
  std::uint64_t triangles = 0;
  std::uint64_t points = 0;
  bool is_lines = false;
};

/// The most that it can draw, as its JSON declares it; nothing is read.
PrimitiveCounts counts_of(const Json& primitive, const Data& data);

/// The triangles or points of one primitive of a mesh. Throws Error with the cause.
class Primitive {
 public:
  Primitive(const Json& json, const Document& document, Data& data);

  /// With its positions and normals, morphed by one weight to a target. If there are `joints`, it
  /// is in world space.
  Mesh take_mesh(std::span<const double> morph_weights, std::span<const glm::dmat4> joints);
  /// Such as "COLOR_0". It has a value for each of the `sources`.
  std::optional<Accessor> attribute(const std::string& name);
  /// For each vertex of the mesh, its place in the attributes.
  [[nodiscard]] const std::vector<std::uint32_t>& sources() const { return sources_; }

 private:
  void morph(Mesh& mesh, const Json& target, double weight);
  [[nodiscard]] Accessor for_each_vertex(const Accessor& accessor, const std::string& name) const;
  void pose(Mesh& mesh, std::span<const glm::dmat4> joints);

  const Json* json_;
  const Document* document_;
  Data* data_;
  DracoMesh draco_;
  std::vector<std::uint32_t> corners_;
  std::vector<std::uint32_t> sources_;
  std::size_t vertex_count_ = 0;
};

}  // namespace orbitlab::app::gltf
