#include "model/normals.hpp"

#include <glm/geometric.hpp>
#include <vector>

#include "model/mesh.hpp"

namespace orbitlab::app {
namespace {

constexpr float sharp_edge_cosine = 0.85F;  // 32° from the mean.

glm::vec3 unit_or_zero(const glm::dvec3& v) {
  const double length = glm::length(v);
  return length > 0 ? v * (1 / length) : v;
}

/// For each vertex, the first one at the same position.
std::vector<std::uint32_t> leaders_of(std::span<const Vertex> vertices) {
  std::vector<glm::vec3> positions;
  positions.reserve(vertices.size());
  // Adding 0 turns -0 into 0, which has other bytes.
  for (const Vertex& vertex : vertices) positions.push_back(vertex.position + 0.0F);
  std::vector<std::uint32_t> leaders;
  const std::vector<std::uint32_t> firsts =
      number_equal_keys(std::as_bytes(std::span(positions)), sizeof(glm::vec3), leaders);
  for (std::uint32_t& leader : leaders) leader = firsts[leader];
  return leaders;
}

}  // namespace

void add_smooth_normals(std::span<Vertex> vertices, std::span<const std::uint32_t> triangles) {
  if (triangles.empty()) return;
  // Files repeat a vertex along the seam of a texture, or for every face. One stands for them all.
  const std::vector<std::uint32_t> leaders = leaders_of(vertices);
  const auto corner = [&](std::size_t i) -> Vertex& { return vertices[leaders[triangles[i]]]; };

  std::vector<glm::vec3> face_normals;
  face_normals.reserve(triangles.size() / 3);
  for (std::size_t i = 0; i < triangles.size(); i += 3) {
    Vertex& a = corner(i);
    Vertex& b = corner(i + 1);
    Vertex& c = corner(i + 2);
    const glm::vec3 normal = face_normals.emplace_back(unit_or_zero(
        glm::cross(glm::dvec3(b.position - a.position), glm::dvec3(c.position - a.position))));
    for (Vertex* vertex : {&a, &b, &c}) vertex->normal += normal;
  }
  for (Vertex& vertex : vertices) vertex.normal = unit_or_zero(vertex.normal);
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const glm::vec3& face = face_normals[i / 3];
    glm::vec3& normal = corner(i).normal;
    if (glm::dot(normal, face) < sharp_edge_cosine && face != glm::vec3(0)) normal = glm::vec3(0);
  }
  for (std::size_t i = 0; i < vertices.size(); ++i)
    vertices[i].normal = vertices[leaders[i]].normal;
}

}  // namespace orbitlab::app
