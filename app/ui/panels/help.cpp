#include "ui/panels/help.hpp"

#include "widgets/binding_text.hpp"

namespace orbitlab::app::ui {
namespace {

using HelpRows = std::vector<std::pair<const char*, std::string>>;

void draw_help_rows(const char* title, const HelpRows& rows) {
  caption(title);
  if (!ImGui::BeginTable(title, 2, ImGuiTableFlags_RowBg)) return;
  ImGui::TableSetupColumn("what", ImGuiTableColumnFlags_WidthFixed, px(140));
  for (const auto& [what, how] : rows) {
    ImGui::TableNextColumn();
    label(what, color::dim);
    ImGui::TableNextColumn();
    paragraph(how);
  }
  ImGui::EndTable();
}

std::string flying_text(const Bindings& bindings) {
  const std::string look = pointer_text(bindings, DragKind::look);
  const TravelKeys& keys = bindings.travel_keys;
  return travel_keys_text(keys) + ", and " + place_text(keys.down) + " " + place_text(keys.up) +
         " for down and up; Shift is faster. " +
         (look.empty() ? "With the cameras fly and walk." : "While you look.");
}

HelpRows camera_rows(const Bindings& bindings) {
  using enum KeyAction;
  const auto keys = [&](KeyAction action) { return keys_text(bindings, action, action); };
  HelpRows rows{{"Rotate", pointer_text(bindings, DragKind::rotate) + "\n" +
                               keys_text(bindings, orbit_left, orbit_down)},
                {"Pan", pointer_text(bindings, DragKind::pan) + "\n" +
                            keys_text(bindings, pan_left, pan_down)},
                {"Zoom", pointer_text(bindings, DragKind::zoom) + "\n" +
                             keys_text(bindings, zoom_in, zoom_out)},
                {"Roll", pointer_text(bindings, DragKind::roll)},
                {"Look", pointer_text(bindings, DragKind::look)},
                {"Fly", flying_text(bindings)},
                {"Focus on a point", "Double-click it"},
                {"Fit the scene", keys(fit)},
                {"Projection", keys(toggle_projection)},
                {"Front", keys(view_front)},
                {"Back", keys(view_back)},
                {"Left", keys(view_left)},
                {"Right", keys(view_right)},
                {"Top", keys(view_top)},
                {"Bottom", keys(view_bottom)},
                {"Isometric", keys(view_isometric)},
                {"Nearest side", keys(view_nearest)}};
  std::erase_if(rows, [](const auto& row) { return row.second.empty(); });
  return rows;
}

}  // namespace

ImRect draw_help(const Bindings& bindings, bool& is_open) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Appearing, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(860), screen.x - px(20)), 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, screen - ImVec2(px(20), px(20)));
  ImGui::Begin("Controls", &is_open, ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize);
  if (ImGui::BeginTable("halves", 2, ImGuiTableFlags_SizingStretchSame)) {
    ImGui::TableNextColumn();
    draw_help_rows(("CAMERA, " + bindings.name + " scheme").c_str(), camera_rows(bindings));
    ImGui::TableNextColumn();
    draw_help_rows(
        "SANDBOX",
        {{"Select a camera", "Click its view, or Tab"},
         {"Switch its strategy", "1 to 9, even in mid-drag"},
         {"Single view", "V"},
         {"Reset all, align all", "R, L"},
         {"Rounding ghost", "G"},
         {"Repeat my last drag", "D"},
         {"Play or pause, step", "Space, full stop"},
         {"Stop, clear messages", "Escape"},
         {"Open a file", shortcut_text("O") + ", or drop it on the window"},
         {"Save the line-up", shortcut_text("S")},
         {"Undo, redo", shortcut_text("Z") + ", " + shortcut_text("Shift+Z")},
         {"Copy, paste a spec", shortcut_text("C") + ", " + shortcut_text("V")},
         {"Move a slider finely", "Shift+drag"},
         {"Keys to the panels", "F6; then Tab, arrows and Space. Escape gives them back."},
         {"This list", "F1"}});
    ImGui::Dummy({0, px(4)});
    paragraph(
        "Each camera has a twin: the same code in a wider number type. The twin's roll is "
        "geometry. Whatever the camera has on top of that is rounding.",
        color::dim);
    ImGui::EndTable();
  }
  const ImRect area = ImGui::GetCurrentWindow()->Rect();
  name_area("help", area);
  ImGui::End();
  return area;
}

}  // namespace orbitlab::app::ui
