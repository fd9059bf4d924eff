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

}  // namespace orbitlab::app::ui
