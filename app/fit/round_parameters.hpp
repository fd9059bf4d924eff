// Rounds fitted parameters, so that a spec reads rotate_speed=1.5 and not rotate_speed=1.4999993.
#pragma once

#include <cstdint>

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

/// Whether, after one parameter is rounded, the unrounded ones are fitted again to compensate.
enum class Refit : std::uint8_t { no, yes };

/// Sets each of `keys` to its default, or else to the fewest digits, that keeps the RMS of the
/// residuals within `max_rms`.
Fit round_parameters(Fit fit, ParameterKeys keys, const ResidualFunction& residuals_of,
                     double max_rms, Refit refit);

}  // namespace orbitlab::app::diagnosis
