// The geometry of `floor` and `pan_limit`: the eye stays above a plane, and the target inside a
// ball. A step that would cross one is made anyway, and the result is then put back by the shortest
// way, which is what makes the motion slide along the limit.
#pragma once

#include <limits>
#include <optional>

#include "orbitlab/maths/eye_and_up.hpp"
#include "orbitlab/view.hpp"

namespace orbitlab::detail {

struct WorldTurn {
  glm::dvec3 unit_axis;
  double angle_rad;
};

struct TravelLimits {
  static constexpr double none = std::numeric_limits<double>::infinity();

  glm::dvec3 up{0, 1, 0};  ///< A unit vector.
  double floor = -none;
  glm::dvec3 pan_center{0};
  double pan_radius = none;

  [[nodiscard]] bool any() const { return floor > -none || pan_radius < none; }

  [[nodiscard]] bool is_above_floor(const Pose& pose) const {
    return glm::dot(pose.eye, up) >= floor - noise_of(pose);
  }
  [[nodiscard]] bool is_in_reach(const Pose& pose) const {
    return glm::length(pose.target - pan_center) <= pan_radius + noise_of(pose);
  }
  [[nodiscard]] ORBITLAB_DETAIL_COLD bool allow(const Pose& pose) const {
    return is_above_floor(pose) && is_in_reach(pose);
  }

  /// A pose that is outside a limit may move toward it, and not away: the limit moves out to it.
  [[nodiscard]] ORBITLAB_DETAIL_COLD TravelLimits widened_for(const Pose& pose) const {
    TravelLimits wider = *this;
    if (!is_above_floor(pose)) wider.floor = glm::dot(pose.eye, up);
    if (!is_in_reach(pose)) wider.pan_radius = glm::length(pose.target - pan_center);
    return wider;
  }

  [[nodiscard]] TravelLimits narrowed_by(double margin) const {
    TravelLimits narrower = *this;
    narrower.floor += margin;
    narrower.pan_radius = std::max(pan_radius - margin, 0.0);
    return narrower;
  }

  /// How far the target can go on along the line of sight.
  [[nodiscard]] double room_ahead(const Pose& pose) const {
    const glm::dvec3 out = pose.target - pan_center;
    const double behind = glm::dot(out, basis_of(pose).back);
    const double spare = std::max(pan_radius * pan_radius - glm::dot(out, out), 0.0);
    return behind + std::sqrt(behind * behind + spare);
  }

  /// The shortest shift of the eye and the target together that keeps both limits. If none does,
  /// the floor wins. With `is_level`, only the floor may change the height.
  [[nodiscard]] ORBITLAB_DETAIL_COLD glm::dvec3 shift_for(const Pose& pose,
                                                          bool is_level = false) const {
    const glm::dvec3 out = pose.target - pan_center;
    const double height = glm::dot(out, up);
    const glm::dvec3 across = out - up * height;
    const bool is_too_far = !is_level && glm::length(out) > pan_radius;
    const double rise = std::max(is_too_far ? height * (pan_radius / glm::length(out) - 1) : 0,
                                 floor - glm::dot(pose.eye, up));
    // At its new height, the target may be anywhere on a disc of the ball.
    const double new_height = height + rise;
    const double disc = std::sqrt(std::max(pan_radius * pan_radius - new_height * new_height, 0.0));
    const double wide = glm::length(across);
    return up * rise + across * (wide > disc ? disc / wide - 1 : 0);
  }

  /// The turn about `center` that brings the eye of `pose` up to the floor, on the side where the
  /// camera was `before`. Its axis is level and across the line of sight, so it changes the
  /// elevation alone: not the azimuth, and not the roll. Nothing if no such turn gets there.
  [[nodiscard]] ORBITLAB_DETAIL_COLD std::optional<WorldTurn> tip_for(const Pose& pose,
                                                                      const glm::dvec3& center,
                                                                      const Pose& before) const {
    const Basis basis = basis_of(pose);
    const glm::dvec3 across = glm::cross(up, basis.back);
    const glm::dvec3 axis = glm::length(across) > 1e-6 ? unit(across) : basis.right;
    // After a turn of t, the eye is a·cos t + b·sin t above the centre.
    const glm::dvec3 arm = pose.eye - center;
    const double a = glm::dot(arm, up);
    const double b = glm::dot(glm::cross(axis, arm), up);
    const double cosine = (floor - glm::dot(center, up)) / std::hypot(a, b);
    if (!(std::abs(cosine) <= 1)) return std::nullopt;
    const auto way_from_before_deg = [&](double t_rad) {
      const auto tipped = maths::turned<double>({.e = basis.back, .up = basis.up}, axis, t_rad);
      return angle_between_deg(basis_of(before), basis_of(Pose{.eye = tipped.e, .up = tipped.up}));
    };
    const double one_rad = wrapped_rad(std::atan2(b, a) + std::acos(cosine));
    const double other_rad = wrapped_rad(std::atan2(b, a) - std::acos(cosine));
    const bool takes_one = way_from_before_deg(one_rad) < way_from_before_deg(other_rad);
    return WorldTurn{.unit_axis = axis, .angle_rad = takes_one ? one_rad : other_rad};
  }

  /// A view that is blended from two others can cut a corner that neither of them is in.
  [[nodiscard]] ORBITLAB_DETAIL_COLD View kept_between(View blend, const Pose& from,
                                                       const Pose& to) const {
    if (!any()) return blend;
    const TravelLimits wider = widened_for(from).widened_for(to);
    if (wider.allow(blend.pose)) return blend;
    const Pose kept = wider.nearest_allowed(blend.pose);
    if (is_valid(kept)) blend.pose = kept;
    return blend;
  }

 private:
  [[nodiscard]] ORBITLAB_DETAIL_COLD Pose nearest_allowed(const Pose& pose) const {
    const auto shifted_by = [&](const glm::dvec3& shift) {
      return Pose{.eye = pose.eye + shift, .target = pose.target + shift, .up = pose.up};
    };
    const Pose lifted = shifted_by(shift_for(pose));
    if (is_in_reach(lifted)) return lifted;
    // The target can rise no further than the top of the ball, so the eye swings up the rest.
    const Pose on_top = shifted_by(pan_center + up * pan_radius - pose.target);
    const std::optional<WorldTurn> tip = tip_for(on_top, on_top.target, on_top);
    if (!tip) return lifted;
    const auto tipped = maths::turned<double>({.e = pose.eye - pose.target, .up = pose.up},
                                              tip->unit_axis, tip->angle_rad);
    return {.eye = on_top.target + tipped.e, .target = on_top.target, .up = tipped.up};
  }

  /// What the arithmetic in double may be off by.
  static double noise_of(const Pose& pose) {
    return 1e-13 * (largest_component(pose.target) + distance_of(pose));
  }
};

}  // namespace orbitlab::detail
