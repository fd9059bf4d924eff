#pragma once

#include "orbitlab/navigation/bindings.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

/// A window of its own. Returns its area.
ImRect draw_help(const Bindings& bindings, bool& is_open);

}  // namespace orbitlab::app::ui
