#include "compare/history.hpp"

#include <limits>

namespace orbitlab::app {

Sample Sample::of(std::uint64_t events, const Metrics& metrics) {
  constexpr double gap = std::numeric_limits<double>::quiet_NaN();
  return {.events = static_cast<double>(events),
          .roll_deg = metrics.roll_deg.value_or(gap),
          .rounding_roll_deg = metrics.rounding_roll_deg.value_or(gap),
          .drift_deg = metrics.drift_deg.value_or(gap)};
}

void History::add(const Sample& sample) {
  while (samples_.size() >= most_samples) thin();
  samples_.push_back(sample);
  next_due_ = static_cast<std::uint64_t>(sample.events * (1 + gap_share_)) + 1;
}

void History::expect(std::uint64_t events, std::size_t samples) {
  if (events < 16 * most_samples) return;
  gap_share_ =
      std::max(gap_share_, std::log(static_cast<double>(events)) / static_cast<double>(samples));
}

void History::thin() {
  gap_share_ *= 1.5;
  std::size_t kept = 1;
  for (std::size_t i = 1; i < samples_.size(); ++i) {
    if (samples_[i].events > samples_[kept - 1].events * (1 + gap_share_)) {
      samples_[kept++] = samples_[i];
    }
  }
  samples_.resize(kept);
}

std::optional<Growth> fit_growth(const std::vector<Sample>& samples) {
  // The first few events show single roundings, and an angle cannot grow for ever.
  constexpr double first_events = 100;
  constexpr double saturated_deg = 45;
  struct Point {
    double x, y, weight;
  };
  std::vector<Point> points;
  double largest_deg = 0;
  double previous_events = 0;
  for (const Sample& sample : samples) {
    if (sample.drift_deg > largest_deg) largest_deg = sample.drift_deg;
    if (largest_deg > saturated_deg) break;
    // Each decade counts the same, however many samples it has.
    if (previous_events >= first_events && largest_deg > 0) {
      points.push_back({.x = std::log(sample.events),
                        .y = std::log(largest_deg),
                        .weight = std::log(sample.events / previous_events)});
    }
    previous_events = sample.events;
  }
  if (points.empty()) return std::nullopt;
  std::erase_if(points,
                [from = points.back().x - std::log(100)](const Point& p) { return p.x < from; });
  if (points.back().x - points.front().x < std::log(9)) return std::nullopt;
  const auto mean = [&](const auto& value_of) {
    double sum = 0;
    double weights = 0;
    for (const Point& point : points) {
      sum += point.weight * value_of(point);
      weights += point.weight;
    }
    return sum / weights;
  };
  const double x = mean([](const Point& p) { return p.x; });
  const double y = mean([](const Point& p) { return p.y; });
  const double slope = mean([&](const Point& p) { return (p.x - x) * (p.y - y); }) /
                       mean([&](const Point& p) { return (p.x - x) * (p.x - x); });
  return Growth{.exponent = slope,
                .factor_deg = std::exp(y - slope * x),
                .first_events = std::exp(points.front().x),
                .last_events = std::exp(points.back().x)};
}

}  // namespace orbitlab::app
