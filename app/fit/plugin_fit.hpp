// Fits a plug-in's camera, of which only the list of parameters is known. Their names are ignored:
// each is varied, to see whether it changes the residuals.
#pragma once

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

/// Fits all but the `fixed` parameters, and stops once the RMS is within `noise`. The result's free
/// parameters are the real numbers that turned out to affect the residuals.
Fit fit_plugin(const Candidate& candidate, const ResidualFunction& residuals_of, double noise,
               const ParameterKeys& fixed = {});

}  // namespace orbitlab::app::diagnosis
