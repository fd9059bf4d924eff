// Guesses which axis is the world's up, since most logs do not say.
#pragma once

#include <vector>

#include "log/horizon.hpp"
#include "log/stats.hpp"

namespace orbitlab::app::diagnosis {

/// The horizon for each axis that could be the world's up, the likeliest first. There is always at
/// least one, and only one if the log or a flag gives the axis.
std::vector<Horizon> likely_horizons(const Log& log, const LogStats& stats);

/// The world's up of a camera that is known to yaw about `unit_axis` or its opposite.
glm::dvec3 world_up_along(const glm::dvec3& unit_axis, const Sample& start);

}  // namespace orbitlab::app::diagnosis
