// Least squares only goes downhill. These try the places that it cannot reach from a candidate's
// defaults: an inverted axis, another ball size, damping, another viewport.
#pragma once

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {

/// Downhill from the candidate as it is, by the errors from mark to mark.
Fit step_fit(const Candidate& candidate, const Trial& trial);

Fit first_fit(const Candidate& candidate, const Trial& trial, const Survey& survey);
/// For a ball in a log with no `resize` row: its centre tells the viewport's size.
Fit fit_with_viewport(Candidate candidate, const Trial& trial, const Survey& survey);
/// Slower and more thorough, for a candidate that is near but not exact.
Fit further_fit(const Candidate& candidate, const Trial& trial, const Survey& survey);

}  // namespace orbitlab::app::diagnosis
