// A camera in a probe's hands. Nothing that it says is trusted: every pose is checked, rest is
// judged by watching it, and what it throws is caught.
#pragma once

#include "orbitlab/measure/detail/probe_run.hpp"
#include "orbitlab/measure/gesture.hpp"
#include "orbitlab/measure/measured_camera.hpp"

namespace orbitlab::detail {

/// Less than this is no turn: it is above the jitter of a float, and far below every bound.
inline constexpr double least_turn_deg = 1e-4;

/// Why nothing can be drawn from `view`; null if something can.
inline const char* flaw_of(const View& view) {
  const Pose& pose = view.pose;
  if (!std::isfinite(distance_of(pose)) || !is_finite(pose.up)) return "the pose is not finite";
  if (!(distance_of(pose) > 0)) return "the eye is on the target";
  if (pose.up == glm::dvec3(0)) return "the up vector is zero";
  if (are_parallel(pose.up, pose.eye - pose.target)) return "up lies along the line of sight";
  return is_valid(view.lens) ? nullptr : "the field of view is not between 0° and 180°";
}

class ProbedCamera {
 public:
  struct Handling {
    bool reported = true;  ///< A camera that only scouts the way keeps its steps to itself.
    bool with_twin = false;
    std::uint64_t steps_per_check = 1;
  };

  ProbedCamera(ProbeRun& run, const Setup& setup) : ProbedCamera(run, setup, Handling{}) {}

  ProbedCamera(ProbeRun& run, const Setup& setup, const Handling& handling)
      : run_(&run), handling_(handling), setup_(setup), measured_(made()) {
    send(Event::resize(setup.viewport));
    restart();
  }

  [[nodiscard]] const ProbeMoment& moment() const { return moment_; }
  [[nodiscard]] double now_s() const { return clock_.now_s(); }
  [[nodiscard]] const Viewport& viewport() const { return setup_.viewport; }
  [[nodiscard]] glm::dvec2 center_px() const { return viewport().center_px(); }
  /// The goal view as it was last checked.
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Basis basis() const { return basis_of(view_.pose); }
  /// As the camera took it, which may be rounded or levelled.
  [[nodiscard]] const Pose& start() const { return start_; }
  [[nodiscard]] double turn_deg() const { return angle_between_deg(basis_of(start_), basis()); }

  /// How the camera has turned, as seen from its start, so that trials from other starts compare.
  [[nodiscard]] Basis turn_to(const View& reached) const {
    const Basis from = basis_of(start_);
    const Basis to = basis_of(reached.pose);
    return {.right = from.to_local(to.right),
            .up = from.to_local(to.up),
            .back = from.to_local(to.back)};
  }

  /// Whether the goal view is still that of the start, as far as anyone could see.
  [[nodiscard]] bool is_at_start() const {
    return look_alike({.pose = start_, .lens = setup_.view.lens}, view_);
  }

  /// Runs the camera's own code.
  template <class Question>
  [[nodiscard]] auto ask(const Question& question) const {
    return guarded([&] { return question(measured_); });
  }

  [[nodiscard]] Capabilities capabilities() const {
    return ask([](const MeasuredCamera& both) { return both.camera().capabilities(); });
  }

  /// A camera that ignores drags would otherwise pass most probes.
  void require_a_turn() const {
    if (!has_turned_) throw CannotMeasure("the drags do not turn the camera");
  }

  /// Begins another trial from the setup's view.
  void restart() {
    if (!try_view(setup_.view)) throw CannotMeasure(refusal);
  }

  bool try_view(const View& wanted) {
    begin_step(wanted);
    const bool taken = guarded([&] { return measured_.set_view(wanted); });
    check();
    start_ = view_.pose;
    return taken;
  }

  void send(const Event& event) {
    hand_over(event);
    if (++unchecked_steps_ < handling_.steps_per_check) return;
    check();
    if (!has_turned_ && moment_.events > 1) has_turned_ = turn_deg() > least_turn_deg;
  }

  /// Only the pose that would be drawn is read: a camera in another process answers each read.
  void send_and_draw(const Event& event) {
    hand_over(event);
    send(Event::frame());
  }

  /// A frame follows each move of a gesture, and `after_frame` is then called.
  template <class Look>
  void play(Gesture gesture, const Look& after_frame) {
    gesture.play([&](const Event& event) {
      if (event.kind == EventKind::move) return hand_over(event);
      send(event);
      if (event.kind == EventKind::frame) after_frame();
    });
  }

