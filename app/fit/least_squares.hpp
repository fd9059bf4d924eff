// Turns a candidate's knobs until its errors are least, and then rounds them.
#pragma once

#include "fit/trial.hpp"

namespace orbitlab::app::diagnosis {

using Errors = std::function<Residuals(const Candidate&)>;

struct Fit {
  Candidate candidate;
  double rms = HUGE_VAL;
};

/// Levenberg and Marquardt's method. It finds the nearest minimum, so the start must be fair.
Fit least_squares(const Candidate& start, const Knobs& knobs, const Errors& errors,
                  int most_rounds);

/// Gives each knob its default, or else the fewest digits, that keeps the errors within `most_rms`.
Fit tidied(Fit fit, Knobs knobs, const Errors& errors, double most_rms);

}  // namespace orbitlab::app::diagnosis
