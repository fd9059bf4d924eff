// Stores the eye, the target and up, and turns them move by move. The law itself is in
// maths/cartesian.hpp.
//
//   orbitlab::CartesianOptions options;
//   options.repair = orbitlab::VectorRepair::level;
//   orbitlab::CartesianCamera<float> camera(options);
#pragma once

#include "orbitlab/maths/cartesian.hpp"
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
  table.begin_group("Numbers");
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
    const Vec3<T> axis =
        maths::right_of(state.vectors()) * turn_rad.x + glm::normalize(state.up) * turn_rad.y;
    store(state, maths::turned(state.vectors(), glm::normalize(axis), glm::length(turn_rad)));
  }

  void turn_in_world(State& state, const Vec3<T>& unit_axis, T angle_rad) const {
    store(state, maths::turned(state.vectors(), unit_axis, angle_rad));
  }

  void explain(const Move<State>& move, Explanation& explanation) const {
    const Vec3<T> turn_rad = turn_of(move.from_px, move.to_px);
    add_step(explanation, "Scaled to angles", "yaw = −k·dx, pitch = −k·dy",
             {{"k_deg_per_px", in_deg(rad_per_px_)},
              {"yaw_deg", in_deg(turn_rad.y)},
              {"pitch_deg", in_deg(turn_rad.x)}});
    const Vec3<T> yaw_axis = unit_yaw_axis(move.before);
    const auto yawed = maths::turned(move.before.vectors(), yaw_axis, turn_rad.y);
    add_step(explanation, "Yaw",
             yaw_axis_ == YawAxis::world ? "e and up turn by yaw about n = the world's up"
                                         : "e and up turn by yaw about n = unit(up)",
             {{"n", yaw_axis}, {"e", yawed.e}, {"up", yawed.up}});
    const Vec3<T> right = maths::right_of(yawed);
    const auto pitched = maths::turned(yawed, right, turn_rad.x);
    add_step(explanation, "Pitch", "e and up turn by pitch about n = unit(up × e)",
             {{"n", right}, {"e", pitched.e}, {"up", pitched.up}});
    if (repair_ != VectorRepair::none) {
      add_step(explanation, "Repair",
               repair_ == VectorRepair::level ? "e = d·unit(e), up = unit(e × (±world up × e))"
                                              : "e = d·unit(e), up = unit(e × (up × e))",
               {{"e", move.after.vectors().e}, {"up", move.after.up}});
    }
    add_turn(explanation, "yaw", glm::dvec3(yaw_axis), in_deg(turn_rad.y));
    add_turn(explanation, "pitch", glm::dvec3(right), in_deg(turn_rad.x));
    if (repair_ == VectorRepair::level) {
      // After a yaw about its own up this is real roll. Otherwise it is only rounding.
      const Basis rolled =
          basis_of(Pose{.eye = glm::dvec3(pitched.e), .up = glm::dvec3(pitched.up)});
      const glm::dvec3 up = rolled.to_local(glm::dvec3(move.after.up));
      add_turn(explanation, "levelling", rolled.back, to_deg(std::atan2(-up.x, up.y)));
    }
  }

  [[nodiscard]] bool holds_roll() const { return repair_ != VectorRepair::level; }
  [[nodiscard]] static double basis_error(const State& state) { return state.basis_error(); }

 private:
  [[nodiscard]] Vec3<T> unit_yaw_axis(const State& state) const {
    return yaw_axis_ == YawAxis::world ? world_up_ : glm::normalize(state.up);
  }

  void yaw_then_pitch(State& state, const Vec3<T>& turn_rad) const {
    store(state,
          maths::yaw_then_pitch(state.vectors(), unit_yaw_axis(state), turn_rad.y, turn_rad.x));
  }

  void store(State& state, const maths::EyeAndUp<T>& turned) const {
    if (repair_ == VectorRepair::none) {
      state.eye = state.target + turned.e;
      state.up = turned.up;
      return;
    }
    const Vec3<T> back = glm::normalize(turned.e);
    state.eye = state.target + back * state.distance;
    state.up = repaired_up(back, turned.up);
  }

  [[nodiscard]] Vec3<T> repaired_up(const Vec3<T>& back, const Vec3<T>& up) const {
    return repair_ == VectorRepair::level ? maths::level_up(back, up, world_up_)
                                          : maths::perpendicular_up(back, up);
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
