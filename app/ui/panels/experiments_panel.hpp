#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

void draw_experiments_panel(PlaybackControl& playback, Commands& commands);

}  // namespace orbitlab::app::ui
