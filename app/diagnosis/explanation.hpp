// Puts the verdict into words.
#pragma once

#include <string>

#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// One paragraph: the evidence for the verdict, the cure, and what the cure costs.
std::string explanation_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
