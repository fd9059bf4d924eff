// Normals for a mesh that has none. A vertex takes the mean direction of the faces around
// it, unless one of them leans far from that: so a scan is smooth and a cube keeps its edges.
#include <span>

#include "model/model_scene.hpp"

namespace orbitlab::app {
namespace {

constexpr float sharp_edge_cosine = 0.85F;  // 32° from the mean.

glm::vec3 unit_or_zero(const glm::dvec3& v) {
  const double length = glm::length(v);
  return length > 0 ? v * (1 / length) : v;
}

}  // namespace

void add_smooth_normals(Model& model, std::size_t first_vertex, std::size_t first_index) {
  const auto vertices = std::span(model.vertices).subspan(first_vertex);
  const auto indices = std::span(model.triangle_indices).subspan(first_index);
  if (indices.empty()) return;
  const auto corner = [&](std::size_t i) -> Vertex& { return model.vertices[indices[i]]; };

  std::vector<glm::vec3> face_normals;
  face_normals.reserve(indices.size() / 3);
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    Vertex& a = corner(i);
    Vertex& b = corner(i + 1);
    Vertex& c = corner(i + 2);
    const glm::vec3 normal = face_normals.emplace_back(unit_or_zero(
        glm::cross(glm::dvec3(b.position - a.position), glm::dvec3(c.position - a.position))));
    for (Vertex* vertex : {&a, &b, &c}) vertex->normal += normal;
  }
  for (Vertex& vertex : vertices) {
    if (vertex.normal != glm::vec3(0)) vertex.normal = unit_or_zero(vertex.normal);
  }
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const glm::vec3& face = face_normals[i / 3];
    glm::vec3& normal = corner(i).normal;
    if (glm::dot(normal, face) < sharp_edge_cosine && face != glm::vec3(0)) normal = glm::vec3(0);
  }
}

}  // namespace orbitlab::app
