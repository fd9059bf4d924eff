// Fits a camera of which nothing is known but its list of parameters. Their names play no part:
// each is tried, to see whether it changes the errors.
#pragma once

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

/// The knobs of the result are the numbers that bear on the errors, other than the `fixed` ones.
/// Errors of up to `noise` count as none, and end the search.
Fit plugin_fit(const Candidate& candidate, const Errors& errors, double noise,
               const Knobs& fixed = {});

}  // namespace orbitlab::app::diagnosis
