// The short list of cameras that a log is compared with.
#pragma once

#include "fit/candidate.hpp"
#include "log/horizon.hpp"

namespace orbitlab::app::diagnosis {

/// The plainest come first, and win a tie. `horizons` has the likeliest world up first.
/// Every built-in strategy in the registry is on the list, and so is each of `more`.
std::vector<Candidate> candidates_for(const Log& log, const Survey& survey,
                                      std::span<const Horizon> horizons, const Registry& registry,
                                      std::span<const Spec> more);

}  // namespace orbitlab::app::diagnosis
