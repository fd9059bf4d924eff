#include "render/gpu_model.hpp"

#include <cstddef>

#include "files/errors.hpp"
#include "render/context.hpp"

namespace orbitlab::render {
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
  glVertexAttribPointer(place, count, type, type == GL_UNSIGNED_BYTE, sizeof(files::Vertex), start);
}

void describe_primitives(const VertexArray& array, const Buffer& buffer,
                         const std::vector<std::uint32_t>& indices) {
  glBindVertexArray(array.id());
  describe_attribute(0, 3, GL_FLOAT, offsetof(files::Vertex, position));
  describe_attribute(1, 3, GL_FLOAT, offsetof(files::Vertex, normal));
  describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(files::Vertex, color));
  upload(GL_ELEMENT_ARRAY_BUFFER, buffer, indices);
  glBindVertexArray(0);
}

}  // namespace

GpuModel::GpuModel(const files::Model& model)
    : triangle_index_count_(static_cast<GLsizei>(model.triangle_indices.size())),
      point_count_(static_cast<GLsizei>(model.point_indices.size())),
      origin_(model.origin),
      bounds_(model.bounds) {
  report_gl_errors("the calls before a model's upload");
  upload(GL_ARRAY_BUFFER, vertices_, model.vertices);
  describe_primitives(triangles_, triangle_indices_, model.triangle_indices);
  describe_primitives(points_, point_indices_, model.point_indices);
  if (report_gl_errors("a model's upload")) {
    throw files::MachineError("the model does not fit in the graphics memory");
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

}  // namespace orbitlab::render
