// Lists the candidates that the search fits to a log.
#pragma once

#include <span>
#include <vector>

#include "fit/candidate.hpp"
#include "log/stats.hpp"

namespace orbitlab::app::diagnosis {

/// The `requested` specs, and then every built-in strategy in its common variants, the simplest
/// first. The order matters, since the earlier candidate wins a tie. `horizons` has one entry for
/// each possible world up, the likeliest first. `tries_world_balls` adds the trackballs with
/// axis_space=world.
std::vector<Candidate> list_candidates(const Log& log, const LogStats& stats,
                                       std::span<const Horizon> horizons, const Registry& registry,
                                       std::span<const Spec> requested, bool tries_world_balls);

}  // namespace orbitlab::app::diagnosis
