#include "ui/camera_table.hpp"

#include "ui/widgets.hpp"

namespace orbitlab::ui {

bool begin_camera_table(const Workbench& bench, const char* id) {
  const int columns = static_cast<int>(bench.cameras.size()) + 1;
  if (!ImGui::BeginTable(id, columns,
                         ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY |
                             ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_PadOuterX)) {
    return false;
  }
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, px(104));
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, color::card);
  ImGui::TableNextColumn();
  for (std::size_t i = 0; i < bench.cameras.size(); ++i) {
    ImGui::TableNextColumn();
    camera_label(bench.name_of(i), bench.cameras[i].color_index, ImGui::GetContentRegionAvail().x);
    tip(bench.cameras[i].spec.text());
  }
  return true;
}

void begin_camera_row(std::string_view name, std::string_view help) {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  label(name, color::dim);
  tip(help);
}

}  // namespace orbitlab::ui
