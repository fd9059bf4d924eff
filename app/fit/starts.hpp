// Least squares only goes downhill. These try the places that it cannot reach from a candidate's
// defaults: an inverted axis, another speed, another size of ball. All go by the errors from mark
// to mark.
#pragma once

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

Fit as_it_is(const Candidate& candidate, const Trial& trial);
/// At the speed that makes it turn as far as the log does.
Candidate speed_matched(const Candidate& candidate, const Trial& trial);
Fit best_inversion(const Candidate& candidate, const Trial& trial);
/// The best of a coarse grid, for `step_fit` to start from.
Fit rough_fit(const Candidate& candidate, const Trial& trial);
/// Downhill from the candidate as it is.
Fit step_fit(const Candidate& candidate, const Trial& trial);

Fit first_fit(const Candidate& candidate, const Trial& trial);
/// Slower and more thorough, for a candidate that is near but not exact.
Fit further_fit(const Candidate& candidate, const Trial& trial);

}  // namespace orbitlab::app::diagnosis
