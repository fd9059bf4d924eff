#pragma once

#include "orbitlab/explanation.hpp"

namespace orbitlab::app {

/// "1.5" or "(0.12, 0, 0.9928)", with four significant digits.
std::string brief_numbers_text(const std::vector<double>& numbers);

/// "a = (0.12, 0, 0.9928)", "angle_deg = 1.5", …
std::vector<std::string> value_texts(const ExplainedStep& step);

}  // namespace orbitlab::app
