// A Rotation with pan, zoom, lens and pivot: the goal view, and the steps that change it.
// It knows nothing of events or time.
#pragma once

#include "orbitlab/navigation/detail/rotation.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

template <Rotation Law>
class Rig {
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

  explicit Rig(const Context& context) : context_(context) {
    rotation_.configure(context_, state_.turned);
    set_view({});
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Law& rotation() const { return rotation_; }
  [[nodiscard]] const NavigationOptions& options() const { return context_.options; }
  [[nodiscard]] View view() const { return {.pose = pose_of(state_), .lens = lens_}; }

  [[nodiscard]] std::optional<glm::dvec3> pivot() const {
    if (!state_.has_pivot) return std::nullopt;
    return glm::dvec3(state_.turned.target);
  }

  /// Whether the view matrix can come straight from the stored numbers, with no pose between.
  [[nodiscard]] bool has_direct_matrix() const {
    return !state_.has_pivot && rotation_.has_view_matrix();
  }
  [[nodiscard]] glm::mat4 direct_matrix() const { return rotation_.view_matrix(state_.turned); }

  void configure(const Context& context) {
    const Pose before = pose_of(state_);
    context_ = context;
    rotation_.configure(context_, state_.turned);
    // A rotation may have turned the view the right way up, and the offset is in view space.
    if (const Pose after = pose_of(state_); state_.has_pivot && after.up != before.up) {
      state_.offset = Vec3<T>(basis_of(after).to_local(before.target - *pivot()));
    }
    round_state(state_, options().stored_bits);
  }

  bool set_view(const View& view) {
    if (!is_valid(view) || !commit({.turned = rotation_.state_of(view.pose)})) return false;
    lens_ = view.lens;
    return true;
  }

  void set_lens(const Lens& lens) { lens_ = lens; }

  /// Takes a saved view's own numbers, if they are this strategy's and describe that view.
  void refine(const SavedView& saved) {
    State next = state_;
    if (saved.strategy == Law::name && load_numbers(next, saved.numbers) &&
        agree(pose_of(next), saved.view.pose) && commit(next)) {
      configure(context_);  // The numbers may have been saved under other options.
    }
  }

  /// Changes no pixel.
  void set_pivot(const std::optional<glm::dvec3>& point) {
    if (!point && !state_.has_pivot) return;
    const Pose pose = pose_of(state_);
    State next = state_;
    next.turned.translate(Vec3<T>(point.value_or(pose.target)) - next.turned.target);
    round_state(next.turned, options().stored_bits);
    next.has_pivot = point.has_value();
    const glm::dvec3 offset = basis_of(pose).to_local(pose.target - glm::dvec3(next.turned.target));
    next.offset = point ? Vec3<T>(offset) : Vec3<T>(0);
    commit(next);
  }

  /// The pointer as the rotation sees it, under `invert_x` and `invert_y`.
  [[nodiscard]] glm::dvec2 mirrored(const glm::dvec2& pointer_px) const {
    return {options().invert_x ? context_.viewport.width_px - pointer_px.x : pointer_px.x,
            options().invert_y ? context_.viewport.height_px - pointer_px.y : pointer_px.y};
  }

  void press() { rotation_.press(state_.turned); }
  void anchor(const glm::dvec2& pointer_px) { rotation_.anchor(state_.turned, pointer_px); }

  void drag(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    rotate([&](auto& turned) {
      if constexpr (HasOwnDrag<Law>) {
        rotation_.drag(turned, from_px, to_px);
      } else {
        rotation_.turn(turned, rotation_.turn_of(from_px, to_px));
      }
    });
  }

  void turn(const glm::dvec3& turn_rad) {
    rotate([&](auto& turned) { rotation_.turn(turned, Vec3<T>(turn_rad)); });
  }

  void pan(const glm::dvec2& moved_px) {
    constexpr double fixed_radii_per_px = 0.005;
    const double per_px = options().pan_mode == PanMode::grab
                              ? visible_height(view()) / context_.viewport.height_px
                              : fixed_radii_per_px * context_.world.scene_radius;
    slide(glm::dvec3(-moved_px.x, moved_px.y, 0) * (per_px * options().pan_speed));
  }

  /// Moves the eye and the target by a view-space vector.
  void slide(const glm::dvec3& shift) {
    State next = state_;
    add_shift(next, shift);
    commit(next);
  }

  void zoom(double notches, const glm::dvec2& pointer_px,
            const std::optional<glm::dvec3>& surface) {
    constexpr double linear_radii_per_notch = 0.25;
    const double n = notches * options().zoom_speed;
    if (n == 0) return;
    // Scaling about a surface far behind the target would make a fixed step many times longer.
    // Going along the pointer's ray holds that surface just as well.
    const bool is_linear = options().zoom_mode == ZoomMode::linear;
    const auto held = point_to_hold(pointer_px, is_linear ? std::nullopt : surface);
    const T distance = state_.turned.eye_distance();
    switch (options().zoom_mode) {
      case ZoomMode::proportional:
        dolly(distance * std::pow(static_cast<T>(notch_factor), static_cast<T>(n)), held);
        break;
      case ZoomMode::linear:
        dolly(distance - static_cast<T>(linear_radii_per_notch * n * context_.world.scene_radius),
              held);
        break;
      case ZoomMode::fov: narrow_lens(std::pow(notch_factor, n), held); break;
    }
  }

  /// Goes toward a distance as far as the limits let it. One that is already past a limit is not
  /// pulled back: that would be a jump. `held`, in view space from the target, keeps its pixel.
  void dolly(T wanted, const std::optional<glm::dvec3>& held = std::nullopt) {
    const T distance = state_.turned.eye_distance();
    // A pose that was set or panned can be so close that a step out would be rounded away.
    if (wanted > distance && static_cast<double>(distance) < responsive_distance() / 2) {
      wanted = std::max(wanted, distance + static_cast<T>(2 * last_place()));
    }
    const T limited = wanted < distance ? std::max(wanted, std::min(nearest(), distance))
                                        : std::min(wanted, std::max(farthest(), distance));
    // A distance that is worked out from vectors is only ever within rounding of its limit.
    const bool at_limit = limited != wanted && std::abs(limited - distance) <=
                                                   distance * 4 * std::numeric_limits<T>::epsilon();
    if (at_limit || limited == distance) return;
    State next = state_;
    next.turned.set_eye_distance(limited);
    if (held) add_shift(next, *held * static_cast<double>(1 - limited / distance));
    commit(next);
  }

 private:
  static constexpr double notch_factor = 0.9;

  [[nodiscard]] Pose pose_of(const State& state) const {
    Pose pose = rotation_.pose_of(state.turned);
    if (state.has_pivot) {
      const glm::dvec3 shift = basis_of(pose).to_world(glm::dvec3(state.offset));
      pose.eye += shift;
      pose.target += shift;
    }
    return pose;
  }

  /// Takes a state, rounded, unless that is not a valid pose.
  bool commit(State next) {
    round_state(next, options().stored_bits);
    if (!next.turned.is_sound() || !is_usable(pose_of(next))) return false;
    state_ = next;
    return true;
  }

  /// The same for a change of orientation alone, which needs no pose to be built.
  template <class Change>
  void rotate(const Change& change) {
    const auto before = state_.turned;
    change(state_.turned);
    round_state(state_.turned, options().stored_bits);
    if (!state_.turned.is_sound()) [[unlikely]]
      state_.turned = before;
  }

  void add_shift(State& state, const glm::dvec3& shift) const {
    if (state.has_pivot) {
      state.offset += Vec3<T>(shift);
    } else {
      state.turned.translate(Vec3<T>(basis_of(pose_of(state_)).to_world(shift)));
    }
  }

  [[nodiscard]] double last_place() const {
    return last_place_of<T>(glm::dvec3(state_.turned.target), options().stored_bits);
  }

  /// From here out, a notch shows in the eye's coordinates.
  [[nodiscard]] double responsive_distance() const {
    const double growth = std::pow(notch_factor, -options().zoom_speed) - 1;
    return least_distance<T>(glm::dvec3(state_.turned.target), options().stored_bits,
                             std::min(growth, 0.25));
  }

  [[nodiscard]] T nearest() const {
    const double limit =
        std::max(responsive_distance(), options().min_distance * context_.world.scene_radius);
    return rounded_toward<T>(Toward::up, limit, options().stored_bits);
  }

  [[nodiscard]] T farthest() const {
    // Keeps squared lengths inside the range of a float.
    constexpr double ceiling = 1e18;
    const double limit = std::min(ceiling, options().max_distance * context_.world.scene_radius);
    return rounded_toward<T>(Toward::down, limit, options().stored_bits);
  }

  [[nodiscard]] std::optional<glm::dvec3> point_to_hold(
      const glm::dvec2& pointer_px, const std::optional<glm::dvec3>& surface) const {
    if (!options().zoom_to_cursor) return std::nullopt;
    const View now = view();
    const double distance = distance_of(now.pose);
    if (surface) {
      const glm::dvec3 local = basis_of(now.pose).to_local(*surface - now.pose.target);
      if (local.z < distance || now.lens.projection == Projection::orthographic) return local;
    }
    return view_point(now, context_.viewport, pointer_px, distance) + glm::dvec3(0, 0, distance);
  }

  void narrow_lens(double factor, const std::optional<glm::dvec3>& held) {
    const double before = tan_half_fov(lens_);
    lens_.fov_deg = std::clamp(fov_deg_of(before * factor), std::min(1.0, lens_.fov_deg),
                               std::max(150.0, lens_.fov_deg));
    const double narrowed = 1 - tan_half_fov(lens_) / before;
    if (held && narrowed != 0) slide(glm::dvec3(held->x, held->y, 0) * narrowed);
  }

  State state_;
  Law rotation_;
  Context context_;
  Lens lens_;
};

}  // namespace orbitlab::detail
