// All that goes on after the input: smoothing, transitions, coasting and auto-rotation.
#pragma once

#include <utility>

#include "orbitlab/navigation/detail/coasting.hpp"
#include "orbitlab/navigation/detail/easing.hpp"
#include "orbitlab/navigation/detail/panning.hpp"
#include "orbitlab/navigation/detail/zooming.hpp"

namespace orbitlab::detail {

template <Rotation Law>
class Motion {
 public:
  [[nodiscard]] const Easing& easing() const { return easing_; }
  [[nodiscard]] bool is_settling() const { return easing_.is_active() || coasting_.is_active(); }

  void stop() {
    easing_.stop();
    coasting_.stop();
  }
  void stop_coasting() { coasting_.stop(); }

  void begin_transition(const View& shown, double duration_s) {
    easing_.begin_transition(shown, duration_s);
  }

  void press(const glm::dvec2& at_px) {
    press_px_ = at_px;
    coasting_.stop();
  }

  void coast(const Rig<Law>& rig, DragKind kind, const glm::dvec3& travel_per_s) {
    coasting_.start(kind, travel_per_s, rig.options().inertia);
  }

  /// Call this before any step that smoothing should follow.
  void expect_step(const Rig<Law>& rig) {
    if (easing_.is_active()) {
      easing_.keep_lagging();
    } else if (rig.options().smoothing > 0) {
      easing_.lag_behind(rig.view());
    }
  }

  /// A step of a drag or of its coasting: radians for a rotate drag, and pixels for the others.
  ORBITLAB_DETAIL_COLD void travel(Rig<Law>& rig, DragKind kind, const glm::dvec3& amount) {
    constexpr double zoom_px_per_notch = 40;
    expect_step(rig);
    if (amount == glm::dvec3(0)) return;
    switch (kind) {
      case DragKind::rotate: rig.turn(amount); break;
      case DragKind::pan: pan(rig, glm::dvec2(amount)); break;
      case DragKind::zoom:
        Zoom<Law>(rig).by_notches(-amount.y / zoom_px_per_notch, press_px_, std::nullopt);
        break;
    }
  }

  /// Lets time pass for coasting, smoothing and transitions.
  ORBITLAB_DETAIL_COLD void settle(Rig<Law>& rig, double passed_s) {
    const Smoothing smoothing{.lag_s = rig.options().smoothing,
                              .mode = rig.options().smoothing_mode};
    const double inertia_s = rig.options().inertia;
    glm::dvec3 after_easing(0);
    if (coasting_.is_active()) {
      const glm::dvec3 amount = coasting_.advance(passed_s, inertia_s);
      const double share = smoothing.lag_s > 0
                               ? Coasting::chased_share(passed_s, inertia_s, smoothing.stage_s())
                               : 1;
      travel(rig, coasting_.kind(), amount * share);
      after_easing = amount * (1 - share);
    }
    if (easing_.is_active()) {
      easing_.advance(passed_s, smoothing, rig.view(), rig.world(), rig.pivot(), rig.limits());
    }
    if (after_easing != glm::dvec3(0)) travel(rig, coasting_.kind(), after_easing);
  }

  /// Auto-rotation was off, so the program need not have been sending frames.
  void forget_time() { has_seen_a_time_ = false; }

  /// Lets time pass for auto-rotation. The first time that it sees may only say where the caller's
  /// clock stands, or come after a long wait for input, so a long first step is left out.
  ORBITLAB_DETAIL_COLD void auto_rotate(Rig<Law>& rig, double passed_s, bool is_timed) {
    constexpr double longest_first_step_s = 1;
    const bool is_first = is_timed && !std::exchange(has_seen_a_time_, true);
    if (!(passed_s > 0) || (is_first && passed_s > longest_first_step_s)) return;
    const Pose before = easing_.is_active() ? rig.view().pose : Pose{};
    // The cap keeps the angle within the range of a float.
    rig.turn_about_world_up(-to_rad(rig.options().auto_rotate) * std::min(passed_s, 1e6));
    if (easing_.is_active()) easing_.carry_along(before, rig.view().pose, rig.limits());
  }

 private:
  Coasting coasting_;
  Easing easing_;
  glm::dvec2 press_px_{0};  ///< What a zoom drag zooms toward.
  bool has_seen_a_time_ = false;
};

}  // namespace orbitlab::detail
