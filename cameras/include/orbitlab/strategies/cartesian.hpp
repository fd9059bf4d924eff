// Stores the eye, the target and up, and turns them move by move. The law itself is in
// maths/cartesian.hpp.
//
//   orbitlab::CartesianOptions options;
//   options.repair = orbitlab::VectorRepair::level;
//   orbitlab::CartesianCamera<float> camera(options);
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/maths/cartesian.hpp"
#include "orbitlab/navigation/detail/navigated_camera.hpp"
#include "orbitlab/strategies/detail/turn_rates.hpp"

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
  RotateUnit rotate_unit = RotateUnit::pixel;
  double pitch_ratio = 1;  ///< A further scale factor for vertical drags.

  YawAxis yaw_axis = YawAxis::world;
  bool single_turn = false;  ///< With YawAxis::camera: yaw and pitch are one turn about one axis.

  VectorRepair repair = VectorRepair::none;
};

namespace detail {

constexpr void describe_options(OptionTable<CartesianOptions>& table) {
  describe_speeds(table);
  table.add(&CartesianOptions::yaw_axis,
            {.key = "yaw_axis",
             .label = "Yaw about",
             .help = "world: a turntable, which rolls only by rounding. camera: it tumbles freely.",
             .choices = {"world", "camera"},
             .enum_name = "YawAxis"});
  table.add(
      &CartesianOptions::single_turn,
      {.key = "single_turn",
       .label = "Single turn",
       .help = "A move is one turn about the axis across it, and not a yaw and then a pitch."});
  table.only_with("single_turn", "yaw_axis", {"camera"});
  describe_turn_rates(table);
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
    is_single_turn_ = context.options.single_turn && yaw_axis_ == YawAxis::camera;
    rates_ = TurnRates<T>(context);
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
    return rates_.turn_of(from_px, to_px);
  }

  void drag(State& state, const glm::dvec2& from_px, const glm::dvec2& to_px) const {
    const Vec3<T> turn_rad = turn_of(from_px, to_px);
    if (is_single_turn_) [[unlikely]]
      return turn(state, turn_rad);
    yaw_then_pitch(state, turn_rad);
  }

  /// About its own axes, yaw and pitch do not commute. Coasting makes them one turn about one
  /// axis, so that the number of frames has no effect.
  void turn(State& state, const Vec3<T>& turn_rad) const {
    if (yaw_axis_ == YawAxis::world) return yaw_then_pitch(state, turn_rad);
    if (!(glm::dot(turn_rad, turn_rad) > 0)) return;
    store(state, maths::yaw_with_pitch(state.vectors(), turn_rad.y, turn_rad.x));
  }

  void turn_in_world(State& state, const Vec3<T>& unit_axis, T angle_rad) const {
    store(state, maths::turned(state.vectors(), unit_axis, angle_rad));
  }

  void explain(const Move<State>& move, Explanation& explanation) const {
    const Vec3<T> turn_rad = turn_of(move.from_px, move.to_px);
    rates_.explain(move.to_px - move.from_px, explanation);
    add_step(explanation, "Scaled to angles", "yaw = −k·dx, pitch = −k·dy",
             {{"k_deg_per_px", rates_.k_deg_per_px()},
              {"yaw_deg", in_deg(turn_rad.y)},
              {"pitch_deg", in_deg(turn_rad.x)}});
    const maths::EyeAndUp<T> turned =
        is_single_turn_ ? explain_single_turn(move.before, turn_rad, explanation)
                        : explain_yaw_then_pitch(move.before, turn_rad, explanation);
    if (repair_ != VectorRepair::none) {
      add_step(explanation, "Repair",
               repair_ == VectorRepair::level ? "e = d·unit(e), up = unit(e × (±world up × e))"
                                              : "e = d·unit(e), up = unit(e × (up × e))",
               {{"e", move.after.vectors().e}, {"up", move.after.up}});
    }
    if (repair_ == VectorRepair::level) {
      // After a yaw about its own up this is real roll. Otherwise it is only rounding.
      const Basis rolled = basis_of(Pose{.eye = glm::dvec3(turned.e), .up = glm::dvec3(turned.up)});
      const glm::dvec3 up = rolled.to_local(glm::dvec3(move.after.up));
      add_turn(explanation, "levelling", rolled.back, to_deg(std::atan2(-up.x, up.y)));
    }
  }

  [[nodiscard]] bool holds_roll() const { return repair_ != VectorRepair::level; }
  [[nodiscard]] bool keeps_horizon() const { return yaw_axis_ == YawAxis::world; }
  [[nodiscard]] static double basis_error(const State& state) { return state.basis_error(); }

 private:
  maths::EyeAndUp<T> explain_yaw_then_pitch(const State& before, const Vec3<T>& turn_rad,
                                            Explanation& explanation) const {
    const Vec3<T> yaw_axis = unit_yaw_axis(before);
    const auto yawed = maths::turned(before.vectors(), yaw_axis, turn_rad.y);
    add_step(explanation, "Yaw",
             yaw_axis_ == YawAxis::world ? "e and up turn by yaw about n = the world's up"
                                         : "e and up turn by yaw about n = unit(up)",
             {{"n", yaw_axis}, {"e", yawed.e}, {"up", yawed.up}});
    const Vec3<T> right = maths::right_of(yawed);
    const auto pitched = maths::turned(yawed, right, turn_rad.x);
    add_step(explanation, "Pitch", "e and up turn by pitch about n = unit(up × e)",
             {{"n", right}, {"e", pitched.e}, {"up", pitched.up}});
    add_turn(explanation, "yaw", glm::dvec3(yaw_axis), in_deg(turn_rad.y));
    add_turn(explanation, "pitch", glm::dvec3(right), in_deg(turn_rad.x));
    return pitched;
  }

  static maths::EyeAndUp<T> explain_single_turn(const State& before, const Vec3<T>& turn_rad,
                                                Explanation& explanation) {
    if (!(glm::dot(turn_rad, turn_rad) > 0)) return before.vectors();
    const Vec3<T> axis = glm::normalize(maths::right_of(before.vectors()) * turn_rad.x +
                                        glm::normalize(before.up) * turn_rad.y);
    const auto turned = maths::yaw_with_pitch(before.vectors(), turn_rad.y, turn_rad.x);
    add_step(explanation, "One turn",
             "e and up turn by √(yaw² + pitch²) about n = unit(yaw·up + pitch·right)",
             {{"n", axis}, {"e", turned.e}, {"up", turned.up}});
    add_turn(explanation, "turn", glm::dvec3(axis), in_deg(glm::length(turn_rad)));
    return turned;
  }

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
  TurnRates<T> rates_;
  bool is_single_turn_ = false;
  YawAxis yaw_axis_ = YawAxis::world;
  VectorRepair repair_ = VectorRepair::none;
};

#ifdef ORBITLAB_COMPILED
extern template class StrategyCamera<Navigator<CartesianRotation<float>>>;
extern template class StrategyCamera<Navigator<CartesianRotation<double>>>;
#endif

}  // namespace detail

template <class T = float>
using CartesianCamera = detail::NavigatedCamera<detail::CartesianRotation<T>>;

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
