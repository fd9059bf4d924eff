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
#include "orbitlab/navigation/detail/travel.hpp"
#include "orbitlab/navigation/detail/zoom.hpp"

namespace orbitlab::detail {

template <Rotation R>
class Navigator {
 public:
  using Options = typename R::Options;
  using State = typename StoredView<R>::State;
  using Recorder = MoveRecorder<R>;
  static constexpr std::string_view name = R::name;
  static constexpr bool stores_more_than_its_view = true;

  explicit Navigator(const Options& initial) : goal_({initial, World{}, Viewport{}}) {}

  /// `recorder` is given each move of a rotate drag. It may be null.
  void handle(const Event& event, Recorder* recorder = nullptr) {
    if (is_degenerate(event)) return;
    const double passed_s = clock_.advance(event);
    if (is_settling() || travel_.is_held() || options().auto_rotate != 0) {
      pass_time(passed_s, event.time_s.has_value());
    }
    if (event.kind == EventKind::move) {
      move_pointer(event.position_px, recorder);
    } else if (event.kind != EventKind::frame) {
      handle_occasional(event);
    }
  }

  [[nodiscard]] ORBITLAB_DETAIL_NOINLINE View view() const {
    return easing_.view(goal_.view(), goal_.world(), goal_.limits());
  }
  [[nodiscard]] View goal_view() const { return goal_.view(); }

  [[nodiscard]] ORBITLAB_DETAIL_FLATTEN glm::mat4 view_matrix() const {
    if constexpr (HasOwnViewMatrix<R>) {
      if (!easing_.is_active() && !state().has_pivot && goal_.rotation().has_view_matrix()) {
        return goal_.rotation().view_matrix(state().rotation);
      }
    }
    return orbitlab::view_matrix(view().pose);
  }

  [[nodiscard]] bool is_settling() const { return easing_.is_active() || coasting_.is_active(); }
  [[nodiscard]] bool is_moving() const {
    return is_settling() || travel_.is_held() || is_auto_rotating();
  }

  ORBITLAB_DETAIL_BEGIN_COLD

  /// The view must be valid. False, with nothing changed, if the Rotation cannot store it.
  bool set_view(const View& wanted) {
    if (!goal_.set_view(wanted)) return false;
    stop_settling();
    return true;
  }
  void focus_within_limits(const glm::dvec3& point) {
    detail::focus_within_limits(goal_, point);
    stop_settling();
  }
  void set_lens(const Lens& lens) { goal_.set_lens(lens); }
  void begin_transition(const View& shown, double duration_s) {
    easing_.begin_transition(shown, duration_s);
  }

  void set_options(const Options& wanted) { configure({wanted, goal_.world(), goal_.viewport()}); }

  /// Keeps the view, the pivot and the centre of `pan_limit`.
  void set_world(const World& world) {
    const StoredView<R> before = goal_;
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

  ORBITLAB_DETAIL_END_COLD

  /// Call this before moving the goal: it starts or prolongs smoothing, and returns the goal.
  StoredView<R>& goal_to_move() {
    if (easing_.is_active() || options().smoothing > 0) smooth_next_change();
    return goal_;
  }

  [[nodiscard]] const Options& options() const { return goal_.options(); }
  [[nodiscard]] const State& state() const { return goal_.state(); }
  [[nodiscard]] Pose pose_of(const State& other) const { return goal_.pose_of(other); }
  [[nodiscard]] std::optional<glm::dvec3> pivot() const { return goal_.pivot(); }
  [[nodiscard]] const glm::dvec3& pan_center() const { return goal_.pan_center(); }
  [[nodiscard]] std::optional<Ball> ball() const {
    return is_first_person() ? std::nullopt : goal_.rotation().ball();
  }
  [[nodiscard]] double basis_error() const {
    return goal_.rotation().basis_error(state().rotation);
  }
  [[nodiscard]] Capabilities capabilities() const {
    return {.pivot = true,
            .holds_roll = goal_.rotation().holds_roll(),
            .look = true,
            .roll = goal_.rotation().holds_roll() && !goal_.rotation().keeps_horizon(),
            .travel = true,
            .translate = true,
            .first_person = is_first_person()};
  }

 private:
  [[nodiscard]] bool is_first_person() const { return options().rotate_about == RotateAbout::eye; }

  [[nodiscard]] bool is_auto_rotating() const {
    if (options().auto_rotate == 0 || drag_.active) return false;
    const YawRoom room = goal_.rotation().yaw_room(state().rotation);
    return room.most_rad - room.least_rad > 1e-6;
  }

  void move_pointer(const glm::dvec2& to_px, Recorder* recorder) {
    const glm::dvec2 from_px = drag_.pointer_px;
    if (!drag_.active || to_px == from_px) return;
    drag_.pointer_px = to_px;
    if (drag_.needs_anchor || is_viewport_empty_) {
      drag_.needs_anchor = is_viewport_empty_;
      anchor_drag();
      return;
    }
    const bool rotates = drag_.kind == DragKind::rotate;
    if (rotates && recorder != nullptr) recorder->record(goal_, from_px, to_px);
    if (!rotates || is_first_person()) return move_other_drag(from_px, to_px);
    drag_rotation(goal_to_move(), from_px, to_px);
    if (options().inertia > 0) measure_turn(from_px, to_px);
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
      case EventKind::travel: hold_travel(event); break;
      case EventKind::translate: translate(event.vector); break;
      default: break;
    }
  }

