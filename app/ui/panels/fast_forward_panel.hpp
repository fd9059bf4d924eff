#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

class FastForwardPanel {
 public:
  void draw(const ShownCameras& cameras, Session& session, PlaybackControl& playback,
            Commands& commands);

 private:
  void draw_controls(Session& session, PlaybackControl& playback, Commands& commands);

  std::string gesture_ = "wander";  ///< Empty for what was last played.
  int decades_ = 7;
};

}  // namespace orbitlab::app::ui
