#include "ui/camera_table.hpp"

#include "ui/widgets.hpp"

namespace orbitlab::ui {

void draw_camera_table(const Workbench& bench, const std::vector<TableColumn>& columns,
                       const std::function<void(std::size_t, std::size_t)>& draw_cell) {
  const bool is_narrow = ImGui::GetContentRegionAvail().x < px(900);
  const Font font(Font::Weight::regular, is_narrow ? 12 : 14);
  const float padding = px(is_narrow ? 3 : 4);
  const float name_width = px(116);
  // Widths that follow the headings, not the figures, keep still while the figures change.
  const auto width_of = [](const TableColumn& column) {
    return std::max(text_size(column.name).x, column.least_width);
  };
  float spare = ImGui::GetContentRegionAvail().x - name_width - 2 * padding - px(16);
  for (const TableColumn& column : columns) spare -= width_of(column) + 2 * padding;
  const float extra = std::floor(std::max(spare, 0.0F) / static_cast<float>(columns.size()));

  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {padding, px(bench.cameras.size() > 4 ? 2 : 3)});
  const ImGuiTableFlags flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollX |
                                ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX |
                                ImGuiTableFlags_NoKeepColumnsVisible;
  if (ImGui::BeginTable("cameras", static_cast<int>(columns.size()) + 1, flags)) {
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, name_width);
    for (const TableColumn& column : columns) {
      ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, width_of(column) + extra);
    }
    ImGui::TableSetupScrollFreeze(1, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    ImGui::TableNextColumn();
    for (const TableColumn& column : columns) {
      ImGui::TableNextColumn();
      label(column.name, color::dim);
      tip(column.help);
    }
    for (std::size_t index = 0; index < bench.cameras.size(); ++index) {
      ImGui::TableNextRow();
      ImGui::TableNextColumn();
      camera_label(bench.name_of(index), bench.cameras[index].color_index, name_width);
      tip(bench.cameras[index].spec.text());
      for (std::size_t column = 0; column < columns.size(); ++column) {
        ImGui::TableNextColumn();
        const Id id(index * columns.size() + column);
        draw_cell(index, column);
      }
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

}  // namespace orbitlab::ui
