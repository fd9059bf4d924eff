// Matrices, clip planes, and the way between pixels and the world, for the View of any camera:
//
//   const orbitlab::View view = camera.view();
//   const auto clip = orbitlab::clip_planes(view, camera.viewport(), scene_bounds);
//   const glm::mat4 projection = orbitlab::projection_matrix(view, camera.viewport(), clip);
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>
#include <limits>
#include <optional>

#include "orbitlab/navigation/framing.hpp"

namespace orbitlab {

/// Depths along the line of sight. An orthographic `near_depth` may be negative. `far_depth` may be
/// infinite; an orthographic lens then puts its far plane 1000 target distances past the near one.
struct ClipPlanes {
  double near_depth = 0.1;
  double far_depth = 100;
};

/// Clip-space depth: OpenGL's, or that of Vulkan, Direct3D and Metal.
enum class DepthRange : std::uint8_t { minus_one_to_one, zero_to_one };

/// How an engine differs from plain OpenGL. Give the same to every function that takes one.
struct Conventions {
  DepthRange depth_range = DepthRange::minus_one_to_one;
  bool reversed_z = false;  ///< The depth buffer holds 1 at the near plane, and 0 at the far one.
  bool flipped_y =
      false;  ///< Clip-space y points down, as in Vulkan. Pixels still count from the top.
  /// The world is left-handed, and so is view space, whose +z is ahead. Poses and points keep the
  /// world's own numbers. Set InputOptions::left_handed too.
  bool left_handed = false;
};

struct Ray {
  glm::dvec3 origin{0};
  glm::dvec3 unit_direction{0, 0, -1};
};

namespace detail {

/// How far an orthographic lens sees where no bounds are known, in target distances.
inline constexpr double orthographic_reach = 1000;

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

/// Mirrors a pixel for a left-handed world, whose picture is the mirror image of the camera's own.
inline glm::dvec2 right_handed_px(const glm::dvec2& pixel_px, const Viewport& viewport,
                                  const Conventions& conventions) {
  return {conventions.left_handed ? viewport.width_px - pixel_px.x : pixel_px.x, pixel_px.y};
}

/// The depths at the buffer's 0 and 1. In perspective it gives their inverses, since the buffer is
/// then linear in 1 / depth.
inline glm::dvec2 buffer_ends(const View& view, const ClipPlanes& clip,
                              const Conventions& conventions) {
  glm::dvec2 ends(clip.near_depth, clip.far_depth);
  if (view.lens.projection == Projection::perspective) {
    ends = 1.0 / ends;
  } else if (std::isinf(ends.y)) {
    ends.y = ends.x + orthographic_reach * distance_of(view.pose);
  }
  return conventions.reversed_z ? glm::dvec2(ends.y, ends.x) : ends;
}

}  // namespace detail

/// The view matrix for geometry that is stored relative to `origin`. The subtraction is done in
/// double, so a scene far from the world's origin does not jitter. Pass the eye for camera-relative
/// rendering. A left-handed world also needs this function: Camera::view_matrix is right-handed.
ORBITLAB_DETAIL_NOINLINE inline glm::mat4 view_matrix(const Pose& pose,
                                                      const glm::dvec3& origin = glm::dvec3(0),
                                                      const Conventions& conventions = {}) {
  const Basis basis = basis_of(pose);
  glm::mat4 matrix = detail::view_matrix_of<double>(
      {.right = basis.right, .up = basis.up, .back = basis.back}, pose.eye - origin, 0);
  if (!conventions.left_handed) return matrix;
  for (int column = 0; column < 4; ++column) matrix[column] *= glm::vec4(-1, 1, -1, 1);
  return matrix;
}

inline glm::mat4 projection_matrix(const View& view, const Viewport& viewport,
                                   const ClipPlanes& clip, const Conventions& conventions = {}) {
  const glm::dvec2 half = detail::half_extent(view, viewport, 1);
  const double ahead = conventions.left_handed ? 1 : -1;  // depth = ahead · z
  // After the division by w, z = slope · u + offset, where u is the depth or its inverse.
  const glm::dvec2 ends = detail::buffer_ends(view, clip, conventions);
  const double least_z = conventions.depth_range == DepthRange::zero_to_one ? 0 : -1;
  const double slope = (1 - least_z) / (ends.y - ends.x);
  const double offset = least_z - slope * ends.x;
  glm::dmat4 matrix(0);
  matrix[0][0] = 1 / half.x;
  matrix[1][1] = (conventions.flipped_y ? -1 : 1) / half.y;
  if (view.lens.projection == Projection::perspective) {
    matrix[2][2] = ahead * offset;
    matrix[3][2] = slope;
    matrix[2][3] = ahead;
  } else {
    matrix[2][2] = ahead * slope;
    matrix[3][2] = offset;
    matrix[3][3] = 1;
  }
  return glm::mat4(matrix);
}

/// Planes that closely enclose `bounds`. If a perspective eye is inside the box, the near plane is
/// put just ahead of the eye, and may clip what is nearer.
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

/// The ray through a pixel. An orthographic lens also draws what is behind its eye, so that ray
/// starts 1000 target distances further back.
inline Ray picking_ray(const View& view, const Viewport& viewport, const glm::dvec2& pixel_px,
                       const Conventions& conventions = {}) {
  const Basis basis = basis_of(view.pose);
  const glm::dvec2 at_px = detail::right_handed_px(pixel_px, viewport, conventions);
  const glm::dvec3 start = detail::view_point(view, viewport, at_px, 0);
  const glm::dvec3 further = detail::view_point(view, viewport, at_px, 1);
  const bool is_flat = view.lens.projection == Projection::orthographic;
  const double behind = is_flat ? detail::orthographic_reach * distance_of(view.pose) : 0;
  return {.origin = view.pose.eye + basis.to_world(start + glm::dvec3(0, 0, behind)),
          .unit_direction = detail::unit(basis.to_world(further - start))};
}

/// Where a world point is drawn; nothing if it is behind a perspective camera.
inline std::optional<glm::dvec2> pixel_of(const View& view, const Viewport& viewport,
                                          const glm::dvec3& point,
                                          const Conventions& conventions = {}) {
  const glm::dvec3 local = basis_of(view.pose).to_local(point - view.pose.eye);
  const glm::dvec2 half = detail::half_extent(view, viewport, -local.z);
  if (!(half.y > 0)) return std::nullopt;
  const glm::dvec2 pixel_px = (glm::dvec2(local.x, -local.y) / half + 1.0) * viewport.center_px();
  return detail::right_handed_px(pixel_px, viewport, conventions);
}

/// The world point behind a value of the depth buffer, which runs from 0 to 1 in either
/// DepthRange. Nothing for the background: that is at 1, or with reversed Z at 0.
inline std::optional<glm::dvec3> point_at_depth(const View& view, const Viewport& viewport,
                                                const ClipPlanes& clip, const glm::dvec2& pixel_px,
                                                double buffer_depth,
                                                const Conventions& conventions = {}) {
  const double background = conventions.reversed_z ? 0 : 1;
  if (!(buffer_depth >= 0 && buffer_depth <= 1) || buffer_depth == background) return std::nullopt;
  const glm::dvec2 ends = detail::buffer_ends(view, clip, conventions);
  const double u = std::lerp(ends.x, ends.y, buffer_depth);
  const glm::dvec3 seen =
      detail::view_point(view, viewport, detail::right_handed_px(pixel_px, viewport, conventions),
                         view.lens.projection == Projection::perspective ? 1 / u : u);
  return view.pose.eye + basis_of(view.pose).to_world(seen);
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