  /// Draws frames until the picture stands still, at 60 Hz without times unless a rate is given.
  /// A camera that says that it moves must stand still for longer to be disbelieved.
  /// Gives how many degrees the picture turned on the way, whole turns included.
  double come_to_rest(std::optional<double> rate_hz = std::nullopt) {
    constexpr double patience_s = 300;
    const double hz = rate_hz.value_or(1 / default_frame_s);
    View anchor = shown_view();
    double still_s = 0;
    double turned_deg = 0;
    for (int frame = 0; frame < patience_s * hz; ++frame) {
      send(rate_hz ? Event::frame().at(now_s() + 1 / hz) : Event::frame());
      const View shown = shown_view();
      still_s += 1 / hz;
      if (!look_alike(anchor, shown)) {
        turned_deg += angle_between_deg(basis_of(anchor.pose), basis_of(shown.pose));
        anchor = shown;
        still_s = 0;
      }
      const bool says_moving = guarded([&] { return measured_.camera().is_moving(); });
      if (still_s > (says_moving ? 1 : 0.125)) {
        check();
        return turned_deg;
      }
    }
    throw CameraBreakdown("it is still moving after five minutes of frames", moment_);
  }

  /// A straight drag whose hand waits for the camera before it lets go, so that nothing coasts.
  void drag(DragKind kind, const glm::dvec2& from_px, const glm::dvec2& by_px, int moves) {
    send(Event::press(kind, from_px));
    for (int k = 1; k <= moves; ++k) {
      send_and_draw(Event::move(from_px + by_px * (static_cast<double>(k) / moves)));
    }
    let_go_gently();
  }

  void let_go_gently() {
    come_to_rest();
    send(Event::release());
    come_to_rest();
  }

  /// What would be drawn now. Throws CameraBreakdown if nothing could be.
  [[nodiscard]] View shown_view() const {
    return checked(guarded([&] { return measured_.camera().view(); }));
  }

 private:
  static constexpr const char* refusal = "the camera refuses the start pose";

  static bool look_alike(const View& a, const View& b) {
    const double slack = to_rad(least_turn_deg) * distance_of(a.pose);
    return angle_between_deg(basis_of(a.pose), basis_of(b.pose)) < least_turn_deg &&
           glm::length(a.pose.eye - b.pose.eye) < slack &&
           glm::length(a.pose.target - b.pose.target) < slack &&
           std::abs(a.lens.fov_deg - b.lens.fov_deg) < least_turn_deg;
  }

  template <class Call>
  [[nodiscard]] std::invoke_result_t<Call> guarded(const Call& call) const {
    try {
      return call();
    } catch (const CameraFailure& failure) {
      run_->lose_a_camera();
      throw CameraBreakdown(failure.what(), moment_);
    } catch (const std::exception& error) {
      throw CameraBreakdown("the camera threw " + in_quotes(error.what()), moment_);
    } catch (...) {
      throw CameraBreakdown("the camera threw", moment_);
    }
  }

  [[nodiscard]] MeasuredCamera made() const {
    const CameraFactory& factory = run_->factory();
    std::unique_ptr<Camera> camera = guarded(factory.make);
    if (!camera) throw CannotMeasure("the factory made no camera");
    if (!guarded([&] { return camera->set_up(setup_); })) throw CannotMeasure(refusal);
    CameraFactory once{.make = [&] { return std::move(camera); }};
    if (handling_.with_twin) once.make_twin = factory.make_twin;
    return guarded([&] {
      MeasuredCamera measured(once, setup_);
      // A camera that turns by itself would never come to rest.
      if (measured.camera().parameter("auto_rotate")) measured.set_parameter("auto_rotate", 0);
      return measured;
    });
  }

  template <class Step>
  void begin_step(const Step& step) {
    run_->count_step();
    if (handling_.reported) run_->report(step);
    ++moment_.steps;
  }

  void hand_over(const Event& event) {
    begin_step(event);
    if (event.kind != EventKind::frame) {
      ++moment_.events;
      moment_.last_event = event;
    }
    if (!is_degenerate(event)) clock_.advance(event);
    guarded([&] { measured_.handle(event); });
  }

  [[nodiscard]] View checked(const View& given) const {
    if (const char* flaw = flaw_of(given)) throw CameraBreakdown(flaw, moment_);
    return given;
  }

  void check() {
    unchecked_steps_ = 0;
    view_ = checked(guarded([&] { return measured_.camera().goal_view(); }));
  }

  ProbeRun* run_;
  Handling handling_;
  Setup setup_;
  ProbeMoment moment_;
  MeasuredCamera measured_;
  Clock clock_;
  View view_;
  Pose start_;
  std::uint64_t unchecked_steps_ = 0;
  bool has_turned_ = false;
};

/// Holds if `value` is under `bound`, and otherwise fails where the camera is now.
inline ProbeFinding under_bound(double value, double bound, const ProbedCamera& camera,
                                std::string note = {}) {
  ProbeFinding finding{.value = value, .note = std::move(note)};
  if (!(value < bound)) finding.failure = camera.moment();
  return finding;
}

}  // namespace orbitlab::detail
