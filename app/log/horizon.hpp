// Measures how a log's horizon tilts about a given world up, and whether rounding could explain
// that. world_up.hpp chooses the axes to measure.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "log/log.hpp"

namespace orbitlab::app::diagnosis {

/// A horizon that tilts by no more than this counts as level.
inline constexpr double level_tolerance_deg = 0.001;

/// It starts empty, with `min_deg` above `max_deg`.
struct AngleRange {
  double min_deg = HUGE_VAL;
  double max_deg = -HUGE_VAL;
};

/// How the camera tilts about one world up. Tilt is relative to the latest `start` or `pose_row`
/// sample, so that a tilt which the program set is not blamed on the camera.
struct Horizon {
  glm::dvec3 unit_up{0, 1, 0};
  /// The largest tilt that exceeds both `level_tolerance_deg` and the noise. 0 if none does.
  double max_tilt_deg = 0;
  std::size_t max_tilt_line = 0;   ///< Where that is.
  double max_tilt_change_deg = 0;  ///< From one sample to the next.
  /// How much of the tilt built up faster than rounding in the camera's numbers could make it.
  double tilt_beyond_rounding_deg = 0;
  double start_tilt_deg = 0;  ///< Signed, and measured from level.
  /// False if the camera always looks nearly along `unit_up`, where its tilt is 0 however it rolls.
  bool leaves_pole = false;
  AngleRange elevation{};  ///< Of the eye, over the samples to which the camera moved.
  AngleRange azimuth{};    ///< The same. It is not wrapped, so it may span more than 360°.
  std::optional<std::size_t> flip_line{};  ///< Where the picture first turns over at a pole.

  [[nodiscard]] bool tilts() const { return max_tilt_deg > 0; }
  /// Whether rounding could explain at least nine tenths of the tilt.
  [[nodiscard]] bool is_within_rounding() const {
    return tilt_beyond_rounding_deg <= 0.1 * max_tilt_deg;
  }
  /// Whether the camera never tilts, in a log where a tilt would show.
  [[nodiscard]] bool is_shown_level() const { return !tilts() && leaves_pole; }
  /// Whether the log's first sample is tilted by more than the tolerance and its noise.
  [[nodiscard]] bool starts_tilted(const Sample& first) const;
};

/// One horizon for each axis, in one pass over the log.
std::vector<Horizon> measure_horizons(const Log& log, std::span<const glm::dvec3> unit_ups);

}  // namespace orbitlab::app::diagnosis
