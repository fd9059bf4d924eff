// How fast the hand was going when it let go: its travel in the last 0.1 s, over 0.1 s.
// A "travel" is a turn in radians for a rotate drag, and pixels for the others.
//
// The times of moves cannot be taken at face value. A toolkit such as GLFW has no event times, so
// all the moves that piled up during a frame arrive in one bunch, stamped microseconds apart. A
// bunch is therefore taken to have been made evenly over the time since the one before.
#pragma once

#include <array>
#include <limits>

#include "orbitlab/event.hpp"

namespace orbitlab::detail {

class Speedometer {
 public:
  void restart(double time_s) {
    count_ = 0;
    start_s_ = last_move_s_ = time_s;
    last_gap_s_ = 0;
  }

  ORBITLAB_DETAIL_COLD void add(double time_s, const glm::dvec3& travel, const glm::dvec2& from_px,
                                const glm::dvec2& to_px) {
    const double gap_s = time_s - last_move_s_;
    last_move_s_ = time_s;
    if (count_ == 0 || gap_s > window_s) {
      rest_px_ = from_px;
      is_only_a_slip_ = true;
    }
    if (glm::length(to_px - rest_px_) > slip_px) is_only_a_slip_ = false;

    // A long gap is a rest, unless the one before was as long: then frames are just that slow.
    const bool rested = gap_s < 0 || gap_s > std::max(window_s, 2 * last_gap_s_);
    const bool is_bunched = std::abs(gap_s) < bunch_gap_s;
    if (!is_bunched) last_gap_s_ = gap_s;
    if (rested) count_ = 0;
    // Samples are made about `sample_s` long at least, so that they span the window at any rate.
    const bool joins = count_ > 0 && (is_bunched ? time_s - opened_s_ < 2 * sample_s
                                                 : samples_[0].duration_s < sample_s);
    if (!joins) {
      // The first bunch after a rest took no longer than a poll, and this gap says how long that
      // is.
      if (count_ == 1 && samples_[0].duration_s == unknown_s)
        samples_[0].duration_s = std::max(gap_s, sample_s);
      std::shift_right(samples_.begin(), samples_.end(), 1);
      samples_[0] = {.duration_s = count_ == 0 && (rested || is_bunched) ? unknown_s : 0};
      count_ = std::min(count_ + 1, samples_.size());
      opened_s_ = time_s;
    }
    samples_[0].duration_s += gap_s;
    samples_[0].travel += travel;
    ++samples_[0].moves;
  }

  /// Zero if the hand had come to rest, or had only slipped since it last did.
  [[nodiscard]] ORBITLAB_DETAIL_COLD glm::dvec3 travel_per_s(double release_s) const {
    glm::dvec3 travel(0);
    if (is_only_a_slip_ || release_s - last_move_s_ > window_s || release_s == start_s_) {
      return travel;
    }
    double left_s = window_s;
    for (std::size_t i = 0; i < count_ && left_s > 0; ++i) {
      const double moving_s = time_in_motion_s(i, release_s);
      travel += samples_[i].travel * (moving_s > left_s ? left_s / moving_s : 1);
      left_s -= moving_s;
    }
    return travel / window_s;
  }

 private:
  static constexpr double window_s = 0.1;
  static constexpr double sample_s = window_s / 12;
  static constexpr double bunch_gap_s = 0.0005;
  static constexpr double slip_px = 5;
  static constexpr double unknown_s = std::numeric_limits<double>::infinity();

  /// One or more whole bunches.
  struct Sample {
    double duration_s = 0;  ///< Since the sample before.
    glm::dvec3 travel{0};
    double moves = 0;
  };

  /// The hand started some way into the oldest sample, and let go some way into the newest. A mouse
  /// reports at a steady rate, so the number of moves tells how far.
  [[nodiscard]] double time_in_motion_s(std::size_t i, double release_s) const {
    const Sample& sample = samples_[i];
    if (i != 0 && i + 1 != count_) return sample.duration_s;
    if (sample.duration_s == unknown_s) return 0;  // It is the only one, and all of it counts.
    // With only those two there is no whole sample to go by, but no mouse is slower than 60 Hz.
    double per_move_s = count_ == 2 && sample.moves > 1 ? default_frame_s : unknown_s;
    for (std::size_t k = 0; k < std::min<std::size_t>(count_, 3); ++k) {
      per_move_s = std::min(per_move_s, samples_[k].duration_s / samples_[k].moves);
    }
    double moving_s = std::min(sample.duration_s, sample.moves * per_move_s);
    // Some toolkits merge a frame's moves into one. If the release came with it, the hand is taken
    // to have kept its speed until it let go.
    const Sample& earlier = samples_[1];
    if (i == 0 && count_ > 1 && earlier.moves == 1 && release_s - last_move_s_ < bunch_gap_s &&
        glm::length(sample.travel) < glm::length(earlier.travel)) {
      moving_s *= glm::length(sample.travel) / glm::length(earlier.travel);
    }
    return moving_s;
  }

  std::array<Sample, 16> samples_{};  ///< The newest first.
  std::size_t count_ = 0;
  double start_s_ = 0;
  double opened_s_ = 0;  ///< When the newest sample got its first move.
  double last_move_s_ = 0;
  double last_gap_s_ = 0;  ///< Between the last two bunches.
  glm::dvec2 rest_px_{0};
  bool is_only_a_slip_ = true;
};

}  // namespace orbitlab::detail
