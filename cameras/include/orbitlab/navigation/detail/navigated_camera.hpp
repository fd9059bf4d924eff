// Turns events and time into steps of a Rig: drags, inertia, smoothing and transitions.
#pragma once

#include "orbitlab/detail/configured_camera.hpp"
#include "orbitlab/navigation/detail/coasting.hpp"
#include "orbitlab/navigation/detail/easing.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"
#include "orbitlab/navigation/detail/remembered_move.hpp"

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

  [[nodiscard]] View view() const final { return easing_.view(rig_.view(), world()); }
  [[nodiscard]] View goal_view() const final { return rig_.view(); }

  [[nodiscard]] [[gnu::flatten]] glm::mat4 view_matrix() const final {
    if (matrix_is_fresh_) return matrix_;
    if constexpr (HasOwnViewMatrix<Law>) {
      if (!easing_.is_active() && rig_.has_direct_matrix()) return cached(rig_.direct_matrix());
    }
    return matrix_of_view();
  }

  [[nodiscard]] bool is_moving() const final {
    return easing_.is_active() || coasting_.is_active();
  }

  bool set_view(const View& wanted) final {
    if (!rig_.set_view(wanted)) return false;
    easing_.stop();
    coasting_.stop();
    begin_drag_here();
    return true;
  }

  void animate_from(const View& shown, double duration_s) final {
    easing_.begin_transition(shown, duration_s);
    is_plain_rotate_ = false;
    matrix_is_fresh_ = false;
  }

  bool set_lens(const Lens& lens) final {
    if (is_valid(lens)) rig_.set_lens(lens);
    return is_valid(lens);
  }

  [[nodiscard]] std::optional<glm::dvec3> pivot() const final { return rig_.pivot(); }

  [[nodiscard]] SavedView save() const final {
    SavedView saved = Camera::save();
    saved.strategy = Law::name;
    saved.numbers = flat_numbers(rig_.state());
    return saved;
  }

  bool restore(const SavedView& saved) final {
    if (!Camera::restore(saved)) return false;
    rig_.refine(saved);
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

  [[nodiscard]] std::optional<Explanation> explanation() const final {
    if constexpr (ExplainsItself<Law>) {
      if (last_move_) return last_move_->explanation();
    }
    return std::nullopt;
  }

 protected:
  /// The rig, for a step that smoothing should follow.
  Rig<Law>& rig_to_move() {
    if (easing_.is_active()) {
      easing_.keep_lagging();
    } else if (options().smoothing > 0) {
      easing_.lag_behind(rig_.view());
    }
    matrix_is_fresh_ = false;
    return rig_;
  }

  /// Nearly every event is a move of a plain rotate drag, or a frame at rest. Those take a short
  /// cut that does just what `on_any_event` would.
  [[gnu::flatten]] void on_event(const Event& event) final {
    if (event.kind == EventKind::move && is_plain_rotate_) {
      if (is_degenerate(event)) return;
      clock_.advance(event);
      const glm::dvec2 from_px = drag_.pointer_px;
      const glm::dvec2 to_px = event.position_px;
      if (to_px == from_px) return;
      drag_.pointer_px = to_px;
      matrix_is_fresh_ = false;
      rig_.drag(from_px, to_px);
    } else if (event.kind == EventKind::frame && !is_moving()) {
      if (!is_degenerate(event)) clock_.advance(event);
    } else {
      on_any_event(event);
    }
  }

  void on_options_changed() final {
    rig_.configure(context());
    anchor_drag();
  }

  void on_world_changed(const World& previous) final {
    const SavedView before = save();
    on_options_changed();
    if (world().up == previous.up || !set_view(before.view)) return;
    rig_.set_pivot(before.pivot);
  }

 private:
  static constexpr double zoom_px_per_notch = 40;

  [[nodiscard]] RotationContext<Options> context() const {
    return {.options = options(), .world = world(), .viewport = shown_viewport_};
  }

  glm::mat4 cached(const glm::mat4& matrix) const {
    matrix_ = matrix;
    matrix_is_fresh_ = true;
    return matrix;
  }

  [[gnu::noinline]] glm::mat4 matrix_of_view() const { return cached(Camera::view_matrix()); }

  [[gnu::noinline]] void on_any_event(const Event& event) {
    if (is_degenerate(event)) return;
    const double passed_s = clock_.advance(event);
    if (is_moving() && passed_s > 0) animate(passed_s);
    carry_out(event);
    const Options& now = options();
    is_plain_rotate_ = drag_.is(DragKind::rotate) && !drag_.lost && !viewport().is_empty() &&
                       !is_moving() && !now.invert_x && !now.invert_y && now.smoothing == 0 &&
                       now.inertia == 0 && !explains_;
  }

  void carry_out(const Event& event) {
    switch (event.kind) {
      case EventKind::move:
        if (drag_.active) move_to(event.position_px);
        break;
      case EventKind::press:
        if (viewport().is_empty()) break;
        drag_ = Drag::begun_by(event);
        press_px_ = event.position_px;
        coasting_.stop();
        begin_drag_here();
        break;
      case EventKind::release:
        if (drag_.active && options().inertia > 0) {
          coasting_.start(drag_.kind, speedometer_.travel_per_s(clock_.now_s()), options().inertia);
        }
        drag_.active = false;
        break;
      case EventKind::cancel:
        drag_.active = false;
        coasting_.stop();
        break;
      case EventKind::wheel:
        if (viewport().is_empty() || event.notches == 0) break;
        rig_to_move().zoom(event.notches, event.position_px, event.point);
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

  void begin_drag_here() {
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
    if (drag_.kind == DragKind::rotate) {
      if (explains_) last_move_ = {.before = rig_, .from_px = from_px, .to_px = to_px};
      rig_to_move().drag(rig_.mirrored(from_px), rig_.mirrored(to_px));
    } else {
      travel(rig_to_move(), drag_.kind, {to_px - from_px, 0});
    }
    if (options().inertia > 0) measure_speed(from_px, to_px);
  }

  void measure_speed(const glm::dvec2& from_px, const glm::dvec2& to_px) {
    speedometer_.add(clock_.now_s(), drag_.kind == DragKind::rotate
                                         ? glm::dvec3(rig_.rotation().turn_of(
                                               rig_.mirrored(from_px), rig_.mirrored(to_px)))
                                         : glm::dvec3(to_px - from_px, 0));
  }

  void travel(Rig<Law>& rig, DragKind kind, const glm::dvec3& amount) const {
    if (amount == glm::dvec3(0)) return;
    switch (kind) {
      case DragKind::rotate: rig.turn(amount); break;
      case DragKind::pan: rig.pan(glm::dvec2(amount)); break;
      case DragKind::zoom: rig.zoom(-amount.y / zoom_px_per_notch, press_px_, std::nullopt); break;
    }
  }

  void animate(double passed_s) {
    const double smoothing_s = options().smoothing;
    glm::dvec3 after_easing(0);
    if (coasting_.is_active()) {
      const glm::dvec3 amount = coasting_.advance(passed_s, options().inertia);
      const double share =
          smoothing_s > 0 ? Coasting::chased_share(passed_s, options().inertia, smoothing_s) : 1;
      travel(rig_to_move(), coasting_.kind(), amount * share);
      after_easing = amount * (1 - share);
    }
    if (easing_.is_active()) {
      easing_.advance(passed_s, smoothing_s, rig_.view(), world(), rig_.pivot());
    }
    if (after_easing != glm::dvec3(0)) travel(rig_to_move(), coasting_.kind(), after_easing);
    matrix_is_fresh_ = false;
  }

  Viewport shown_viewport_;  ///< The last one that was not empty.
  Rig<Law> rig_;
  Drag drag_;
  bool is_plain_rotate_ = false;
  Clock clock_;
  mutable glm::mat4 matrix_{1};
  mutable bool matrix_is_fresh_ = false;
  Coasting coasting_;
  Easing easing_;
  glm::dvec2 press_px_{0};
  Speedometer speedometer_;
  bool explains_ = false;
  std::optional<RememberedMove<Law>> last_move_;
};

}  // namespace orbitlab::detail
