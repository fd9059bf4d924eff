// Puts the bugs that causes.hpp finds into words.
#pragma once

#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// One for each of the evidence's causes, in order: the bug, a row that shows it, and the cure.
Findings cause_findings_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
