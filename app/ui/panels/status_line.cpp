#include "ui/panels/status_line.hpp"

#include "compare/metric_text.hpp"
#include "ui/widgets/widgets.hpp"

namespace orbitlab::app::ui {
std::string StatusLine::text() const {
  if (!cameras.selected().breakdown.empty()) return cameras.selected().breakdown;
  if (const Experiment* experiment = playback.experiment()) {
    return has_result() ? explain(*experiment, session) : experiment->what_to_watch;
  }
  const Diagnosis* diagnosis = playback.diagnosis();
  if (diagnosis != nullptr && cameras.selected().spec.name() == log_camera_name) {
    // A log has no twin, so its sentence comes from the diagnosis.
    const std::string attitude =
        diagnosis->roll_deg ? attitude_text(cameras.selected().metrics) : "roll undefined";
    return "Your logged camera: " + attitude +
           ". Cause of roll: " + std::string(name_of(diagnosis->verdict)) +
           ". The Diagnosis tab has the evidence and the cure.";
  }
  return roll_sentence(cameras.labels[cameras.selected_index], cameras.selected().metrics);
}

bool StatusLine::has_result() const {
  return playback.experiment() != nullptr && session.player()->is_at_end();
}

float StatusLine::height(float width) const {
  // A sentence that changes with every move keeps to one line, or the viewports would jitter.
  const Experiment* experiment = playback.experiment();
  const float text_height =
      experiment == nullptr
          ? ImGui::GetFontSize()
          : text_size(wrapped(explain(*experiment, session), width - 2 * px(12) - px(18))).y;
  return text_height + px(16);
}

void StatusLine::draw() const {
  const std::string whole = text();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddCircleFilled(corner + ImVec2(px(5), ImGui::GetFontSize() / 2),
                                              px(5), camera_color(cameras.selected().color_index));
  ImGui::SetCursorScreenPos(corner + ImVec2(px(18), 0));
  if (playback.experiment() != nullptr) {
    paragraph(whole);
    return;
  }
  const std::string shown = shortened(whole, ImGui::GetContentRegionAvail().x);
  label(shown);
  tip(shown == whole ? "Geometry is the roll of the camera's twin, which has a wider number type. "
                       "Rounding is what the camera has on top of that."
                     : whole);
}

}  // namespace orbitlab::app::ui
