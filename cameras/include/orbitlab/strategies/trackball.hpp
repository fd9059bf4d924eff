// A ball under the pointer, and a quaternion that each move multiplies. The law itself is in
// maths/trackball.hpp; this file adds its options, and keeps the quaternion at unit length.
//
//   orbitlab::TrackballOptions options;
//   options.rotate_speed = 2;
//   orbitlab::TrackballCamera<float> camera(options);
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/maths/trackball.hpp"
#include "orbitlab/navigation/detail/navigated_camera.hpp"

namespace orbitlab {

enum class Surface : std::uint8_t {
  sphere,       ///< Flat outside the ball.
  bell,         ///< The sphere runs into the hyperbola z = 1/(2ρ).
  rounded,      ///< The sphere runs into the plane by an arc, over the width `border`.
  perspective,  ///< Bell's, as a solid in the scene that the pointer's ray meets.
};

enum class Anchor : std::uint8_t {
  previous,  ///< Each move turns from the point before.
  press,     ///< Each move turns from the pressed point, and from the orientation then.
};

enum class BallShape : std::uint8_t { circle, ellipse };
enum class QuaternionRepair : std::uint8_t { renormalize, none };

enum class AxisSpace : std::uint8_t {
  view,
  world,  ///< A fault, for study: the view-space axis is taken for a world axis.
};

struct TrackballOptions : NavigationOptions {
  Surface surface = Surface::sphere;
  double border = 0.6;      ///< Of Surface::rounded, in ball radii.
  double ball_fov_deg = 0;  ///< What Surface::perspective is seen through. 0 is the camera's lens.

  BallShape shape = BallShape::circle;
  double radius = 1;      ///< At 1 the ball touches the nearer edges of the viewport.
  double center_x = 0.5;  ///< From the left, as a share of the viewport's width.
  double center_y = 0.5;  ///< From the top, as a share of its height.

  Anchor anchor = Anchor::previous;
  AxisSpace axis_space = AxisSpace::view;
  QuaternionRepair repair = QuaternionRepair::renormalize;
};

namespace detail {

constexpr void describe_options(OptionTable<TrackballOptions>& table) {
  describe_speeds(table);
  table.add(&TrackballOptions::surface,
            {.key = "surface",
             .label = "Surface",
             .help = "What the pointer rests on: a plain sphere, one with a smooth skirt, or bell "
                     "as a solid in the scene.",
             .choices = {"sphere", "bell", "rounded", "perspective"},
             .enum_name = "Surface"});
  table.add(&TrackballOptions::border,
            {.key = "border",
             .label = "Border",
             .help = "How wide the skirt of the rounded surface is, in ball radii.",
             .unit = "×",
             .max = 10,
             .slider_max = 2});
  table.only_with("border", "surface", {"rounded"});
  table.add(
      &TrackballOptions::ball_fov_deg,
      {.key = "ball_fov_deg",
       .label = "Ball's lens",
       .help = "The field of view that the ball is seen through. At 0 it is the camera's own.",
       .unit = "°",
       .max = 179,
       .slider_max = 120});
  table.only_with("ball_fov_deg", "surface", {"perspective"});
  table.add(&TrackballOptions::anchor,
            {.key = "anchor",
             .label = "Turn from",
             .help = "previous: add up the moves. press: one turn from where the drag began.",
             .choices = {"previous", "press"},
             .enum_name = "Anchor"});
  table.add(&TrackballOptions::radius,
            {.key = "radius",
             .label = "Ball size",
             .help = "At 1 the ball touches the nearer edges of the viewport.",
             .unit = "×",
             .min = 0.01,
             .max = 100,
             .slider_min = 0.25,
             .slider_max = 4,
             .logarithmic = true});
  const auto center = [](const char* key, const char* label, const char* help) {
    return OptionText{
        .key = key, .label = label, .help = help, .min = -10, .max = 10, .slider_max = 1};
  };
  table.add(
      &TrackballOptions::center_x,
      center("center_x", "Centre x", "Where the ball is: 0 at the left edge, and 1 at the right."));
  table.add(
      &TrackballOptions::center_y,
      center("center_y", "Centre y", "Where the ball is: 0 at the top edge, and 1 at the bottom."));
  table.add(&TrackballOptions::shape,
            {.key = "shape",
             .label = "Shape",
             .help = "ellipse stretches the ball with the viewport, as much published code does.",
             .choices = {"circle", "ellipse"},
             .enum_name = "BallShape"});
  table.begin_group("Numbers");
  table.add(&TrackballOptions::repair,
            {.key = "repair",
             .label = "Repair",
             .help = "Whether the quaternion is brought back to unit length after each move.",
             .choices = {"renormalize", "none"},
             .enum_name = "QuaternionRepair"});
  table.begin_group("Rotation");
  table.add(&TrackballOptions::axis_space,
            {.key = "axis_space",
             .label = "Axis space",
             .help = "world is a common bug: the controls reverse on the far side.",
             .choices = {"view", "world"},
             .enum_name = "AxisSpace"});
  describe_navigation(table);
}

template <class T>
class TrackballRotation : public RotationDefaults {
 public:
  using Scalar = T;
  using Options = TrackballOptions;
  using Quaternion = glm::qua<T>;
  static constexpr std::string_view name = "trackball";

