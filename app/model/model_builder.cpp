#include "model/model_builder.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/common.hpp>
#include <new>
#include <utility>

#include "core/helpers.hpp"
#include "model/limits.hpp"
#include "model/normals.hpp"
#include "model/polygons.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

constexpr std::size_t most_model_warnings = 5;

[[noreturn]] void refuse_vertex(const glm::dvec3& place) {
  throw Error(fmt::format(
      "it has a vertex at ({:g}, {:g}, {:g}), which is {}", place.x, place.y, place.z,
      is_finite(place) ? fmt::format("more than {:g} from the origin", most_model_coordinate)
                       : "not finite"));
}

void append_shifted(std::vector<std::uint32_t>& indices, const std::vector<std::uint32_t>& more,
                    std::size_t shift) {
  const std::size_t first = indices.size();
  indices.insert(indices.end(), more.begin(), more.end());
  for (std::uint32_t& index : std::span(indices).subspan(first)) {
    index += static_cast<std::uint32_t>(shift);
  }
}

/// For a mesh that has lost its lines: their vertices must not count toward its bounds.
void drop_unused_vertices(Mesh& mesh, std::vector<std::uint32_t>& points) {
  const std::size_t triangle_corners = mesh.corners.size();
  append_shifted(mesh.corners, points, 0);
  const auto sources = renumber_used_vertices(mesh.corners, mesh.positions.size());
  points.assign(mesh.corners.begin() + static_cast<std::ptrdiff_t>(triangle_corners),
                mesh.corners.end());
  mesh.corners.resize(triangle_corners);
  const auto thin_out = [&]<class Value>(std::vector<Value>& values) {
    if (values.empty()) return;
    values = gathered<Value>(sources, [&](std::uint32_t source) { return values[source]; });
  };
  thin_out(mesh.positions);
  thin_out(mesh.normals);
  thin_out(mesh.colors);
  thin_out(mesh.uvs);
}

}  // namespace

void ModelBuilder::reserve(std::size_t vertices, std::size_t triangles) {
  try {
    model_.vertices.reserve(vertices);
    model_.triangle_indices.reserve(3 * triangles);
  } catch (const std::bad_alloc&) {
    // The counts may be false, and then the reader is about to find the true cause.
    model_.vertices = std::vector<Vertex>();
  }
}

std::vector<std::uint32_t> ModelBuilder::split_faces(Mesh& mesh) {
  if (mesh.face_sizes.empty()) {
    return mesh.usual_face_size == 1 ? std::exchange(mesh.corners, {})
                                     : std::vector<std::uint32_t>();
  }
  std::vector<std::uint32_t> triangles;
  std::vector<std::uint32_t> points;
  triangles.reserve(mesh.corners.size());
  bool has_lines = false;
  std::span<const std::uint32_t> rest = mesh.corners;
  for (const std::size_t size : mesh.face_sizes) {
    if (size == 1) points.push_back(rest[0]);
    if (size == 2) has_lines = true;
    if (size == 3) triangles.insert(triangles.end(), {rest[0], rest[1], rest[2]});
    if (size > 3) cut_into_triangles(rest.first(size), mesh.positions, triangles);
    if (size > 100) meter_->check_for_cancel();
    rest = rest.subspan(size);
  }
  mesh.corners = std::move(triangles);
  if (has_lines) {
    note_lines();
    drop_unused_vertices(mesh, points);
  }
  return points;
}

void ModelBuilder::add_vertices(const Mesh& mesh, const glm::dmat4& to_world) {
  const glm::dmat3 linear(to_world);
  const glm::dvec3 shift(to_world[3]);
  // Cofactors turn normals as the inverse transpose does, and exist for a scale of zero too.
  const glm::dmat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                             glm::cross(linear[0], linear[1]));
  const std::size_t first = model_.vertices.size();
  if (first == 0) model_.origin = linear * mesh.positions[0] + shift;
  model_.vertices.resize(first + mesh.positions.size(), {.color = mesh.color});
  Bounds bounds = model_.bounds;
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    Vertex& vertex = model_.vertices[first + i];
    const glm::dvec3 place = linear * mesh.positions[i] + shift;
    if (!(glm::dot(place, place) <= most_model_coordinate * most_model_coordinate)) {
      refuse_vertex(is_finite(mesh.positions[i]) ? place : mesh.positions[i]);
    }
    bounds = {.min = glm::min(bounds.min, place), .max = glm::max(bounds.max, place)};
    vertex.position = place - model_.origin;
    if (!mesh.colors.empty()) vertex.color = mesh.colors[i];
    if (mesh.normals.empty()) continue;
    const glm::dvec3 normal = cofactors * glm::dvec3(mesh.normals[i]);
    const double length = glm::length(normal);
    if (std::isnormal(length)) vertex.normal = normal * (1 / length);
  }
  model_.bounds = bounds;
  if (mesh.uvs.empty()) return;
  model_.uvs.resize(first, glm::vec2(0));
  model_.uvs.insert(model_.uvs.end(), mesh.uvs.begin(), mesh.uvs.end());
}

void ModelBuilder::add(Mesh mesh, std::span<const glm::dmat4> to_world) {
  if (mesh.is_transparent && transparent_parts_ == TransparentParts::left_out) {
    has_left_out_parts_ = true;
    return warn("its fully transparent parts are not drawn");
  }
  const std::vector<std::uint32_t> points = split_faces(mesh);
  if (mesh.positions.empty()) return;
  primitive_count_ += (mesh.corners.size() / 3 + points.size()) * to_world.size();
  check_model_counts(model_.vertices.size() + mesh.positions.size() * to_world.size(),
                     primitive_count_);
  std::vector<std::uint32_t>& triangles =
      mesh.finish == Finish{} ? model_.triangle_indices : finished_triangles_[mesh.finish];
  for (const glm::dmat4& transform : to_world) {
    meter_->check_for_cancel();
    const std::size_t first = model_.vertices.size();
    add_vertices(mesh, transform);
    if (mesh.normals.empty() && mesh.smooths_missing_normals) {
      add_smooth_normals(std::span(model_.vertices).subspan(first), mesh.corners);
    }
    append_shifted(triangles, mesh.corners, first);
    append_shifted(model_.point_indices, points, first);
  }
}

void ModelBuilder::add(Mesh mesh) {
  const glm::dmat4 unchanged(1);
  add(std::move(mesh), {&unchanged, 1});
}

void ModelBuilder::warn(std::string text) {
  if (warned_.insert(text).second && warned_.size() <= most_model_warnings) {
    model_.warnings.push_back(std::move(text));
  }
}

Model ModelBuilder::finish() && {
  if (model_.vertices.empty()) {
    throw Error(has_lines_ ? "it has only lines, and those are not drawn"
                           : "it has no triangles or points");
  }
  for (const auto& [finish, indices] : finished_triangles_) {
    model_.finished_runs.push_back({model_.triangle_indices.size(), indices.size(), finish});
    append_shifted(model_.triangle_indices, indices, 0);
  }
  model_.textures = textures_.take_images();
  if (!model_.textures.empty()) model_.uvs.resize(model_.vertices.size(), glm::vec2(0));
  if (warned_.size() > most_model_warnings) {
    model_.warnings.push_back(
        fmt::format("{} more warnings are not shown", warned_.size() - most_model_warnings));
  }
  return std::move(model_);
}

}  // namespace orbitlab::app
