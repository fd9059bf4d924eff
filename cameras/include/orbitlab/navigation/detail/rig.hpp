// The basic steps that change a camera's goal view, within `floor` and `pan_limit`. A Rig knows
// nothing of events or time.
#pragma once

#include <array>

#include "orbitlab/navigation/detail/stored_view.hpp"

namespace orbitlab::detail {

/// How a step gives way when it would cross a limit.
enum class AtLimit : std::uint8_t {
  tip,          ///< The eye swings up to the floor, and the target stays. Failing that, it slides.
  slide,        ///< The eye and the target shift together.
  slide_level,  ///< The same, at the height that they have.
};

template <Rotation Law>
class Rig : public StoredView<Law> {
  using Stored = StoredView<Law>;

 public:
  using Stored::limits, Stored::options, Stored::world;
  using typename Stored::State, typename Stored::T;

  explicit Rig(const typename Stored::Context& context) : Stored(context) {}

  /// Changes no pixel.
  ORBITLAB_DETAIL_COLD void set_pivot(const std::optional<glm::dvec3>& point) {
    if (!point && !current.has_pivot) return;
    const Pose pose = pose_of(current);
    State next = current;
    next.turned.translate(Vec3<T>(point.value_or(pose.target)) - next.turned.target);
    round_state(next.turned, options().stored_bits);
    next.has_pivot = point.has_value();
    const glm::dvec3 offset = basis_of(pose).to_local(pose.target - glm::dvec3(next.turned.target));
    next.offset = point ? Vec3<T>(offset) : Vec3<T>(0);
    step_to(next, AtLimit::slide);  // Its rounding could cross a limit.
  }

  void press() { law.press(current.turned); }

  void anchor(const glm::dvec2& pointer_px) {
    pointer_px_ = pointer_px;
    law.anchor(current.turned, pointer_px);
  }

  void drag(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    const State before = current;
    pointer_px_ = to_px;
    drag_freely(from_px, to_px);
    keep_limits(before, AtLimit::tip);
  }

  /// The same, with no regard for the floor or the pan limit.
  void drag_freely(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    rotate([&](auto& turned) {
      if constexpr (HasOwnDrag<Law>) {
        law.drag(turned, from_px, to_px);
      } else {
        law.turn(turned, law.turn_of(from_px, to_px));
      }
    });
  }

  ORBITLAB_DETAIL_NOINLINE void turn(const glm::dvec3& turn_rad) {
    const State before = current;
    rotate([&](auto& turned) { law.turn(turned, Vec3<T>(turn_rad)); });
    keep_limits(before, AtLimit::tip);
  }

  void turn_about_world_up(double angle_rad) {
    const State before = current;
    turn_freely({.unit_axis = world().up, .angle_rad = angle_rad});
    keep_limits(before, AtLimit::slide_level);
  }

  /// Moves the eye and the target by a view-space vector.
  ORBITLAB_DETAIL_NOINLINE void slide(const glm::dvec3& shift) {
    State next = current;
    add_shift(next, shift);
    step_to(next, AtLimit::slide);
  }

  void slide_in_world(const glm::dvec3& shift, AtLimit at_limit) {
    step_to(shifted_in_world(shift), at_limit);
  }

  /// Moves the eye to this distance, and then both it and the target by a view-space `shift`.
  void set_distance(T distance, const std::optional<glm::dvec3>& shift) {
    State next = current;
    next.turned.set_eye_distance(distance);
    if (shift) add_shift(next, *shift);
    // An eye that backs into the floor can go on along it, and keep the target in view.
    const bool backs_away = distance > current.turned.eye_distance() && !current.has_pivot;
    step_to(next, backs_away ? AtLimit::tip : AtLimit::slide);
  }

  /// Leaves the eye, and moves the target away from it to this distance, or to the pan limit.
  ORBITLAB_DETAIL_COLD void push_target_to(T distance) {
    const Pose pose = pose_of(current);
    const T now = current.turned.eye_distance();
    const T push =
        std::min(distance - now, static_cast<T>(std::min(limits().room_ahead(pose), 1e30)));
    if (!(push > 0)) return;
    State next = current;
    next.turned.set_eye_distance(now + push);
    add_shift(next, {0, 0, -push});
    step_to(next, AtLimit::slide);
  }

 private:
  using Stored::add_shift, Stored::commit, Stored::grain_of, Stored::pose_of, Stored::rotate,
      Stored::law, Stored::shifted_in_world, Stored::current, Stored::turn_freely;

  ORBITLAB_DETAIL_NOINLINE void step_to(const State& next, AtLimit at_limit) {
    const State before = current;
    if (commit(next)) keep_limits(before, at_limit);
  }

  /// Puts the state back within the limits, after a step from `before`. Where that would be a jump,
  /// as in a tight corner between the two limits, the step is undone instead.
  ORBITLAB_DETAIL_COLD void keep_limits(const State& before, AtLimit at_limit) {
    TravelLimits bounds = limits();
    if (!bounds.any()) return;
    const Pose from = pose_of(before);
    const Pose to = pose_of(current);
    const glm::dvec3 center(current.turned.target);
    const double arm = glm::length(to.eye - center);
    const double grain = grain_of(current, to);
    bounds.pan_radius = std::max(bounds.pan_radius, 4 * grain_of(before, from));
    bounds = bounds.widened_for(from);
    if (bounds.allow(to)) return;

    const double step = glm::length(to.eye - from.eye) + glm::length(to.target - from.target) +
                        arm * to_rad(angle_between_deg(basis_of(from), basis_of(to)));
    const double longest_way_back = 4 * step + 16 * grain;
    // A result that is aimed at a limit may round to the wrong side of it, so the aim moves inward
    // until it does not.
    constexpr std::array<double, 5> margins{0, 0.5, 1, 2, 4};
    const State crossed = current;
    for (const double margin : margins) {
      if (at_limit != AtLimit::tip || bounds.is_above_floor(pose_of(current))) break;
      const auto tip = bounds.narrowed_by(margin * grain).tip_for(to, center, from);
      if (!tip || std::abs(tip->angle_rad) * arm > longest_way_back) break;
      current = crossed;
      turn_freely(*tip);
    }
    const State tipped = current;
    const Pose tipped_pose = pose_of(tipped);
    for (const double margin : margins) {
      if (bounds.allow(pose_of(current))) break;
      const glm::dvec3 shift = bounds.narrowed_by(margin * grain)
                                   .shift_for(tipped_pose, at_limit == AtLimit::slide_level);
      if (!(glm::length(shift) <= longest_way_back)) break;
      current = tipped;
      commit(shifted_in_world(shift));
    }
    if (!bounds.allow(pose_of(current))) current = before;
    // A rotation that turns from the pressed point would otherwise forget that it was held back.
    if (at_limit == AtLimit::tip) anchor(pointer_px_);
  }

  glm::dvec2 pointer_px_{0};  ///< Kept only for `keep_limits` to re-anchor at.
};

}  // namespace orbitlab::detail
