#include "ui/panels/camera_table.hpp"

#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

namespace {

float widest_of(const std::vector<std::string>& texts) {
  float width = 0;
  for (const std::string& text : texts) width = std::max(width, text_size(text).x);
  return width;
}

std::vector<float> column_widths(const std::vector<TableColumn>& columns, float room) {
  std::vector<float> widths;
  for (const TableColumn& column : columns) {
    room -= widths.emplace_back(std::max(text_size(column.name).x, widest_of(column.needed)));
  }
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const float more = widest_of(columns[i].wished) - widths[i];
    if (more <= 0 || more > room) continue;
    widths[i] += more;
    room -= more;
  }
  const float extra = std::floor(std::max(room, 0.0F) / static_cast<float>(columns.size()));
  for (float& width : widths) width += extra;
  return widths;
}

void draw_headings(const std::vector<TableColumn>& columns, bool has_groups) {
  if (has_groups) {
    const Font font(Font::Weight::medium, 12);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    ImGui::TableNextColumn();
    for (const TableColumn& column : columns) {
      ImGui::TableNextColumn();
      // It runs on over the columns that follow.
      const ImRect shown = ImGui::GetCurrentWindow()->InnerClipRect;
      ImDrawList& list = *ImGui::GetWindowDrawList();
      list.PushClipRect({list.GetClipRectMin().x, shown.Min.y}, shown.Max);
      draw_text(list, ImGui::GetCursorScreenPos(), column.group);
      list.PopClipRect();
      ImGui::Dummy({0, px(9)});
    }
  }
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::TableNextColumn();
  for (const TableColumn& column : columns) {
    ImGui::TableNextColumn();
    label(column.name, color::dim);
    tip(column.help);
  }
}

}  // namespace

void draw_camera_table(const ShownCameras& cameras, const std::vector<TableColumn>& columns,
                       const std::function<void(std::size_t, std::size_t)>& draw_cell) {
  const float room = ImGui::GetContentRegionAvail().x;
  const bool is_narrow = room < px(900);
  const Font font(Font::Weight::regular, is_narrow ? 12 : 14);
  const float padding = px(is_narrow ? 3 : 4);
  const float name_width = std::min(widest_of(cameras.labels) + px(20), room / 4);
  const std::vector<float> widths = column_widths(
      columns, room - name_width - px(16) - 2 * padding * static_cast<float>(columns.size() + 1));
  const bool has_groups = !columns.front().group.empty();

  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {padding, px(cameras.all.size() > 4 ? 2 : 3)});
  // A table that scrolls is a child window, which the keyboard is to reach like any other.
  ImGuiNextWindowData& next = ImGui::GetCurrentContext()->NextWindowData;
  next.HasFlags |= ImGuiNextWindowDataFlags_HasChildFlags;
  next.ChildFlags = ImGuiChildFlags_NavFlattened;
  const ImGuiTableFlags flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollX |
                                ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX |
                                ImGuiTableFlags_NoKeepColumnsVisible;
  if (ImGui::BeginTable("cameras", static_cast<int>(columns.size()) + 1, flags)) {
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, name_width);
    for (const float width : widths) {
      ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, width);
    }
    ImGui::TableSetupScrollFreeze(1, has_groups ? 2 : 1);
    draw_headings(columns, has_groups);
    for (std::size_t index = 0; index < cameras.all.size(); ++index) {
      ImGui::TableNextRow();
      ImGui::TableNextColumn();
      camera_label(cameras.labels[index], cameras.all[index].color_index, name_width);
      tip(cameras.all[index].spec.text());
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

}  // namespace orbitlab::app::ui
