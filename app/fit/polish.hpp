// The last step of a fit: the candidate's numbers as exact as the log shows them, and no longer.
#pragma once

#include "fit/trial.hpp"

namespace orbitlab::app::diagnosis {

/// Not worth another digit. As a root mean square, it keeps the largest gap to some thousandths of
/// a degree.
inline constexpr double negligible_rad = 1e-5;

/// `is_exact` says that only noise is left from mark to mark, and `seen_share` how much of the log
/// the trial's excerpt is. The result has no `move_time_s`.
Candidate polished(const Candidate& candidate, const Trial& trial, bool is_exact,
                   double seen_share);

}  // namespace orbitlab::app::diagnosis
