#include "ui/panels/drag_panel.hpp"

#include "report/step_text.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

/// Side by side, and on to the next line rather than broken.
void draw_values(const ExplainedStep& step) {
  const float end = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  bool is_first = true;
  for (const std::string& text : value_texts(step)) {
    const bool fits = ImGui::GetItemRectMax().x + px(14) + text_size(text).x <= end;
    if (!std::exchange(is_first, false) && fits) ImGui::SameLine(0, px(14));
    label(text, color::good);
  }
}

void draw_steps(const Explanation& explanation, ImU32 tint) {
  const bool is_narrow = ImGui::GetContentRegionAvail().x < px(900);
  const Font font(Font::Weight::regular, is_narrow ? 12 : 14);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(6), px(is_narrow ? 2 : 3)});
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
  if (ImGui::BeginTable("steps", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
    ImGui::TableSetupColumn("number", ImGuiTableColumnFlags_WidthFixed);
    ImGui::TableSetupColumn("label", ImGuiTableColumnFlags_WidthFixed);
    ImGui::TableSetupColumn("formula", ImGuiTableColumnFlags_WidthStretch, 3);
    ImGui::TableSetupColumn("values", ImGuiTableColumnFlags_WidthStretch, is_narrow ? 6 : 4);
    for (std::size_t i = 0; i < explanation.steps.size(); ++i) {
      const ExplainedStep& step = explanation.steps[i];
      ImGui::TableNextColumn();
      label(std::to_string(i + 1), tint);
      ImGui::TableNextColumn();
      label(step.label);
      name_area("step: " + step.label, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
      ImGui::TableNextColumn();
      paragraph(step.formula, color::dim);
      ImGui::TableNextColumn();
      draw_values(step);
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
  paragraph("This is the last move that the pointer reported. A drag is many of them.", color::dim);
}

}  // namespace

void draw_drag_panel(const ShownCameras& cameras, PlaybackControl& playback, Commands& commands) {
  const CameraStatus& camera = cameras.selected();
  if (camera.explanation) return draw_steps(*camera.explanation, camera_color(camera.color_index));
  const std::string& name = cameras.labels[cameras.selected_index];
  ImGui::Dummy({0, px(4)});
  {
    const Font font(Font::Weight::medium, 17);
    label("How does a pixel become a rotation?");
  }
  paragraph(camera.spec.find(precision_key) == nullptr
                ? name + " does not describe its steps. Select one of the built-in cameras."
                : "Rotate any view, and the steps that " + name +
                      " takes appear here, with its real numbers.",
            color::dim);
  if (button("Show me one move", "One long move, on each of the four strategies.")) {
    commands.later([&] { playback.run_experiment(find_experiment("one-move")); });
  }
}

}  // namespace orbitlab::app::ui
