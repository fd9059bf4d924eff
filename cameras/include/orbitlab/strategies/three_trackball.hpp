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

#include "orbitlab/detail/configured_camera.hpp"
#include "orbitlab/navigation/detail/easing.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"
#include "orbitlab/strategies/detail/three_motion.hpp"
#include "orbitlab/strategies/detail/three_remembered_turn.hpp"

namespace orbitlab {

struct ThreeTrackballOptions {
  double rotate_speed = 1;
  double pan_speed = 0.3;
  double zoom_speed = 1.2;
  bool static_moving = false;
  double damping = 0.2;     ///< Per frame.
  double min_distance = 0;  ///< In scene radii.
  double max_distance = std::numeric_limits<double>::infinity();
  bool no_rotate = false;
  bool no_zoom = false;
  bool no_pan = false;
  /// A float camera rounds what it stores to this many bits (8 to 24): a spec's `precision=bN`.
  int stored_bits = detail::float_bits;
};

namespace detail {

ORBITLAB_DETAIL_COLD inline void describe_options(OptionTable<ThreeTrackballOptions>& table) {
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

}  // namespace detail

template <class T = float>
class ThreeTrackballCamera final : public detail::ConfiguredCamera<ThreeTrackballOptions> {
 public:
  static constexpr std::string_view strategy_name = "three-trackball";

  /// Throws Error for an option that is out of range.
  explicit ThreeTrackballCamera(const Options& initial = {}) : ConfiguredCamera(initial) {}

  [[nodiscard]] View view() const override { return easing_.view(goal_view(), world()); }
  [[nodiscard]] View goal_view() const override { return {.pose = state_.pose(), .lens = lens_}; }
  [[nodiscard]] bool is_moving() const override {
    return easing_.is_active() || motion_.is_visible(options());
  }

  /// Keeps `up` as it is given, perpendicular or not, unless it lies along the line of sight.
  bool set_view(const View& wanted) override {
    if (!is_valid(wanted)) return false;
    const Pose& pose = wanted.pose;
    State next{.eye = detail::Vec3<T>(pose.eye),
               .target = detail::Vec3<T>(pose.target),
               .up = detail::Vec3<T>(pose.up)};
    if (detail::are_parallel(pose.up, pose.eye - pose.target) || !commit(next)) {
      next.up = detail::Vec3<T>(basis_of(pose).up);
      if (!commit(next)) return false;
    }
    lens_ = wanted.lens;
    motion_.stop();
    easing_.stop();
    return true;
  }

  void animate_from(const View& shown, double duration_s) override {
    easing_.begin_transition(shown, duration_s);
  }

  bool set_lens(const Lens& lens) override {
    if (is_valid(lens)) lens_ = lens;
    return is_valid(lens);
  }

  [[nodiscard]] Capabilities capabilities() const override {
    return {.pan = !options().no_pan, .zoom = !options().no_zoom};
  }
  [[nodiscard]] std::vector<StoredNumbers> stored_numbers() const override {
    return detail::named_numbers(state_);
  }
  [[nodiscard]] std::optional<double> basis_error() const override { return state_.basis_error(); }

  void set_explaining(bool explains) override {
    // Moves that await their frame were not noted, so that frame cannot be explained.
    if (explains && !explains_) rotate_from_px_.reset();
    explains_ = explains;
    if (!explains) last_turn_.reset();
  }

  /// It turns only in frames, so this is the last frame that had a move, with all its moves as one.
  [[nodiscard]] std::optional<Explanation> explanation() const override {
    if (!last_turn_) return std::nullopt;
    return last_turn_->explanation();
  }

 protected:
  // Flattened, since the calls to small vector functions would cost more than their work.
  ORBITLAB_DETAIL_FLATTEN void on_event(const Event& event) override {
    if (detail::is_degenerate(event)) return;
    const double passed_s = clock_.advance(event);
    if (easing_.is_active()) easing_.advance(passed_s, {}, goal_view(), world(), std::nullopt);
    switch (event.kind) {
      case EventKind::move: move_to(event.position_px); break;
      case EventKind::frame: run_frame(); break;
      case EventKind::press: press(event); break;
      case EventKind::release: drag_.active = false; break;
      case EventKind::cancel:
        drag_.active = false;
        // A move that no frame has shown yet still counts.
        stops_after_frame_ = has_unshown_input_;
        if (!has_unshown_input_) motion_.stop();
        break;
      case EventKind::wheel:
        if (options().no_zoom || viewport().is_empty() || event.notches == 0) break;
        motion_.stroke(DragKind::zoom).from.y +=
            static_cast<T>(Motion::wheel_notch * event.notches);
        note_input();
        break;
      case EventKind::resize: anchor_drag(); break;
      default: break;
    }
  }

