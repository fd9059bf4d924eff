// Decides how far `auto_rotate` turns between two events.
#pragma once

#include <utility>

#include "orbitlab/event.hpp"
#include "orbitlab/navigation/detail/rotation.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// Reset it when auto-rotation is switched off, since the program may then stop sending frames.
class AutoRotation {
 public:
  /// Returns how much of `passed_s` to turn for. `is_timed` says whether the event has a timestamp.
  /// The first timestamp may reflect only the clock's origin or an idle wait, so a first gap of
  /// over a second counts as 0.
  double time_to_turn_s(double passed_s, bool is_timed) {
    const bool is_first = is_timed && !std::exchange(has_seen_a_time_, true);
    return is_first && passed_s > 1 ? 0 : std::min(passed_s, longest_gap_s);
  }

  /// The turn that comes of going `wanted_rad` round, and turning back at each end of `room`.
  double turn_within_rad(double wanted_rad, const YawRoom& room) {
    const double ahead_rad = is_reversed_ ? -wanted_rad : wanted_rad;
    if (ahead_rad >= room.least_rad && ahead_rad <= room.most_rad) return ahead_rad;
    const double span_rad = room.most_rad - room.least_rad;
    if (span_rad == 0) return 0;
    // Going to and fro is a triangle wave, which is |remainder(x, 2·span)| from the lower end.
    const double phase_rad = std::remainder(ahead_rad - room.least_rad, 2 * span_rad);
    if (phase_rad < 0) is_reversed_ = !is_reversed_;
    return room.least_rad + std::abs(phase_rad);
  }

  void face_forward() { is_reversed_ = false; }

 private:
  bool has_seen_a_time_ = false;
  bool is_reversed_ = false;
};

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
