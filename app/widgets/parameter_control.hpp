#pragma once

#include <optional>
#include <string_view>

#include "orbitlab/parameter.hpp"

namespace orbitlab::app::ui {

/// The label, at the start of a row whose control follows on the same line.
void row_label(std::string_view text, std::string_view help, float least_width = 0);

/// One row, made from the description alone: a label, the control, and a reset if the value is not
/// the default. A number has a slider, which shows `meaning` or else the value, and a box to type
/// in. Gives the new value, which may be out of range if it was typed.
std::optional<double> parameter_control(const Parameter& parameter, double value,
                                        std::string_view meaning = {});

}  // namespace orbitlab::app::ui
