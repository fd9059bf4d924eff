// Small controls. Text given to them is shown as it is: never as a format, never cut at "##".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ui/theme.hpp"

namespace orbitlab::ui {

enum class Icon : std::uint8_t { play, pause, step, loop, record, stop, reset, close, more, check };

void draw_icon(ImDrawList& list, Icon icon, const ImVec2& center, ImU32 color);

ImVec2 text_size(std::string_view text);
void draw_text(ImDrawList& list, const ImVec2& corner, std::string_view text,
               ImU32 color = color::text);
/// With "…" for what does not fit.
std::string shortened(std::string_view text, float width);

/// With line breaks at spaces. ImGui's own wrapping also breaks a number at its point.
std::string wrapped(std::string_view text, float width);

void label(std::string_view text, ImU32 color = color::text);
void paragraph(std::string_view text, ImU32 color = color::text);
/// A small heading.
void caption(std::string_view text);
/// A camera's colour and then its name, within `width`.
void camera_label(std::string_view name, std::size_t color_index, float width);

/// For the item before, even if it is greyed out.
void tip(std::string_view text);

bool button(const char* text, std::string_view help, float width = 0);
bool primary_button(const char* text, std::string_view help, float width = 0);
bool icon_button(const char* id, Icon icon, std::string_view help, bool is_on = false);
/// One of a row of which one is on.
bool choice_button(const char* text, std::string_view help, bool is_on, float width = 0);
/// Opens a popup. If it returns true, end that with ImGui::EndPopup.
bool begin_menu_button(const char* text, std::string_view help, float width = 0);
bool checkbox(const char* text, bool& value, std::string_view help);
bool menu_item(const char* text, std::string_view help, bool is_enabled = true);
/// A row of a list. The caller gives it an ID.
bool list_row(std::string_view text, bool is_selected, ImU32 color = color::text);
/// A heading that folds. True while it is open.
bool section(const char* text, std::string_view help, bool starts_open = false);

/// The width of each of `count` items that share the rest of the line.
float share_of_line(int count);

/// Greys out what is drawn while it lives.
class Disabled {
 public:
  explicit Disabled(bool is_disabled) { ImGui::BeginDisabled(is_disabled); }
  Disabled(const Disabled&) = delete;
  Disabled& operator=(const Disabled&) = delete;
  ~Disabled() { ImGui::EndDisabled(); }
};

/// Keeps the IDs of what is drawn while it lives apart from those of its like.
class Id {
 public:
  explicit Id(std::size_t number) { ImGui::PushID(static_cast<int>(number)); }
  Id(const Id&) = delete;
  Id& operator=(const Id&) = delete;
  ~Id() { ImGui::PopID(); }
};

}  // namespace orbitlab::ui
