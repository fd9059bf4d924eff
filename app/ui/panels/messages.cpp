#include "ui/panels/messages.hpp"

namespace orbitlab::app::ui {

void draw_notices(const Notices& notices, const ImRect& area) {
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  const float width = std::min(area.GetWidth() - px(20), px(720));
  ImVec2 at = area.Max - ImVec2(px(8), px(8));
  for (const Notices::Notice& notice : notices.shown()) {
    const ImU32 text_color = notice.is_warning ? color::warning : color::text;
    const ImRect chip = draw_chip(list, at, {1, 1}, notice.text, text_color, width, color::control);
    list.AddRect(chip.Min, chip.Max, notice.is_warning ? color::warning : color::bright_accent,
                 px(6));
    name_area("notice: " + notice.text, chip);
    at.y = chip.Min.y - px(6);
  }
}

ImRect draw_job_progress(Jobs& jobs, const ImRect& area) {
  const auto progress = jobs.progress();
  if (!progress) return {};
  const ImVec2 size(std::min(area.GetWidth() - px(40), px(380)), ImGui::GetFrameHeight());
  const ImVec2 corner =
      ImFloor(ImVec2(area.GetCenter().x - size.x / 2, area.Max.y - px(12) - size.y));
  const float bar_width = size.x - px(68);
  ImGui::SetCursorScreenPos(corner);
  ImGui::ProgressBar(static_cast<float>(progress->second), {bar_width, size.y}, "");
  draw_text(*ImGui::GetWindowDrawList(), corner + ImGui::GetStyle().FramePadding,
            shortened(progress->first + "…", bar_width - px(16)));
  ImGui::SameLine(0, px(4));
  if (button("Cancel", "Stop, and keep what is shown now.", px(64))) jobs.cancel();
  return {corner, corner + size};
}

ImRect draw_up_offer(Scene& scene, Commands& commands, const ImRect& area) {
  const std::optional<int> axis = scene.offered_up_axis();
  if (!axis) return {};
  const std::string letter(1, "XYZ"[*axis]);
  const std::string text = "This kind of file is usually " + letter + "-up.";
  const ImVec2 padding(px(12), px(7));
  const float height = ImGui::GetFrameHeight();
  const float text_width = text_size(text).x + px(12);
  const float button_width = px(96);
  const ImVec2 size = ImVec2(text_width + button_width + px(4) + height, height) + padding * 2;
  // Below the views' titles. As a child window it takes the clicks from any gizmo that it covers.
  const ImVec2 corner = ImFloor(ImVec2(area.GetCenter().x - size.x / 2, area.Min.y + px(38)));
  ImGui::SetCursorScreenPos(corner);
  begin_child("up offer", size, 0, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, color::panel, px(6));
  list.AddRect(corner, corner + size, color::bright_accent, px(6));
  draw_text(list, corner + padding + ImVec2(0, ImGui::GetStyle().FramePadding.y), text);
  ImGui::SetCursorScreenPos(corner + padding + ImVec2(text_width, 0));
  if (primary_button(("Make " + letter + " up").c_str(),
                     "Sets the world's up, and frames the model again.", button_width)) {
    commands.later([&scene] { scene.accept_offered_up(); });
  }
  ImGui::SameLine(0, px(4));
  if (icon_button("Keep world up", Icon::close, "Keep the world's up as it is.")) {
    commands.later([&scene] { scene.decline_offered_up(); });
  }
  ImGui::EndChild();
  return {corner, corner + size};
}

}  // namespace orbitlab::app::ui
