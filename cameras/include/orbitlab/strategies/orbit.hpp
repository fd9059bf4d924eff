// A turntable about any world up, with limits. It stores two angles, so it cannot roll at any
// precision. The law itself is in maths/orbit.hpp.
//
//   orbitlab::OrbitOptions options;
//   options.poles = orbitlab::Poles::over;
//   orbitlab::OrbitCamera<float> camera(options);
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/maths/orbit.hpp"
#include "orbitlab/navigation/detail/navigated_camera.hpp"
#include "orbitlab/strategies/detail/turn_rates.hpp"

namespace orbitlab {

enum class Poles : std::uint8_t {
  clamp,  ///< A drag stops `pole_margin_deg` short of a pole.
  over,   ///< It goes over the top. A drag that begins upside down has its yaw reversed.
};

/// The limits act on input. A pose that is set is taken as it is, and can then only come nearer.
struct OrbitOptions : NavigationOptions {
  RotateUnit rotate_unit = RotateUnit::pixel;
  double pitch_ratio = 1;  ///< A further scale factor for vertical drags.

  Poles poles = Poles::clamp;
  double pole_margin_deg = 0.1;

  double min_elevation_deg = -90;
  double max_elevation_deg = 90;
  double min_azimuth_deg = -180;  ///< A span of 360° or more is no limit.
  double max_azimuth_deg = 180;
};

namespace detail {

constexpr void describe_options(OptionTable<OrbitOptions>& table) {
  describe_speeds(table);
  table.add(&OrbitOptions::poles,
            {.key = "poles",
             .label = "Poles",
             .help = "clamp: stop short of straight up and down. over: go over the top.",
             .choices = {"clamp", "over"},
             .enum_name = "Poles"});
  table.add(&OrbitOptions::pole_margin_deg, {.key = "pole_margin_deg",
                                             .label = "Pole margin",
                                             .help = "How far short of a pole the clamp stops.",
                                             .unit = "°",
                                             .max = 89,
                                             .slider_min = 0.01,
                                             .slider_max = 45,
                                             .logarithmic = true});
  table.only_with("pole_margin_deg", "poles", {"clamp"});
  describe_turn_rates(table);
  const auto limit = [](const char* key, const char* label, const char* help, double most_deg,
                        const char* upper_limit_key) {
    return OptionText{.key = key,
                      .label = label,
                      .help = help,
                      .unit = "°",
                      .min = -most_deg,
                      .max = most_deg,
                      .upper_limit_key = upper_limit_key};
  };
  table.begin_group("Limits");
  table.add(&OrbitOptions::min_elevation_deg,
            limit("min_elevation_deg", "Lowest", "Drags stop at this elevation, going down.", 90,
                  "max_elevation_deg"));
  table.add(
      &OrbitOptions::max_elevation_deg,
      limit("max_elevation_deg", "Highest", "Drags stop at this elevation, going up.", 90, ""));
  table.add(&OrbitOptions::min_azimuth_deg,
            limit("min_azimuth_deg", "Leftmost",
                  "Drags stop at this azimuth, unless the two limits span a full turn.", 360,
                  "max_azimuth_deg"));
  table.add(&OrbitOptions::max_azimuth_deg,
            limit("max_azimuth_deg", "Rightmost",
                  "Drags stop at this azimuth, unless the two limits span a full turn.", 360, ""));
  describe_navigation(table);
}

template <class T>
class OrbitRotation : public RotationDefaults {
 public:
  using Scalar = T;
  using Options = OrbitOptions;
  static constexpr std::string_view name = "orbit";

  struct State : TargetAndDistance<T> {
    T theta_rad = 0;  ///< In (-π, π].
    T phi_rad = 0;    ///< From the world's up. Negative when upside down.

    template <class Visit>
    void each(const Visit& visit) {
      visit("θ", theta_rad);
      visit("φ", phi_rad);
      TargetAndDistance<T>::each(visit);
    }
    [[nodiscard]] bool is_sound() const { return std::isfinite(theta_rad + phi_rad); }
  };

  ORBITLAB_DETAIL_BEGIN_COLD

