// Matrices, clip planes, and the way between pixels and the world, for the View of any camera:
//
//   const orbitlab::View view = camera.view();
//   const auto clip = orbitlab::clip_planes(view, camera.viewport(), scene_bounds);
//   const glm::mat4 projection = orbitlab::projection_matrix(view, camera.viewport(), clip);
#pragma once

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>
#include <limits>
#include <optional>

#include "orbitlab/navigation/framing.hpp"

namespace orbitlab {

/// Depths along the line of sight. An orthographic `near_depth` may be negative.
struct ClipPlanes {
  double near_depth = 0.1;
  double far_depth = 100;
};

/// Clip-space depth: OpenGL's, or that of Vulkan, Direct3D and Metal.
enum class DepthRange : std::uint8_t { minus_one_to_one, zero_to_one };

struct Ray {
  glm::dvec3 origin{0};
  glm::dvec3 unit_direction{0, 0, -1};
};

namespace detail {

template <class T>
struct Axes {
  Vec3<T> right;
  Vec3<T> up;
  Vec3<T> back;
};

/// The view matrix of a camera `distance` behind `target`.
template <class T>
glm::mat4 view_matrix_of(const Axes<T>& axes, const Vec3<T>& target, T distance) {
  const auto& [right, up, back] = axes;
  const Vec3<T> shift(-glm::dot(right, target), -glm::dot(up, target),
                      -glm::dot(back, target) - distance);
  return {glm::vec4(right.x, up.x, back.x, 0), glm::vec4(right.y, up.y, back.y, 0),
          glm::vec4(right.z, up.z, back.z, 0), glm::vec4(shift.x, shift.y, shift.z, 1)};
}

/// Half the width and height that are seen at `depth`.
inline glm::dvec2 half_extent(const View& view, const Viewport& viewport, double depth) {
  const double aspect = viewport.is_empty() ? 1 : viewport.width_px / viewport.height_px;
  const bool perspective = view.lens.projection == Projection::perspective;
  return glm::dvec2(aspect, 1) * tan_half_fov(view.lens) *
         (perspective ? depth : distance_of(view.pose));
}

/// The view-space point under a pixel, at `depth`.
inline glm::dvec3 view_point(const View& view, const Viewport& viewport, const glm::dvec2& pixel_px,
                             double depth) {
  const glm::dvec2 across =
      viewport.is_empty() ? glm::dvec2(0) : pixel_px / viewport.center_px() - 1.0;
  const glm::dvec2 half = half_extent(view, viewport, depth);
  return {across.x * half.x, -across.y * half.y, -depth};
}

}  // namespace detail

/// For geometry that is stored relative to `origin`. The subtraction is done in double, so a scene
/// far from the world's origin does not jitter. Pass the eye for a purely camera-relative view.
inline glm::mat4 view_matrix(const Pose& pose, const glm::dvec3& origin = glm::dvec3(0)) {
  const Basis basis = basis_of(pose);
  return detail::view_matrix_of<double>({.right = basis.right, .up = basis.up, .back = basis.back},
                                        pose.eye - origin, 0);
}

inline glm::mat4 projection_matrix(const View& view, const Viewport& viewport,
                                   const ClipPlanes& clip,
                                   DepthRange range = DepthRange::minus_one_to_one) {
  const glm::dvec2 half = detail::half_extent(view, viewport, 1);
  const double at_near = range == DepthRange::zero_to_one ? 0 : -1;
  const double span = clip.far_depth - clip.near_depth;
  glm::dmat4 matrix(0);
  matrix[0][0] = 1 / half.x;
  matrix[1][1] = 1 / half.y;
  if (view.lens.projection == Projection::perspective) {
    matrix[2][2] = (at_near * clip.near_depth - clip.far_depth) / span;
    matrix[3][2] = (at_near - 1) * clip.near_depth * clip.far_depth / span;
    matrix[2][3] = -1;
  } else {
    matrix[2][2] = (at_near - 1) / span;
    matrix[3][2] = (at_near * clip.far_depth - clip.near_depth) / span;
    matrix[3][3] = 1;
  }
  return {matrix};
}

/// The tightest planes that cut nothing inside `bounds` while the eye is outside them.
inline ClipPlanes clip_planes(const View& view, const Viewport& viewport, const Bounds& bounds) {
  const glm::dvec3& eye = view.pose.eye;
  const glm::dvec3 back = basis_of(view.pose).back;
  const Sphere sphere = sphere_around(bounds);
  const double middle = glm::dot(eye - sphere.center, back);
  // The slack keeps a flat model or a single point strictly between the planes.
  const double slack = 0.01 * std::max(sphere.radius, 0.01 * distance_of(view.pose));
  const double reach = glm::dot(bounds.max - sphere.center, glm::abs(back)) + slack;
  if (view.lens.projection == Projection::orthographic) {
    return {.near_depth = middle - reach, .far_depth = middle + reach};
  }
  // A visible point at range r is at least r·cos(half the diagonal field of view) deep.
  const double gap = glm::length(eye - glm::clamp(eye, bounds.min, bounds.max));
  const double gap_depth =
      0.99 * gap / std::hypot(1.0, glm::length(detail::half_extent(view, viewport, 1)));
  const double near_depth = gap > 0 ? std::max(middle - reach, gap_depth)
                                    : std::min(0.01 * distance_of(view.pose), 0.002 * reach);
  return {.near_depth = near_depth, .far_depth = std::max(middle + reach, 2 * near_depth)};
}

/// The ray through a pixel. An orthographic one starts in the eye's plane.
inline Ray picking_ray(const View& view, const Viewport& viewport, const glm::dvec2& pixel_px) {
  const Basis basis = basis_of(view.pose);
  const glm::dvec3 start = detail::view_point(view, viewport, pixel_px, 0);
  const glm::dvec3 further = detail::view_point(view, viewport, pixel_px, 1);
  return {.origin = view.pose.eye + basis.to_world(start),
          .unit_direction = detail::unit(basis.to_world(further - start))};
}

/// Where a world point is drawn; nothing if it is behind a perspective camera.
inline std::optional<glm::dvec2> pixel_of(const View& view, const Viewport& viewport,
                                          const glm::dvec3& point) {
  const glm::dvec3 local = basis_of(view.pose).to_local(point - view.pose.eye);
  const glm::dvec2 half = detail::half_extent(view, viewport, -local.z);
  if (!(half.y > 0)) return std::nullopt;
  return (glm::dvec2(local.x, -local.y) / half + 1.0) * viewport.center_px();
}

/// The world point behind a value of the depth buffer, which runs from 0 to 1 in either
/// DepthRange. Nothing for the background, at 1.
inline std::optional<glm::dvec3> point_at_depth(const View& view, const Viewport& viewport,
                                                const ClipPlanes& clip, const glm::dvec2& pixel_px,
                                                double buffer_depth) {
  if (!(buffer_depth >= 0 && buffer_depth < 1)) return std::nullopt;
  const double depth = view.lens.projection == Projection::perspective
                           ? 1 / std::lerp(1 / clip.near_depth, 1 / clip.far_depth, buffer_depth)
                           : std::lerp(clip.near_depth, clip.far_depth, buffer_depth);
  return view.pose.eye +
         basis_of(view.pose).to_world(detail::view_point(view, viewport, pixel_px, depth));
}

}  // namespace orbitlab
