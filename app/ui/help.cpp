#include "ui/binding_text.hpp"
#include "ui/panels.hpp"

namespace orbitlab::ui {
namespace {

using HelpRows = std::vector<std::pair<const char*, std::string>>;

void draw_help_rows(const char* title, const HelpRows& rows) {
  caption(title);
  if (!ImGui::BeginTable(title, 2, ImGuiTableFlags_RowBg)) return;
  ImGui::TableSetupColumn("what", ImGuiTableColumnFlags_WidthFixed, px(132));
  for (const auto& [what, how] : rows) {
    ImGui::TableNextColumn();
    label(what, color::dim);
    ImGui::TableNextColumn();
    paragraph(how);
  }
  ImGui::EndTable();
}

HelpRows camera_rows(const Bindings& bindings) {
  using enum KeyAction;
  const auto keys = [&](KeyAction action) { return keys_text(bindings, action, action); };
  return {{"Rotate", pointer_text(bindings, DragKind::rotate) + "\n" +
                         keys_text(bindings, orbit_left, orbit_down)},
          {"Pan",
           pointer_text(bindings, DragKind::pan) + "\n" + keys_text(bindings, pan_left, pan_down)},
          {"Zoom",
           pointer_text(bindings, DragKind::zoom) + "\n" + keys_text(bindings, zoom_in, zoom_out)},
          {"Focus on a point", "Double-click it"},
          {"Fit the scene", keys(fit)},
          {"Projection", keys(toggle_projection)},
          {"Front", keys(view_front)},
          {"Back", keys(view_back)},
          {"Left", keys(view_left)},
          {"Right", keys(view_right)},
          {"Top", keys(view_top)},
          {"Bottom", keys(view_bottom)}};
}

}  // namespace

ImVec4 draw_help(Workbench& bench) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Appearing, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(860), screen.x - px(20)), 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, screen - ImVec2(px(20), px(20)));
  ImGui::Begin("Controls", &bench.shows_help,
               ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize);
  if (ImGui::BeginTable("halves", 2, ImGuiTableFlags_SizingStretchSame)) {
    const Bindings& bindings = bench.input.options().bindings;
    ImGui::TableNextColumn();
    draw_help_rows(("CAMERA, " + bindings.name + " scheme").c_str(), camera_rows(bindings));
    ImGui::TableNextColumn();
    draw_help_rows("SANDBOX", {{"Select a camera", "Click its view, or Tab"},
                               {"Switch its strategy", "1 to 9, even in mid-drag"},
                               {"Single view", "V"},
                               {"Reset all", "R"},
                               {"Align all", "L"},
                               {"Twin as ghost", "G"},
                               {"Play or pause", "Space"},
                               {"Step", "Full stop"},
                               {"Stop a fast-forward", "Escape"},
                               {"Open a file", "Ctrl+O, or drop it on the window"},
                               {"Copy, paste a spec", "Ctrl+C, Ctrl+V"},
                               {"This list", "F1"}});
    ImGui::Dummy({0, px(4)});
    paragraph(
        "Each camera has a twin: the same code in a wider number type. The twin's roll is "
        "geometry. Whatever the camera has on top of that is rounding.",
        color::dim);
    ImGui::EndTable();
  }
  const ImVec2 min = ImGui::GetWindowPos();
  const ImVec2 max = min + ImGui::GetWindowSize();
  ImGui::End();
  return {min.x, min.y, max.x, max.y};
}

}  // namespace orbitlab::ui
