// Works out the target of a log that has only an eye and an orientation.
#pragma once

#include "trace/trace.hpp"

namespace orbitlab::app {

/// Moves each target along its line of sight to where a drag's lines of sight meet, if they meet
/// ahead, and says in the trace's form where they do. Other logs stay as they are.
void find_targets(Trace& trace);

}  // namespace orbitlab::app
