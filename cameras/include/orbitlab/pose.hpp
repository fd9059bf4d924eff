// Where a camera is. Coordinates are right-handed, and a camera looks down its own -Z.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/detail/math.hpp"

namespace orbitlab {

struct Pose {
  glm::dvec3 eye{0, 0, 5};
  glm::dvec3 target{0, 0, 0};
  glm::dvec3 up{0, 1, 0};  ///< Need be neither unit nor perpendicular to the line of sight.

  bool operator==(const Pose&) const = default;
};

/// A camera's orthonormal axes, in world space.
struct Basis {
  glm::dvec3 right{1, 0, 0};
  glm::dvec3 up{0, 1, 0};
  glm::dvec3 back{0, 0, 1};

  [[nodiscard]] glm::dvec3 to_world(const glm::dvec3& v) const {
    return right * v.x + up * v.y + back * v.z;
  }
  [[nodiscard]] glm::dvec3 to_local(const glm::dvec3& v) const {
    return {glm::dot(v, right), glm::dot(v, up), glm::dot(v, back)};
  }
};

inline double distance_of(const Pose& pose) { return glm::length(pose.eye - pose.target); }

inline Pose translated(const Pose& pose, const glm::dvec3& by) {
  return {.eye = pose.eye + by, .target = pose.target + by, .up = pose.up};
}

/// Finite, with the eye off the target and an `up` that is not zero.
inline bool is_valid(const Pose& pose) {
  const double distance = distance_of(pose);
  return std::isfinite(distance) && distance > 0 && detail::is_finite(pose.up) &&
         pose.up != glm::dvec3(0);
}

namespace detail {

/// A unit vector across `unit_axis`, as near to +X as it can well be.
ORBITLAB_DETAIL_NOINLINE inline glm::dvec3 perpendicular_to(const glm::dvec3& unit_axis) {
  if (std::abs(unit_axis.x) > 0.9) return unit(glm::cross(unit_axis, glm::dvec3(0, 0, 1)));
  return unit(glm::dvec3(1, 0, 0) - unit_axis * unit_axis.x);
}

inline bool are_parallel(const glm::dvec3& a, const glm::dvec3& b) {
  return glm::length(glm::cross(unit(a), unit(b))) < 1e-9;
}

/// 2·sin(t)·n, for the turn of t about the unit axis n that takes one basis to the other.
inline glm::dvec3 scaled_axis_between(const Basis& a, const Basis& b) {
  return glm::cross(a.right, b.right) + glm::cross(a.up, b.up) + glm::cross(a.back, b.back);
}

}  // namespace detail

/// The pose must be valid. If its `up` lies along the line of sight, a perpendicular one is chosen.
inline Basis basis_of(const Pose& pose) {
  const glm::dvec3 back = detail::unit(pose.eye - pose.target);
  const glm::dvec3 right = detail::are_parallel(pose.up, back)
                               ? detail::perpendicular_to(back)
                               : detail::unit(glm::cross(detail::unit(pose.up), back));
  return {.right = right, .up = glm::cross(back, right), .back = back};
}

/// The angle of the rotation that takes one basis to the other, from 0 to 180.
inline double angle_between_deg(const Basis& a, const Basis& b) {
  // The trace is 1 + 2 cos t. With the sine too, atan2 resolves tiny angles, which acos would not.
  const double twice_sine = glm::length(detail::scaled_axis_between(a, b));
  const double trace = glm::dot(a.right, b.right) + glm::dot(a.up, b.up) + glm::dot(a.back, b.back);
  return detail::to_deg(std::atan2(twice_sine, trace - 1));
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
