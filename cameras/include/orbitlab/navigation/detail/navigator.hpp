// A whole camera as a plain value: it takes events, and gives the view to draw.
//
// Input moves the goal, which is a StoredView. The picture follows the goal through an Easing. Each
// event first lets time pass for whatever moves by itself, and then has its own effect.
#pragma once

#include "orbitlab/navigation/detail/auto_rotation.hpp"
#include "orbitlab/navigation/detail/coasting.hpp"
#include "orbitlab/navigation/detail/drag_velocity.hpp"
#include "orbitlab/navigation/detail/easing.hpp"
#include "orbitlab/navigation/detail/move_recorder.hpp"
#include "orbitlab/navigation/detail/pan.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"
#include "orbitlab/navigation/detail/zoom.hpp"

namespace orbitlab::detail {

template <Rotation Law>
class Navigator {
 public:
  using Options = typename Law::Options;
  using State = typename StoredView<Law>::State;
  using Recorder = MoveRecorder<Law>;
  static constexpr std::string_view name = Law::name;
  static constexpr bool stores_more_than_its_view = true;

  explicit Navigator(const Options& initial) : goal_({initial, World{}, Viewport{}}) {}

  /// `recorder` is given each move of a rotate drag. It may be null.
  void handle(const Event& event, Recorder* recorder = nullptr) {
    if (is_degenerate(event)) return;
    const double passed_s = clock_.advance(event);
    if (is_settling() || options().auto_rotate != 0) pass_time(passed_s, event.time_s.has_value());
    if (event.kind == EventKind::move) {
      move_pointer(event.position_px, recorder);
    } else if (event.kind != EventKind::frame) {
      handle_occasional(event);
    }
  }

  [[nodiscard]] View view() const {
    return easing_.view(goal_.view(), goal_.world(), goal_.limits());
  }
  [[nodiscard]] View goal_view() const { return goal_.view(); }

  [[nodiscard]] ORBITLAB_DETAIL_FLATTEN glm::mat4 view_matrix() const {
    if constexpr (HasOwnViewMatrix<Law>) {
      if (!easing_.is_active() && !state().has_pivot && goal_.law().has_view_matrix()) {
        return goal_.law().view_matrix(state().rotation);
      }
    }
    return matrix_from_pose();
  }

  [[nodiscard]] bool is_settling() const { return easing_.is_active() || coasting_.is_active(); }
  [[nodiscard]] bool is_moving() const {
    return is_settling() || (options().auto_rotate != 0 && !drag_.active);
  }

  /// The view must be valid. False, with nothing changed, if the Rotation cannot store it.
  bool set_view(const View& wanted) {
    if (!goal_.set_view(wanted)) return false;
    easing_.stop();
    coasting_.stop();
    restart_drag();
    return true;
  }
  void set_lens(const Lens& lens) { goal_.set_lens(lens); }
  void begin_transition(const View& shown, double duration_s) {
    easing_.begin_transition(shown, duration_s);
  }

  /// Call this before moving the goal: it starts or prolongs smoothing, and returns the goal.
  StoredView<Law>& begin_step() {
    if (easing_.is_active() || options().smoothing > 0) smooth_next_step();
    return goal_;
  }

  [[nodiscard]] const Options& options() const { return goal_.options(); }
  void set_options(const Options& wanted) { configure({wanted, goal_.world(), goal_.viewport()}); }

  /// Keeps the view, the pivot and the centre of `pan_limit`.
  void set_world(const World& world) {
    const StoredView<Law> before = goal_;
    configure({options(), world, goal_.viewport()});
    // A Rotation may store its angles relative to the world's up, so the view is stored again.
    if (world.up == before.world().up || !set_view(before.view())) return;
    set_pivot(goal_, before.pivot());
    goal_.set_pan_center(before.pan_center());
  }

  /// Restores the stored numbers and the centre of `pan_limit` that were saved with a view. Call
  /// `set_view` with that view first. `saved` may be null.
  void resume(const State* saved, const std::optional<glm::dvec3>& saved_pan_center) {
    // The state may have been saved under other options, so `configure` adapts it to these.
    if (saved != nullptr && goal_.try_set(*saved)) goal_.configure(goal_.context());
    const bool has_center = saved_pan_center && is_finite(*saved_pan_center);
    goal_.set_pan_center(has_center ? *saved_pan_center : goal_.pose().target);
    restart_drag();
  }

  [[nodiscard]] const State& state() const { return goal_.state(); }
  [[nodiscard]] Pose pose_of(const State& other) const { return goal_.pose_of(other); }
  [[nodiscard]] std::optional<glm::dvec3> pivot() const { return goal_.pivot(); }
  [[nodiscard]] const glm::dvec3& pan_center() const { return goal_.pan_center(); }
  [[nodiscard]] std::optional<Ball> ball() const { return goal_.law().ball(); }
  [[nodiscard]] double basis_error() const { return goal_.law().basis_error(state().rotation); }
  [[nodiscard]] Capabilities capabilities() const {
    return {.pivot = true, .holds_roll = goal_.law().holds_roll()};
  }

 private:
  void move_pointer(const glm::dvec2& to_px, Recorder* recorder) {
    const glm::dvec2 from_px = drag_.pointer_px;
    if (!drag_.active || to_px == from_px) return;
    drag_.pointer_px = to_px;
    if (drag_.needs_anchor || is_viewport_empty_) {
      drag_.needs_anchor = is_viewport_empty_;
      anchor_drag();
      return;
    }
    if (drag_.kind != DragKind::rotate) return pan_or_zoom(from_px, to_px);
    if (recorder != nullptr) recorder->record(goal_, from_px, to_px);
    drag_rotation(begin_step(), from_px, to_px);
    if (options().inertia > 0) measure_turn(from_px, to_px);
  }

