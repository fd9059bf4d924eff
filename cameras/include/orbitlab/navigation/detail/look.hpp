// The turns that do not go round the pivot: a look and a roll, which keep the eye where it is, and
// auto-rotation, which keeps the target.
#pragma once

#include "orbitlab/maths/orbit.hpp"
#include "orbitlab/navigation/detail/view_changes.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// -1 for a camera that is upside down, whose right is on the left of `level_right`, and else 1.
inline double upright_sign(const Basis& basis, const glm::dvec3& world_up) {
  // With no margin, rounding would decide for a camera that lies on its side.
  return glm::dot(level_right(basis, world_up), basis.right) < -0.01 ? -1 : 1;
}

/// The pitch and the yaw of a look, for a move of the pointer.
inline glm::dvec3 look_turn_rad(const glm::dvec2& moved_px, double speed) {
  return glm::dvec3(moved_px.y, moved_px.x, 0) * (-speed * turn_per_px_rad);
}

/// The turn of the camera about its back that makes the scene go round the centre with the pointer.
inline glm::dvec3 roll_turn_rad(const glm::dvec2& from_px, const glm::dvec2& to_px,
                                const Viewport& viewport) {
  const glm::dvec2 a = from_px - viewport.center_px();
  const glm::dvec2 b = to_px - viewport.center_px();
  const double sine = a.x * b.y - a.y * b.x;
  return {0, 0, sine == 0 ? 0 : std::atan2(sine, glm::dot(a, b))};
}

/// Turns the view, and then shifts it so that `fixed`, its eye or its target, is where it was.
template <Rotation R>
void turn_keeping(StoredView<R>& view, glm::dvec3 Pose::* fixed, const WorldTurn& turn) {
  const glm::dvec3 place = view.pose().*fixed;
  const auto before = view.turn_in_world(turn);
  const glm::dvec3 shift = place - view.pose().*fixed;
  if (shift != glm::dvec3(0) && !view.try_set(shifted_in_world(view, view.rounded_shift(shift)))) {
    view.revert_to(before);
  }
}

/// A turn about the eye carries the target round, and stops where that meets `pan_limit`.
template <Rotation R>
void turn_about_eye(StoredView<R>& view, const WorldTurn& turn) {
  if (turn.angle_rad == 0) return;
  const auto before = view.state();
  turn_keeping(view, &Pose::eye, view.limits().cut_at_pan_limit(view.pose(), turn));
  enforce_limits(view, before, AtLimit::slide);  // Its rounding could cross a limit.
}

/// The two world turns of a look, in the order to apply them: the pitch, whose axis the yaw would
/// move, and then the yaw. The pitch stops short of straight up and down.
inline std::array<WorldTurn, 2> look_turns(const Pose& pose, const glm::dvec3& world_up,
                                           const glm::dvec3& turn_rad) {
  constexpr double steepest_rad = to_rad(89.9);
  const Basis basis = basis_of(pose);
  const double sign = upright_sign(basis, world_up);
  const glm::dvec3 right = level_right(basis, world_up);
  const double pitch_rad = std::atan2(-glm::dot(basis.back, world_up),
                                      glm::dot(basis.back, glm::cross(right, world_up)));
  const double new_pitch_rad =
      maths::stepped_within(pitch_rad, sign * turn_rad.x, -steepest_rad, steepest_rad);
  return {{{.unit_axis = right, .angle_rad = turn_rad.x == 0 ? 0 : new_pitch_rad - pitch_rad},
           {.unit_axis = world_up, .angle_rad = sign * turn_rad.y}}};
}

template <Rotation R>
void look(StoredView<R>& view, const glm::dvec3& turn_rad) {
  for (const WorldTurn& turn : look_turns(view.pose(), view.world().up, turn_rad)) {
    turn_about_eye(view, turn);
  }
}

template <Rotation R>
void roll(StoredView<R>& view, double angle_rad) {
  turn_about_eye(view, {.unit_axis = basis_of(view.pose()).back, .angle_rad = angle_rad});
}

/// About the target, or about the eye of a first-person camera.
template <Rotation R>
void turn_about_world_up(StoredView<R>& view, double angle_rad) {
  const WorldTurn turn{.unit_axis = view.world().up, .angle_rad = angle_rad};
  if (view.options().rotate_about == RotateAbout::eye) return turn_about_eye(view, turn);
  const auto before = view.state();
  turn_keeping(view, &Pose::target, turn);
  enforce_limits(view, before, AtLimit::slide_level);
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
