// Makes a Camera of a Rotation: it follows the drag under way, and hands each event to the Rig,
// which holds the goal view, or to the Motion, which brings the picture there.
#pragma once

#include "orbitlab/detail/configured_camera.hpp"
#include "orbitlab/navigation/detail/motion.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"
#include "orbitlab/navigation/detail/remembered_move.hpp"
#include "orbitlab/navigation/detail/speedometer.hpp"

namespace orbitlab::detail {

template <Rotation Law>
class NavigatedCamera : public ConfiguredCamera<typename Law::Options> {
 public:
  using Options = typename Law::Options;
  using ConfiguredCamera<Options>::options;
  using Camera::viewport;
  using Camera::world;

  static constexpr std::string_view strategy_name = Law::name;

  /// Throws Error for an option that is out of range.
  explicit NavigatedCamera(const Options& initial = {})
      : ConfiguredCamera<Options>(initial), rig_(context()) {}

  [[nodiscard]] View view() const final {
    return motion_.easing().view(rig_.view(), world(), rig_.limits());
  }
  [[nodiscard]] View goal_view() const final { return rig_.view(); }

  [[nodiscard]] ORBITLAB_DETAIL_FLATTEN glm::mat4 view_matrix() const final {
    if (matrix_is_fresh_) return matrix_;
    if constexpr (HasOwnViewMatrix<Law>) {
      if (!motion_.easing().is_active() && rig_.has_direct_matrix())
        return cached(rig_.direct_matrix());
    }
    return matrix_of_view();
  }

  [[nodiscard]] bool is_moving() const final {
    return is_settling() || (options().auto_rotate != 0 && !drag_.active);
  }
  [[nodiscard]] bool is_settling() const final { return motion_.is_settling(); }

  ORBITLAB_DETAIL_COLD bool set_view(const View& wanted) final {
    if (!rig_.set_view(wanted)) return false;
    motion_.stop();
    begin_drag_here();
    return true;
  }

  ORBITLAB_DETAIL_COLD void animate_from(const View& shown, double duration_s) final {
    motion_.begin_transition(shown, duration_s);
    is_plain_rotate_ = false;
    matrix_is_fresh_ = false;
  }

  bool set_lens(const Lens& lens) final {
    if (is_valid(lens)) rig_.set_lens(lens);
    return is_valid(lens);
  }

  [[nodiscard]] std::optional<glm::dvec3> pivot() const final { return rig_.pivot(); }

  [[nodiscard]] ORBITLAB_DETAIL_COLD SavedView save() const final {
    SavedView saved = Camera::save();
    saved.strategy = Law::name;
    saved.numbers = flat_numbers(rig_.state());
    const glm::dvec3 pan_center = rig_.limits().pan_center;
    if (pan_center != saved.view.pose.target) saved.pan_center = pan_center;
    return saved;
  }

  ORBITLAB_DETAIL_COLD bool restore(const SavedView& saved) final {
    if (!Camera::restore(saved)) return false;
    rig_.refine(saved);
    const bool has_center = saved.pan_center && is_finite(*saved.pan_center);
    rig_.set_pan_center(has_center ? *saved.pan_center : rig_.view().pose.target);
    begin_drag_here();
    return true;
  }

  [[nodiscard]] Capabilities capabilities() const final {
    return {.pivot = true, .holds_roll = rig_.rotation().holds_roll()};
  }
  [[nodiscard]] std::vector<StoredNumbers> stored_numbers() const final {
    return named_numbers(rig_.state());
  }
  [[nodiscard]] std::optional<Ball> ball() const final { return rig_.rotation().ball(); }
  [[nodiscard]] std::optional<double> basis_error() const final {
    return rig_.rotation().basis_error(rig_.state().turned);
  }

  void set_explaining(bool explains) final {
    explains_ = explains;
    is_plain_rotate_ = false;
    if (!explains) last_move_.reset();
  }

  [[nodiscard]] ORBITLAB_DETAIL_COLD std::optional<Explanation> explanation() const final {
    if constexpr (ExplainsItself<Law>) {
      if (last_move_) return last_move_->explanation();
    }
    return std::nullopt;
  }

 protected:
  /// The rig, for a step that smoothing should follow.
  Rig<Law>& rig_to_move() {
    motion_.expect_step(rig_);
    matrix_is_fresh_ = false;
    return rig_;
  }

  /// Nearly every event is a move of a plain rotate drag, or a frame at rest. Those take a short
  /// cut that does just what `on_any_event` would.
  ORBITLAB_DETAIL_FLATTEN void on_event(const Event& event) final {
    if (event.kind == EventKind::move && is_plain_rotate_) {
      if (is_degenerate(event)) return;
      clock_.advance(event);
      const glm::dvec2 from_px = drag_.pointer_px;
      const glm::dvec2 to_px = event.position_px;
      if (to_px == from_px) return;
      drag_.pointer_px = to_px;
      matrix_is_fresh_ = false;
      rig_.drag_freely(from_px, to_px);
    } else if (event.kind == EventKind::frame && !is_moving()) {
      if (!is_degenerate(event)) clock_.advance(event);
    } else {
      on_any_event(event);
    }
  }

