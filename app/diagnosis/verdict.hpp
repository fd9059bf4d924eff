// The rules that decide why a camera rolls. docs/diagnose.md has them as a table.
#pragma once

#include <vector>

#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// Needs the evidence's log, statistics, horizon and moves. `matches` are the search's, best first,
/// and may be empty.
Verdict decide_verdict(const Evidence& evidence, const std::vector<Match>& matches);

}  // namespace orbitlab::app::diagnosis
