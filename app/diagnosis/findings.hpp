// A finding is a sentence about anything odd in a log, other than the cause of its roll.
#pragma once

#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// All the findings: the causes, then mistakes in logging, then other faults and traits of the
/// camera, then notes on how the log was read.
Findings findings_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
