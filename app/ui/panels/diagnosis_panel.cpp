#include "ui/panels/diagnosis_panel.hpp"

#include "compare/metric_text.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

std::string bug_count_text(const Diagnosis& diagnosis) {
  const std::size_t count = diagnosis.causes.size();
  return std::to_string(count) + (count == 1 ? " bug" : " bugs");
}

/// The cure is what people came for, so it stands apart from the evidence.
void draw_with_cure_apart(std::string_view text) {
  const std::size_t cure = std::min(text.find("The cure"), text.size());
  paragraph(text.substr(0, cure));
  if (cure < text.size()) paragraph(text.substr(cure), color::good);
}

void draw_diagnosis_heading(const Diagnosis& diagnosis) {
  {
    const Font font(Font::Weight::medium, 17);
    const bool is_sound = diagnosis.causes.empty();
    label((is_sound ? "No bug" : bug_count_text(diagnosis)) + " found.",
          is_sound ? color::good : color::warning);
    ImGui::SameLine(0, px(8));
    // Roll by geometry may be meant.
    const bool is_fine =
        diagnosis.verdict == Verdict::none || diagnosis.verdict == Verdict::geometry;
    label("Cause of roll: " + std::string(name_of(diagnosis.verdict)),
          is_fine ? color::text : color::warning);
  }
  if (!diagnosis.closest) return;
  const std::string text = diagnosis.closest->text();
  const std::string gap = angle_text(diagnosis.closest_error_deg.value_or(0));
  const std::string line = diagnosis.fits ? "Closest: " + text + ", within " + gap
                                          : "No camera fits. Up to " + gap + " off: " + text;
  ImGui::SameLine(0, px(16));
  label(shortened(line, ImGui::GetContentRegionAvail().x), color::dim);
  tip("The built-in camera that turns most like this one, and the largest gap between the two.\n" +
      text);
}

}  // namespace

void draw_diagnosis_panel(const Diagnosis& diagnosis) {
  draw_diagnosis_heading(diagnosis);
  const std::span findings(diagnosis.findings);
  for (const std::string& bug : findings.first(diagnosis.causes.size())) draw_with_cure_apart(bug);
  draw_with_cure_apart(diagnosis.explanation);
  for (const std::string& finding : findings.subspan(diagnosis.causes.size())) {
    ImGui::Bullet();
    paragraph(finding);
  }
}

void draw_diagnosis_panel(const PluginDiagnosis& plugin) {
  if (const auto& outcome = plugin.outcome(); outcome && outcome->diagnosis) {
    draw_diagnosis_panel(*outcome->diagnosis);
  } else if (outcome) {
    paragraph("It could not be diagnosed: " + outcome->failure, color::warning);
  }
  paragraph(plugin.is_busy()
                ? "Driving a copy of the plug-in…"
                : "A copy of the plug-in was driven through a few scripted drags. That "
                  "is done again each time that you save or build it.",
            color::dim);
}

std::string diagnosis_tab_title(const PluginDiagnosis& plugin) {
  const auto& outcome = plugin.outcome();
  if (!outcome || !outcome->diagnosis || outcome->diagnosis->causes.empty()) return "Diagnosis";
  return "Diagnosis: " + bug_count_text(*outcome->diagnosis);
}

}  // namespace orbitlab::app::ui
