#pragma once

#include "ui/state/playback_control.hpp"

namespace orbitlab::app::ui {

/// The sentence at the foot of the window, or an experiment's explanation, as of this picture.
class StatusLine {
 public:
  StatusLine(const Session& session, const ShownCameras& cameras, const PlaybackControl& playback);

  [[nodiscard]] float height(float width) const;
  /// Whether it shows the result of an experiment.
  [[nodiscard]] bool has_result() const { return has_result_; }
  void draw() const;

 private:
  std::string text_;
  /// An experiment's, for which there is room from its start. Empty without one.
  std::string explanation_;
  bool has_result_ = false;
  std::size_t color_index_;
};

}  // namespace orbitlab::app::ui
