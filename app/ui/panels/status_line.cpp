#include "ui/panels/status_line.hpp"

#include "compare/metric_text.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

StatusLine::StatusLine(const Session& session, const ShownCameras& cameras,
                       const PlaybackControl& playback)
    : color_index_(cameras.selected().color_index) {
  const CameraStatus& camera = cameras.selected();
  const Diagnosis* diagnosis = playback.diagnosis();
  if (const Experiment* experiment = playback.experiment()) {
    explanation_ = explain(*experiment, session);
    has_result_ = session.player()->is_at_end();
    text_ = has_result_ ? explanation_ : experiment->what_to_watch;
  } else if (diagnosis != nullptr && camera.is_log) {
    // A log has no twin, so its sentence comes from the diagnosis.
    text_ = "Your logged camera: " +
            (diagnosis->roll_deg ? attitude_text(camera.metrics) : "roll undefined") +
            ". Cause of roll: " + std::string(name_of(diagnosis->verdict)) +
            ". The Diagnosis tab has the evidence and the cure.";
  } else {
    text_ = roll_sentence(cameras.labels[cameras.selected_index], camera.metrics);
  }
  if (!camera.breakdown.empty()) text_ = camera.breakdown;
}

float StatusLine::height(float width) const {
  // A sentence that changes with every move keeps to one line, or the viewports would jitter.
  const float text_height = explanation_.empty()
                                ? ImGui::GetFontSize()
                                : text_size(wrapped(explanation_, width - 2 * px(12) - px(18))).y;
  return text_height + px(16);
}

void StatusLine::draw() const {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddCircleFilled(corner + ImVec2(px(5), ImGui::GetFontSize() / 2),
                                              px(5), camera_color(color_index_));
  ImGui::SetCursorScreenPos(corner + ImVec2(px(18), 0));
  if (!explanation_.empty()) {
    paragraph(text_);
    return;
  }
  const std::string shown = shortened(text_, ImGui::GetContentRegionAvail().x);
  label(shown);
  tip(shown == text_ ? "Geometry is the roll of the camera's twin, which has a wider number type. "
                       "Rounding is what the camera has on top of that."
                     : text_);
}

}  // namespace orbitlab::app::ui
