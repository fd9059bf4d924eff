#include "ui/panels/camera_cards.hpp"

#include "ui/panels/camera_settings.hpp"
#include "ui/panels/strategy_combo.hpp"
#include "widgets/binding_text.hpp"
#include "widgets/parameter_control.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

void draw_clipboard_buttons(const Spec& spec, const Clipboard& clipboard, Commands& commands) {
  const bool is_plugin = clipboard.session.catalog().is_plugin(spec);
  if (is_plugin ? button("Copy values", "Copy its tuned values, to put in your own code.")
                : button("Copy as C++", "Copy code that builds this camera in your own program.")) {
    commands.later([&] { clipboard.copy_as_cpp(); });
  }
  ImGui::SameLine();
  if (button("Copy spec",
             "Copy " + spec.text() + "\nfor --camera or make_camera. Key: " + shortcut_text("C"))) {
    commands.later([&] { clipboard.copy_spec(); });
  }
  ImGui::SameLine();
  if (button("Paste", "Make this camera the spec on the clipboard. Key: " + shortcut_text("V"),
             share_of_line(1))) {
    commands.later([&] { clipboard.paste_spec(); });
  }
}

void draw_closed_card(CameraEditor& editor, std::size_t index, Commands& commands) {
  const CameraStatus& camera = editor.shown().all[index];
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, px(28));
  ImGui::PushStyleColor(ImGuiCol_Button, color::card);
  if (ImGui::Button("##card", size)) commands.later([&editor, index] { editor.select(index); });
  ImGui::PopStyleColor();
  name_control("card " + std::to_string(index + 1));
  tip(camera.spec.text() + "\nClick to tune this camera.");
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(corner + ImVec2(px(14), size.y / 2), px(5),
                       camera_color(camera.color_index));
  const std::string& text = editor.shown().labels[index];
  const std::string title = shortened(text, size.x - px(35));
  ImVec2 at = corner + ImVec2(px(27), (size.y - ImGui::GetFontSize()) / 2);
  draw_text(list, at, title);
  // What the label leaves out of the spec follows it, where there is room.
  const std::string spec = camera.spec.text();
  const bool is_plain = text == camera.spec.name();
  if (spec == text || (camera.name.empty() && !is_plain)) return;
  at.x += text_size(title).x + px(8);
  const float room = corner.x + size.x - px(8) - at.x;
  if (room < px(40)) return;
  draw_text(list, at, shortened(spec.substr(is_plain ? text.size() + 1 : 0), room), color::dim);
}

}  // namespace

void CameraCards::draw(CameraEditor& editor, const Scene& scene, const Clipboard& clipboard,
                       Commands& commands) {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(4));
  for (std::size_t i = 0; i < editor.shown().all.size(); ++i) {
    if (i == editor.shown().selected_index) {
      // One ID for whichever card is open, so that its folds stay as they are from one to the next.
      draw_open_card(editor, scene, clipboard, commands);
    } else {
      const Id id(i);
      draw_closed_card(editor, i, commands);
    }
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, 0});
}

void CameraCards::draw_open_card(CameraEditor& editor, const Scene& scene,
                                 const Clipboard& clipboard, Commands& commands) {
  const CameraStatus& camera = editor.shown().selected();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, color::card);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(8)});
  begin_child("card", {0, 0}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysUseWindowPadding,
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  ImGui::Dummy({px(10), ImGui::GetFrameHeight()});
  ImGui::GetWindowDrawList()->AddCircleFilled(
      (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2, px(5),
      camera_color(camera.color_index));
  ImGui::SameLine(0, px(8));
  const auto room = [] {
    return ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() + px(6);
  };
  const float menu_x = ImGui::GetCursorPosX() + room() + px(1);
  if (camera.name.empty()) {
    draw_strategy_combo(editor, commands, room());
  } else {
    const Font font(Font::Weight::medium);
    ImGui::AlignTextToFramePadding();
    label(shortened(camera.name, room()));
  }
  ImGui::SameLine(menu_x);
  draw_menu(editor, commands);
  if (!camera.name.empty()) {
    row_label("Strategy", "The kind of camera.");
    draw_strategy_combo(editor, commands, room());
  }
  draw_camera_settings(editor, scene, commands);
  if (!camera.spec.parameters().empty()) draw_clipboard_buttons(camera.spec, clipboard, commands);
  ImGui::EndChild();
}

void CameraCards::draw_menu(CameraEditor& editor, Commands& commands) {
  const ShownCameras& cameras = editor.shown();
  if (icon_button("Camera menu", Icon::dots, "Rename, duplicate or remove this camera.")) {
    ImGui::OpenPopup("camera menu");
    typed_name_ = cameras.selected().name;
    is_renaming_ = false;
  }
  if (!ImGui::BeginPopup("camera menu")) return;
  if (is_renaming_) {
    if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(px(220));
    if (text_box("Name", typed_name_, "", "A name, then Enter")) {
      commands.later([&editor, name = typed_name_] { editor.rename(name); });
      ImGui::CloseCurrentPopup();
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  } else {
    ImGui::PushItemFlag(ImGuiItemFlags_AutoClosePopups, false);
    is_renaming_ = menu_item("Rename", "Tables, plots and files then use that name.");
    ImGui::PopItemFlag();
    if (menu_item("Duplicate", "Add a copy, to tune against this one.",
                  cameras.all.size() < Session::most_shown_cameras)) {
      commands.later([&] { editor.duplicate(); });
    }
    if (menu_item("Remove", shortcut_text("Z") + " brings it back.", cameras.all.size() > 1)) {
      commands.later([&] { editor.remove(); });
    }
  }
  ImGui::EndPopup();
}

void draw_line_up_buttons(CameraEditor& editor, bool& link_speeds, Commands& commands) {
  {
    const Disabled disabled(editor.shown().all.size() >= Session::most_shown_cameras);
    ImGui::SetNextWindowSizeConstraints({px(190), 0}, {px(400), px(600)});
    if (begin_menu_button("Add camera",
                          "Up to six. A strategy can be there twice, with different settings.")) {
      if (const auto name = draw_strategy_rows(editor, "", false)) {
        commands.later([&editor, name] { editor.add(*name); });
      }
      ImGui::EndPopup();
    }
  }
  ImGui::SameLine(0, px(14));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(3));
  checkbox("Link speeds", link_speeds,
           "Moving Rotate, Pan or Zoom changes it on every camera, by the same factor.");

  const float width = share_of_line(3);
  if (button("Reset all",
             "Every camera goes back to the start view, and is measured afresh. Key: R", width)) {
    commands.later([&] { editor.reset_views(); });
  }
  ImGui::SameLine();
  if (button("Align all", "Every camera takes the view of the selected one. Key: L", width)) {
    commands.later([&] { editor.align_views(); });
  }
  ImGui::SameLine();
  const bool is_on = editor.turn_rate_leader().has_value();
  if ((is_on ? primary_button : button)(
          "Same °/px",
          is_on
              ? "On: the cameras are kept at one turn per pixel, in any layout. Click to free them."
              : "Keep every camera turning as far per pixel, at the centre, as the selected one.",
          width)) {
    commands.later([&] { editor.toggle_same_turn_rate(); });
  }
}

}  // namespace orbitlab::app::ui
