#include "render/gpu_model.hpp"

#include <algorithm>
#include <cstddef>
#include <glm/common.hpp>
#include <tuple>

#include "core/errors.hpp"
#include "render/context.hpp"

namespace orbitlab::app::render {
namespace {

template <class Item>
void upload(GLenum binding, const Buffer& buffer, const std::vector<Item>& items) {
  glBindBuffer(binding, buffer.id());
  glBufferData(binding, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
               GL_STATIC_DRAW);
}

void describe_attribute(GLuint place, GLint count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(place);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  const auto* start = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(place, count, type, type == GL_UNSIGNED_BYTE, sizeof(Vertex), start);
}

void describe_primitives(const VertexArray& array, const Buffer& buffer,
                         const std::vector<std::uint32_t>& indices) {
  glBindVertexArray(array.id());
  describe_attribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
  describe_attribute(1, 3, GL_FLOAT, offsetof(Vertex, normal));
  describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
  upload(GL_ELEMENT_ARRAY_BUFFER, buffer, indices);
  glBindVertexArray(0);
}

/// A small model's own vertices are a far tighter fit than its bounds, and quick enough to project.
std::vector<glm::vec3> hull_of(const Model& model) {
  constexpr std::size_t most_vertices = 10'000;
  std::vector<glm::vec3> hull;
  if (model.vertices.size() > most_vertices) {
    for (const glm::dvec3& corner : corners_of(model.bounds))
      hull.emplace_back(corner - model.origin);
    return hull;
  }
  for (const Vertex& vertex : model.vertices) hull.push_back(vertex.position);
  std::ranges::sort(hull, {}, [](const glm::vec3& p) { return std::tuple(p.x, p.y, p.z); });
  hull.erase(std::unique(hull.begin(), hull.end()), hull.end());
  return hull;
}

}  // namespace

std::array<glm::dvec3, 8> corners_of(const Bounds& bounds) {
  std::array<glm::dvec3, 8> corners{};
  for (unsigned i = 0; i < corners.size(); ++i) {
    corners[i] = glm::mix(bounds.min, bounds.max, glm::bvec3(i & 1U, i & 2U, i & 4U));
  }
  return corners;
}

GpuModel::GpuModel(const Model& model)
    : triangle_index_count_(static_cast<GLsizei>(model.triangle_indices.size())),
      point_count_(static_cast<GLsizei>(model.point_indices.size())),
      origin_(model.origin),
      bounds_(model.bounds),
      hull_(hull_of(model)) {
  report_gl_errors("the calls before a model's upload");
  upload(GL_ARRAY_BUFFER, vertices_, model.vertices);
  describe_primitives(triangles_, triangle_indices_, model.triangle_indices);
  describe_primitives(points_, point_indices_, model.point_indices);
  if (report_gl_errors("a model's upload")) {
    throw MachineError("the model does not fit in the graphics memory");
  }
}

void GpuModel::draw_triangles() const {
  glBindVertexArray(triangles_.id());
  glDrawElements(GL_TRIANGLES, triangle_index_count_, GL_UNSIGNED_INT, nullptr);
}

void GpuModel::draw_points() const {
  glBindVertexArray(points_.id());
  glDrawElements(GL_POINTS, point_count_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace orbitlab::app::render
