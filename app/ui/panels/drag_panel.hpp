#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

inline constexpr const char* drag_tab_key = "this-drag";

/// The selected camera's last move, as a chain of steps with their formulas and numbers.
void draw_drag_panel(const ShownCameras& cameras, PlaybackControl& playback, Commands& commands);

}  // namespace orbitlab::app::ui
