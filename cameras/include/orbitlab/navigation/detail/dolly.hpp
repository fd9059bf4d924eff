// Changes the distance from the eye to the target, within `min_distance`, `max_distance`, the
// floor, and what the stored numbers can resolve.
#pragma once

#include "orbitlab/navigation/detail/view_changes.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// An upper bound on one unit in the last place of a point's coordinates, if the view stored it.
template <Rotation R>
double last_place(const StoredView<R>& view, const glm::dvec3& point) {
  return last_place_of<typename R::Scalar>(point, view.options().stored_bits);
}

/// Nearer to `target` than this, a notch of zooming out would be lost in rounding the eye.
template <Rotation R>
double least_zoomable_distance(const StoredView<R>& view, const glm::dvec3& target) {
  const double growth = std::pow(notch_factor, -view.options().zoom_speed) - 1;
  return least_distance<typename R::Scalar>(target, view.options().stored_bits,
                                            std::min(growth, 0.25));
}

template <Rotation R>
typename R::Scalar nearest_distance(const StoredView<R>& view) {
  const double limit = std::max(least_zoomable_distance(view, view.turn_center()),
                                view.options().min_distance * view.world().scene_radius);
  return rounded_toward<typename R::Scalar>(Toward::up, limit, view.options().stored_bits);
}

template <Rotation R>
typename R::Scalar farthest_distance(const StoredView<R>& view) {
  constexpr double ceiling = 1e18;  // Keeps squared lengths inside the range of a float.
  const double limit = std::min(ceiling, view.options().max_distance * view.world().scene_radius);
  return rounded_toward<typename R::Scalar>(Toward::down, limit, view.options().stored_bits);
}

/// `wanted`, clamped to the limits on distance. An eye that is past a limit already is not pulled
/// back, since that would be a jump.
template <Rotation R>
typename R::Scalar allowed_distance(const StoredView<R>& view, typename R::Scalar wanted) {
  const auto now = view.distance();
  return wanted < now ? std::max(wanted, std::min(nearest_distance(view), now))
                      : std::min(wanted, std::max(farthest_distance(view), now));
}

/// How far toward `point` the eye can go before it meets the floor, as a share of the way there.
/// The point is in view space, measured from the target.
template <Rotation R>
double share_above_floor(const StoredView<R>& view, const glm::dvec3& point) {
  const Pose pose = view.pose();
  const glm::dvec3& up = view.world().up;
  const double fall = glm::dot(pose.eye - pose.target - basis_of(pose).to_world(point), up);
  // Stop a rounding error above the floor. Else each notch could cross it, and lift the target.
  const double rounding =
      rounding_error(pose, view.state().rotation.target, view.options().stored_bits);
  const double room = glm::dot(pose.eye, up) - view.options().floor - rounding;
  return fall > rounding ? std::max(room, 0.0) / fall : 1;
}

/// Moves the eye to the distance `wanted`, as far as the limits allow. `fixed_point` stays on its
/// pixel. It is in view space, measured from the target, and without one the target stays.
template <Rotation R>
void dolly(StoredView<R>& view, typename R::Scalar wanted,
           const std::optional<glm::dvec3>& fixed_point = std::nullopt) {
  using T = typename R::Scalar;
  const T now = view.distance();
  // A pose that was set or panned can be so close that a notch out would be rounded away.
  if (wanted > now && now < static_cast<T>(least_zoomable_distance(view, view.turn_center()) / 2)) {
    wanted = std::max(wanted, now + static_cast<T>(2 * last_place(view, view.turn_center())));
  }
  T limited = allowed_distance(view, wanted);
  if (limited < now && !view.options().zoom_through) {
    const double share = share_above_floor(view, fixed_point.value_or(glm::dvec3(0)));
    if (share < 1) limited = std::max(limited, now * static_cast<T>(1 - share));
  }
  // A distance computed from a stored eye is inexact, so within a few ulps counts as at the limit.
  const bool was_at_limit =
      limited != wanted && std::abs(limited - now) <= now * 4 * std::numeric_limits<T>::epsilon();
  if (was_at_limit || limited == now) return;
  std::optional<glm::dvec3> shift;
  if (fixed_point) shift = *fixed_point * static_cast<double>(1 - limited / now);
  set_distance(view, limited, shift);
}

/// Makes `point` the target as `focused` does, as far as the limits allow, and drops the pivot.
template <Rotation R>
void focus_within_limits(StoredView<R>& view, const glm::dvec3& point) {
  using T = typename R::Scalar;
  set_pivot(view, std::nullopt);
  const double distance = std::min(distance_of(focused(view.view(), point).pose), 1e30);
  auto next = view.state();
  // Going straight to the pan limit keeps the bits that a far point would round away.
  const glm::dvec3 target = view.limits().widened_for(view.pose()).nearest_in_reach(point);
  next.rotation.translate(Vec3<T>(target) - next.rotation.target);
  next.rotation.set_eye_distance(allowed_distance(view, static_cast<T>(distance)));
  change_to(view, next, AtLimit::swing);
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
