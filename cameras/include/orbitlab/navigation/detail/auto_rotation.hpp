// Decides how much of the time between two events counts for `auto_rotate`.
#pragma once

#include <algorithm>
#include <utility>

namespace orbitlab::detail {

/// Reset it when auto-rotation is switched off, since the program may then stop sending frames.
class AutoRotation {
 public:
  /// Returns how much of `passed_s` to turn for. `is_timed` says whether the event has a timestamp.
  /// The first timestamp may reflect only the clock's origin or an idle wait, so a first step of
  /// over a second counts as 0.
  double time_to_turn_s(double passed_s, bool is_timed) {
    constexpr double longest_first_step_s = 1;
    constexpr double longest_step_s = 1e6;  // Keeps the angle within the range of a float.
    const bool is_first = is_timed && !std::exchange(has_seen_a_time_, true);
    if (!(passed_s > 0) || (is_first && passed_s > longest_first_step_s)) return 0;
    return std::min(passed_s, longest_step_s);
  }

 private:
  bool has_seen_a_time_ = false;
};

}  // namespace orbitlab::detail
