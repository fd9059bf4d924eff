// A finding is a sentence about anything odd in a log, other than the cause of its roll.
#pragma once

#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// All the findings: mistakes in logging, then faults and traits of the camera, then notes on how
/// the log was read.
Findings findings_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
