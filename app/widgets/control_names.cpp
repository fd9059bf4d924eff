#include "widgets/control_names.hpp"

namespace orbitlab::app::ui {
namespace {

std::vector<NamedControl> controls_of_frame;

bool is_behind_popup() {
  const ImGuiContext& gui = *ImGui::GetCurrentContext();
  return gui.BeginPopupStack.Size < gui.OpenPopupStack.Size;
}

}  // namespace

const std::vector<NamedControl>& named_controls() { return controls_of_frame; }
void forget_named_controls() { controls_of_frame.clear(); }

void name_control(std::string_view name) {
  ImRect area(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  area.ClipWithFull(ImGui::GetCurrentWindow()->ClipRect);
  const bool is_greyed = (ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) != 0;
  controls_of_frame.push_back({.name = std::string(name.substr(0, name.find("##"))),
                               .area = area,
                               .id = ImGui::GetItemID(),
                               .is_usable = !is_greyed && !is_behind_popup()});
}

void name_area(std::string name, const ImRect& area) {
  controls_of_frame.push_back(
      {.name = std::move(name), .area = area, .is_usable = !is_behind_popup()});
}

}  // namespace orbitlab::app::ui
