// The findings about the way that a log was written, as opposed to those about its camera.
#pragma once

#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// Each names a mistake and its cure, or says which rows were left out.
Findings logging_mistakes_of(const Evidence& evidence);

/// What was converted or assumed in order to read the log.
Findings reading_notes_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
