// What every built-in camera tracks about its input: the time, and the drag under way.
#pragma once

#include "orbitlab/event.hpp"

namespace orbitlab::detail {

class Clock {
 public:
  [[nodiscard]] double now_s() const { return now_s_; }

  /// Goes to the event's time, and returns how much passed: 0 if the time went backward.
  double advance(const Event& event) {
    if (event.time_s) {
      const double passed_s = *event.time_s - now_s_;
      now_s_ = *event.time_s;
      return std::max(passed_s, 0.0);
    }
    if (event.kind != EventKind::frame) return 0;
    now_s_ += default_frame_s;
    return default_frame_s;
  }

 private:
  double now_s_ = 0;
};

/// A zoom drag of this length does what one notch of the wheel does.
inline constexpr double zoom_drag_px_per_notch = 40;

struct Drag {
  DragKind kind = DragKind::rotate;
  bool active = false;
  /// The pointer moved while the viewport was empty, so its next move only gives its new place.
  bool needs_anchor = false;
  glm::dvec2 pointer_px{0};

  [[nodiscard]] bool is(DragKind wanted) const { return active && kind == wanted; }

  static Drag begun_by(const Event& press) {
    return {.kind = press.drag, .active = true, .pointer_px = press.position_px};
  }
};

}  // namespace orbitlab::detail