  void press(const Event& event) {
    if (is_viewport_empty_) return;
    drag_ = Drag::begun_by(event);
    press_px_ = event.position_px;
    if (motion() == DragKind::rotate) has_looked_last_ = false;
    coasting_.stop();
    restart_drag();
  }

  void release() {
    if (drag_.active && options().inertia > 0) {
      coasting_.start(motion(), velocity_.amount_per_s(clock_.now_s()), options().inertia);
    }
    drag_.active = false;
  }

  void cancel() {
    drag_.active = false;
    coasting_.stop();
  }

  void turn_wheel(const Event& event) {
    if (is_viewport_empty_ || event.notches == 0) return;
    Zoom<R>(goal_to_move(), event.position_px, event.point)
        .by_notches(event.notches, /*may_move_target=*/!easing_.is_in_transition());
  }

  void hold_travel(const Event& event) {
    if (!travel_.is_held()) goal_.forget_rounded_shifts();
    travel_.hold(event);
  }

  void translate(const glm::dvec3& by) {
    if (goal_.translate(by)) easing_.translate(by);
  }

  void stop_settling() {
    easing_.stop();
    coasting_.stop();
    auto_rotation_.face_forward();
    restart_drag();
  }

  /// The goal keeps the last viewport that was not empty.
  void resize(const Viewport& viewport) {
    is_viewport_empty_ = viewport.is_empty();
    if (is_viewport_empty_ || viewport == goal_.viewport()) return;
    configure({options(), goal_.world(), viewport});
  }

  // Drags.

  /// What the drag does, which for a first-person camera's rotate drag is a look.
  [[nodiscard]] DragKind motion() const {
    return drag_.kind == DragKind::rotate && is_first_person() ? DragKind::look : drag_.kind;
  }

  /// A move of any drag that is not the Rotation's own.
  ORBITLAB_DETAIL_NOINLINE void move_other_drag(const glm::dvec2& from_px,
                                                const glm::dvec2& to_px) {
    glm::dvec3 amount(to_px - from_px, 0);
    if (motion() == DragKind::pan) amount = {pan_amount_px(goal_, from_px, to_px), 0};
    if (motion() == DragKind::roll) amount = roll_turn_rad(from_px, to_px, goal_.viewport());
    if (motion() == DragKind::look) {
      const bool is_rotate = drag_.kind == DragKind::rotate;
      amount = look_turn_rad(goal_.inverted(to_px) - goal_.inverted(from_px),
                             is_rotate ? options().rotate_speed : options().look_speed);
    }
    move_goal(motion(), amount);
    if (options().inertia > 0) velocity_.add(clock_.now_s(), amount, from_px, to_px);
  }

  ORBITLAB_DETAIL_NOINLINE void measure_turn(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    const auto turn_rad = goal_.rotation().turn_of(goal_.inverted(from_px), goal_.inverted(to_px));
    velocity_.add(clock_.now_s(), glm::dvec3(turn_rad), from_px, to_px);
  }

