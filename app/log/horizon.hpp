// What becomes of the horizon in a log, for a given world up.
#pragma once

#include <span>

#include "log/survey.hpp"

namespace orbitlab::app::diagnosis {

/// A horizon that tilts by no more than this is level.
inline constexpr double level_deg = 0.001;

double tilt_rad_of(const glm::dquat& orientation, const glm::dvec3& unit_up);

struct Span {
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
};

/// Tilt that was there at the start, or that a `pose` row set, does not count.
struct Horizon {
  glm::dvec3 unit_up{0, 1, 0};
  bool tilts = false;  ///< By more than `level_deg`, and more than the digits can hide.
  double most_tilt_deg = 0;
  std::size_t most_tilt_line = 0;
  double most_step_deg = 0;  ///< The largest change of tilt from one sighting to the next.
  /// How much of the tilt came faster than the camera's own numbers could round.
  double excess_deg = 0;
  /// Near 2 if the changes of tilt are independent, as noise is. Near 0 if they are smooth.
  double roughness = 0;
  double start_tilt_deg = 0;
  bool leaves_pole = false;                ///< If not, the log has no horizon for this axis.
  Span elevation_deg{};                    ///< Of the poses that input brought about.
  Span azimuth_deg{};                      ///< Not wrapped.
  std::optional<std::size_t> flip_line{};  ///< The first half turn of the picture at a pole.
};

std::vector<Horizon> horizons_of(const Log& log, std::span<const glm::dvec3> unit_ups);

/// The horizons for each axis that could be the world's up, the likeliest first.
std::vector<Horizon> likely_horizons(const Log& log, const Survey& survey);

/// `axis` or its opposite, whichever the log starts upright for.
glm::dvec3 upright_axis(const glm::dvec3& axis, const Survey& survey);

}  // namespace orbitlab::app::diagnosis
