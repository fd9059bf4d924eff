// The first part of a log, copied into memory so that a fit can replay it many times.
#pragma once

#include <cstddef>
#include <vector>

#include "log/stats.hpp"

namespace orbitlab::app::diagnosis {

/// A sample at which a candidate is compared with the log. Throughout the fit, a step is the motion
/// from one checkpoint to the next, and may span many samples.
struct Checkpoint {
  std::size_t events_before = 0;  ///< How many of `Excerpt::events` come before it.
  Sample sample{};
};

struct Excerpt {
  std::vector<Event> events{};
  /// Some of the log's samples, a few degrees apart so that each step is much larger than the
  /// noise. Every `start` and `pose_row` sample is among them, and the first is one of those.
  std::vector<Checkpoint> checkpoints{};
  std::size_t rotate_moves = 0;
  double share_of_log = 1;  ///< By the count of rotate moves.
  double rms_step_rad = 0;  ///< The root mean square of the steps' angles.
  double noise_rad = 0;     ///< The error that printing and float arithmetic can add to a step.
};

/// Copies the log up to `rotate_moves` moves. It goes further if it needs to, for more checkpoints
/// or for enough movement in both x and y, and stops early if other events far outnumber the moves.
Excerpt make_excerpt(const Log& log, const LogStats& stats, std::size_t rotate_moves);

}  // namespace orbitlab::app::diagnosis
