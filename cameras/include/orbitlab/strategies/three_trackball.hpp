// The behaviour of three.js TrackballControls 0.187, checked against recordings of the real thing.
// Events only note where the pointer is. All motion happens once per frame, whatever the frame's
// length, so the damping depends on the frame rate. That is kept on purpose.
// The law of its rotation is in maths/three_trackball.hpp.
//
//   orbitlab::ThreeTrackballOptions options;
//   options.static_moving = true;
//   orbitlab::ThreeTrackballCamera<float> camera(options);
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <utility>

#include "orbitlab/detail/rounding.hpp"
#include "orbitlab/detail/shift_rounding.hpp"
#include "orbitlab/detail/strategy_camera.hpp"
#include "orbitlab/navigation/detail/easing.hpp"
#include "orbitlab/navigation/detail/option_descriptions.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"
#include "orbitlab/navigation/projection.hpp"
#include "orbitlab/strategies/detail/three_motion.hpp"
#include "orbitlab/strategies/detail/three_move_recorder.hpp"

namespace orbitlab {

struct ThreeTrackballOptions {
  double rotate_speed = 1;
  bool no_rotate = false;

  double pan_speed = 0.3;
  bool no_pan = false;

  double zoom_speed = 1.2;
  bool no_zoom = false;
  double min_distance = 0;  ///< In scene radii.
  double max_distance = std::numeric_limits<double>::infinity();

  bool static_moving = false;
  double damping = 0.2;  ///< Per frame.

  /// A float camera rounds what it stores to this many bits (8 to 24): a spec's `precision=bN`.
  int stored_bits = detail::float_bits;
};

namespace detail {

constexpr void describe_options(OptionTable<ThreeTrackballOptions>& table) {
  using Options = ThreeTrackballOptions;
  describe_speeds(table);
  table.begin_group("Feel");
  table.add(&Options::static_moving,
            {.key = "static_moving",
             .label = "Static",
             .help = "No damping: the camera stops when the pointer does."});
  table.add(&Options::damping,
            {.key = "damping",
             .label = "Damping",
             .help = "How much of the motion dies in each frame, however long the frame is.",
             .unit = "/frame"});
  describe_distance_limits(table);
  table.add(&Options::no_rotate,
            {.key = "no_rotate", .label = "No rotate", .help = "Rotate drags do nothing."});
  table.add(&Options::no_zoom,
            {.key = "no_zoom", .label = "No zoom", .help = "Zoom drags and the wheel do nothing."});
  table.add(&Options::no_pan,
            {.key = "no_pan", .label = "No pan", .help = "Pan drags do nothing."});
  table.only_with("damping", "static_moving", {"false"});
  table.only_with("rotate_speed", "no_rotate", {"false"});
  table.only_with("pan_speed", "no_pan", {"false"});
  table.only_with("zoom_speed", "no_zoom", {"false"});
}

/// The whole camera as a plain value. It has the members of Navigator, and their meanings.
template <class T>
class ThreeTrackball {
 public:
  using Options = ThreeTrackballOptions;
  using State = VectorState<T>;
  using Recorder = ThreeMoveRecorder<T>;
  static constexpr std::string_view name = "three-trackball";
  static constexpr bool stores_more_than_its_view = false;

  explicit ThreeTrackball(const Options& initial) : options_(initial) { check_distance(); }

  void handle(const Event& event, Recorder* recorder = nullptr) {
    if (is_degenerate(event)) return;
    const double passed_s = clock_.advance(event);
    if (easing_.is_active()) easing_.advance(passed_s, {}, goal_view(), world_, {});
    switch (event.kind) {
      case EventKind::move: move_pointer(event.position_px, recorder); break;
      case EventKind::frame: run_frame(recorder); break;
      case EventKind::press: press(event); break;
      case EventKind::release: drag_.active = false; break;
      case EventKind::cancel: cancel(); break;
      case EventKind::wheel: turn_wheel(event.notches); break;
      case EventKind::resize:
        viewport_ = {.width_px = event.position_px.x, .height_px = event.position_px.y};
        anchor_drag();
        break;
      case EventKind::translate: translate(event.vector); break;
      default: break;
    }
  }

