#include "lab/log_view.hpp"
#include "lab/wording.hpp"
#include "ui/panels.hpp"

namespace orbitlab::ui {
namespace {

std::string explanation_text(const Workbench& bench) {
  if (const lab::Experiment* experiment = bench.experiment()) {
    const bool is_over = bench.session.player()->is_at_end();
    return is_over ? lab::explain(*experiment, bench.session) : experiment->what_to_watch;
  }
  const lab::Diagnosis* diagnosis = bench.diagnosis();
  if (diagnosis != nullptr && bench.selected().spec.name() == lab::log_camera_name) {
    // A log has no twin, so its sentence comes from the diagnosis.
    return "Your logged camera: " + lab::attitude_text(bench.selected().metrics) +
           ". Cause of roll: " + std::string(lab::name_of(diagnosis->verdict)) +
           ". The Diagnosis tab has the evidence and the cure.";
  }
  return lab::roll_sentence(bench.name_of(bench.selected_index()), bench.selected().metrics);
}

}  // namespace

float explanation_height(const Workbench& bench, float width) {
  // A sentence that changes with every move keeps to one line, or the viewports would jitter.
  const lab::Experiment* experiment = bench.experiment();
  const float text_height = experiment == nullptr
                                ? ImGui::GetFontSize()
                                : text_size(wrapped(lab::explain(*experiment, bench.session),
                                                    width - 2 * px(12) - px(18)))
                                      .y;
  return text_height + px(16);
}

void draw_explanation(Workbench& bench) {
  const std::string text = explanation_text(bench);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddCircleFilled(corner + ImVec2(px(5), ImGui::GetFontSize() / 2),
                                              px(5), camera_color(bench.selected().color_index));
  ImGui::SetCursorScreenPos(corner + ImVec2(px(18), 0));
  if (bench.experiment() != nullptr) {
    paragraph(text);
    return;
  }
  const std::string shown = shortened(text, ImGui::GetContentRegionAvail().x);
  label(shown);
  tip(shown == text ? "Geometry is the roll of the camera's twin, which has a wider number type. "
                      "Rounding is what the camera has on top of that."
                    : text);
}

}  // namespace orbitlab::ui