  [[nodiscard]] ORBITLAB_DETAIL_NOINLINE glm::mat4 matrix_from_pose() const {
    return orbitlab::view_matrix(view().pose);
  }

  ORBITLAB_DETAIL_BEGIN_COLD

  // Events.

  /// Every kind but moves and frames.
  ORBITLAB_DETAIL_NOINLINE void handle_occasional(const Event& event) {
    switch (event.kind) {
      case EventKind::press: press(event); break;
      case EventKind::release: release(); break;
      case EventKind::cancel: cancel(); break;
      case EventKind::wheel: turn_wheel(event); break;
      case EventKind::pivot: set_pivot(goal_, event.point); break;
      case EventKind::resize: resize({event.position_px.x, event.position_px.y}); break;
      default: break;
    }
  }

  void press(const Event& event) {
    if (is_viewport_empty_) return;
    drag_ = Drag::begun_by(event);
    press_px_ = event.position_px;
    coasting_.stop();
    restart_drag();
  }

  void release() {
    if (drag_.active && options().inertia > 0) {
      coasting_.start(drag_.kind, velocity_.amount_per_s(clock_.now_s()), options().inertia);
    }
    drag_.active = false;
  }

  void cancel() {
    drag_.active = false;
    coasting_.stop();
  }

  void turn_wheel(const Event& event) {
    if (is_viewport_empty_ || event.notches == 0) return;
    Zoom<Law>(begin_step(), easing_.is_in_transition())
        .by_notches(event.notches, event.position_px, event.point);
  }

  /// The goal keeps the last viewport that was not empty.
  void resize(const Viewport& viewport) {
    is_viewport_empty_ = viewport.is_empty();
    if (is_viewport_empty_ || viewport == goal_.viewport()) return;
    configure({options(), goal_.world(), viewport});
  }

  // Drags.

  ORBITLAB_DETAIL_NOINLINE void pan_or_zoom(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    const bool pans = drag_.kind == DragKind::pan;
    const glm::dvec3 amount(pans ? pan_amount_px(goal_, from_px, to_px) : to_px - from_px, 0);
    step(drag_.kind, amount);
    if (options().inertia > 0) velocity_.add(clock_.now_s(), amount, from_px, to_px);
  }

  ORBITLAB_DETAIL_NOINLINE void measure_turn(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    const auto turn_rad = goal_.law().turn_of(goal_.inverted(from_px), goal_.inverted(to_px));
    velocity_.add(clock_.now_s(), glm::dvec3(turn_rad), from_px, to_px);
  }

  /// Moves the goal, for a drag or its coasting. `amount` is in radians for a rotate drag, and in
  /// pixels for the others.
  void step(DragKind kind, const glm::dvec3& amount) {
    StoredView<Law>& goal = begin_step();
    if (amount == glm::dvec3(0)) return;
    switch (kind) {
      case DragKind::rotate: turn(goal, amount); break;
      case DragKind::pan: pan(goal, glm::dvec2(amount)); break;
      case DragKind::zoom:
        Zoom<Law>(goal).by_notches(-amount.y / zoom_drag_px_per_notch, press_px_, std::nullopt);
        break;
    }
  }

  /// A drag that is under way goes on as if it had been pressed here and now.
  void restart_drag() {
    goal_.press();
    anchor_drag();
    velocity_.restart(clock_.now_s());
  }

  void anchor_drag() { goal_.anchor(goal_.inverted(drag_.pointer_px)); }

  // Time.

  ORBITLAB_DETAIL_NOINLINE void smooth_next_step() {
    if (easing_.is_active()) {
      easing_.prolong_smoothing();
    } else {
      easing_.begin_smoothing(goal_.view());
    }
  }

  ORBITLAB_DETAIL_NOINLINE void pass_time(double passed_s, bool is_timed) {
    if (is_settling() && passed_s > 0) coast_and_ease(passed_s);
    if (options().auto_rotate == 0) return;
    const double turning_s = auto_rotation_.time_to_turn_s(drag_.active ? 0 : passed_s, is_timed);
    if (turning_s == 0) return;
    const Pose before = easing_.is_active() ? goal_.pose() : Pose{};
    turn_about_world_up(goal_, -to_rad(options().auto_rotate) * turning_s);
    if (easing_.is_active()) easing_.move_with_goal(before, goal_.pose(), goal_.limits());
  }

  void coast_and_ease(double passed_s) {
    const Smoothing smoothing{.lag_s = options().smoothing, .mode = options().smoothing_mode};
    glm::dvec3 after_easing(0);
    if (coasting_.is_active()) {
      const glm::dvec3 amount = coasting_.advance(passed_s, options().inertia);
      const double share =
          smoothing.lag_s > 0
              ? Coasting::share_before_easing(passed_s, options().inertia, smoothing.stage_s())
              : 1;
      step(coasting_.kind(), amount * share);
      after_easing = amount * (1 - share);
    }
    if (easing_.is_active()) {
      easing_.advance(passed_s, smoothing, goal_.view(), goal_.world(), pivot(), goal_.limits());
    }
    if (after_easing != glm::dvec3(0)) step(coasting_.kind(), after_easing);
  }

  void configure(const RotationContext<Options>& context) {
    goal_.configure(context);
    if (options().auto_rotate == 0) auto_rotation_ = {};
    anchor_drag();
  }

  ORBITLAB_DETAIL_END_COLD

  StoredView<Law> goal_;
  Clock clock_;
  Drag drag_;
  glm::dvec2 press_px_{0};  ///< What a zoom drag zooms toward.
  bool is_viewport_empty_ = false;
  AutoRotation auto_rotation_;
  Coasting coasting_;
  Easing easing_;
  DragVelocity velocity_;
};

}  // namespace orbitlab::detail
