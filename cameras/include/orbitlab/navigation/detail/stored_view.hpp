// The numbers that make up a camera's goal view: a Rotation's state, a pivot and a lens. This is
// how they are set and read. The steps that input makes of them are in rig.hpp.
#pragma once

#include "orbitlab/navigation/detail/rotation.hpp"
#include "orbitlab/navigation/detail/travel_limits.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

template <Rotation Law>
class StoredView {
 public:
  using T = typename Law::Scalar;
  using Context = RotationContext<typename Law::Options>;

  /// With a pivot, `turned` has the pivot for its target, and the view is that pose shifted by
  /// `offset`, in view space. A turn then leaves the offset alone, so the pivot keeps its pixel
  /// exactly. Turning the real target round the pivot would let rounding errors add up.
  struct State {
    typename Law::State turned{};
    Vec3<T> offset{0};
    bool has_pivot = false;

    template <class Visit>
    void each(const Visit& visit) {
      turned.each(visit);
      if (has_pivot) visit("offset", offset.x, offset.y, offset.z);
    }
  };

  explicit StoredView(const Context& context) : context_(context) {
    law.configure(context_, current.turned);
    set_view({});
  }

  [[nodiscard]] const State& state() const { return current; }
  [[nodiscard]] const Law& rotation() const { return law; }
  [[nodiscard]] const NavigationOptions& options() const { return context_.options; }
  [[nodiscard]] const World& world() const { return context_.world; }
  [[nodiscard]] const Viewport& viewport() const { return context_.viewport; }
  [[nodiscard]] const Lens& lens() const { return lens_; }
  [[nodiscard]] View view() const { return {.pose = pose_of(current), .lens = lens_}; }

  [[nodiscard]] TravelLimits limits() const {
    return {.up = world().up,
            .floor = options().floor,
            .pan_center = pan_center_,
            .pan_radius = options().pan_limit * world().scene_radius};
  }

  [[nodiscard]] std::optional<glm::dvec3> pivot() const {
    if (!current.has_pivot) return std::nullopt;
    return glm::dvec3(current.turned.target);
  }

  /// Whether the view matrix can come straight from the stored numbers, with no pose between.
  [[nodiscard]] bool has_direct_matrix() const {
    return !current.has_pivot && law.has_view_matrix();
  }
  [[nodiscard]] glm::mat4 direct_matrix() const { return law.view_matrix(current.turned); }

  ORBITLAB_DETAIL_COLD void configure(const Context& context) {
    const Pose before = pose_of(current);
    context_ = context;
    law.configure(context_, current.turned);
    // A rotation may have turned the view the right way up, and the offset is in view space.
    if (const Pose after = pose_of(current); current.has_pivot && after.up != before.up) {
      current.offset = Vec3<T>(basis_of(after).to_local(before.target - *pivot()));
    }
    round_state(current, options().stored_bits);
  }

  ORBITLAB_DETAIL_COLD bool set_view(const View& view) {
    if (!is_valid(view) || !commit({.turned = law.state_of(view.pose)})) return false;
    set_lens(view.lens);
    pan_center_ = pose_of(current).target;
    return true;
  }

  void set_lens(const Lens& lens) {
    lens_ = lens;
    law.see_through(lens);
  }
  void set_pan_center(const glm::dvec3& point) { pan_center_ = point; }

  /// Takes a saved view's own numbers, if they are this strategy's and describe that view.
  ORBITLAB_DETAIL_COLD void refine(const SavedView& saved) {
    State next = current;
    if (saved.strategy == Law::name && load_numbers(next, saved.numbers) &&
        agree(pose_of(next), saved.view.pose) && commit(next)) {
      configure(context_);  // The numbers may have been saved under other options.
    }
  }

  /// The pointer as the rotation sees it, under `invert_x` and `invert_y`.
  [[nodiscard]] glm::dvec2 mirrored(const glm::dvec2& pointer_px) const {
    return {options().invert_x ? context_.viewport.width_px - pointer_px.x : pointer_px.x,
            options().invert_y ? context_.viewport.height_px - pointer_px.y : pointer_px.y};
  }

 protected:
  [[nodiscard]] ORBITLAB_DETAIL_NOINLINE Pose pose_of(const State& state) const {
    Pose pose = law.pose_of(state.turned);
    if (state.has_pivot) {
      const glm::dvec3 shift = basis_of(pose).to_world(glm::dvec3(state.offset));
      pose.eye += shift;
      pose.target += shift;
    }
    return pose;
  }

  /// Takes a state, rounded, unless that is not a valid pose.
  ORBITLAB_DETAIL_NOINLINE bool commit(State next) {
    round_state(next, options().stored_bits);
    if (!next.turned.is_sound() || !is_usable(pose_of(next))) return false;
    // A turn can take the target as far out as the pivot, and the eye must still differ from it.
    if (next.has_pivot && !is_usable(law.pose_of(next.turned))) return false;
    current = next;
    return true;
  }

  /// The same for a change of orientation alone, which needs no pose to be built.
  template <class Change>
  void rotate(const Change& change) {
    const auto before = current.turned;
    change(current.turned);
    round_state(current.turned, options().stored_bits);
    if (!current.turned.is_sound()) [[unlikely]]
      current.turned = before;
  }

  ORBITLAB_DETAIL_NOINLINE void add_shift(State& state, const glm::dvec3& shift) const {
    if (state.has_pivot) {
      state.offset += Vec3<T>(shift);
    } else {
      state.turned.translate(Vec3<T>(basis_of(pose_of(current)).to_world(shift)));
    }
  }

  [[nodiscard]] ORBITLAB_DETAIL_NOINLINE State shifted_in_world(const glm::dvec3& shift) const {
    State next = current;
    if (next.has_pivot) {
      next.offset += Vec3<T>(basis_of(pose_of(current)).to_local(shift));
    } else {
      // Cut to what the target can store exactly, so that a stored eye shifts by just the same.
      const Vec3<T> target = next.turned.target;
      next.turned.translate((target + Vec3<T>(shift)) - target);
    }
    return next;
  }

  ORBITLAB_DETAIL_NOINLINE void turn_freely(const WorldTurn& turn) {
    rotate([&](auto& turned) {
      law.turn_in_world(turned, Vec3<T>(turn.unit_axis), static_cast<T>(turn.angle_rad));
    });
  }

  /// How far rounding a state can move the eye or the target of its pose.
  [[nodiscard]] double grain_of(const State& state, const Pose& pose) const {
    const glm::dvec3 center(state.turned.target);
    const double arms = glm::length(pose.eye - center) + glm::length(pose.target - center);
    return last_place_of<T>(glm::abs(center) + arms, options().stored_bits);
  }

  State current;
  Law law;

 private:
  Context context_;
  Lens lens_;
  glm::dvec3 pan_center_{0};
};

}  // namespace orbitlab::detail
