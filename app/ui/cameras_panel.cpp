#include <fmt/format.h>

#include "lab/tuning.hpp"
#include "lab/wording.hpp"
#include "ui/clipboard.hpp"
#include "ui/panels.hpp"
#include "ui/parameter_control.hpp"

namespace orbitlab::ui {
namespace {

void draw_parameter(Workbench& bench, std::size_t index, const Parameter& parameter,
                    std::string_view meaning = {}) {
  const auto value =
      parameter_control(parameter, bench.cameras[index].spec.get(parameter.key), meaning);
  if (!value) return;
  bench.later([&bench, index, parameter, value] {
    if (!parameter.allows(*value)) {
      throw Error(parameter.label + " was not changed: it takes a number from " +
                  parameter.range_text());
    }
    lab::set_parameter(bench.session, index, parameter.key, *value, bench.preferences.link_speeds);
    bench.refresh();
    const Spec& spec = bench.cameras[index].spec;
    if (spec.get(parameter.key) == *value) return;
    bench.notices.say(parameter.label + " stops at " + spec.get_text(parameter.key) +
                      ", where the opposite limit is.");
  });
}

void draw_speeds(Workbench& bench, std::size_t index) {
  const lab::CameraStatus& camera = bench.cameras[index];
  const auto has_key = [&](std::string_view key) { return camera.spec.find(key) != nullptr; };
  if (std::ranges::none_of(lab::speed_keys, has_key)) return;
  const lab::Sensitivity feel = lab::sensitivity_of(bench.session, camera.spec);
  const std::array<std::string, 3> meanings{
      fmt::format("{:.3g}°/px", feel.turn_deg_per_px),
      fmt::format("{:.2f} px/px", feel.pan_px_per_px),
      fmt::format("{:.0f}%/notch", 100 * feel.zoom_per_notch)};
  const std::array<bool, 3> can_do{true, camera.capabilities.pan, camera.capabilities.zoom};
  for (std::size_t i = 0; i < lab::speed_keys.size(); ++i) {
    const Parameter* parameter = camera.spec.find(lab::speed_keys[i]);
    if (parameter == nullptr) continue;
    const Disabled disabled(!can_do[i]);
    draw_parameter(bench, index, *parameter, meanings[i]);
  }
}

void draw_other_parameters(Workbench& bench, std::size_t index) {
  const Spec& spec = bench.cameras[index].spec;
  std::vector<const Parameter*> others;
  for (const Parameter& parameter : spec.parameters()) {
    if (parameter.key == detail::precision_key) {
      draw_parameter(bench, index, parameter);
      const Font font(Font::Weight::regular, small_size);
      if (lab::swallows_slow_drags(spec)) paragraph(lab::swallowed_drags_text, color::warning);
    } else if (std::ranges::find(lab::speed_keys, parameter.key) == lab::speed_keys.end()) {
      others.push_back(&parameter);
    }
  }
  constexpr std::size_t few = 3;
  if (others.size() > few) {
    const std::string title = fmt::format("{} more settings###more", others.size());
    ImGui::PushStyleColor(ImGuiCol_Text, color::dim);
    const bool is_open = ImGui::TreeNodeEx(
        title.c_str(), ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
    ImGui::PopStyleColor();
    tip("Everything else that this strategy lets you set.");
    if (!is_open) return;
  }
  for (const Parameter* parameter : others) draw_parameter(bench, index, *parameter);
}

void draw_card_buttons(Workbench& bench) {
  if (button("Copy as C++", "Copy code that builds this camera in your own program.")) {
    bench.later([&] { copy_as_cpp(bench); });
  }
  ImGui::SameLine();
  if (button("Copy spec", "Copy " + bench.selected().spec.text() +
                              "\nfor --camera or make_camera. Key: Ctrl+C")) {
    bench.later([&] { copy_spec(bench); });
  }
  ImGui::SameLine();
  if (button("Paste", "Make this camera the spec on the clipboard. Key: Ctrl+V",
             share_of_line(1))) {
    bench.later([&] { paste_spec(bench); });
  }
}

void draw_open_card(Workbench& bench, std::size_t index) {
  const lab::CameraStatus& camera = bench.cameras[index];
  ImGui::PushStyleColor(ImGuiCol_ChildBg, color::card);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(8)});
  ImGui::BeginChild("card", {0, 0},
                    ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysUseWindowPadding,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  ImGui::Dummy({px(10), ImGui::GetFrameHeight()});
  ImGui::GetWindowDrawList()->AddCircleFilled(
      (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2, px(5),
      camera_color(camera.color_index));
  ImGui::SameLine(0, px(8));
  draw_strategy_combo(bench, index,
                      ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() + px(6));
  ImGui::SameLine(0, px(1));
  {
    const Disabled disabled(bench.cameras.size() == 1);
    if (icon_button("remove", Icon::close, "Remove this camera.")) {
      bench.later([&bench, index] { bench.session.change_camera(files::CameraRemoval{index}); });
    }
  }
  draw_speeds(bench, index);
  draw_other_parameters(bench, index);
  if (!camera.spec.parameters().empty()) draw_card_buttons(bench);
  ImGui::EndChild();
}

void draw_closed_card(Workbench& bench, std::size_t index) {
  const lab::CameraStatus& camera = bench.cameras[index];
  ImGui::PushStyleColor(ImGuiCol_Button, color::card);
  const std::string spec_text = camera.spec.text();
  const bool pressed = ImGui::Button("##card", {ImGui::GetContentRegionAvail().x, px(28)});
  ImGui::PopStyleColor();
  tip(spec_text + "\nClick to tune this camera.");
  if (pressed) bench.later([&bench, index] { bench.select(index); });
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  const float text_y = corner.y + (size.y - ImGui::GetFontSize()) / 2;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(corner + ImVec2(px(14), size.y / 2), px(5),
                       camera_color(camera.color_index));
  draw_text(list, {corner.x + px(27), text_y}, shortened(spec_text, size.x - px(35)));
}

void draw_line_up_buttons(Workbench& bench) {
  {
    const Disabled disabled(bench.cameras.size() >= lab::Session::most_cameras);
    ImGui::SetNextWindowSizeConstraints({px(190), 0}, {px(400), px(600)});
    if (begin_menu_button("Add camera",
                          "Up to six. A strategy can be there twice, with different settings.")) {
      if (const auto name = draw_strategy_rows(bench, "", false)) {
        bench.later([&bench, name] {
          lab::add_camera(bench.session, bench.session.shelf().registry().parse(*name),
                          bench.selected_index());
          bench.select(bench.cameras.size());
        });
      }
      ImGui::EndPopup();
    }
  }
  ImGui::SameLine(0, px(14));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(3));
  checkbox("Link speeds", bench.preferences.link_speeds,
           "Moving Rotate, Pan or Zoom changes it on every camera, by the same factor.");

  const float width = share_of_line(3);
  if (button("Reset all",
             "Every camera goes back to the start view, and is measured afresh. Key: R", width)) {
    bench.later([&] { lab::reset_views(bench.session); });
  }
  ImGui::SameLine();
  if (button("Align all", "Every camera takes the view of the selected one. Key: L", width)) {
    bench.later([&] { lab::align_views(bench.session, bench.selected_index()); });
  }
  ImGui::SameLine();
  if (button("Same °/px",
             "Every camera turns as far per pixel, at the centre, as the selected one.", width)) {
    bench.later([&] {
      const double rate = lab::match_turn_rates(bench.session, bench.selected_index());
      bench.notices.say(fmt::format("The cameras now turn {:.3g}° per pixel at the centre.", rate));
    });
  }
}

void draw_borrowed_notice(Workbench& bench) {
  const float keep_width = px(88);
  if (primary_button(
          "Back to my cameras",
          "Yours were put aside for this. They come back with their settings and views.",
          ImGui::GetContentRegionAvail().x - keep_width - ImGui::GetStyle().ItemSpacing.x)) {
    bench.later([&] { bench.restore_own_cameras(); });
  }
  ImGui::SameLine();
  if (button("Keep these", "Make these your cameras, in place of those that were put aside.",
             keep_width)) {
    bench.later([&] { bench.session.keep_borrowed_cameras(); });
  }
}

}  // namespace

void draw_cameras_panel(Workbench& bench) {
  caption("CAMERAS");
  if (bench.session.has_borrowed_cameras()) draw_borrowed_notice(bench);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(4));
  for (std::size_t i = 0; i < bench.cameras.size(); ++i) {
    const Id id(i);
    if (i == bench.selected_index()) {
      draw_open_card(bench, i);
    } else {
      draw_closed_card(bench, i);
    }
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, 0});
  draw_line_up_buttons(bench);
}

}  // namespace orbitlab::ui
