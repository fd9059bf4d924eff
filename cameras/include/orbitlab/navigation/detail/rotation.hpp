// A Rotation is a stored orientation and what a drag does to it: all that a strategy usually is.
// NavigatedCamera<Rotation> adds the rest. A Rotation has
//
//   Scalar, Options, State, name          State lists its numbers; see stored_state.hpp.
//   configure(context, state)             The options, the world or the viewport changed.
//   state_of(pose), pose_of(state)        Only when a pose is set or read, never within a step.
//   turn_of(from_px, to_px)               What a move asks for: radians about (right, up, back).
//   turn(state, turn_rad)                 Carries that out. Coasting calls it too.
//   basis_error(state)
//
// and may replace what RotationDefaults has, and add `drag(state, from_px, to_px)` and
// `view_matrix(state)` as short cuts.
#pragma once

#include "orbitlab/detail/stored_state.hpp"

namespace orbitlab::detail {

template <class Options>
struct RotationContext {
  Options options;
  World world;
  Viewport viewport;
};

struct RotationDefaults {
  /// A drag begins, or a pose was set during one.
  void press(const auto& /*state*/) {}
  /// The drag carries on from this state and this pointer position.
  void anchor(const auto& /*state*/, const glm::dvec2& /*pointer_px*/) {}
  /// Whether `view_matrix`, if there is one, serves under the present options.
  [[nodiscard]] static bool has_view_matrix() { return true; }
  [[nodiscard]] static bool holds_roll() { return true; }
  [[nodiscard]] static std::optional<Ball> ball() { return std::nullopt; }
};

/// How far one pixel turns a camera at speed 1.
inline constexpr double turn_per_px_rad = 1.0 / 300;

/// The turn of a camera that yaws with dx and pitches with dy.
template <class T>
Vec3<T> yaw_pitch_turn(const glm::dvec2& from_px, const glm::dvec2& to_px, T rad_per_px) {
  const Vec2<T> moved_px(to_px - from_px);
  return {-rad_per_px * moved_px.y, -rad_per_px * moved_px.x, 0};
}

/// The part of a State that holds a target and a distance apart from the orientation.
template <class T>
struct Tether {
  Vec3<T> target{0};
  T distance = 5;

  static Tether of(const Pose& pose) {
    return {.target = Vec3<T>(pose.target), .distance = static_cast<T>(distance_of(pose))};
  }

  template <class Visit>
  void each(const Visit& visit) {
    visit("distance", distance);
    visit("target", target.x, target.y, target.z);
  }

  [[nodiscard]] T eye_distance() const { return distance; }
  void set_eye_distance(T wanted) { distance = wanted; }
  void translate(const Vec3<T>& shift) { target += shift; }

  [[nodiscard]] Pose pose(const Axes<Wide<T>>& axes) const {
    return {.eye = glm::dvec3(Vec3<Wide<T>>(target) + axes.back * static_cast<Wide<T>>(distance)),
            .target = glm::dvec3(target),
            .up = glm::dvec3(axes.up)};
  }
};

}  // namespace orbitlab::detail
