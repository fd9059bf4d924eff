// The numbers that a camera stores for its view: a Rotation's state, a pivot and a lens. This file
// sets and reads them. The changes that input makes, within the limits, are in view_changes.hpp.
#pragma once

#include "orbitlab/detail/shift_rounding.hpp"
#include "orbitlab/navigation/detail/limits.hpp"
#include "orbitlab/navigation/detail/rotation.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

template <Rotation R>
class StoredView {
 public:
  using T = typename R::Scalar;
  using Context = RotationContext<typename R::Options>;

  /// With a pivot, `rotation` has the pivot for its target, and the view is that pose shifted by
  /// `offset`, in view space. A turn leaves the offset alone, so the pivot keeps its pixel exactly.
  /// Turning the real target round the pivot would let rounding errors add up.
  struct State {
    typename R::State rotation{};
    Vec3<T> offset{0};
    bool has_pivot = false;

    template <class Visit>
    void each(const Visit& visit) {
      rotation.each(visit);
      if (has_pivot) visit("offset", offset.x, offset.y, offset.z);
    }
  };

  explicit StoredView(const Context& initial) : context_(initial) {
    rotation_.configure(context_, state_.rotation);
    set_view({});
  }

  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] const typename R::Options& options() const { return context_.options; }
  [[nodiscard]] const World& world() const { return context_.world; }
  [[nodiscard]] const Viewport& viewport() const { return context_.viewport; }
  [[nodiscard]] const R& rotation() const { return rotation_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Lens& lens() const { return lens_; }
  [[nodiscard]] const glm::dvec3& pan_center() const { return pan_center_; }
  [[nodiscard]] T distance() const { return state_.rotation.eye_distance(); }
  [[nodiscard]] Pose pose() const { return pose_of(state_); }
  [[nodiscard]] View view() const { return {.pose = pose(), .lens = lens_}; }

  [[nodiscard]] ORBITLAB_DETAIL_NOINLINE Pose pose_of(const State& state) const {
    Pose result = rotation_.pose_of(state.rotation);
    if (state.has_pivot) {
      const glm::dvec3 shift = basis_of(result).to_world(glm::dvec3(state.offset));
      result.eye += shift;
      result.target += shift;
    }
    return result;
  }

  /// The point that turns go round: the pivot, or else the target.
  [[nodiscard]] glm::dvec3 turn_center() const { return glm::dvec3(state_.rotation.target); }
  [[nodiscard]] std::optional<glm::dvec3> pivot() const {
    return state_.has_pivot ? std::optional(turn_center()) : std::nullopt;
  }

  [[nodiscard]] PositionLimits limits() const {
    return {.up = world().up,
            .floor = options().floor,
            .pan_center = pan_center_,
            .pan_radius = options().pan_limit * world().scene_radius};
  }

  /// Mirrors the pointer about the viewport's centre, as `invert_x` and `invert_y` say.
  [[nodiscard]] glm::dvec2 inverted(const glm::dvec2& pointer_px) const {
    return {options().invert_x ? viewport().width_px - pointer_px.x : pointer_px.x,
            options().invert_y ? viewport().height_px - pointer_px.y : pointer_px.y};
  }

  ORBITLAB_DETAIL_BEGIN_COLD

  /// Takes new options, a new world or a new viewport.
  void configure(const Context& wanted) {
    const Pose before = pose();
    context_ = wanted;
    rotation_.configure(context_, state_.rotation);
    // The Rotation may have turned the view the right way up, and the offset is in view space.
    if (const Pose after = pose(); state_.has_pivot && after.up != before.up) {
      state_.offset = Vec3<T>(basis_of(after).to_local(before.target - turn_center()));
    }
    round_state(state_, options().stored_bits);
  }

  /// Drops the pivot, and centres `pan_limit` on the target. False if the pose cannot be stored.
  bool set_view(const View& wanted) {
    if (!try_set({.rotation = rotation_.state_of(wanted.pose)})) return false;
    set_lens(wanted.lens);
    pan_center_ = pose().target;
    forget_rounded_shifts();
    return true;
  }

  void set_lens(const Lens& wanted) {
    lens_ = wanted;
    rotation_.see_through(wanted);
  }
  void set_pan_center(const glm::dvec3& point) { pan_center_ = point; }

  /// For shifts that come in long runs; see ShiftRounding.
  glm::dvec3 rounded_shift(const glm::dvec3& shift) {
    return shift_rounding_.rounded(shift, pose(), significant_bits<T>(options().stored_bits));
  }

  /// Drops the remainder that `rounded_shift` carries over. A saved view lacks that, so call this
  /// as a drag or a travel begins, and it will go the same way after a restore.
  void forget_rounded_shifts() { shift_rounding_ = {}; }

  /// Moves the view, its pivot and the centre of `pan_limit` together. No limit applies.
  bool translate(const glm::dvec3& by) {
    State next = state_;
    const glm::dvec3 shift = rounded_shift(by);
    next.rotation.translate(Vec3<T>(shift));
    if (!try_set(next)) return false;
    pan_center_ += shift;
    return true;
  }

  /// Rounds a state to `stored_bits` and stores it. False, with nothing changed, if its pose is not
  /// usable.
  bool try_set(State next) {
    round_state(next, options().stored_bits);
    if (!next.rotation.is_sound() || !is_usable(pose_of(next))) return false;
    // A turn can take the target as far out as the pivot, and the eye must still differ from it.
    if (next.has_pivot && !is_usable(rotation_.pose_of(next.rotation))) return false;
    state_ = next;
    return true;
  }

  ORBITLAB_DETAIL_END_COLD

  /// Goes back to a state that was stored before, and so needs no check.
  void revert_to(const State& earlier) { state_ = earlier; }

  void press() { rotation_.press(state_.rotation); }
  /// Tells the Rotation that the drag goes on from the present state, at an `inverted` pointer.
  void anchor(const glm::dvec2& pointer_px) {
    pointer_px_ = pointer_px;
    anchor_at_last_pointer();
  }
  void anchor_at_last_pointer() { rotation_.anchor(state_.rotation, pointer_px_); }

  // These three turn the view with no regard for the floor or the pan limit. Each returns the
  // state from before the turn.

  /// One move of a rotate drag, between two `inverted` pointers.
  State drag(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    pointer_px_ = to_px;
    return rotate([&](auto& rotation) {
      if constexpr (HasOwnDrag<R>) {
        rotation_.drag(rotation, from_px, to_px);
      } else {
        rotation_.turn(rotation, rotation_.turn_of(from_px, to_px));
      }
    });
  }

  /// About the camera's right, up and back.
  State turn(const glm::dvec3& turn_rad) {
    return rotate([&](auto& rotation) { rotation_.turn(rotation, Vec3<T>(turn_rad)); });
  }

  State turn_in_world(const WorldTurn& wanted) {
    return rotate([&](auto& rotation) {
      rotation_.turn_in_world(rotation, Vec3<T>(wanted.unit_axis),
                              static_cast<T>(wanted.angle_rad));
    });
  }

 private:
  /// Applies a change of orientation and rounds it, or undoes it if the result is not sound. Unlike
  /// `try_set`, it builds no pose. Returns the state from before.
  template <class Change>
  State rotate(const Change& change) {
    const State before = state_;
    change(state_.rotation);
    round_state(state_.rotation, options().stored_bits);
    if (!state_.rotation.is_sound()) state_.rotation = before.rotation;
    return before;
  }

  State state_;
  R rotation_;
  Context context_;
  Lens lens_;
  glm::dvec3 pan_center_{0};
  ShiftRounding shift_rounding_;
  glm::dvec2 pointer_px_{0};  ///< The last position that the Rotation was given.
};

}  // namespace orbitlab::detail
