#include "widgets/parameter_control.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/helpers.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

/// With few significant digits, so that a spec stays readable.
double tidied(double value, int digits) {
  return parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value);
}

/// A bar that fills up, which leaves its text readable where a knob would cover it.
std::optional<double> number_slider(const Parameter& parameter, double value,
                                    std::string_view meaning, float width) {
  const bool spans_all = parameter.slider_min == parameter.slider_max;
  const double low = std::max(spans_all ? parameter.min : parameter.slider_min, -1e12);
  const double high = std::min(spans_all ? parameter.max : parameter.slider_max, 1e12);
  const bool is_log = parameter.logarithmic && low > 0;
  const double within = std::max(low, std::min(value, high));
  const double share =
      is_log ? std::log(within / low) / std::log(high / low) : (within - low) / (high - low);
  const float before = std::isfinite(share) ? static_cast<float>(share) : 0;
  float position = before;

  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0U);
  ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0U);
  bool moved = ImGui::SliderFloat("##slider", &position, 0, 1, "",
                                  ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
  ImGui::PopStyleColor(2);
  name_control(parameter.label + " slider");
  tip(parameter.help + "\nHold Shift to move it finely, from where it is.");
  // Once fine, a drag stays so. Otherwise the value would jump to the pointer when Shift is let go.
  const ImGuiIO& io = ImGui::GetIO();
  bool& is_fine = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetItemID());
  is_fine = ImGui::IsItemActive() && io.MouseDown[0] && (is_fine || io.KeyShift) &&
            parameter.kind == ParameterKind::number;
  if (is_fine) {
    const float moved_px = ImGui::IsItemActivated() ? 0 : io.MouseDelta.x;
    position = std::clamp(before + moved_px / width / 10, 0.0F, 1.0F);
    moved = moved_px != 0;
  } else if (moved && !io.MouseDown[0] && parameter.kind == ParameterKind::integer) {
    // An arrow key's step may be too short to reach the next whole number.
    return std::clamp(value + (position > before ? 1 : -1), low, high);
  }

  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + ImVec2(px(6) + (size.x - px(6)) * position, size.y),
                     ImGui::GetColorU32(with_alpha(color::accent, 0.75F)),
                     ImGui::GetStyle().FrameRounding);
  const Font font(Font::Weight::regular, small_size);
  const bool is_spaced =
      !parameter.unit.empty() && parameter.unit[0] >= 'a' && parameter.unit[0] <= 'z';
  const std::string with_unit =
      fmt::format("{:.4g}{}{}", value, is_spaced ? " " : "", parameter.unit);
  const std::string text = shortened(meaning.empty() ? with_unit : meaning, size.x - px(4));
  draw_text(list, corner + (size - text_size(text)) / 2, text, ImGui::GetColorU32(color::text));
  if (!moved) return std::nullopt;
  const double chosen =
      is_log ? low * std::pow(high / low, position) : std::lerp(low, high, double{position});
  if (parameter.kind == ParameterKind::integer) return std::round(chosen);
  // A short range far from zero takes more digits.
  const double more_digits =
      is_log ? 0 : std::log10(std::max(std::abs(chosen) / (high - low), 1.0));
  return tidied(chosen, (is_fine ? 4 : 3) + static_cast<int>(std::ceil(more_digits)));
}

std::optional<double> number_box(const Parameter& parameter, double value, float width) {
  std::string text = value >= 1e5 && std::isfinite(value) ? fmt::format("{:.0e}", value)
                                                          : fmt::format("{:.4g}", value);
  const std::string shown = text;
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(5));
  ImGui::InputText("##typed", &text, ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopStyleVar();
  name_control(parameter.label + " box");
  tip(fmt::format("Type a value from {}. It is {} now.", parameter.range_text(),
                  parameter.text_of(value)));
  // ImGui hands back the edited text in the frame in which the box is left, by Enter or a click.
  if (!ImGui::IsItemDeactivatedAfterEdit() || text == shown) return std::nullopt;
  std::ranges::replace(text, ',', '.');
  return parse_number(trimmed(text)).value_or(std::numeric_limits<double>::quiet_NaN());
}

std::optional<double> choice_combo(const Parameter& parameter, double value, float width) {
  std::optional<double> chosen;
  if (begin_combo(parameter.label.c_str(), parameter.text_of(value), width, parameter.help)) {
    for (std::size_t i = 0; i < parameter.choices.size(); ++i) {
      const Id id(i);
      if (list_row(parameter.choices[i], static_cast<double>(i) == value))
        chosen = static_cast<double>(i);
    }
    ImGui::EndCombo();
  }
  return chosen;
}

}  // namespace

void row_label(std::string_view text, std::string_view help, float least_width) {
  const float width = std::max(px(84), least_width);
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  label(shortened(text, width), color::dim);
  tip(help);
  ImGui::SameLine(start + width + px(2));
}

std::optional<double> parameter_control(const Parameter& parameter, double value,
                                        std::string_view meaning) {
  ImGui::PushID(parameter.key.c_str());
  row_label(parameter.label, parameter.key + ": " + parameter.help,
            // A tick box leaves room for a long label.
            parameter.kind == ParameterKind::toggle
                ? std::min(text_size(parameter.label).x + px(4), px(190))
                : 0);
  const float gap = px(3);
  const float end =
      ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() + px(6);
  const float width = end - ImGui::GetCursorPosX();
  std::optional<double> chosen;
  if (std::isinf(value) && std::isinf(parameter.default_value)) {
    // A limit that is off. It starts from the middle of its slider.
    const double low = parameter.slider_min;
    const double high = parameter.slider_max;
    bool is_on = false;
    if (ImGui::Checkbox("##limit", &is_on)) {
      chosen =
          parameter.logarithmic ? tidied(std::sqrt(low * high), 1) : tidied((low + high) / 2, 7);
    }
    name_control(parameter.label);
    tip(parameter.help);
  } else if (parameter.kind == ParameterKind::toggle) {
    bool is_on = value != 0;
    if (ImGui::Checkbox("##toggle", &is_on)) chosen = is_on ? 1 : 0;
    name_control(parameter.label);
    tip(parameter.help);
  } else if (parameter.kind == ParameterKind::choice) {
    chosen = choice_combo(parameter, value, width);
  } else {
    const float box_width = px(50);
    chosen = number_slider(parameter, value, meaning, width - box_width - gap);
    ImGui::SameLine(0, gap);
    if (const std::optional<double> typed = number_box(parameter, value, box_width)) chosen = typed;
  }
  if (value != parameter.default_value) {
    ImGui::SameLine(end + px(1));
    if (icon_button((parameter.label + " reset").c_str(), Icon::reset,
                    std::isinf(parameter.default_value)
                        ? "No limit"
                        : "Back to " + parameter.text_of(parameter.default_value))) {
      chosen = parameter.default_value;
    }
  }
  ImGui::PopID();
  return chosen == value ? std::nullopt : chosen;
}

}  // namespace orbitlab::app::ui
