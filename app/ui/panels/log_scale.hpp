#pragma once

#include <span>
#include <string>
#include <vector>

namespace orbitlab::app::ui {

/// The vertical axis of a log plot of angles. No logarithm has a place for zero, so the lowest tick
/// is a lane for it, apart from the scale. The tick above that takes all that is too small to show.
struct LogScale {
  /// It reaches from well below the lowest of the lines' peaks to the highest.
  LogScale(std::span<const double> peaks_deg, int most_ticks);

  /// Where the size of an angle is drawn. NaN stays NaN.
  [[nodiscard]] double height_of(double angle_deg) const;
  [[nodiscard]] std::string label_of(double tick) const;

  std::vector<double> ticks;  ///< Rising, and at least three.
};

}  // namespace orbitlab::app::ui