  struct State : TargetAndDistance<T> {
    Quaternion q{1, 0, 0, 0};  ///< From camera to world.

    template <class Visit>
    void each(const Visit& visit) {
      visit("q (w x y z)", q.w, q.x, q.y, q.z);
      TargetAndDistance<T>::each(visit);
    }
    /// The matrix of q is singular at |q|² = 1/2, which an unrepaired one can drift toward.
    [[nodiscard]] bool is_sound() const {
      const T length_squared = glm::dot(q, q);
      return length_squared > T{0.5625} && length_squared < T{1024};
    }
  };

  void configure(const RotationContext<Options>& context, State& state) {
    options_ = context.options;
    viewport_ = context.viewport;
    const glm::dvec2 half_px = viewport_.center_px();
    const glm::dvec2 unit_radii_px =
        options_.shape == BallShape::ellipse ? half_px : glm::dvec2(std::min(half_px.x, half_px.y));
    radii_px_ = unit_radii_px * options_.radius;
    radii_per_px_ = 1.0 / radii_px_;
    // An inverted pointer comes reflected through the viewport's centre, so the ball is too.
    center_px_ = pixel_at(options_.invert_x ? 1 - options_.center_x : options_.center_x,
                          options_.invert_y ? 1 - options_.center_y : options_.center_y);
    // If repair has just been switched on, q may be far from unit length. One that is off only by
    // rounding is left alone, so that changing another option does not change the pose.
    if (has_view_matrix() && std::abs(glm::dot(state.q, state.q) - 1) > static_cast<T>(1e-5)) {
      state.q = glm::normalize(state.q);
    }
  }

  [[nodiscard]] static State state_of(const Pose& pose) {
    const glm::qua<Wide<T>> q(orientation_of(basis_of(pose)));
    return {TargetAndDistance<T>::of(pose), Quaternion(glm::normalize(q))};
  }

  [[nodiscard]] Pose pose_of(const State& state) const {
    const glm::qua<Wide<T>> q(state.q);
    return state.pose(axes_of(repairs() ? glm::normalize(q) : q));
  }

  /// Only a unit quaternion's matrix is a rotation.
  [[nodiscard]] bool has_view_matrix() const {
    return repairs() && options_.stored_bits == float_bits;
  }

  [[nodiscard]] static glm::mat4 view_matrix(const State& state) {
    return view_matrix_of(axes_of(state.q), state.target, state.distance);
  }

  void see_through(const Lens& lens) { lens_ = lens; }

  void anchor(const State& state, const glm::dvec2& pointer_px) {
    // A drag keeps the perspective that it began with, so that a new lens makes no jump.
    drag_nearness_ = static_cast<T>(nearness());
    anchor_point_ = ball_point(pointer_px);
    anchor_q_ = state.q;
    anchor_px_ = pointer_px;
  }

  [[nodiscard]] glm::dvec2 start_of_move(const glm::dvec2& from_px) const {
    return options_.anchor == Anchor::press ? anchor_px_ : from_px;
  }

  void drag(State& state, const glm::dvec2& /*from_px*/, const glm::dvec2& to_px) {
    const Vec3<T> a = anchor_point_;
    const Vec3<T> b = ball_point(to_px);
    if (options_.anchor == Anchor::press) {
      state.q = anchor_q_;
    } else {
      anchor_point_ = b;
    }
    if (is_in_perspective()) [[unlikely]]
      return turn(state, turn_between(a, b));
    const Quaternion twice = maths::arcball_quaternion(a, b);
    if (twice.x == 0 && twice.y == 0 && twice.z == 0) return;  // There is no axis.
    // Speeds 2 and 1 give the same turn as the last branch, without its trigonometry.
    if (options_.rotate_speed == 2) {
      apply(state, twice);
    } else if (options_.rotate_speed == 1) {
      const Quaternion once = maths::half_of(twice);
      // (1 + cos)² + sin² = 2 (1 + cos).
      apply(state, once, twice.w > 0 ? 2 * once.w : glm::dot(once, once));
    } else {
      turn(state, maths::ball_turn(a, b, speed()));
    }
  }

