#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

/// Play, step, loop, scrub and speed, at the right end of the line. Nothing without a player.
void draw_transport(Session& session, PlaybackControl& playback, Commands& commands);

}  // namespace orbitlab::app::ui