  void on_options_changed() override { commit(state_); }

 private:
  using State = detail::VectorState<T>;
  using Motion = detail::ThreeMotion<T, Options>;

  bool commit(State next) {
    detail::round_state(next, options().stored_bits);
    if (!next.is_sound() || !detail::is_usable(next.pose())) return false;
    state_ = next;
    return true;
  }

  void remember_turn() {
    const auto& stroke = motion_.stroke(DragKind::rotate);
    if (!rotate_from_px_ || options().no_rotate || stroke.pending() == detail::Vec2<T>(0)) return;
    last_turn_ = {.from_px = *rotate_from_px_,
                  .to_px = rotate_to_px_,
                  .from = stroke.from,
                  .to = stroke.to,
                  .before = state_.vectors(),
                  .speed = static_cast<T>(options().rotate_speed)};
  }

  void run_frame() {
    if (explains_) [[unlikely]]
      remember_turn();
    if (!commit(motion_.stepped(state_, options(), world().scene_radius)) || stops_after_frame_) {
      motion_.stop();
    }
    has_unshown_input_ = false;
    stops_after_frame_ = false;
  }

  void note_input() {
    has_unshown_input_ = true;
    stops_after_frame_ = false;
  }

  [[nodiscard]] bool is_enabled(DragKind kind) const {
    if (kind == DragKind::rotate) return !options().no_rotate;
    return kind == DragKind::pan ? !options().no_pan : !options().no_zoom;
  }

  [[nodiscard]] detail::Vec2<T> stroke_point() const {
    const glm::dvec2 size = viewport().size_px();
    const glm::dvec2& at = drag_.pointer_px;
    if (drag_.kind != DragKind::rotate) return detail::Vec2<T>(at / size);
    return detail::Vec2<T>(maths::three_coordinates(at, size));
  }

  void press(const Event& event) {
    if (viewport().is_empty()) return;
    drag_ = detail::Drag::begun_by(event);
    drag_.active = is_enabled(drag_.kind);
    if (drag_.active) motion_.stroke(drag_.kind) = {.from = stroke_point(), .to = stroke_point()};
  }

  void move_to(const glm::dvec2& to_px) {
    if (!drag_.active || to_px == drag_.pointer_px) return;
    const glm::dvec2 from_px = std::exchange(drag_.pointer_px, to_px);
    if (drag_.lost || viewport().is_empty() || !is_enabled(drag_.kind)) {
      drag_.lost = viewport().is_empty();
      anchor_drag();
      return;
    }
    auto& stroke = motion_.stroke(drag_.kind);
    if (explains_ && drag_.kind == DragKind::rotate) [[unlikely]] {
      if (stroke.from == stroke.to) rotate_from_px_ = from_px;
      rotate_to_px_ = to_px;
    }
    stroke.to = stroke_point();
    note_input();
  }

  /// Moves both ends of the stroke alike, so that what is pending stays and nothing is added.
  void anchor_drag() {
    if (!drag_.active || viewport().is_empty()) return;
    auto& stroke = motion_.stroke(drag_.kind);
    const detail::Vec2<T> point = stroke_point();
    if (point != stroke.to) stroke = {.from = point - stroke.pending(), .to = point};
  }

  State state_;
  Motion motion_;
  detail::Drag drag_;
  detail::Clock clock_;
  bool has_unshown_input_ = false;
  bool stops_after_frame_ = false;
  Lens lens_;
  detail::Easing easing_;
  /// The ends of the rotate stroke in pixels, which only an explanation needs.
  std::optional<glm::dvec2> rotate_from_px_;
  glm::dvec2 rotate_to_px_{0};
  bool explains_ = false;
  std::optional<detail::ThreeRememberedTurn<T>> last_turn_;
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
