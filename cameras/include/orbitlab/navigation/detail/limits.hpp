// The geometry of `floor` and `pan_limit`: the eye stays above a plane, and the target inside a
// ball. A change that would cross one is made anyway, and the result is then put back by the
// shortest way, which is what makes the motion slide along the limit.
#pragma once

#include <limits>
#include <optional>

#include "orbitlab/maths/eye_and_up.hpp"
#include "orbitlab/view.hpp"

namespace orbitlab::detail {

/// A right-handed turn about an axis of the world.
struct WorldTurn {
  glm::dvec3 unit_axis;
  double angle_rad;
};

/// The level unit vector across the line of sight, on the right of a camera that is upright.
inline glm::dvec3 level_right(const Basis& basis, const glm::dvec3& world_up) {
  const glm::dvec3 across = glm::cross(world_up, basis.back);
  // Straight up or down, every level vector is across it. The camera's own right is one of them.
  return glm::length(across) > 1e-6 ? unit(across) : basis.right;
}

struct PositionLimits {
  static constexpr double none = std::numeric_limits<double>::infinity();

  glm::dvec3 up{0, 1, 0};  ///< A unit vector.
  double floor = -none;
  glm::dvec3 pan_center{0};
  double pan_radius = none;

  [[nodiscard]] bool any() const { return floor > -none || pan_radius < none; }

  ORBITLAB_DETAIL_BEGIN_COLD

  [[nodiscard]] bool is_above_floor(const Pose& pose) const {
    return glm::dot(pose.eye, up) >= floor - tolerance_of(pose);
  }
  [[nodiscard]] bool is_within_pan_limit(const Pose& pose) const {
    return glm::length(pose.target - pan_center) <= pan_radius + tolerance_of(pose);
  }
  [[nodiscard]] bool allow(const Pose& pose) const {
    return is_above_floor(pose) && is_within_pan_limit(pose);
  }

  /// The limits, moved out just enough to allow `pose`. With these, a pose that was set outside a
  /// limit can move toward it, and not further away.
  [[nodiscard]] PositionLimits widened_for(const Pose& pose) const {
    PositionLimits wider = *this;
    if (!is_above_floor(pose)) wider.floor = glm::dot(pose.eye, up);
    if (!is_within_pan_limit(pose)) wider.pan_radius = glm::length(pose.target - pan_center);
    return wider;
  }

  [[nodiscard]] PositionLimits narrowed_by(double margin) const {
    PositionLimits narrower = *this;
    narrower.floor += margin;
    narrower.pan_radius = std::max(pan_radius - margin, 0.0);
    return narrower;
  }

  /// The point within the pan limit that is nearest to `point`.
  [[nodiscard]] glm::dvec3 nearest_in_reach(const glm::dvec3& point) const {
    const double reach = glm::length(point - pan_center);
    return reach > pan_radius ? pan_center + (point - pan_center) * (pan_radius / reach) : point;
  }

  /// How far the target can go along the line of sight before it meets the pan limit.
  [[nodiscard]] double room_ahead(const Pose& pose) const {
    const glm::dvec3 out = pose.target - pan_center;
    const double behind = glm::dot(out, basis_of(pose).back);
    const double spare = std::max(pan_radius * pan_radius - glm::dot(out, out), 0.0);
    return behind + std::sqrt(behind * behind + spare);
  }

  /// A turn about the eye, cut short where it would first carry the target out of the pan limit.
  [[nodiscard]] WorldTurn cut_at_pan_limit(const Pose& pose, WorldTurn turn) const {
    // After a turn of t, the target's squared distance from the centre has grown by
    // 2·(a·(cos t - 1) + b·sin t), and may grow by `spare`.
    const glm::dvec3 to_eye = pose.eye - pan_center;
    const glm::dvec3 out = pose.target - pan_center;
    const glm::dvec3 sweep = glm::cross(turn.unit_axis, pose.target - pose.eye);
    if (glm::length(sweep) < 1e-9 * distance_of(pose)) return turn;  // A roll moves no target.
    const double a = glm::dot(glm::cross(sweep, turn.unit_axis), to_eye);
    const double b = glm::dot(sweep, to_eye) * (turn.angle_rad < 0 ? -1 : 1);
    const double spare = std::max(pan_radius * pan_radius - glm::dot(out, out), 0.0);
    const double cosine = (a + spare / 2) / std::hypot(a, b);
    if (!(cosine < 1)) return turn;
    // The target is outside the limit for t within acos(cosine) of `farthest_rad`.
    const double farthest_rad = pi - std::atan2(b, -a);  // From 0 to 2π.
    const double room_rad = std::max(farthest_rad - std::acos(std::max(cosine, -1.0)), 0.0);
    turn.angle_rad = std::clamp(turn.angle_rad, -room_rad, room_rad);
    return turn;
  }

