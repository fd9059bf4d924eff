#include "widgets/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

namespace orbitlab::app::ui {
namespace {

bool filled_button(const char* text, std::string_view help, float width, ImU32 fill, ImU32 hovered,
                   const char* name = nullptr) {
  ImGui::PushStyleColor(ImGuiCol_Button, fill);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, hovered);
  const bool pressed = ImGui::Button(text, {width, 0});
  ImGui::PopStyleColor(2);
  name_control(name != nullptr ? name : text);
  tip(help);
  return pressed;
}

/// Whole characters only.
std::string_view fitting_start(std::string_view text, float width) {
  if (text.empty()) return text;
  const char* const first = &text.front();
  const char* end = first;
  ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width, 1.0F), 0, first,
                                  first + text.size(), &end);
  return {first, end};
}

ImVec2 item_center() { return (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2; }

}  // namespace

void draw_icon(ImDrawList& list, Icon icon, const ImVec2& center, ImU32 color) {
  const float unit = ImGui::GetStyle().FontScaleDpi;
  const auto at = [&](float x, float y) { return center + ImVec2(x, y) * unit; };
  const float stroke = 1.6F * unit;
  switch (icon) {
    case Icon::play: list.AddTriangleFilled(at(-4, -6), at(6, 0), at(-4, 6), color); break;
    case Icon::pause:
      list.AddRectFilled(at(-4.5F, -5.5F), at(-1.5F, 5.5F), color);
      list.AddRectFilled(at(1.5F, -5.5F), at(4.5F, 5.5F), color);
      break;
    case Icon::step:
      list.AddTriangleFilled(at(-5, -5), at(3, 0), at(-5, 5), color);
      list.AddRectFilled(at(3, -5), at(5, 5), color);
      break;
    case Icon::loop:
      list.PathArcTo(center, 5 * unit, 0.5F, 5.4F);
      list.PathStroke(color, 0, stroke);
      list.AddTriangleFilled(at(6.5F, -6), at(6.5F, -0.5F), at(1, -1.5F), color);
      break;
    case Icon::reset:
      list.PathArcTo(center, 4.5F * unit, -2.3F, 2.6F);
      list.PathStroke(color, 0, stroke);
      list.AddTriangleFilled(at(-6, -5.5F), at(-1, -1.2F), at(-6, -0.5F), color);
      break;
    case Icon::record: list.AddCircleFilled(center, 5 * unit, color); break;
    case Icon::stop: list.AddRectFilled(at(-4.5F, -4.5F), at(4.5F, 4.5F), color, unit); break;
    case Icon::close:
      list.AddLine(at(-4, -4), at(3.5F, 3.5F), color, stroke);
      list.AddLine(at(-4, 3.5F), at(3.5F, -4), color, stroke);
      break;
    case Icon::more: list.AddTriangleFilled(at(-4, -2), at(4, -2), at(0, 3), color); break;
    case Icon::dots:
      for (const float y : {-5.0F, 0.0F, 5.0F}) list.AddCircleFilled(at(0, y), 1.6F * unit, color);
      break;
    case Icon::check:
      for (const ImVec2& point : {at(-5, 0), at(-1.5F, 3.5F), at(5, -4)}) list.PathLineTo(point);
      list.PathStroke(color, 0, stroke);
      break;
  }
}

ImVec2 text_size(std::string_view text) { return ImGui::CalcTextSize(displayable(text).c_str()); }

void draw_text(ImDrawList& list, const ImVec2& corner, std::string_view text, ImU32 color) {
  list.AddText({std::round(corner.x), std::round(corner.y)}, color, displayable(text).c_str());
}

std::string shortened(std::string_view text, float width) {
  std::string whole = displayable(text);
  if (text_size(whole).x <= width) return whole;
  return std::string(fitting_start(whole, width - text_size("…").x)) + "…";
}

