// Fits one candidate by its step residuals. Least squares finds only a local minimum, so most of
// these functions look for a good start: the right inversion, speed and size of ball.
#pragma once

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

/// `step_residuals` on that replayer, which must outlive it.
ResidualFunction step_residual_function(const Replayer& replayer);
Fit evaluate_steps(const Candidate& candidate, const Replayer& replayer);
/// Least squares over the candidate's free parameters, from their present values.
Fit fit_steps(const Candidate& candidate, const Replayer& replayer);

/// Scales `rotate_speed` so that the candidate turns as far in total as the log does.
Candidate with_matching_speed(const Candidate& candidate, const Replayer& replayer);
/// The best of the four settings of `invert_x` and `invert_y`.
Fit best_inversion(const Candidate& candidate, const Replayer& replayer);
/// The best of a coarse grid of speeds, inversions and radii, as a start for `fit_steps`.
Fit grid_search(const Candidate& candidate, const Replayer& replayer);

/// The fit that a candidate gets first: `grid_search` and then `fit_steps`, or a plug-in's search.
Fit initial_fit(const Candidate& candidate, const Replayer& replayer);
/// A slower fit from several starts, for a fitted candidate that is not exact.
Fit multi_start_fit(const Candidate& candidate, const Replayer& replayer);

}  // namespace orbitlab::app::diagnosis
