#pragma once

#include "orbitlab/registry.hpp"
#include "report/score_text.hpp"

namespace orbitlab::app::cli {

/// Runs every probe on every camera, on all cores, and shows its progress on a terminal.
std::vector<ScoredCamera> score_cameras(const Registry& registry,
                                        const std::vector<NamedSpec>& choices, const Setup& setup);

}  // namespace orbitlab::app::cli
