// New views from old ones. These are plain functions of a View, so they serve every camera:
//
//   camera.animate_to(orbitlab::fitted(camera.goal_view(), camera.viewport(), sphere), 0.3);
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/view.hpp"

namespace orbitlab {

/// An axis-aligned box in world space.
struct Bounds {
  glm::dvec3 min{-1};
  glm::dvec3 max{1};
};

struct Sphere {
  glm::dvec3 center{0};
  double radius = 1;
};

inline Sphere sphere_around(const Bounds& bounds) {
  return {.center = (bounds.min + bounds.max) / 2.0,
          .radius = glm::length(bounds.max - bounds.min) / 2};
}

/// The side of the scene that is looked at.
enum class AxisView : std::uint8_t {
  front,
  back,
  left,
  right,
  top,
  bottom,
  isometric,       ///< The front, the right and the top alike.
  nearest,         ///< Whichever of the first six the view is nearest to.
  isometric_left,  ///< The mirror image of `isometric`.
};

/// Azimuth runs anticlockwise about the world's up, from the front. Elevation 90 looks down.
struct Direction {
  double azimuth_deg = 0;
  double elevation_deg = 0;
};

/// `nearest` depends on the view, so it has no direction of its own: see `nearest_side`.
constexpr Direction direction_of(AxisView side) {
  constexpr double cube_corner_deg = 35.264389682754654;  // atan(1/√2)
  switch (side) {
    case AxisView::nearest:
    case AxisView::front: return {};
    case AxisView::isometric: return {.azimuth_deg = 45, .elevation_deg = cube_corner_deg};
    case AxisView::isometric_left: return {.azimuth_deg = -45, .elevation_deg = cube_corner_deg};
    case AxisView::back: return {.azimuth_deg = 180};
    case AxisView::left: return {.azimuth_deg = -90};
    case AxisView::right: return {.azimuth_deg = 90};
    case AxisView::top: return {.elevation_deg = 90};
    case AxisView::bottom: return {.elevation_deg = -90};
  }
  return {};
}

ORBITLAB_DETAIL_BEGIN_COLD

inline AxisView nearest_side(const Pose& pose, const World& world) {
  const glm::dvec3 back = basis_of(world).to_local(pose.eye - pose.target);
  const double largest = detail::largest_component(back);
  if (std::abs(back.z) == largest) return back.z > 0 ? AxisView::front : AxisView::back;
  if (std::abs(back.x) == largest) return back.x > 0 ? AxisView::right : AxisView::left;
  return back.y > 0 ? AxisView::top : AxisView::bottom;
}

namespace detail {

/// The level basis that looks from a direction. It is defined at and beyond the poles too.
inline Basis level_basis(const Basis& front, double azimuth_rad, double elevation_rad) {
  const glm::dvec3 right = front.to_world({std::cos(azimuth_rad), 0, -std::sin(azimuth_rad)});
  const glm::dvec3 back =
      glm::cross(right, front.up) * std::cos(elevation_rad) + front.up * std::sin(elevation_rad);
  return {.right = right, .up = glm::cross(back, right), .back = back};
}

inline Pose pose_of(const Basis& basis, const glm::dvec3& target, double distance) {
  return {.eye = target + basis.back * distance, .target = target, .up = basis.up};
}

}  // namespace detail

/// The same target and distance, seen level from `direction`.
inline View seen_from(const View& view, const World& world, const Direction& direction) {
  const Basis basis = detail::level_basis(basis_of(world), detail::to_rad(direction.azimuth_deg),
                                          detail::to_rad(direction.elevation_deg));
  return {.pose = detail::pose_of(basis, view.pose.target, distance_of(view.pose)),
          .lens = view.lens};
}

/// The same orientation, with `sphere` just filling the narrower side of the viewport.
/// A single point is centred at the present distance.
inline View fitted(const View& view, const Viewport& viewport, const Sphere& sphere) {
  const double aspect = viewport.is_empty() ? 1 : viewport.width_px / viewport.height_px;
  const double tan_half = detail::tan_half_fov(view.lens) * std::min(1.0, aspect);
  // In perspective the frustum touches the sphere in front of its centre: d = r / sin.
  const double radii = view.lens.projection == Projection::perspective
                           ? std::hypot(1.0, 1 / tan_half)
                           : 1 / tan_half;
  const double distance = sphere.radius == 0 ? distance_of(view.pose) : sphere.radius * radii;
  return {.pose = detail::pose_of(basis_of(view.pose), sphere.center, distance), .lens = view.lens};
}

/// Makes `point` the target, and keeps the orientation and the scale of the picture at `point`.
inline View focused(const View& view, const glm::dvec3& point) {
  const Basis basis = basis_of(view.pose);
  const double depth = glm::dot(view.pose.eye - point, basis.back);
  const bool use_depth = view.lens.projection == Projection::perspective && depth > 0;
  return {.pose = detail::pose_of(basis, point, use_depth ? depth : distance_of(view.pose)),
          .lens = view.lens};
}

ORBITLAB_DETAIL_END_COLD

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
