#pragma once

#include "orbitlab/navigation/bindings.hpp"
#include "ui/state/camera_editor.hpp"

namespace orbitlab::app::ui {

/// `planned_events` is how far the plots are to reach at least.
void draw_plots_panel(const ShownCameras& cameras, double planned_events, bool& shows_rounding);
/// In place of the plots, while they have nothing to show.
void draw_first_hint(const Bindings& bindings, bool shows_one);

}  // namespace orbitlab::app::ui
