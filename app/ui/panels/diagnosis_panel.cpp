#include "ui/panels/diagnosis_panel.hpp"

#include "compare/metric_text.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

void draw_diagnosis_panel(const Diagnosis& diagnosis) {
  {
    const Font font(Font::Weight::medium, 17);
    const bool is_fine = diagnosis.verdict == Verdict::none;
    label("Cause of roll: " + std::string(name_of(diagnosis.verdict)),
          is_fine ? color::good : color::warning);
  }
  if (diagnosis.closest) {
    const std::string text = diagnosis.closest->text();
    const std::string gap = angle_text(diagnosis.closest_error_deg.value_or(0));
    const std::string line = diagnosis.fits ? "Closest: " + text + ", within " + gap
                                            : "No camera fits. Up to " + gap + " off: " + text;
    ImGui::SameLine(0, px(16));
    label(shortened(line, ImGui::GetContentRegionAvail().x), color::dim);
    tip("The camera that predicts the log best, and the largest gap between the two. It plays "
        "beside the log.\n" +
        text);
  }
  // The cure is what people came for, so it stands apart from the evidence.
  const std::string_view explanation = diagnosis.explanation;
  const std::size_t cure = std::min(explanation.find("The cure"), explanation.size());
  paragraph(explanation.substr(0, cure));
  if (cure < explanation.size()) paragraph(explanation.substr(cure), color::good);
  for (const std::string& finding : diagnosis.findings) {
    ImGui::Bullet();
    paragraph(finding);
  }
}

}  // namespace orbitlab::app::ui
