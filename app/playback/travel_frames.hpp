// The frames that a trace with no `frame` rows implies while it travels. A camera counts a gap
// between events as 0.25 s at most, so without them a long travel would fall short.
#pragma once

#include "core/helpers.hpp"

namespace orbitlab::app {

class TravelFrames {
 public:
  /// A trace may travel for this long between two rows.
  static constexpr double longest_gap_s = 3600;

  /// Call it with every event that is played, the implied frames too.
  void follow(const Event& event) {
    if (is_degenerate(event)) return;
    clock_.advance(event);
    if (event.kind == EventKind::travel) is_travelling_ = event.vector != glm::dvec3(0);
  }

  /// How long it travels before `next`.
  [[nodiscard]] double gap_s(const std::optional<Event>& next) const {
    const bool has_time = next && next->time_s && !is_degenerate(*next);
    return is_travelling_ && has_time ? *next->time_s - clock_.now_s() : 0;
  }

  /// The frame that has to come before `next`, if there is one.
  [[nodiscard]] std::optional<Event> frame_before(const std::optional<Event>& next) const {
    const double time_s = clock_.now_s() + default_frame_s;
    // A clock can be so far on that a frame adds nothing to it.
    if (gap_s(next) <= default_frame_s * 1.001 || time_s == clock_.now_s()) return std::nullopt;
    return Event::frame().at(time_s);
  }

 private:
  Clock clock_;
  bool is_travelling_ = false;
};

}  // namespace orbitlab::app