std::string shortened_in_front(std::string_view text, float width) {
  std::string whole = displayable(text);
  if (text_size(whole).x <= width) return whole;
  const std::string start = std::string(fitting_start(whole, width / 5)) + "…";
  std::string_view end = whole;
  const auto is_inside_character = [&] { return (end.front() & 0xC0) == 0x80; };
  while (!end.empty() && (is_inside_character() || text_size(start).x + text_size(end).x > width)) {
    end.remove_prefix(1);
  }
  return start + std::string(end);
}

std::string wrapped(std::string_view text, float width) {
  const std::string whole = displayable(text);
  text = whole;
  std::string lines;
  while (!text.empty()) {
    const std::string_view rest = text.substr(0, text.find('\n'));
    std::string_view line = fitting_start(rest, width);
    const std::size_t space = rest.rfind(' ', line.size());
    if (line.size() < rest.size() && space != std::string_view::npos) line = rest.substr(0, space);
    // With no room for one character, breaking helps nothing.
    if (line.empty()) line = rest;
    lines += line;
    text.remove_prefix(line.size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    if (!text.empty()) lines += '\n';
  }
  return lines;
}

ImRect draw_chip(ImDrawList& list, const ImVec2& at, const ImVec2& anchor, std::string_view text,
                 ImU32 text_color, float most_width, ImU32 fill) {
  const ImVec2 padding(px(8), px(4));
  const std::string lines = wrapped(text, std::max(most_width - 2 * padding.x, px(40)));
  const ImVec2 size = text_size(lines) + padding * 2;
  const ImVec2 corner = ImFloor(at - size * anchor);
  list.AddRectFilled(corner, corner + size, fill, px(6));
  draw_text(list, corner + padding, lines, text_color);
  return {corner, corner + size};
}

void label(std::string_view text, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(displayable(text).c_str());
  ImGui::PopStyleColor();
}

void paragraph(std::string_view text, ImU32 color) {
  label(wrapped(text, ImGui::GetContentRegionAvail().x), color);
}

void caption(std::string_view text) {
  const Font font(Font::Weight::medium, small_size);
  label(shortened(text, ImGui::GetContentRegionAvail().x), color::dim);
}

void camera_label(std::string_view name, std::size_t color_index, float width) {
  ImGui::BeginGroup();
  ImGui::Dummy({px(9), ImGui::GetTextLineHeight()});
  ImGui::GetWindowDrawList()->AddCircleFilled(item_center(), px(9) / 2, camera_color(color_index));
  ImGui::SameLine(0, px(6));
  label(shortened_in_front(name, width - px(15)));
  ImGui::EndGroup();
}

void tip(std::string_view text) {
  // After a click it would only cover the result, so it waits for the pointer to move.
  const bool was_clicked = ImGui::GetIO().MousePos == ImGui::GetIO().MouseClickedPos[0];
  if (text.empty() || (was_clicked && !ImGui::GetIO().NavVisible) || ImGui::IsAnyItemActive() ||
      !ImGui::BeginItemTooltip())
    return;
  {
    const Font font(Font::Weight::regular);
    label(wrapped(text, px(360)));
  }
  ImGui::EndTooltip();
}

bool button(const char* text, std::string_view help, float width) {
  const bool pressed = ImGui::Button(text, {width, 0});
  name_control(text);
  tip(help);
  return pressed;
}

bool primary_button(const char* text, std::string_view help, float width) {
  const Font font(Font::Weight::medium);
  return filled_button(text, help, width, color::accent, IM_COL32(78, 133, 240, 255));
}

bool icon_button(const char* id, Icon icon, std::string_view help, bool is_on) {
  ImGui::PushID(id);
  const bool pressed =
      filled_button("##icon", help, ImGui::GetFrameHeight(), is_on ? color::accent : 0,
                    is_on ? color::accent : color::hovered, id);
  ImGui::PopID();
  draw_icon(*ImGui::GetWindowDrawList(), icon, item_center(), ImGui::GetColorU32(color::text));
  return pressed;
}

bool choice_button(const char* text, std::string_view help, bool is_on, float width) {
  ImGui::PushStyleColor(ImGuiCol_Text, is_on ? color::text : color::dim);
  const bool pressed = filled_button(text, help, width, is_on ? color::hovered : 0,
                                     is_on ? color::hovered : color::control);
  ImGui::PopStyleColor();
  return pressed;
}

bool begin_menu_button(const char* text, std::string_view help, float width) {
  const float arrow_width = px(14);
  if (width == 0) width = text_size(text).x + 2 * ImGui::GetStyle().FramePadding.x + arrow_width;
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  if (button(text, help, width)) ImGui::OpenPopup(text);
  ImGui::PopStyleVar();
  const ImVec2 corner = ImGui::GetItemRectMax();
  draw_icon(*ImGui::GetWindowDrawList(), Icon::more, {corner.x - px(12), item_center().y},
            ImGui::GetColorU32(color::dim));
  // Low in the window it is left to ImGui, which keeps it in view.
  if (corner.y < ImGui::GetIO().DisplaySize.y / 4)
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, corner.y + px(2)});
  return ImGui::BeginPopup(text, ImGuiWindowFlags_NoMove);
}

