// Nonlinear least squares over a candidate's parameters.
#pragma once

#include <cmath>
#include <functional>
#include <utility>

#include "fit/residuals.hpp"

namespace orbitlab::app::diagnosis {

/// Must give the same number of residuals whatever the values of the parameters.
using ResidualFunction = std::function<Residuals(const Candidate&)>;

struct Fit {
  Candidate candidate;
  double rms = HUGE_VAL;  ///< Of its residuals.
};

inline Fit evaluate(const Candidate& candidate, const ResidualFunction& residuals_of) {
  return {.candidate = candidate, .rms = rms_of(residuals_of(candidate))};
}

/// Replaces `best` if other.rms < max_ratio · best.rms. A ratio below 1 demands a clear gain, and
/// one above 1 accepts a slightly worse fit.
inline void keep_better(Fit& best, Fit other, double max_ratio = 1) {
  if (other.rms < max_ratio * best.rms) best = std::move(other);
}

/// Fits the parameters `keys` by the Levenberg-Marquardt method, which finds a local minimum
/// near `start`. It stops early when it stalls, or when the RMS is down to `target_rms`.
Fit least_squares(const Candidate& start, const ParameterKeys& keys,
                  const ResidualFunction& residuals_of, int max_iterations, double target_rms = 0);

}  // namespace orbitlab::app::diagnosis
