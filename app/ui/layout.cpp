#include "ui/layout.hpp"

namespace orbitlab::ui {
namespace {

struct RegionLook {
  ImU32 fill = 0;
  ImVec2 padding{};
  bool scrolls = false;
};

template <class Draw>
void draw_region(const char* id, const ImRect& area, const RegionLook& look, const Draw& draw) {
  ImGui::SetCursorScreenPos(area.Min);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, look.fill);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, look.padding);
  const bool is_visible = ImGui::BeginChild(
      id, ImMax(area.GetSize(), ImVec2(1, 1)), ImGuiChildFlags_AlwaysUseWindowPadding,
      look.scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  if (is_visible) draw();
  ImGui::EndChild();
}

/// The pointer's position while the gap is being dragged.
std::optional<ImVec2> draw_splitter(const char* id, const ImRect& gap, ImGuiMouseCursor cursor) {
  ImGui::SetCursorScreenPos(gap.Min);
  ImGui::InvisibleButton(id, ImMax(gap.GetSize(), ImVec2(1, 1)));
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(cursor);
    ImGui::GetWindowDrawList()->AddRectFilled(gap.Min, gap.Max, color::hovered, px(3));
  }
  tip("Drag to resize.");
  if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return std::nullopt;
  return ImGui::GetMousePos();
}

float kept_within(float value, float low, float high) {
  return std::floor(std::max(low, std::min(value, high)));
}

}  // namespace

void Layout::draw(Workbench& bench) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float scale = ImGui::GetStyle().FontScaleDpi;
  const float gap = px(6);
  files::Preferences& preferences = bench.preferences;
  const float top = ImGui::GetFrameHeight() + px(16);
  const float bottom = screen.y - explanation_height(bench, screen.x);
  const float left = gap + kept_within(static_cast<float>(preferences.sidebar_width_px) * scale,
                                       px(290), screen.x - px(724));
  const float usual_dock = std::max(px(184), screen.y * 0.26F);
  const float wanted_dock = preferences.dock_height_px > 0
                                ? static_cast<float>(preferences.dock_height_px) * scale
                                : usual_dock;
  const float dock_top = bottom - kept_within(wanted_dock, px(120), bottom - top - px(160));

  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen);
  ImGui::Begin("orbitlab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushClipRect({0, 0}, screen, false);
  const RegionLook bar{.padding = {px(12), px(8)}};
  draw_region("toolbar", {0, 0, screen.x, top}, bar, [&] { toolbar_.draw(bench); });
  draw_region("sidebar", {gap, top, left, bottom},
              {.fill = color::panel, .padding = {px(8), px(10)}, .scrolls = true}, [&] {
                draw_cameras_panel(bench);
                draw_scene_panel(bench);
              });
  draw_region("viewports", {left + gap, top, screen.x - gap, dock_top - gap}, {},
              [&] { viewports_.draw(bench); });
  draw_region("dock", {left + gap, dock_top, screen.x - gap, bottom},
              {.fill = color::panel, .padding = {px(8), px(7)}}, [&] { dock_.draw(bench); });
  const bool has_result = bench.experiment() != nullptr && bench.session.player()->is_at_end();
  draw_region(
      "explanation", {0, bottom + px(3), screen.x, screen.y},
      {.fill = has_result ? with_alpha(color::accent, 0.4F) : 0, .padding = {px(12), px(6)}},
      [&] { draw_explanation(bench); });

  if (const auto at = draw_splitter("sidebar edge", {left, top, left + gap, bottom},
                                    ImGuiMouseCursor_ResizeEW)) {
    preferences.sidebar_width_px =
        static_cast<int>(kept_within(at->x - 1.5F * gap, 1, screen.x) / scale);
  }
  if (const auto at =
          draw_splitter("dock edge", {left + gap, dock_top - gap, screen.x - gap, dock_top},
                        ImGuiMouseCursor_ResizeNS)) {
    preferences.dock_height_px =
        static_cast<int>(kept_within(bottom - at->y - gap / 2, px(2), screen.y) / scale);
  }
  ImGui::PopClipRect();
  picker_.draw(bench);
  ImGui::End();
  if (bench.shows_help) viewports_.cover(ImRect(draw_help(bench)));
}

}  // namespace orbitlab::ui