  [[nodiscard]] View view() const { return easing_.view(goal_view(), world_); }
  [[nodiscard]] View goal_view() const { return {.pose = state_.pose(), .lens = lens_}; }
  [[nodiscard]] glm::mat4 view_matrix() const { return orbitlab::view_matrix(view().pose); }
  [[nodiscard]] bool is_moving() const { return is_settling(); }
  [[nodiscard]] bool is_settling() const { return easing_.is_active() || has_frame_to_run(); }

  /// Keeps `up` as it is given, perpendicular or not, unless it lies along the line of sight.
  bool set_view(const View& wanted) {
    const Pose& pose = wanted.pose;
    State next{.eye = Vec3<T>(pose.eye), .target = Vec3<T>(pose.target), .up = Vec3<T>(pose.up)};
    if (are_parallel(pose.up, pose.eye - pose.target) || !try_set(next)) {
      next.up = Vec3<T>(basis_of(pose).up);
      if (!try_set(next)) return false;
    }
    lens_ = wanted.lens;
    motion_.stop();
    easing_.stop();
    shift_rounding_ = {};
    check_distance();
    return true;
  }
  void focus_within_limits(const glm::dvec3& point) {
    View wanted = focused(goal_view(), point);
    const double distance = allowed_distance(distance_of(wanted.pose));
    wanted.pose = detail::pose_of(basis_of(wanted.pose), point, distance);
    if (is_valid(wanted)) set_view(wanted);
  }
  void set_lens(const Lens& lens) { lens_ = lens; }
  void begin_transition(const View& shown, double duration_s) {
    easing_.begin_transition(shown, duration_s);
  }

  [[nodiscard]] const Options& options() const { return options_; }
  void set_options(const Options& wanted) {
    options_ = wanted;
    try_set(state_);  // Rounds it to the new `stored_bits`.
    check_distance();
  }
  void set_world(const World& world) {
    world_ = world;
    check_distance();
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] static std::optional<glm::dvec3> pivot() { return std::nullopt; }
  [[nodiscard]] static std::optional<Ball> ball() { return std::nullopt; }
  [[nodiscard]] double basis_error() const { return state_.basis_error(); }
  [[nodiscard]] Capabilities capabilities() const {
    return {.pan = !options_.no_pan, .zoom = !options_.no_zoom, .translate = true};
  }

 private:
  using Motion = ThreeMotion<T, Options>;

  [[nodiscard]] double allowed_distance(double distance) const {
    return std::min(std::max(distance, options_.min_distance * world_.scene_radius),
                    options_.max_distance * world_.scene_radius);
  }

  /// The next frame brings the eye back within its limits. That leaves it a few ulps to either
  /// side, which must not count as outside when the view is restored.
  void check_distance() {
    const Pose pose = state_.pose();
    const double ulp =
        last_place_of<T>(glm::abs(pose.eye) + glm::abs(pose.target), options_.stored_bits);
    const double distance = distance_of(pose);
    is_out_of_limits_ = std::abs(allowed_distance(distance) - distance) > 4 * ulp;
  }

  [[nodiscard]] bool has_frame_to_run() const {
    return is_out_of_limits_ || motion_.has_motion_left(options_);
  }

  void translate(const glm::dvec3& by) {
    const Vec3<T> shift(
        shift_rounding_.rounded(by, state_.pose(), significant_bits<T>(options_.stored_bits)));
    if (try_set({.eye = state_.eye + shift, .target = state_.target + shift, .up = state_.up})) {
      easing_.translate(by);
    }
  }

  void press(const Event& event) {
    if (viewport_.is_empty()) return;
    drag_ = Drag::begun_by(event);
    drag_.active = is_enabled(drag_.kind);
    if (drag_.active) motion_.stroke(drag_.kind) = {.from = stroke_point(), .to = stroke_point()};
  }

