#include "ui/layout.hpp"

#include "ui/panels/bindings_editor.hpp"
#include "ui/panels/help.hpp"
#include "ui/panels/line_up_heading.hpp"
#include "ui/panels/messages.hpp"
#include "ui/panels/status_line.hpp"
#include "ui/panels/view_panel.hpp"

namespace orbitlab::app::ui {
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
  const bool is_visible = begin_child(
      id, ImMax(area.GetSize(), ImVec2(1, 1)), ImGuiChildFlags_AlwaysUseWindowPadding,
      look.scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  if (is_visible) draw();
  ImGui::EndChild();
}

/// How far the gap is to move along `axis`, by the pointer or by the arrow keys.
float draw_splitter(const char* name, const ImRect& gap, ImGuiAxis axis) {
  ImGui::SetCursorScreenPos(gap.Min);
  ImGui::InvisibleButton(name, ImMax(gap.GetSize(), ImVec2(1, 1)), ImGuiButtonFlags_EnableNav);
  name_control(name);
  const bool is_x = axis == ImGuiAxis_X;
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(is_x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(gap.Min, gap.Max, color::hovered, px(3));
  }
  tip("Drag to resize.");
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(0) && ImGui::IsMousePosValid()) {
    return (ImGui::GetMousePos() - gap.GetCenter())[static_cast<std::size_t>(axis)];
  }
  if (!ImGui::IsItemFocused() || !ImGui::GetIO().NavVisible) return 0;
  const auto is_pressed = [](ImGuiKey key) {
    return ImGui::Shortcut(key, ImGuiInputFlags_Repeat, ImGui::GetItemID());
  };
  if (is_pressed(is_x ? ImGuiKey_LeftArrow : ImGuiKey_UpArrow)) return -px(16);
  return is_pressed(is_x ? ImGuiKey_RightArrow : ImGuiKey_DownArrow) ? px(16) : 0;
}

float kept_within(float value, float low, float high) {
  return std::floor(std::max(low, std::min(value, high)));
}

}  // namespace

Layout::Layout(Workspace& workspace)
    : workspace_(&workspace),
      viewports_(workspace.session, workspace.editor, workspace.scene, workspace.preferences,
                 workspace.input, workspace.commands) {}

void Layout::draw_toolbar() {
  Workspace& all = *workspace_;
  const bool is_narrow = ImGui::GetWindowWidth() < px(900);
  draw_logo(!is_narrow);
  ImGui::SameLine(0, px(is_narrow ? 6 : 20));
  play_buttons_.draw(all.session, all.playback, all.commands);
  ImGui::SameLine(0, px(is_narrow ? 6 : 20));
  FileMenu{.document = all.document,
           .undo = all.undo,
           .requests = all.file_requests,
           .ask_what_to_open = std::bind_front(&Workspace::ask_what_to_open, workspace_),
           .open = std::bind_front(&Workspace::open, workspace_)}
      .draw(all.commands);
  ImGui::SameLine();
  if (draw_record_button(all.session.recorder().is_recording())) {
    all.commands.later([&] { all.playback.toggle_recording(all.jobs); });
  }
  ImGui::SameLine();
  draw_export_menu(all.exports, all.file_requests);
  draw_view_choice(all.preferences.single_view, all.shows_help, is_narrow);
}

void Layout::draw_sidebar() {
  Workspace& all = *workspace_;
  draw_line_up_heading(all.session, all.document, all.playback, all.commands);
  cards_.draw(all.editor, all.scene, all.clipboard, all.commands);
  draw_line_up_buttons(all.editor, all.preferences.link_speeds, all.commands);
  draw_view_section(all.editor.shown().selected(), all.preferences, all.input, all.commands);
  draw_scene_section(all.scene, all.session, all.preferences, all.commands);
  draw_controls_section(all.editor.shown(), all.preferences, all.notices, all.shows_bindings);
  draw_pose_section(all.editor, all.commands);
}

void Layout::draw(bool shows_messages) {
  Workspace& all = *workspace_;
  Preferences& preferences = all.preferences;
  const StatusLine status(all.session, all.editor.shown(), all.playback);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float scale = ImGui::GetStyle().FontScaleDpi;
  const float gap = px(6);
  const float top = ImGui::GetFrameHeight() + px(16);
  const float bottom = screen.y - status.height(screen.x);
  const float sidebar_width = kept_within(static_cast<float>(preferences.sidebar_width_px) * scale,
                                          px(290), screen.x - px(724));
  const float left = gap + sidebar_width;
  const float dock_height = kept_within(preferences.dock_height_px > 0
                                            ? static_cast<float>(preferences.dock_height_px) * scale
                                            : std::max(px(184), screen.y * 0.26F),
                                        px(120), bottom - top - px(160));
  const ImRect dock(left + gap, bottom - dock_height, screen.x - gap, bottom);
  const ImRect views(dock.Min.x, top, dock.Max.x, dock.Min.y - gap);

  forget_named_controls();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen);
  ImGui::Begin("orbitlab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushClipRect({0, 0}, screen, false);
  draw_region("toolbar", {0, 0, screen.x, top}, {.padding = {px(12), px(8)}},
              [&] { draw_toolbar(); });
  draw_region("sidebar", {gap, top, left, bottom},
              {.fill = color::panel, .padding = {px(8), px(10)}, .scrolls = true},
              [&] { draw_sidebar(); });
  draw_region("viewports", views, {}, [&] {
    const Experiment* experiment = all.playback.experiment();
    viewports_.draw(experiment != nullptr && experiment->shows_enclosed_area);
    if (!shows_messages) return;
    viewports_.cover(all.jobs.is_busy() ? draw_job_progress(all.jobs, views)
                                        : draw_offer(all.notices, all.commands, views));
  });
  draw_region("dock", dock, {.fill = color::panel, .padding = {px(8), px(7)}},
              [&] { dock_.draw(all); });
  draw_region("status", {0, bottom + px(3), screen.x, screen.y},
              {.fill = status.has_result() ? with_alpha(color::accent, 0.4F) : 0,
               .padding = {px(12), px(6)}},
              [&] { status.draw(); });

  const auto resized = [&](float length) {
    return static_cast<int>(std::max(length / scale, 2.0F));
  };
  if (const float by = draw_splitter("Sidebar edge", {left, top, left + gap, bottom}, ImGuiAxis_X);
      by != 0) {
    preferences.sidebar_width_px = resized(sidebar_width + by);
  }
  if (const float by = draw_splitter("Dock edge", {views.GetBL(), dock.GetTR()}, ImGuiAxis_Y);
      by != 0) {
    preferences.dock_height_px = resized(dock_height - by);
  }
  ImGui::PopClipRect();
  picker_.draw(all.file_requests, all.commands);
  ImGui::End();
  if (!shows_messages) return;
  draw_notices(all.notices, dock);
  if (all.shows_help) viewports_.cover(draw_help(all.input.options().bindings, all.shows_help));
  if (all.shows_bindings) {
    viewports_.cover(draw_bindings_editor(preferences.bindings, all.notices, all.shows_bindings));
  }
}

}  // namespace orbitlab::app::ui
