// Inertia: the speed of a drag at its release, decaying as exp(-t / inertia).
// A "travel" is a turn in radians for a rotate drag, and pixels for the others.
#pragma once

#include <array>

#include "orbitlab/event.hpp"

namespace orbitlab::detail {

/// Measures speed over the last moves, by their own times and not by frames.
class Speedometer {
 public:
  void restart(double time_s) { samples_.fill({.time_s = time_s}); }

  void add(double time_s, const glm::dvec3& travel) {
    const Sample sample{.time_s = time_s, .total = samples_[0].total + travel};
    // Moves of one instant merge, and fast mice are thinned, so that the samples span the window.
    const double gap_s = samples_[0].time_s - samples_[1].time_s;
    const bool replaces = time_s == samples_[0].time_s || (gap_s > 0 && gap_s < window_s / 12);
    if (!replaces) std::shift_right(samples_.begin(), samples_.end(), 1);
    for (Sample& same_instant : samples_) {
      if (&same_instant == samples_.data() || same_instant.time_s == time_s) same_instant = sample;
    }
  }

  /// Zero if the hand had come to rest.
  [[nodiscard]] glm::dvec3 travel_per_s(double release_s) const {
    const Sample& last = samples_[0];
    if (release_s - last.time_s > window_s) return glm::dvec3(0);
    std::size_t first = 1;
    while (first + 1 < samples_.size() && last.time_s - samples_[first + 1].time_s <= window_s) {
      ++first;
    }
    const double span_s = last.time_s - samples_[first].time_s;
    if (span_s > 0) return (last.total - samples_[first].total) / span_s;
    // The whole drag came in one instant: take it to have lasted until the release.
    return release_s > last.time_s ? last.total / std::max(release_s - last.time_s, default_frame_s)
                                   : glm::dvec3(0);
  }

 private:
  static constexpr double window_s = 0.1;

  struct Sample {
    double time_s = 0;
    glm::dvec3 total{0};
  };
  std::array<Sample, 16> samples_{};  ///< The newest first.
};

class Coasting {
 public:
  [[nodiscard]] bool is_active() const { return active_; }
  [[nodiscard]] DragKind kind() const { return kind_; }

  void stop() { active_ = false; }

  void start(DragKind kind, const glm::dvec3& travel_per_s, double inertia_s) {
    kind_ = kind;
    remaining_ = travel_per_s * inertia_s;
    active_ = is_finite(remaining_) && glm::length(remaining_) > invisible();
  }

  /// The travel of the next `passed_s`. The last, invisible bit is thrown in, so that the total is
  /// the same at any frame rate.
  glm::dvec3 advance(double passed_s, double inertia_s) {
    const glm::dvec3 before = remaining_;
    remaining_ *= inertia_s > 0 ? std::exp(-passed_s / inertia_s) : 1;
    active_ = inertia_s > 0 && glm::length(remaining_) > invisible();
    return active_ || inertia_s == 0 ? before - remaining_ : before;
  }

  /// With smoothing too, the picture chases a goal that is itself moving during the frame. To get
  /// the exact result in one step, move the goal by this share of the frame's travel, let the
  /// picture chase it as if it stood still, and then move it the rest of the way. The share puts
  /// the goal at its mean position over the frame, weighted by exp(-age / smoothing).
  static double chased_share(double passed_s, double inertia_s, double smoothing_s) {
    const double a = passed_s / inertia_s;
    const double b = passed_s / smoothing_s;
    const double gap = std::abs(a - b);
    const double overlap = b * std::exp(-std::min(a, b)) * (gap > 0 ? -std::expm1(-gap) / gap : 1);
    const double share = (1 + overlap / std::expm1(-b)) / -std::expm1(-a);
    return std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 1;
  }

 private:
  [[nodiscard]] double invisible() const { return kind_ == DragKind::rotate ? 1e-5 : 1e-2; }

  bool active_ = false;
  DragKind kind_ = DragKind::rotate;
  glm::dvec3 remaining_{0};
};

}  // namespace orbitlab::detail