  void move_pointer(const glm::dvec2& to_px, Recorder* recorder) {
    if (!drag_.active || to_px == drag_.pointer_px) return;
    const glm::dvec2 from_px = std::exchange(drag_.pointer_px, to_px);
    if (drag_.needs_anchor || viewport_.is_empty() || !is_enabled(drag_.kind)) {
      drag_.needs_anchor = viewport_.is_empty();
      anchor_drag();
      return;
    }
    auto& stroke = motion_.stroke(drag_.kind);
    if (recorder != nullptr && drag_.kind == DragKind::rotate) {
      recorder->record_move(from_px, to_px, /*is_first_of_frame=*/stroke.from == stroke.to);
    }
    stroke.to = stroke_point();
    note_input();
  }

  void run_frame(Recorder* recorder) {
    if (recorder != nullptr && !options_.no_rotate) {
      const auto& stroke = motion_.stroke(DragKind::rotate);
      recorder->record_frame(stroke.from, stroke.to, state_.vectors(),
                             static_cast<T>(options_.rotate_speed));
    }
    if (easing_.is_active() && has_frame_to_run()) easing_.follow_from(view());
    const bool has_moved =
        has_frame_to_run() && try_set(motion_.stepped(state_, options_, world_.scene_radius));
    if (!has_moved || stops_after_frame_) motion_.stop();
    is_out_of_limits_ = false;
    has_unshown_input_ = false;
    stops_after_frame_ = false;
  }

  void cancel() {
    drag_.active = false;
    // A move that no frame has shown yet still counts.
    stops_after_frame_ = has_unshown_input_;
    if (!has_unshown_input_) motion_.stop();
  }

  void turn_wheel(double notches) {
    if (options_.no_zoom || viewport_.is_empty() || notches == 0) return;
    motion_.stroke(DragKind::zoom).from.y += static_cast<T>(Motion::wheel_notch * notches);
    note_input();
  }

  void note_input() {
    has_unshown_input_ = true;
    stops_after_frame_ = false;
  }

  bool try_set(State next) {
    round_state(next, options_.stored_bits);
    if (!next.is_sound() || !is_usable(next.pose())) return false;
    state_ = next;
    return true;
  }

  [[nodiscard]] bool is_enabled(DragKind kind) const {
    switch (kind) {
      case DragKind::rotate: return !options_.no_rotate;
      case DragKind::pan: return !options_.no_pan;
      case DragKind::zoom: return !options_.no_zoom;
      case DragKind::look:
      case DragKind::roll: break;
    }
    return false;
  }

  /// The pointer, in the coordinates that three.js uses for the present kind of drag.
  [[nodiscard]] Vec2<T> stroke_point() const {
    const glm::dvec2 size_px = viewport_.size_px();
    if (drag_.kind != DragKind::rotate) return Vec2<T>(drag_.pointer_px / size_px);
    return Vec2<T>(maths::three_coordinates(drag_.pointer_px, size_px));
  }

  /// Moves both ends of the stroke alike, so that what is pending stays and nothing is added.
  void anchor_drag() {
    if (!drag_.active || viewport_.is_empty()) return;
    auto& stroke = motion_.stroke(drag_.kind);
    const Vec2<T> point = stroke_point();
    if (point != stroke.to) stroke = {.from = point - stroke.pending(), .to = point};
  }

  Options options_;
  World world_;
  Viewport viewport_;
  State state_;
  Lens lens_;
  Clock clock_;
  Drag drag_;
  Motion motion_;
  bool has_unshown_input_ = false;
  bool stops_after_frame_ = false;
  bool is_out_of_limits_ = false;
  ShiftRounding shift_rounding_;
  Easing easing_;
};

#ifdef ORBITLAB_COMPILED
extern template class StrategyCamera<ThreeTrackball<float>>;
extern template class StrategyCamera<ThreeTrackball<double>>;
#endif

}  // namespace detail

template <class T = float>
using ThreeTrackballCamera = detail::StrategyCamera<detail::ThreeTrackball<T>>;

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
