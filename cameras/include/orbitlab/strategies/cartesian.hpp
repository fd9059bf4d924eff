// Incremental rotation of vectors, with no angles stored. A move turns e = eye - target and `up`
// by -k·dx about the yaw axis, then by -k·dy about the new unit(up × e).
//
//   orbitlab::CartesianOptions options;
//   options.repair = orbitlab::VectorRepair::level;
//   orbitlab::CartesianCamera<float> camera(options);
#pragma once

#include "orbitlab/navigation/detail/navigated_camera.hpp"

namespace orbitlab {

enum class YawAxis : std::uint8_t {
  world,   ///< A turntable in exact arithmetic, so all of its roll is rounding.
  camera,  ///< Yaws about its own up, and rolls by geometry.
};

enum class VectorRepair : std::uint8_t {
  none,
  renormalize,  ///< After each step, restores the distance and a unit, perpendicular `up`.
  level,        ///< Also rebuilds `up` from the world's, the same way up as before.
};

struct CartesianOptions : NavigationOptions {
  YawAxis yaw_axis = YawAxis::world;
  VectorRepair repair = VectorRepair::none;
};

namespace detail {

inline void describe_options(OptionTable<CartesianOptions>& table) {
  describe_speeds(table);
  table.add(&CartesianOptions::yaw_axis,
            {.key = "yaw_axis",
             .label = "Yaw about",
             .help = "world: a turntable, which rolls only by rounding. camera: it tumbles freely.",
             .choices = {"world", "camera"},
             .enum_name = "YawAxis"});
  table.add(&CartesianOptions::repair,
            {.key = "repair",
             .label = "Repair",
             .help = "After each move: nothing, mend lengths and right angles, or level it too.",
             .choices = {"none", "renormalize", "level"},
             .enum_name = "VectorRepair"});
  describe_navigation(table);
}

template <class T>
class CartesianRotation : public RotationDefaults {
 public:
  using Scalar = T;
  using Options = CartesianOptions;
  static constexpr std::string_view name = "cartesian";

  struct State : VectorState<T> {
    T distance = 5;  ///< Stored only for a repair to restore.
    bool stores_distance = false;

    template <class Visit>
    void each(const Visit& visit) {
      VectorState<T>::each(visit);
      if (stores_distance) visit("distance", distance);
    }

    [[nodiscard]] T eye_distance() const {
      return stores_distance ? distance : glm::length(this->eye - this->target);
    }
    void set_eye_distance(T wanted) {
      this->eye = this->target + glm::normalize(this->eye - this->target) * wanted;
      distance = wanted;
    }
    void translate(const Vec3<T>& shift) {
      this->eye += shift;
      this->target += shift;
    }
  };

  void configure(const RotationContext<Options>& context, State& state) {
    yaw_axis_ = context.options.yaw_axis;
    repair_ = context.options.repair;
    rad_per_px_ = static_cast<T>(context.options.rotate_speed * turn_per_px_rad);
    world_up_ = Vec3<T>(context.world.up);
    state.distance = state.eye_distance();
    state.stores_distance = repair_ != VectorRepair::none;
  }

  [[nodiscard]] State state_of(const Pose& pose) const {
    const Basis basis = basis_of(pose);
    State state{{.eye = Vec3<T>(pose.eye), .target = Vec3<T>(pose.target), .up = Vec3<T>(basis.up)},
                static_cast<T>(distance_of(pose)),
                repair_ != VectorRepair::none};
    if (repair_ == VectorRepair::level) state.up = repaired_up(Vec3<T>(basis.back), state.up);
    return state;
  }

  [[nodiscard]] static Pose pose_of(const State& state) { return state.pose(); }

  [[nodiscard]] Vec3<T> turn_of(const glm::dvec2& from_px, const glm::dvec2& to_px) const {
    return yaw_pitch_turn(from_px, to_px, rad_per_px_);
  }

  void drag(State& state, const glm::dvec2& from_px, const glm::dvec2& to_px) const {
    yaw_then_pitch(state, turn_of(from_px, to_px));
  }

  /// About its own axes, yaw and pitch do not commute. Coasting makes them one turn about one
  /// axis, so that the number of frames has no effect.
  void turn(State& state, const Vec3<T>& turn_rad) const {
    if (yaw_axis_ == YawAxis::world) return yaw_then_pitch(state, turn_rad);
    const Vec3<T> e = state.eye - state.target;
    const Vec3<T> axis = glm::normalize(glm::cross(state.up, e)) * turn_rad.x +
                         glm::normalize(state.up) * turn_rad.y;
    const AxisRotation<T> rotation(glm::normalize(axis), glm::length(turn_rad));
    store(state, rotation(e), rotation(state.up));
  }

  [[nodiscard]] bool holds_roll() const { return repair_ != VectorRepair::level; }
  [[nodiscard]] static double basis_error(const State& state) { return state.basis_error(); }

 private:
  void yaw_then_pitch(State& state, const Vec3<T>& turn_rad) const {
    const AxisRotation<T> yaw(yaw_axis_ == YawAxis::world ? world_up_ : glm::normalize(state.up),
                              turn_rad.y);
    const Vec3<T> e = yaw(state.eye - state.target);
    const Vec3<T> up = yaw(state.up);
    const AxisRotation<T> pitch(glm::normalize(glm::cross(up, e)), turn_rad.x);
    store(state, pitch(e), pitch(up));
  }

  void store(State& state, const Vec3<T>& e, const Vec3<T>& up) const {
    if (repair_ == VectorRepair::none) {
      state.eye = state.target + e;
      state.up = up;
      return;
    }
    const Vec3<T> back = glm::normalize(e);
    state.eye = state.target + back * state.distance;
    state.up = repaired_up(back, up);
  }

  [[nodiscard]] Vec3<T> repaired_up(const Vec3<T>& back, const Vec3<T>& up) const {
    Vec3<T> right = glm::cross(up, back);
    if (repair_ == VectorRepair::level) {
      // Next to a pole the world's up gives no direction, and the stored one has to serve.
      const Vec3<T> level_right = glm::cross(world_up_, back);
      if (glm::dot(level_right, level_right) > static_cast<T>(1e-8)) {
        right = glm::dot(level_right, right) < 0 ? -level_right : level_right;
      }
    }
    return glm::cross(back, glm::normalize(right));
  }

  Vec3<T> world_up_{0, 1, 0};
  T rad_per_px_ = 0;
  YawAxis yaw_axis_ = YawAxis::world;
  VectorRepair repair_ = VectorRepair::none;
};

}  // namespace detail

template <class T = float>
using CartesianCamera = detail::NavigatedCamera<detail::CartesianRotation<T>>;

}  // namespace orbitlab