  [[nodiscard]] Vec3<T> turn_of(const glm::dvec2& from_px, const glm::dvec2& to_px) const {
    return turn_between(ball_point(from_px), ball_point(to_px));
  }

  void turn(State& state, const Vec3<T>& turn_rad) const {
    if (glm::dot(turn_rad, turn_rad) > 0) apply(state, maths::quaternion_of(turn_rad));
  }

  void turn_in_world(State& state, const Vec3<T>& unit_axis, T angle_rad) const {
    state.q = glm::angleAxis(angle_rad, unit_axis) * state.q;
    if (repairs()) state.q = glm::normalize(state.q);
  }

  void explain(const Move<State>& move, Explanation& explanation) const {
    const bool is_centered = center_px_ == viewport_.center_px();
    if (!is_centered) {
      add_step(explanation, "The ball's centre", "c = (center_x·W, center_y·H)",
               {{"c_px", center_px_}});
    }
    add_step(explanation, "Centred and scaled",
             is_centered ? "p = (x − W/2, H/2 − y) / R" : "p = (x − c.x, c.y − y) / R",
             {{"R_px", radii_px_},
              {"p_from", flat_point(move.from_px)},
              {"p_to", flat_point(move.to_px)}});
    if (is_in_perspective()) {
      add_step(explanation, "Seen in perspective", "k = the ball's radius / the eye's distance",
               {{"k", static_cast<double>(drag_nearness_)}});
    }
    const glm::dvec3 a(anchor_point_);
    const glm::dvec3 b(ball_point(move.to_px));
    add_step(explanation, "The two points on the ball", surface_formula(), {{"a", a}, {"b", b}});

    const glm::dvec3 arc_rad(maths::ball_turn(anchor_point_, ball_point(move.to_px), T{1}));
    const bool turns = arc_rad != glm::dvec3(0);
    const glm::dvec3 in_view = turns ? unit(arc_rad) : glm::dvec3(0);
    add_step(explanation, "The axis in view space", "n_view = unit(b × a)", {{"n_view", in_view}});
    const glm::dquat q(options_.anchor == Anchor::press ? anchor_q_ : move.before.q);
    const bool converts = options_.axis_space == AxisSpace::view;
    const glm::dvec3 in_world = converts ? glm::normalize(q) * in_view : in_view;
    add_step(explanation, "The axis in world space",
             converts ? "n_world = q·n_view" : "n_world = n_view, which is the bug",
             {{"q_wxyz", glm::dvec4(q.w, q.x, q.y, q.z)}, {"n_world", in_world}});

    const double arc_deg = to_deg(glm::length(arc_rad));
    const double chord_deg = is_in_perspective() ? to_deg(glm::distance(a, b)) : 0;
    if (is_in_perspective()) {
      add_step(explanation, "The chord", "chord = |b − a|", {{"chord_deg", chord_deg}});
    }
    const double angle_deg = options_.rotate_speed * std::max(arc_deg, chord_deg);
    add_step(explanation, "Angle times scale factor",
             is_in_perspective() ? "angle = speed·max(arc, chord), arc = atan2(|a × b|, a·b)"
                                 : "angle = speed·arc, arc = atan2(|a × b|, a·b)",
             {{"arc_deg", arc_deg}, {"speed", options_.rotate_speed}, {"angle_deg", angle_deg}});
    if (turns) add_turn(explanation, "turn", in_world, angle_deg);
    explanation.ball = ExplainedBall{.from = unit(a), .to = unit(b), .axis = in_view};
  }

  [[nodiscard]] std::optional<Ball> ball() const {
    const double k = nearness();
    // The rays that graze a near ball pass outside its radius.
    return Ball{.center_px = pixel_at(options_.center_x, options_.center_y),
                .radii_px = radii_px_ / std::sqrt(1 - k * k),
                .nearness = k};
  }

  [[nodiscard]] static double basis_error(const State& state) {
    const auto matrix = glm::mat3_cast(glm::qua<Wide<T>>(state.q));
    const auto error = glm::transpose(matrix) * matrix - decltype(matrix)(1);
    return static_cast<double>(std::max(
        {largest_component(error[0]), largest_component(error[1]), largest_component(error[2])}));
  }