  ORBITLAB_DETAIL_COLD void on_options_changed() final {
    rig_.configure(context());
    if (options().auto_rotate == 0) motion_.forget_time();
    anchor_drag();
  }

  ORBITLAB_DETAIL_COLD void on_world_changed(const World& previous) final {
    const Rig<Law> before = rig_;
    on_options_changed();
    if (world().up == previous.up || !set_view(before.view())) return;
    rig_.set_pivot(before.pivot());
    rig_.set_pan_center(before.limits().pan_center);
  }

 private:
  [[nodiscard]] RotationContext<Options> context() const {
    return {.options = options(), .world = world(), .viewport = shown_viewport_};
  }

  glm::mat4 cached(const glm::mat4& matrix) const {
    matrix_ = matrix;
    matrix_is_fresh_ = true;
    return matrix;
  }

  ORBITLAB_DETAIL_NOINLINE glm::mat4 matrix_of_view() const {
    return cached(Camera::view_matrix());
  }

  ORBITLAB_DETAIL_NOINLINE void on_any_event(const Event& event) {
    if (is_degenerate(event)) return;
    const double passed_s = clock_.advance(event);
    if (is_moving()) matrix_is_fresh_ = false;
    if (is_settling() && passed_s > 0) motion_.settle(rig_, passed_s);
    if (options().auto_rotate != 0) {
      motion_.auto_rotate(rig_, drag_.active ? 0 : passed_s, event.time_s.has_value());
    }
    carry_out(event);
    const Options& now = options();
    is_plain_rotate_ = drag_.is(DragKind::rotate) && !drag_.lost && !viewport().is_empty() &&
                       !is_moving() && !now.invert_x && !now.invert_y && now.smoothing == 0 &&
                       now.inertia == 0 && !rig_.limits().any() && !explains_;
  }

  void carry_out(const Event& event) {
    switch (event.kind) {
      case EventKind::move:
        if (drag_.active) move_to(event.position_px);
        break;
      case EventKind::press:
        if (viewport().is_empty()) break;
        drag_ = Drag::begun_by(event);
        motion_.press(event.position_px);
        begin_drag_here();
        break;
      case EventKind::release:
        if (drag_.active && options().inertia > 0) {
          motion_.coast(rig_, drag_.kind, speedometer_.travel_per_s(clock_.now_s()));
        }
        drag_.active = false;
        break;
      case EventKind::cancel:
        drag_.active = false;
        motion_.stop_coasting();
        break;
      case EventKind::wheel:
        if (viewport().is_empty() || event.notches == 0) break;
        Zoom<Law>(rig_to_move(), motion_.easing().is_in_transition())
            .by_notches(event.notches, event.position_px, event.point);
        break;
      case EventKind::pivot:
        rig_.set_pivot(event.point);
        matrix_is_fresh_ = false;
        break;
      case EventKind::resize:
        if (viewport() != shown_viewport_ && !viewport().is_empty()) {
          shown_viewport_ = viewport();
          on_options_changed();
        }
        break;
      default: break;
    }
  }

  ORBITLAB_DETAIL_COLD void begin_drag_here() {
    rig_.press();
    anchor_drag();
    speedometer_.restart(clock_.now_s());
  }

  void anchor_drag() {
    rig_.anchor(rig_.mirrored(drag_.pointer_px));
    is_plain_rotate_ = false;
    matrix_is_fresh_ = false;
  }

  void move_to(const glm::dvec2& to_px) {
    const glm::dvec2 from_px = drag_.pointer_px;
    if (to_px == from_px) return;
    drag_.pointer_px = to_px;
    if (drag_.lost || viewport().is_empty()) [[unlikely]] {
      drag_.lost = viewport().is_empty();
      anchor_drag();
      return;
    }
    glm::dvec3 amount(to_px - from_px, 0);
    if (drag_.kind == DragKind::rotate) {
      if (explains_) last_move_ = {.before = rig_, .from_px = from_px, .to_px = to_px};
      rig_to_move().drag(rig_.mirrored(from_px), rig_.mirrored(to_px));
      if (options().inertia == 0) return;
      amount = glm::dvec3(rig_.rotation().turn_of(rig_.mirrored(from_px), rig_.mirrored(to_px)));
    } else {
      if (drag_.kind == DragKind::pan) amount = {pan_travel_px(rig_, from_px, to_px), 0};
      motion_.travel(rig_to_move(), drag_.kind, amount);
    }
    if (options().inertia > 0) speedometer_.add(clock_.now_s(), amount, from_px, to_px);
  }

  Viewport shown_viewport_;  ///< The last one that was not empty.
  Rig<Law> rig_;
  Drag drag_;
  bool is_plain_rotate_ = false;
  Clock clock_;
  mutable glm::mat4 matrix_{1};
  mutable bool matrix_is_fresh_ = false;
  Motion<Law> motion_;
  Speedometer speedometer_;
  bool explains_ = false;
  std::optional<RememberedMove<Law>> last_move_;
};

}  // namespace orbitlab::detail
