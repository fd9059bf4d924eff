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

ImRect draw_offer(Notices& notices, Commands& commands, const ImRect& area) {
  const Offer* offer = notices.open_offer();
  if (offer == nullptr) return {};
  const ImVec2 padding(px(12), px(7));
  const float height = ImGui::GetFrameHeight();
  const float button_width = text_size(offer->button).x + px(24);
  const float controls_width = button_width + px(4) + height;
  const std::string text = wrapped(
      offer->text, std::max(std::min(area.GetWidth(), px(760)) - controls_width - px(60), px(80)));
  const ImVec2 text_room = text_size(text) + ImVec2(px(12), 2 * ImGui::GetStyle().FramePadding.y);
  const ImVec2 size = text_room + ImVec2(controls_width, 0) + padding * 2;
  // Below the views' titles. As a child window it takes the clicks from any gizmo that it covers.
  const ImVec2 corner = ImFloor(ImVec2(area.GetCenter().x - size.x / 2, area.Min.y + px(38)));
  ImGui::SetCursorScreenPos(corner);
  begin_child("offer", size, 0, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, color::panel, px(6));
  list.AddRect(corner, corner + size, color::bright_accent, px(6));
  draw_text(list, corner + padding + ImVec2(0, ImGui::GetStyle().FramePadding.y), text);
  ImGui::SetCursorScreenPos(corner + padding +
                            ImFloor(ImVec2(text_room.x, (text_room.y - height) / 2)));
  if (primary_button(offer->button.c_str(), offer->help, button_width)) {
    commands.later([&notices] { notices.answer_offer(true); });
  }
  ImGui::SameLine(0, px(4));
  if (icon_button(offer->refusal.c_str(), Icon::close, offer->refusal + ".")) {
    commands.later([&notices] { notices.answer_offer(false); });
  }
  ImGui::EndChild();
  return {corner, corner + size};
}

}  // namespace orbitlab::app::ui
