// The window's colours and sizes.
#pragma once

#include <imgui.h>

#include <cstddef>
#include <glm/vec2.hpp>

#include "widgets/fonts.hpp"

namespace orbitlab::app::ui {

namespace color {
inline constexpr ImU32 backdrop = IM_COL32(16, 18, 23, 255);
inline constexpr ImU32 panel = IM_COL32(25, 28, 35, 255);
inline constexpr ImU32 card = IM_COL32(33, 37, 46, 255);
inline constexpr ImU32 control = IM_COL32(45, 51, 63, 255);
inline constexpr ImU32 hovered = IM_COL32(59, 67, 83, 255);
inline constexpr ImU32 text = IM_COL32(230, 233, 239, 255);
inline constexpr ImU32 dim = IM_COL32(152, 161, 177, 255);
inline constexpr ImU32 accent = IM_COL32(56, 112, 222, 255);
inline constexpr ImU32 bright_accent = IM_COL32(110, 160, 255, 255);
inline constexpr ImU32 good = IM_COL32(104, 208, 190, 255);
inline constexpr ImU32 bad = IM_COL32(255, 146, 112, 255);
inline constexpr ImU32 warning = IM_COL32(255, 205, 110, 255);
/// Behind text that lies over a picture.
inline constexpr ImU32 chip = IM_COL32(14, 16, 21, 205);
}  // namespace color

/// From Okabe and Ito's palette, which colour-blind people can tell apart.
ImU32 camera_color(std::size_t color_index);
ImU32 with_alpha(ImU32 color, float alpha);
ImVec4 as_floats(ImU32 color);

/// `scale` is window units to a pixel of an ordinary display.
void apply_theme(float scale);

/// How many of the window's units make a logical pixel. That is the display's scale on X11 and
/// Windows, and 1 on macOS and Wayland, whose units are logical pixels already.
float window_units_per_px();
/// A length that is designed for an ordinary display, in window units.
float px(float length);

inline ImVec2 to_imgui(const glm::dvec2& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline glm::dvec2 to_glm(const ImVec2& v) { return {v.x, v.y}; }

}  // namespace orbitlab::app::ui