  /// The shortest shift of the eye and the target together that keeps both limits. If none does,
  /// the floor wins. With `is_level`, only the floor may change the height.
  [[nodiscard]] glm::dvec3 shift_inside(const Pose& pose, bool is_level = false) const {
    const glm::dvec3 out = pose.target - pan_center;
    const double height = glm::dot(out, up);
    const glm::dvec3 across = out - up * height;
    const bool is_too_far = !is_level && glm::length(out) > pan_radius;
    const double rise = std::max(is_too_far ? height * (pan_radius / glm::length(out) - 1) : 0,
                                 floor - glm::dot(pose.eye, up));
    // At its new height, the target may be anywhere on the disc that is the ball's slice there.
    const double new_height = height + rise;
    const double disc_radius =
        std::sqrt(std::max(pan_radius * pan_radius - new_height * new_height, 0.0));
    const double across_length = glm::length(across);
    return up * rise + across * (across_length > disc_radius ? disc_radius / across_length - 1 : 0);
  }

  /// The turn about `center` that puts the eye of `pose` on the floor, or nothing if none can. Of
  /// the two solutions, it takes the one whose orientation is nearer to `before`. The axis is level
  /// and across the line of sight, so only the elevation changes.
  [[nodiscard]] std::optional<WorldTurn> swing_to_floor(const Pose& pose, const glm::dvec3& center,
                                                        const Pose& before) const {
    const Basis basis = basis_of(pose);
    const glm::dvec3 axis = level_right(basis, up);
    // After a turn of t, the eye is a·cos t + b·sin t above the centre.
    const glm::dvec3 to_eye = pose.eye - center;
    const double a = glm::dot(to_eye, up);
    const double b = glm::dot(glm::cross(axis, to_eye), up);
    const double cosine = (floor - glm::dot(center, up)) / std::hypot(a, b);
    if (!(std::abs(cosine) <= 1)) return std::nullopt;
    const auto angle_from_before_deg = [&](double t_rad) {
      const auto swung = maths::turned<double>({.e = basis.back, .up = basis.up}, axis, t_rad);
      return angle_between_deg(basis_of(before), basis_of(Pose{.eye = swung.e, .up = swung.up}));
    };
    const double one_rad = wrapped_rad(std::atan2(b, a) + std::acos(cosine));
    const double other_rad = wrapped_rad(std::atan2(b, a) - std::acos(cosine));
    const bool takes_one = angle_from_before_deg(one_rad) < angle_from_before_deg(other_rad);
    return WorldTurn{.unit_axis = axis, .angle_rad = takes_one ? one_rad : other_rad};
  }

  /// Moves `blend` back within the limits, which it can cross although `from` and `to` do not.
  [[nodiscard]] View limit_blend(View blend, const Pose& from, const Pose& to) const {
    if (!any()) return blend;
    const PositionLimits wider = widened_for(from).widened_for(to);
    if (wider.allow(blend.pose)) return blend;
    const Pose kept = wider.nearest_allowed(blend.pose);
    if (is_valid(kept)) blend.pose = kept;
    return blend;
  }

 private:
  [[nodiscard]] Pose nearest_allowed(const Pose& pose) const {
    const Pose lifted = translated(pose, shift_inside(pose));
    if (is_within_pan_limit(lifted)) return lifted;
    // The target can rise no further than the top of the ball, so the eye swings up the rest.
    const Pose on_top = translated(pose, pan_center + up * pan_radius - pose.target);
    const std::optional<WorldTurn> swing = swing_to_floor(on_top, on_top.target, on_top);
    if (!swing) return lifted;
    const auto swung = maths::turned<double>({.e = pose.eye - pose.target, .up = pose.up},
                                             swing->unit_axis, swing->angle_rad);
    return {.eye = on_top.target + swung.e, .target = on_top.target, .up = swung.up};
  }

  /// The rounding error of these checks, which are made in double.
  static double tolerance_of(const Pose& pose) {
    return 1e-13 * (largest_component(pose.target) + distance_of(pose));
  }

  ORBITLAB_DETAIL_END_COLD
};

}  // namespace orbitlab::detail
