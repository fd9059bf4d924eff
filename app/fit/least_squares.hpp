// Turns a candidate's knobs until its errors are least, and then rounds them.
#pragma once

#include "fit/trial.hpp"

namespace orbitlab::app::diagnosis {

using Errors = std::function<Residuals(const Candidate&)>;

struct Fit {
  Candidate candidate;
  double rms = HUGE_VAL;
};

/// Takes `other` if its errors are under `margin` times those of `best`.
inline void keep_better(Fit& best, Fit other, double margin = 1) {
  if (other.rms < margin * best.rms) best = std::move(other);
}

/// Levenberg and Marquardt's method. It finds the nearest minimum, so the start must be fair.
Fit least_squares(const Candidate& start, const Knobs& knobs, const Errors& errors, int most_rounds,
                  double enough_rms = 0);

/// Gives each knob its default, or else the fewest digits, that keeps the errors within `most_rms`.
/// With `refits`, the knobs that are not yet tidied may change to make up for that.
Fit tidied(Fit fit, Knobs knobs, const Errors& errors, double most_rms, bool refits = true);

}  // namespace orbitlab::app::diagnosis
