#include "widgets/theme.hpp"

#include <implot.h>

#include <array>
#include <cmath>
#include <initializer_list>

namespace orbitlab::app::ui {
namespace {

void apply_sizes(ImGuiStyle& style) {
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 6};
  style.ItemInnerSpacing = {6, 4};
  style.CellPadding = {8, 3};
  style.ScrollbarSize = 10;
  style.GrabMinSize = 8;
  style.WindowBorderSize = style.PopupBorderSize = 1;
  style.ChildBorderSize = 0;
  style.WindowRounding = style.PopupRounding = style.ChildRounding = 7;
  style.FrameRounding = style.GrabRounding = style.TabRounding = 5;
  style.SeparatorTextPadding = {0, 3};
  style.SeparatorTextBorderSize = 1;
  style.DisabledAlpha = 0.4F;
}

void apply_colors(ImGuiStyle& style) {
  const auto paint = [&](ImU32 value, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = as_floats(value);
  };
  paint(color::text, {ImGuiCol_Text});
  paint(color::dim, {ImGuiCol_TextDisabled});
  paint(color::card, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
  paint(color::control,
        {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_TitleBg,
         ImGuiCol_TitleBgActive, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  paint(color::hovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
         ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  paint(color::accent, {ImGuiCol_ButtonActive, ImGuiCol_PlotHistogram});
  paint(color::bright_accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(color::text, {ImGuiCol_NavCursor});
  paint(IM_COL32(255, 255, 255, 6), {ImGuiCol_TableRowBgAlt});
  paint(IM_COL32(0, 0, 0, 140), {ImGuiCol_ModalWindowDimBg});
}

void apply_plot_theme() {
  ImPlotStyle& style = ImPlot::GetStyle();
  style.Colors[ImPlotCol_FrameBg] = style.Colors[ImPlotCol_PlotBorder] = as_floats(0);
  style.Colors[ImPlotCol_PlotBg] = as_floats(color::backdrop);
  style.Colors[ImPlotCol_AxisText] = as_floats(color::dim);
  style.Colors[ImPlotCol_AxisGrid] = as_floats(IM_COL32(255, 255, 255, 22));
  style.PlotPadding = {px(2), px(6)};
  style.LabelPadding = {px(5), px(3)};
  style.PlotMinSize = {px(40), px(40)};
  style.PlotBorderSize = 0;
}

}  // namespace

ImU32 camera_color(std::size_t color_index) {
  constexpr std::array<ImU32, 6> palette{IM_COL32(86, 180, 233, 255), IM_COL32(230, 159, 0, 255),
                                         IM_COL32(0, 178, 130, 255),  IM_COL32(214, 131, 177, 255),
                                         IM_COL32(240, 228, 66, 255), IM_COL32(223, 104, 20, 255)};
  return palette[color_index % palette.size()];
}

ImU32 with_alpha(ImU32 color, float alpha) {
  return (color & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT);
}

ImVec4 as_floats(ImU32 color) { return ImGui::ColorConvertU32ToFloat4(color); }

void apply_theme(float scale) {
  ImGuiStyle style;
  apply_sizes(style);
  apply_colors(style);
  style.ScaleAllSizes(scale);
  style.FontSizeBase = body_size;
  style.FontScaleDpi = scale;
  ImGui::GetStyle() = style;
  apply_plot_theme();
}

float window_units_per_px() { return ImGui::GetStyle().FontScaleDpi; }

float px(float length) { return std::round(length * window_units_per_px()); }

}  // namespace orbitlab::app::ui