bool checkbox(const char* text, bool& value, std::string_view help) {
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, px(1));
  const bool changed = ImGui::Checkbox(text, &value);
  ImGui::PopStyleVar();
  name_control(text);
  tip(help);
  return changed;
}

bool menu_item(const char* text, std::string_view help, bool is_enabled, const char* shortcut) {
  const bool chosen = ImGui::MenuItem(text, shortcut, false, is_enabled);
  name_control(text);
  tip(help);
  return chosen;
}

bool text_box(const char* name, std::string& text, std::string_view help, const char* hint) {
  displayable(text);  // For its font.
  ImGui::PushID(name);
  ImGui::InputTextWithHint("##text", hint, &text);
  ImGui::PopID();
  name_control(name);
  tip(help);
  return ImGui::IsItemDeactivated() &&
         (ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter));
}

bool begin_combo(const char* name, std::string_view shown, float width, std::string_view help) {
  ImGui::SetNextItemWidth(width);
  const std::string id = std::string("##") + name;
  if (ImGui::BeginCombo(id.c_str(), displayable(shown).c_str(), ImGuiComboFlags_HeightLargest)) {
    return true;
  }
  name_control(name);
  tip(help);
  return false;
}

bool menu_choice(const char* text, bool is_selected) {
  const bool chosen = ImGui::Selectable(text, is_selected);
  name_control(text);
  if (is_selected) ImGui::SetItemDefaultFocus();
  return chosen;
}

bool list_row(std::string_view text, bool is_selected, ImU32 color) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = std::max(ImGui::GetContentRegionAvail().x, px(40));
  const bool chosen = ImGui::Selectable("##row", is_selected);
  name_control(text);
  if (is_selected) ImGui::SetItemDefaultFocus();
  if (ImGui::IsItemVisible())
    draw_text(*ImGui::GetWindowDrawList(), corner, shortened(text, width), color);
  return chosen;
}

bool section(const char* text, std::string_view help, bool starts_open) {
  const Font font(Font::Weight::medium);
  ImGui::PushStyleColor(ImGuiCol_Header, color::card);
  ImGui::SetNextItemOpen(starts_open, ImGuiCond_Once);
  const bool is_open = ImGui::TreeNodeEx(text, ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                                   ImGuiTreeNodeFlags_SpanAvailWidth |
                                                   ImGuiTreeNodeFlags_FramePadding);
  ImGui::PopStyleColor();
  name_control(text);
  tip(help);
  return is_open;
}

bool begin_child(const char* id, const ImVec2& size, ImGuiChildFlags child_flags,
                 ImGuiWindowFlags window_flags) {
  return ImGui::BeginChild(id, size, child_flags | ImGuiChildFlags_NavFlattened, window_flags);
}

float share_of_line(int count) {
  const auto items = static_cast<float>(count);
  return std::floor(
      (ImGui::GetContentRegionAvail().x - (items - 1) * ImGui::GetStyle().ItemSpacing.x) / items);
}

}  // namespace orbitlab::app::ui
