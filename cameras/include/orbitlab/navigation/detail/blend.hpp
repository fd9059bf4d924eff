// Finds the view that lies a share of the way between two others.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>

#include "orbitlab/navigation/framing.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// Between opposite views, such as front and back, both ways round are equally short, and rounding
/// could change the choice in the middle of a transition. So a turn that is this near to a half
/// turn always goes the same way.
inline constexpr double half_turn_tolerance_rad = 1e-3;

inline double shortest_turn_rad(double angle_rad) {
  const double way_rad = wrapped_rad(angle_rad);
  return way_rad < half_turn_tolerance_rad - pi ? way_rad + 2 * pi : way_rad;
}

/// The rotation from view space to world space.
inline glm::dquat orientation_of(const Basis& basis) {
  return glm::quat_cast(glm::dmat3(basis.right, basis.up, basis.back));
}

inline glm::dquat shortest_slerp(const glm::dquat& a, const glm::dquat& b, double share) {
  const glm::dquat turn = glm::conjugate(a) * b;
  if (std::abs(turn.w) > half_turn_tolerance_rad / 2) return glm::slerp(a, b, share);
  // Choose by the axis's sign along a fixed direction, to which no usual axis is perpendicular.
  const bool is_chosen_way = 0.3 * turn.x + turn.y + 0.11 * turn.z > 0;
  return glm::mix(a, is_chosen_way ? b : -b, share);
}

/// A `share` of the short way from `a` to `b`. A slerp between two level views tilts on the way,
/// so those are blended by azimuth and elevation.
inline Basis blended(const Basis& a, const Basis& b, double share, const World& world) {
  const Basis front = basis_of(world);
  const auto is_level = [&](const Basis& basis) {
    return std::abs(glm::dot(basis.right, front.up)) < 1e-5;
  };
  if (is_level(a) && is_level(b)) {
    const auto angles_rad = [&](const Basis& basis) {
      const glm::dvec3 right = front.to_local(basis.right);
      return glm::dvec2(std::atan2(-right.z, right.x),
                        std::atan2(glm::dot(basis.back, front.up), glm::dot(basis.up, front.up)));
    };
    const glm::dvec2 from = angles_rad(a);
    const glm::dvec2 way = angles_rad(b) - from;
    return level_basis(front, from.x + share * shortest_turn_rad(way.x),
                       from.y + share * shortest_turn_rad(way.y));
  }
  const glm::dmat3 axes =
      glm::mat3_cast(glm::normalize(shortest_slerp(orientation_of(a), orientation_of(b), share)));
  return {.right = axes[0], .up = axes[1], .back = axes[2]};
}

/// The point that a blend of two views turns about: the eye, or else the pivot, or else the target.
struct BlendCenter {
  bool is_eye = false;
  std::optional<glm::dvec3> pivot{};
};

/// The view a `share` of the way from `a` to `b`. The target and the distance blend linearly, so a
/// zoom to the cursor keeps its point on its pixel. With a pivot, the target's offset from the
/// pivot blends in view space, which keeps the pivot on its pixel.
inline View blended(const View& a, const View& b, double share, const World& world,
                    const BlendCenter& center) {
  const Basis from = basis_of(a.pose);
  const Basis to = basis_of(b.pose);
  const Basis basis = blended(from, to, share, world);
  const double distance = std::lerp(distance_of(a.pose), distance_of(b.pose), share);
  glm::dvec3 target = a.pose.target + (b.pose.target - a.pose.target) * share;
  if (center.is_eye) {
    target = a.pose.eye + (b.pose.eye - a.pose.eye) * share - basis.back * distance;
  } else if (const auto& pivot = center.pivot) {
    target = *pivot + basis.to_world(glm::mix(from.to_local(a.pose.target - *pivot),
                                              to.to_local(b.pose.target - *pivot), share));
  }
  const View view{
      .pose = pose_of(basis, target, distance),
      .lens = {.fov_deg = fov_deg_of(std::lerp(tan_half_fov(a.lens), tan_half_fov(b.lens), share)),
               .projection = b.lens.projection}};
  return is_valid(view) ? view : b;
}

inline bool is_visibly_same(const View& a, const View& b) {
  constexpr double tolerance = 1e-5;  // A hundredth of a pixel in a thousand.
  const double length = tolerance * distance_of(b.pose) + 1e-14 * largest_component(b.pose.target);
  return glm::length(a.pose.eye - b.pose.eye) < length &&
         glm::length(a.pose.target - b.pose.target) < length &&
         glm::length(basis_of(a.pose).up - basis_of(b.pose).up) * distance_of(b.pose) < length &&
         std::abs(a.lens.fov_deg / b.lens.fov_deg - 1) < tolerance;
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
