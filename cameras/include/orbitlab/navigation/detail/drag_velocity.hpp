// Measures the velocity of a drag at its release, for inertia: the amount moved in the last 0.1 s,
// divided by 0.1 s. An amount is in the unit that Coasting takes.
//
// The times of single moves are not reliable. A toolkit such as GLFW has no event times, so all the
// moves of a frame arrive in one batch, stamped microseconds apart. The moves of a batch are
// therefore taken to be spread evenly over the time since the batch before.
#pragma once

#include <array>
#include <limits>

#include "orbitlab/event.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

class DragVelocity {
 public:
  void restart(double time_s) {
    count_ = 0;
    start_s_ = last_move_s_ = time_s;
    last_gap_s_ = 0;
  }

  /// Records one move of the pointer, which moved the camera by `amount`.
  void add(double time_s, const glm::dvec3& amount, const glm::dvec2& from_px,
           const glm::dvec2& to_px) {
    const double gap_s = time_s - last_move_s_;
    last_move_s_ = time_s;
    if (count_ == 0 || gap_s > window_s) {
      pause_px_ = from_px;
      is_only_jitter_ = true;
    }
    if (glm::length(to_px - pause_px_) > jitter_px) is_only_jitter_ = false;

    // A long gap is a pause, unless the one before was as long: then the frame rate is that low.
    const bool has_paused = gap_s < 0 || gap_s > std::max(window_s, 2 * last_gap_s_);
    const bool is_same_batch = std::abs(gap_s) < batch_gap_s;
    if (!is_same_batch) last_gap_s_ = gap_s;
    if (has_paused) count_ = 0;
    // A move joins the newest sample until that is about `sample_s` long, so that the fixed number
    // of samples covers `window_s` at any event rate.
    const bool extends_newest =
        count_ > 0 && (is_same_batch ? time_s - newest_start_s_ < 2 * sample_s
                                     : samples_[0].duration_s < sample_s);
    if (!extends_newest) {
      // The first batch after a pause had no known duration. It took at most one frame, and this
      // gap shows how long a frame is.
      if (count_ == 1 && samples_[0].duration_s == unknown_s)
        samples_[0].duration_s = std::max(gap_s, sample_s);
      std::shift_right(samples_.begin(), samples_.end(), 1);
      samples_[0] = {.duration_s = count_ == 0 && (has_paused || is_same_batch) ? unknown_s : 0};
      count_ = std::min(count_ + 1, samples_.size());
      newest_start_s_ = time_s;
    }
    samples_[0].duration_s += gap_s;
    samples_[0].amount += amount;
    ++samples_[0].moves;
  }

  /// Zero if the pointer had paused, or had moved no more than `jitter_px` since its last pause.
  [[nodiscard]] glm::dvec3 amount_per_s(double release_s) const {
    glm::dvec3 amount(0);
    if (is_only_jitter_ || release_s - last_move_s_ > window_s || release_s == start_s_) {
      return amount;
    }
    double left_s = window_s;
    for (std::size_t i = 0; i < count_ && left_s > 0; ++i) {
      const double moving_s = time_in_motion_s(i, release_s);
      amount += samples_[i].amount * (moving_s > left_s ? left_s / moving_s : 1);
      left_s -= moving_s;
    }
    return amount / window_s;
  }

 private:
  static constexpr double window_s = 0.1;
  static constexpr double sample_s = window_s / 12;
  static constexpr double batch_gap_s = 0.0005;  ///< Moves closer than this are one batch.
  static constexpr double jitter_px = 5;
  /// The duration of the first sample after a press or a pause, until the next batch arrives.
  static constexpr double unknown_s = std::numeric_limits<double>::infinity();

  /// One or more whole batches.
  struct Sample {
    double duration_s = 0;  ///< Since the sample before.
    glm::dvec3 amount{0};
    double moves = 0;
  };

  /// How long the pointer was moving during sample `i`. That is the whole duration, except in the
  /// oldest and the newest sample, where the motion may have begun or ended partway. For those it
  /// is the number of moves times the time per move, since a mouse reports at a steady rate.
  [[nodiscard]] double time_in_motion_s(std::size_t i, double release_s) const {
    const Sample& sample = samples_[i];
    if (i != 0 && i + 1 != count_) return sample.duration_s;
    if (sample.duration_s == unknown_s) return 0;  // It is the only one, and all of it counts.
    // Two samples may both be partial, so cap the time per move at that of a 60 Hz mouse.
    double per_move_s = count_ == 2 && sample.moves > 1 ? default_frame_s : unknown_s;
    for (std::size_t k = 0; k < std::min<std::size_t>(count_, 3); ++k) {
      per_move_s = std::min(per_move_s, samples_[k].duration_s / samples_[k].moves);
    }
    double moving_s = std::min(sample.duration_s, sample.moves * per_move_s);
    // Some toolkits merge a frame's moves into one. If the last such move is shorter than the one
    // before and arrives with the release, assume the same speed for a shorter time.
    const Sample& earlier = samples_[1];
    if (i == 0 && count_ > 1 && earlier.moves == 1 && release_s - last_move_s_ < batch_gap_s &&
        glm::length(sample.amount) < glm::length(earlier.amount)) {
      moving_s *= glm::length(sample.amount) / glm::length(earlier.amount);
    }
    return moving_s;
  }

  std::array<Sample, 16> samples_{};  ///< The newest first.
  std::size_t count_ = 0;
  double start_s_ = 0;
  double newest_start_s_ = 0;  ///< When the newest sample got its first move.
  double last_move_s_ = 0;
  double last_gap_s_ = 0;   ///< Between the last two batches.
  glm::dvec2 pause_px_{0};  ///< Where the pointer last stood still.
  bool is_only_jitter_ = true;
};

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
