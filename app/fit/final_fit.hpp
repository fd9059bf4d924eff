// The last fit of a candidate that the search has picked. It makes the parameters as accurate as
// the log allows, and then rounds off the digits that the log does not support.
#pragma once

#include "fit/replayer.hpp"

namespace orbitlab::app::diagnosis {

/// Rounding a parameter may raise the RMS error to this. The largest error then stays within a few
/// thousandths of a degree.
inline constexpr double negligible_rad = 1e-5;

/// `is_exact` says that the step residuals are only noise. The result has no `time_per_move_s`.
Candidate final_fit(const Candidate& candidate, const Replayer& replayer, bool is_exact);

}  // namespace orbitlab::app::diagnosis