  void configure(const RotationContext<Options>& context, State& state) {
    const Options& options = context.options;
    front_ = basis_of(context.world);
    is_y_up_ = context.world.up == World{}.up;
    rates_ = TurnRates<T>(context);
    clamps_ = options.poles == Poles::clamp || options.min_elevation_deg > -90 ||
              options.max_elevation_deg < 90;
    const double margin_deg = options.poles == Poles::clamp ? options.pole_margin_deg : 0;
    // The margin narrows the range of elevations, and never moves an end out of it.
    const auto phi_rad = [&](double elevation_deg) {
      const double off_pole_deg = std::clamp(90 - elevation_deg, margin_deg, 180 - margin_deg);
      return to_rad(std::min(std::max(off_pole_deg, 90 - options.max_elevation_deg),
                             90 - options.min_elevation_deg));
    };
    min_phi_rad_ =
        rounded_toward<T>(Toward::up, phi_rad(options.max_elevation_deg), options.stored_bits);
    max_phi_rad_ =
        rounded_toward<T>(Toward::down, phi_rad(options.min_elevation_deg), options.stored_bits);
    // From a top or bottom view, the first move steps out to a margin that is too small to see.
    const bool is_small = margin_deg <= 0.1;
    const bool ends_at_top = is_small && options.max_elevation_deg >= 90 - margin_deg;
    const bool ends_at_bottom = is_small && options.min_elevation_deg <= margin_deg - 90;
    firm_min_phi_rad_ = ends_at_top ? min_phi_rad_ : 0;
    firm_max_phi_rad_ = ends_at_bottom ? max_phi_rad_ : std::numeric_limits<T>::max();
    const double span_deg = std::max(options.max_azimuth_deg - options.min_azimuth_deg, 0.0);
    limits_azimuth_ = span_deg < 360;
    half_span_rad_ = static_cast<T>(to_rad(span_deg / 2));
    mid_azimuth_rad_ = static_cast<T>(to_rad(options.min_azimuth_deg + span_deg / 2));
    // With few bits π can round up, and a bottom view would then be past its pole.
    bottom_phi_rad_ = options.stored_bits < float_bits
                          ? rounded_toward<T>(Toward::down, pi, options.stored_bits)
                          : std::numbers::pi_v<T>;
    if (clamps_ && state.phi_rad < 0) {
      flip(state);
      yaw_sign_ = 1;
    }
  }

  [[nodiscard]] State state_of(const Pose& pose) const {
    const Basis basis = basis_of(pose);
    const glm::dvec3 back = front_.to_local(basis.back);
    const glm::dvec2 angles_rad = maths::orbit_angles(back);
    // On a pole, or within a float's rounding of it, the eye says nothing of θ, and `up` does.
    const bool on_pole = std::hypot(back.x, back.z) < 5e-7;
    const glm::dvec3 right = front_.to_local(basis.right);
    State state{TargetAndDistance<T>::of(pose)};
    state.theta_rad =
        wrapped_rad(static_cast<T>(on_pole ? std::atan2(-right.z, right.x) : angles_rad.x));
    state.phi_rad =
        std::min(static_cast<T>(on_pole ? std::atan2(0.0, back.y) : angles_rad.y), bottom_phi_rad_);
    if (!clamps_ && !on_pole && glm::dot(basis.up, front_.up) < 0) flip(state);
    return state;
  }

  ORBITLAB_DETAIL_END_COLD

  [[nodiscard]] Pose pose_of(const State& state) const { return state.pose(axes<Wide<T>>(state)); }

  [[nodiscard]] glm::mat4 view_matrix(const State& state) const {
    return view_matrix_of(axes<T>(state), state.target, state.distance);
  }

  void press(const State& state) { yaw_sign_ = state.phi_rad < 0 ? T{-1} : T{1}; }

  [[nodiscard]] Vec3<T> turn_of(const glm::dvec2& from_px, const glm::dvec2& to_px) const {
    Vec3<T> turn_rad = rates_.turn_of(from_px, to_px);
    turn_rad.y *= yaw_sign_;
    return turn_rad;
  }

  void turn(State& state, const Vec3<T>& turn_rad) const {
    if (limits_azimuth_) {
      const T before_rad = wrapped_rad(state.theta_rad - mid_azimuth_rad_);
      const T after_rad =
          maths::stepped_within(before_rad, turn_rad.y, -half_span_rad_, half_span_rad_);
      // Outside the limits, adding the middle back could round further out with every move.
      if (after_rad != before_rad || std::abs(after_rad) <= half_span_rad_) {
        state.theta_rad = wrapped_rad(mid_azimuth_rad_ + after_rad);
      }
    } else {
      state.theta_rad = wrapped_rad(state.theta_rad + turn_rad.y);
    }
    if (clamps_) {
      const T phi_rad =
          maths::stepped_within(state.phi_rad, turn_rad.x, min_phi_rad_, max_phi_rad_);
      state.phi_rad = std::min(std::max(phi_rad, firm_min_phi_rad_), firm_max_phi_rad_);
    } else {
      state.phi_rad = wrapped_rad(state.phi_rad + turn_rad.x);
    }
  }

  /// The axis is the world's up or the camera's right, which are what θ and φ turn about.
  void turn_in_world(State& state, const Vec3<T>& unit_axis, T angle_rad) const {
    const T along_up = std::round(glm::dot(unit_axis, Vec3<T>(front_.up)));
    const T along_right = std::round(glm::dot(unit_axis, axes<T>(state).right));
    turn(state, Vec3<T>(along_right, along_up, 0) * angle_rad);
  }

  ORBITLAB_DETAIL_BEGIN_COLD

