#pragma once

#include "compare/scorecard.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

void draw_scorecard_panel(const ShownCameras& cameras, const Scorecard& scorecard,
                          PlaybackControl& playback, Jobs& jobs, Commands& commands);

}  // namespace orbitlab::app::ui