  /// Moves the goal, for a drag or its coasting. `amount` is in pixels for a pan or a zoom, and for
  /// the others in radians about the camera's right, up and back.
  void move_goal(DragKind kind, const glm::dvec3& amount) {
    StoredView<R>& goal = goal_to_move();
    if (amount == glm::dvec3(0)) return;
    switch (kind) {
      case DragKind::rotate: turn(goal, amount); break;
      case DragKind::pan: pan(goal, glm::dvec2(amount)); break;
      case DragKind::zoom:
        Zoom<R>(goal, press_px_, std::nullopt).by_notches(-amount.y / zoom_drag_px_per_notch);
        break;
      case DragKind::look: look(goal, amount); break;
      case DragKind::roll: roll(goal, amount.z); break;
    }
    if (kind == DragKind::look || kind == DragKind::roll) has_looked_last_ = true;
  }

  /// A drag that is under way goes on as if it had been pressed here and now.
  void restart_drag() {
    goal_.press();
    goal_.forget_rounded_shifts();
    anchor_drag();
    velocity_.restart(clock_.now_s());
  }

  void anchor_drag() { goal_.anchor(goal_.inverted(drag_.pointer_px)); }

  // Time.

  ORBITLAB_DETAIL_NOINLINE void smooth_next_change() { easing_.follow_from(view()); }

  ORBITLAB_DETAIL_NOINLINE void pass_time(double passed_s, bool is_timed) {
    const Smoothing smoothing{.lag_s = options().smoothing, .mode = options().smoothing_mode};
    // Part of the travel comes before the easing and part after; see Travel::share_before_easing.
    const double travel_s = travel_.is_held() ? std::min(passed_s, longest_gap_s) : 0;
    const double share = Travel::share_before_easing(travel_s, smoothing.stage_s());
    travel(travel_s * share);
    if (is_settling() && passed_s > 0) coast_and_ease(passed_s, smoothing);
    if (options().auto_rotate != 0) {
      auto_rotate(auto_rotation_.time_to_turn_s(drag_.active ? 0 : passed_s, is_timed));
    }
    travel(travel_s * (1 - share));
  }

  void travel(double duration_s) {
    if (duration_s == 0) return;
    const glm::dvec3 shift = travel_.velocity(goal_.pose(), goal_.world(), options()) * duration_s;
    if (shift == glm::dvec3(0)) return;
    const bool walks = options().fly_mode == FlyMode::walk;
    StoredView<R>& goal = goal_to_move();
    slide_in_world(goal, goal.rounded_shift(shift), walks ? AtLimit::slide_level : AtLimit::slide);
  }

  void auto_rotate(double duration_s) {
    if (duration_s == 0) return;
    const double angle_rad = auto_rotation_.turn_within_rad(
        -to_rad(options().auto_rotate) * duration_s, goal_.rotation().yaw_room(state().rotation));
    const Pose before = goal_.pose();
    turn_about_world_up(goal_, angle_rad);
    if (!easing_.is_active()) return;
    easing_.turn_with_goal({.unit_axis = goal_.world().up, .angle_rad = angle_rad}, before,
                           goal_.pose(), goal_.limits());
  }

  void coast_and_ease(double passed_s, const Smoothing& smoothing) {
    glm::dvec3 after_easing(0);
    if (coasting_.is_active()) {
      const glm::dvec3 amount = coasting_.advance(passed_s, options().inertia);
      const double share =
          smoothing.lag_s > 0
              ? Coasting::share_before_easing(passed_s, options().inertia, smoothing.stage_s())
              : 1;
      move_goal(coasting_.kind(), amount * share);
      after_easing = amount * (1 - share);
    }
    if (easing_.is_active()) {
      easing_.advance(passed_s, smoothing, goal_.view(), goal_.world(),
                      {.is_eye = has_looked_last_, .pivot = pivot()}, goal_.limits());
    }
    if (after_easing != glm::dvec3(0)) move_goal(coasting_.kind(), after_easing);
  }

  void configure(const RotationContext<Options>& context) {
    goal_.configure(context);
    if (options().auto_rotate == 0) auto_rotation_ = {};
    anchor_drag();
  }

  ORBITLAB_DETAIL_END_COLD

  StoredView<R> goal_;
  Clock clock_;
  Drag drag_;
  glm::dvec2 press_px_{0};  ///< What a zoom drag zooms toward.
  bool is_viewport_empty_ = false;
  bool has_looked_last_ = false;  ///< The last turn was about the eye, so smoothing must keep that.
  Travel travel_;
  AutoRotation auto_rotation_;
  Coasting coasting_;
  Easing easing_;
  DragVelocity velocity_;
};

}  // namespace orbitlab::detail
