#pragma once

#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

/// The sentence at the foot of the window, or an experiment's explanation.
struct StatusLine {
  const Session& session;
  const ShownCameras& cameras;
  const PlaybackControl& playback;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] float height(float width) const;
  [[nodiscard]] bool has_result() const;
  void draw() const;
};

}  // namespace orbitlab::app::ui
