#pragma once

#include <optional>
#include <vector>

#include "model/model.hpp"
#include "render/gl_objects.hpp"

namespace orbitlab::app::render {

std::array<glm::dvec3, 8> corners_of(const Bounds& bounds);

/// A model's vertices on the GPU: position, normal, colour and texture coordinates are
/// attributes 0 to 3.
class GpuModel {
 public:
  /// Throws MachineError if it does not fit. A texture that does not is left out.
  explicit GpuModel(const Model& model);

  /// Those that have only their vertices' colours.
  void draw_triangles() const;
  /// The others. `program` must be in use.
  void draw_finished_triangles(const Program& program) const;
  void draw_points() const;

  [[nodiscard]] bool has_triangles() const { return triangle_index_count_ > 0; }
  [[nodiscard]] bool has_finished_triangles() const { return !runs_.empty(); }
  [[nodiscard]] std::size_t lost_texture_count() const;
  [[nodiscard]] int point_count() const { return point_count_; }
  [[nodiscard]] const glm::dvec3& origin() const { return origin_; }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  /// Points, from the origin, whose convex hull holds the model.
  [[nodiscard]] const std::vector<glm::vec3>& hull() const { return hull_; }

 private:
  VertexArray triangles_;
  VertexArray points_;
  Buffer vertices_;
  Buffer uvs_;
  Buffer triangle_indices_;
  Buffer point_indices_;
  GLsizei triangle_index_count_;
  GLsizei point_count_;
  glm::dvec3 origin_;
  Bounds bounds_;
  std::vector<glm::vec3> hull_;
  std::vector<FinishedRun> runs_;
  std::vector<std::optional<Texture>> textures_;
};

}  // namespace orbitlab::app::render