  void explain(const Move<State>& move, Explanation& explanation) const {
    const Vec3<T> turn_rad = turn_of(move.from_px, move.to_px);
    rates_.explain(move.to_px - move.from_px, explanation);
    add_step(explanation, "Scaled to angles",
             yaw_sign_ > 0 ? "Δθ = −k·dx, Δφ = −k·dy" : "Δθ = +k·dx (upside down), Δφ = −k·dy",
             {{"k_deg_per_px", rates_.k_deg_per_px()},
              {"d_theta_deg", in_deg(turn_rad.y)},
              {"d_phi_deg", in_deg(turn_rad.x)}});
    const glm::dvec2 before_rad(move.before.theta_rad, move.before.phi_rad);
    const glm::dvec2 after_rad(move.after.theta_rad, move.after.phi_rad);
    add_step(explanation, "Added to the stored angles", "(θ + Δθ, φ + Δφ), kept within the limits",
             {{"before_deg", before_rad * to_deg(1)}, {"after_deg", after_rad * to_deg(1)}});
    const Axes<Wide<T>> after = axes<Wide<T>>(move.after);
    add_step(explanation, "The eye from the angles",
             "e = d·(sin φ sin θ, cos φ, sin φ cos θ), with y along the world's up",
             {{"d", static_cast<double>(move.after.distance)},
              {"e", after.back * static_cast<Wide<T>>(move.after.distance)}});
    add_turn(explanation, "yaw", front_.up, to_deg(wrapped_rad(after_rad.x - before_rad.x)));
    add_turn(explanation, "pitch", glm::dvec3(after.right),
             to_deg(wrapped_rad(after_rad.y - before_rad.y)));
  }

  [[nodiscard]] YawRoom yaw_room(const State& state) const {
    if (!limits_azimuth_) return {};
    const T from_middle_rad = wrapped_rad(state.theta_rad - mid_azimuth_rad_);
    return {.least_rad = std::min(static_cast<double>(-half_span_rad_ - from_middle_rad), 0.0),
            .most_rad = std::max(static_cast<double>(half_span_rad_ - from_middle_rad), 0.0)};
  }

  ORBITLAB_DETAIL_END_COLD

  [[nodiscard]] static bool holds_roll() { return false; }
  [[nodiscard]] static double basis_error(const State& /*state*/) { return 0; }

 private:
  /// The same eye, the other way up.
  static void flip(State& state) {
    state.theta_rad = wrapped_rad(state.theta_rad + std::numbers::pi_v<T>);
    state.phi_rad = -state.phi_rad;
  }

  template <class U>
  [[nodiscard]] Axes<U> axes(const State& state) const {
    const auto columns =
        maths::orbit_axes(static_cast<U>(state.theta_rad), static_cast<U>(state.phi_rad));
    // Number by number: GCC copies whole columns through memory, which costs a fifth of a move.
    const auto column = [&](int i) { return Vec3<U>(columns[i].x, columns[i].y, columns[i].z); };
    const Axes<U> local{.right = column(0), .up = column(1), .back = column(2)};
    if (is_y_up_) return local;
    const auto to_world = [&](const Vec3<U>& v) {
      return Vec3<U>(front_.right) * v.x + Vec3<U>(front_.up) * v.y + Vec3<U>(front_.back) * v.z;
    };
    return {.right = to_world(local.right), .up = to_world(local.up), .back = to_world(local.back)};
  }

  TurnRates<T> rates_;
  T yaw_sign_ = 1;
  T min_phi_rad_ = 0;
  T max_phi_rad_ = 0;
  T firm_min_phi_rad_ = 0;  ///< These two hold even for a pose that was set beyond them.
  T firm_max_phi_rad_ = 0;
  T bottom_phi_rad_ = 0;
  T mid_azimuth_rad_ = 0;
  T half_span_rad_ = 0;
  bool clamps_ = true;
  bool limits_azimuth_ = false;
  bool is_y_up_ = true;
  Basis front_;
};

#ifdef ORBITLAB_COMPILED
extern template class StrategyCamera<Navigator<OrbitRotation<float>>>;
extern template class StrategyCamera<Navigator<OrbitRotation<double>>>;
#endif

}  // namespace detail

/// Besides events it takes three plain calls, which keep to the limits and ignore the speeds.
template <class T = float>
class OrbitCamera final : public detail::NavigatedCamera<detail::OrbitRotation<T>> {
 public:
  using detail::StrategyCamera<detail::Navigator<detail::OrbitRotation<T>>>::StrategyCamera;

  /// Adds to the azimuth θ, and to the angle φ from the world's up.
  void rotate(double d_theta_rad, double d_phi_rad) {
    if (!std::isfinite(d_theta_rad + d_phi_rad)) return;
    detail::turn(this->strategy().goal_to_move(), {d_phi_rad, d_theta_rad, 0});
  }

  /// Moves the eye toward the target by `distance`, in world units.
  void zoom(double distance) {
    if (!std::isfinite(distance)) return;
    auto& goal = this->strategy().goal_to_move();
    detail::dolly(goal, goal.state().rotation.distance - static_cast<T>(distance));
  }

  /// Moves the eye and the target along the camera's right and up, in world units.
  void pan(double dx, double dy) { detail::slide(this->strategy().goal_to_move(), {dx, dy, 0}); }
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
