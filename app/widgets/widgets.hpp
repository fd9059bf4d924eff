// Small controls. Text given to them is shown as it is: never as a format, never cut at "##".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "widgets/control_names.hpp"
#include "widgets/theme.hpp"

namespace orbitlab::app::ui {

enum class Icon : std::uint8_t {
  play,
  pause,
  step,
  loop,
  record,
  stop,
  reset,
  close,
  more,
  dots,
  check
};

void draw_icon(ImDrawList& list, Icon icon, const ImVec2& center, ImU32 color);

ImVec2 text_size(std::string_view text);
void draw_text(ImDrawList& list, const ImVec2& corner, std::string_view text,
               ImU32 color = color::text);
/// With "…" for what does not fit.
std::string shortened(std::string_view text, float width);
/// The same, but it keeps the end and only a little of the start.
std::string shortened_in_front(std::string_view text, float width);

/// With line breaks at spaces. ImGui's own wrapping also breaks a number at its point.
std::string wrapped(std::string_view text, float width);

/// Text on a dark, rounded patch. `anchor` is the patch's point that is put `at`, from (0, 0) for
/// its top left corner to (1, 1). Returns the patch.
ImRect draw_chip(ImDrawList& list, const ImVec2& at, const ImVec2& anchor, std::string_view text,
                 ImU32 text_color, float most_width, ImU32 fill);

void label(std::string_view text, ImU32 color = color::text);
void paragraph(std::string_view text, ImU32 color = color::text);
/// A small heading.
void caption(std::string_view text);
/// A camera's colour and then its label, within `width`. What tells it from its like comes last in
/// the label, so that is the last to go.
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
bool menu_item(const char* text, std::string_view help, bool is_enabled = true,
               const char* shortcut = nullptr);
/// The caller gives it a width. It is true when Enter is pressed in it.
bool text_box(const char* name, std::string& text, std::string_view help, const char* hint = "");
/// If it returns true, end it with ImGui::EndCombo.
bool begin_combo(const char* name, std::string_view shown, float width, std::string_view help);
/// One of a menu's choices, whose text is not the user's.
bool menu_choice(const char* text, bool is_selected);
/// A row of a list. The caller gives it an ID.
bool list_row(std::string_view text, bool is_selected, ImU32 color = color::text);
/// A heading that folds. True while it is open.
bool section(const char* text, std::string_view help, bool starts_open = false);

/// A child window whose controls the keyboard reaches like any other. End it with ImGui::EndChild.
bool begin_child(const char* id, const ImVec2& size = {}, ImGuiChildFlags child_flags = 0,
                 ImGuiWindowFlags window_flags = 0);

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

}  // namespace orbitlab::app::ui
