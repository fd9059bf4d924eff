#pragma once

#include "orbitlab/navigation/bindings.hpp"
#include "ui/state/notices.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

/// A window of its own, so that a change can be tried at once in the views. Returns its area.
ImRect draw_bindings_editor(Bindings& bindings, Notices& notices, bool& is_open);

}  // namespace orbitlab::app::ui
