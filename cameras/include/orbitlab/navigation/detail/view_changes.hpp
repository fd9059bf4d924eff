// The basic changes to a StoredView: turn it, slide it, change its distance, and set its pivot.
// Each keeps within `floor` and `pan_limit`. They know nothing of events or time.
#pragma once

#include <array>

#include "orbitlab/navigation/detail/stored_view.hpp"

namespace orbitlab::detail {

/// How a change is corrected when it crosses a limit.
enum class AtLimit : std::uint8_t {
  swing,        ///< The eye swings up to the floor, and the target stays. Failing that, it slides.
  slide,        ///< The eye and the target shift together.
  slide_level,  ///< They shift horizontally. Only the floor may change their height.
};

ORBITLAB_DETAIL_BEGIN_COLD

/// Adds a view-space shift to `next`, which is a copy of the view's state.
template <Rotation R>
void add_view_shift(const StoredView<R>& view, typename StoredView<R>::State& next,
                    const glm::dvec3& shift) {
  using Vector = Vec3<typename R::Scalar>;
  if (next.has_pivot) {
    next.offset += Vector(shift);
  } else {
    next.rotation.translate(Vector(basis_of(view.pose()).to_world(shift)));
  }
}

/// The view's state after a world-space shift.
template <Rotation R>
auto shifted_in_world(const StoredView<R>& view, const glm::dvec3& shift) {
  using Vector = Vec3<typename R::Scalar>;
  auto next = view.state();
  if (next.has_pivot) {
    next.offset += Vector(basis_of(view.pose()).to_local(shift));
  } else {
    // Round the shift to what the target really moves by, so that a stored eye moves equally.
    const Vector target = next.rotation.target;
    next.rotation.translate((target + Vector(shift)) - target);
  }
  return next;
}

/// How far rounding to `stored_bits` can move the eye or the target of a pose that turns about
/// `center`.
template <class T>
double rounding_error(const Pose& pose, const Vec3<T>& center, int stored_bits) {
  const glm::dvec3 point(center);
  const double radii = glm::length(pose.eye - point) + glm::length(pose.target - point);
  return last_place_of<T>(glm::abs(point) + radii, stored_bits);
}

/// Brings the view back within its limits, after a change from `before`. Where that would be a
/// jump, as in a tight corner between the two limits, the change is undone instead.
template <Rotation R>
ORBITLAB_DETAIL_NOINLINE void enforce_limits(StoredView<R>& view,
                                             const typename StoredView<R>::State& before,
                                             AtLimit at_limit) {
  PositionLimits limits = view.limits();
  if (!limits.any()) return;
  const auto crossed = view.state();
  const Pose from = view.pose_of(before);
  const Pose to = view.pose();
  const int bits = view.options().stored_bits;
  // A pan limit that is smaller than the rounding of the target could never be met.
  limits.pan_radius =
      std::max(limits.pan_radius, 4 * rounding_error(from, before.rotation.target, bits));
  limits = limits.widened_for(from);
  if (limits.allow(to)) return;

  const glm::dvec3 center = view.turn_center();
  const double radius = glm::length(to.eye - center);
  const double rounding = rounding_error(to, crossed.rotation.target, bits);
  const double change_length = glm::length(to.eye - from.eye) +
                               glm::length(to.target - from.target) +
                               radius * to_rad(angle_between_deg(basis_of(from), basis_of(to)));
  // A correction of more than a few times the change and its rounding would be seen as a jump.
  const double longest_correction = 4 * change_length + 16 * rounding;
  // A correction that aims at the limit itself may be rounded to the wrong side of it. So it is
  // tried again further inside, by these multiples of the rounding error.
  constexpr std::array<double, 5> margins{0, 0.5, 1, 2, 4};
  // First swing the eye up to the floor, if the change may do that.
  for (const double margin : margins) {
    if (at_limit != AtLimit::swing || limits.is_above_floor(view.pose())) break;
    const auto swing = limits.narrowed_by(margin * rounding).swing_to_floor(to, center, from);
    if (!swing || std::abs(swing->angle_rad) * radius > longest_correction) break;
    view.revert_to(crossed);
    view.turn_in_world(*swing);
  }
  // Then shift the eye and the target together, for whatever limit is still crossed.
  const auto swung = view.state();
  const Pose swung_pose = view.pose();
  for (const double margin : margins) {
    if (limits.allow(view.pose())) break;
    const glm::dvec3 shift = limits.narrowed_by(margin * rounding)
                                 .shift_inside(swung_pose, at_limit == AtLimit::slide_level);
    if (!(glm::length(shift) <= longest_correction)) break;
    view.revert_to(swung);
    view.try_set(shifted_in_world(view, shift));
  }
  if (!limits.allow(view.pose())) view.revert_to(before);
  // Re-anchor, or a Rotation that turns from the pressed point would undo the correction.
  if (at_limit == AtLimit::swing) view.anchor_at_last_pointer();
}

template <Rotation R>
void change_to(StoredView<R>& view, const typename StoredView<R>::State& next, AtLimit at_limit) {
  const auto before = view.state();
  if (view.try_set(next)) enforce_limits(view, before, at_limit);
}

/// Turns about the camera's right, up and back.
template <Rotation R>
void turn(StoredView<R>& view, const glm::dvec3& turn_rad) {
  const auto before = view.turn(turn_rad);
  enforce_limits(view, before, AtLimit::swing);
}

/// Moves the eye and the target by a view-space vector.
template <Rotation R>
void slide(StoredView<R>& view, const glm::dvec3& shift) {
  auto next = view.state();
  add_view_shift(view, next, shift);
  change_to(view, next, AtLimit::slide);
}

template <Rotation R>
void slide_in_world(StoredView<R>& view, const glm::dvec3& shift, AtLimit at_limit) {
  change_to(view, shifted_in_world(view, shift), at_limit);
}

/// Moves the eye to this distance, and then both it and the target by a view-space `shift`.
template <Rotation R>
void set_distance(StoredView<R>& view, typename R::Scalar distance,
                  const std::optional<glm::dvec3>& shift) {
  auto next = view.state();
  // An eye that backs into the floor can go on along it, and keep the target in view.
  const bool backs_away = distance > next.rotation.eye_distance() && !next.has_pivot;
  next.rotation.set_eye_distance(distance);
  if (shift) add_view_shift(view, next, *shift);
  change_to(view, next, backs_away ? AtLimit::swing : AtLimit::slide);
}

/// Keeps the eye still, and moves the target away from it to this distance, or to the pan limit.
template <Rotation R>
void push_target_to(StoredView<R>& view, typename R::Scalar distance) {
  using T = typename R::Scalar;
  auto next = view.state();
  const T now = next.rotation.eye_distance();
  const double room = std::min(view.limits().room_ahead(view.pose()), 1e30);
  const T push = std::min(distance - now, static_cast<T>(room));
  if (!(push > 0)) return;
  next.rotation.set_eye_distance(now + push);
  add_view_shift(view, next, {0, 0, -push});
  change_to(view, next, AtLimit::slide);
}

/// Makes turns go round `point` or, without one, round the target. The picture does not change.
template <Rotation R>
void set_pivot(StoredView<R>& view, const std::optional<glm::dvec3>& point) {
  using Vector = Vec3<typename R::Scalar>;
  const auto before = view.state();
  if (!point && !before.has_pivot) return;
  const Pose pose = view.pose();
  auto next = before;
  next.rotation.translate(Vector(point.value_or(pose.target)) - next.rotation.target);
  round_state(next.rotation, view.options().stored_bits);
  next.has_pivot = point.has_value();
  // Moving a stored eye rounds its direction, so the offset must be in the axes that result.
  const Pose at_pivot = view.rotation().pose_of(next.rotation);
  next.offset =
      point ? Vector(basis_of(at_pivot).to_local(pose.target - at_pivot.target)) : Vector(0);
  change_to(view, next, AtLimit::slide);  // Its rounding could cross a limit.

  // Zoomed right in, the rounding of a far pivot could be seen. Such a pivot is not taken.
  constexpr double unseen_share = 2e-4;  // Of the distance: under a fifth of a pixel.
  const Pose after = view.pose();
  const double moved = glm::length(after.eye - pose.eye) + glm::length(after.target - pose.target);
  const bool shows_rounding_on_purpose = view.options().stored_bits < float_bits;
  if (point && !shows_rounding_on_purpose && !(moved < unseen_share * distance_of(pose))) {
    view.revert_to(before);
  }
}

ORBITLAB_DETAIL_END_COLD

/// One move of a rotate drag, between two places of the user's pointer.
template <Rotation R>
void drag_rotation(StoredView<R>& view, const glm::dvec2& from_px, const glm::dvec2& to_px) {
  const auto before = view.drag(view.inverted(from_px), view.inverted(to_px));
  if (view.limits().any()) enforce_limits(view, before, AtLimit::swing);
}

}  // namespace orbitlab::detail
