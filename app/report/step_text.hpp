#pragma once

#include "orbitlab/explanation.hpp"

namespace orbitlab::app {

/// "a = (0.12, 0, 0.9928)", "angle_deg = 1.5", … with four significant digits.
std::vector<std::string> value_texts(const ExplainedStep& step);

}  // namespace orbitlab::app