 private:
  [[nodiscard]] bool repairs() const { return options_.repair == QuaternionRepair::renormalize; }

  template <class U>
  static Axes<U> axes_of(const glm::qua<U>& q) {
    const auto matrix = glm::mat3_cast(q);
    return {.right = matrix[0], .up = matrix[1], .back = matrix[2]};
  }

  /// q ← q · step, brought back to unit length. That length is |q| |step|, so it is worked out
  /// beside the product and not after it, which is faster. The product's own rounding stays until
  /// the next step.
  void apply(State& state, const Quaternion& step, T step_length_squared = 1) const {
    const Quaternion q = options_.axis_space == AxisSpace::view ? state.q * step : step * state.q;
    const T own_length_squared = repairs() ? glm::dot(state.q, state.q) : 1;
    state.q = q * inverse_length(own_length_squared * step_length_squared);
  }

  /// 1/√(1 + x) = 1 - x/2 + 3x²/8 - …, so a length that is nearly 1 needs no square root.
  static T inverse_length(T length_squared) {
    const T excess = length_squared - 1;
    if (excess * excess < std::numeric_limits<T>::epsilon() / 4) return 1 - excess / 2;
    return 1 / std::sqrt(length_squared);
  }

  [[nodiscard]] T speed() const { return static_cast<T>(options_.rotate_speed); }

  [[nodiscard]] bool is_in_perspective() const { return options_.surface == Surface::perspective; }

  /// The ball's radius over the eye's distance. Any nearer than 1/√2, the ball would hide a part of
  /// its skirt.
  [[nodiscard]] double nearness() const {
    if (!is_in_perspective()) return 0;
    const Lens lens = options_.ball_fov_deg > 0 ? Lens{.fov_deg = options_.ball_fov_deg} : lens_;
    if (lens.projection == Projection::orthographic) return 0;
    return std::min(tan_half_fov(lens) * radii_px_.y / viewport_.center_px().y, std::sqrt(0.5));
  }

  [[nodiscard]] glm::dvec2 pixel_at(double x_share, double y_share) const {
    return {x_share * viewport_.width_px, y_share * viewport_.height_px};
  }

  [[nodiscard]] Vec3<T> turn_between(const Vec3<T>& a, const Vec3<T>& b) const {
    return is_in_perspective() ? maths::ball_turn_by_chord(a, b, speed())
                               : maths::ball_turn(a, b, speed());
  }

  [[nodiscard]] Vec2<T> flat_point(const glm::dvec2& pointer_px) const {
    return Vec2<T>(maths::ball_coordinates(pointer_px, center_px_, radii_per_px_));
  }

  /// In view space. It is a unit vector, except on the skirt of a ball in perspective.
  [[nodiscard]] Vec3<T> ball_point(const glm::dvec2& pointer_px) const {
    const Vec2<T> flat = flat_point(pointer_px);
    if (options_.surface == Surface::sphere) return maths::on_sphere(flat);
    if (options_.surface == Surface::bell) return maths::on_bell(flat);
    if (is_in_perspective()) return maths::on_bell_in_perspective(flat, drag_nearness_);
    return maths::on_rounded_sphere(flat, static_cast<T>(options_.border));
  }

  [[nodiscard]] const char* surface_formula() const {
    if (options_.surface == Surface::sphere) return "unit(p, z), z = √(1 − |p|²), or 0 outside";
    if (options_.surface == Surface::bell)
      return "unit(p, z), z = √(1 − |p|²), or 1/(2|p|) past 1/√2";
    if (is_in_perspective())
      return "where the ray (p·(1 − kz), z) meets the sphere, or z = 1/(2r) below 1/√2";
    return "unit(p, z), z = √(1 − |p|²), or an arc down to 0 at |p| = 1 + border";
  }

  Vec3<T> anchor_point_{0, 0, 1};
  Quaternion anchor_q_{1, 0, 0, 0};
  glm::dvec2 anchor_px_{0};
  glm::dvec2 radii_per_px_{0};
  glm::dvec2 center_px_{0};
  glm::dvec2 radii_px_{0};
  T drag_nearness_ = 0;
  Options options_;
  Viewport viewport_;
  Lens lens_;
};

#ifdef ORBITLAB_COMPILED
extern template class StrategyCamera<Navigator<TrackballRotation<float>>>;
extern template class StrategyCamera<Navigator<TrackballRotation<double>>>;
#endif

}  // namespace detail

template <class T = float>
using TrackballCamera = detail::NavigatedCamera<detail::TrackballRotation<T>>;

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
