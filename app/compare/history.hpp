// A measurement from its start, in bounded memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app {

/// NaN where a metric is undefined, which is how plots leave a gap.
struct Sample {
  double events = 0;  ///< Pointer events since the measurement began.
  double roll_deg = 0;
  double rounding_roll_deg = 0;
  double drift_deg = 0;

  static Sample of(std::uint64_t events, const Metrics& metrics);
};

/// The gap between samples is a share of the events so far. That suits a log axis, keeps the start
/// of a run as it grows, and makes the cost of the metrics vanish in a long one.
class History {
 public:
  static constexpr std::size_t most_samples = 1024;

  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  [[nodiscard]] bool is_due(std::uint64_t events) const { return events >= next_due_; }
  void add(const Sample& sample);
  /// Spaces the samples so that a run of so many events takes no more than about `samples`.
  void expect(std::uint64_t events, std::size_t samples);

 private:
  void thin();

  std::vector<Sample> samples_;
  std::uint64_t next_due_ = 0;
  double gap_share_ = 1.0 / most_samples;
};

/// drift ≈ factor · events^exponent: ½ for a random walk, 1 for a bias.
struct Growth {
  double exponent = 0;
  double factor_deg = 0;
  double first_events = 0;  ///< The span that was fitted.
  double last_events = 0;
};

/// A least-squares line on log-log axes through the largest drift so far, which is steadier than
/// the drift itself and grows alike. It is fitted over the last two decades of events, because a
/// small bias hides under a random walk until late. Nothing unless there is drift over a decade of
/// events.
std::optional<Growth> fit_growth(const std::vector<Sample>& samples);

}  // namespace orbitlab::app
