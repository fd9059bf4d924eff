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

const void* buffer_offset(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  return reinterpret_cast<const void*>(bytes);
}

void describe_attribute(GLuint place, GLint count, GLenum type, std::size_t offset,
                        GLsizei stride = sizeof(Vertex)) {
  glEnableVertexAttribArray(place);
  glVertexAttribPointer(place, count, type, type == GL_UNSIGNED_BYTE, stride,
                        buffer_offset(offset));
}

/// Nothing if the driver has no room for it.
std::optional<Texture> uploaded_texture(const TextureImage& image) {
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture.id());
  // As sRGB, so that the mipmaps and the filter take their means of light, and not of its codes.
  glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.size_px.x, image.size_px.y, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, image.rgba.data());
  if (glGetError() != GL_NO_ERROR) return std::nullopt;
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  if (glGetError() != GL_NO_ERROR) return std::nullopt;
  return texture;
}

void bind_for(const Texture& texture, const Finish& finish) {
  constexpr std::array<GLint, 3> wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S,
                  wraps[static_cast<std::size_t>(finish.wraps[0])]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T,
                  wraps[static_cast<std::size_t>(finish.wraps[1])]);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                  finish.is_pixelated ? GL_NEAREST : GL_LINEAR);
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
    : triangle_index_count_(static_cast<GLsizei>(model.finished_runs.empty()
                                                     ? model.triangle_indices.size()
                                                     : model.finished_runs.front().first_index)),
      point_count_(static_cast<GLsizei>(model.point_indices.size())),
      origin_(model.origin),
      bounds_(model.bounds),
      hull_(hull_of(model)),
      runs_(model.finished_runs) {
  report_gl_errors("the calls before a model's upload");
  upload(GL_ARRAY_BUFFER, vertices_, model.vertices);
  describe_primitives(triangles_, triangle_indices_, model.triangle_indices);
  describe_primitives(points_, point_indices_, model.point_indices);
  if (!model.uvs.empty()) {
    upload(GL_ARRAY_BUFFER, uvs_, model.uvs);
    glBindVertexArray(triangles_.id());
    describe_attribute(3, 2, GL_FLOAT, 0, sizeof(glm::vec2));
    glBindVertexArray(0);
  }
  if (report_gl_errors("a model's upload")) {
    throw MachineError("the model does not fit in the graphics memory");
  }
  textures_.reserve(model.textures.size());
  for (const TextureImage& image : model.textures) textures_.push_back(uploaded_texture(image));
}

std::size_t GpuModel::lost_texture_count() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(textures_, [](const auto& texture) { return !texture; }));
}

void GpuModel::draw_finished_triangles(const Program& program) const {
  glBindVertexArray(triangles_.id());
  glActiveTexture(GL_TEXTURE0);
  for (const FinishedRun& run : runs_) {
    const std::optional<std::size_t> index = run.finish.texture_index;
    const bool has_texture = index && textures_[*index];
    if (has_texture) bind_for(*textures_[*index], run.finish);
    program.set("texture_share", has_texture ? 1.0F : 0.0F);
    program.set("least_alpha", run.finish.least_alpha);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(run.index_count), GL_UNSIGNED_INT,
                   buffer_offset(run.first_index * sizeof(std::uint32_t)));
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
