#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/line_up_document.hpp"
#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

/// Above the cards: the line-up's file, and a way out when these cameras are not the saved ones.
void draw_line_up_heading(Session& session, LineUpDocument& document, PlaybackControl& playback,
                          Commands& commands);

}  // namespace orbitlab::app::ui
