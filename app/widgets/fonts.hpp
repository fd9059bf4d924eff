#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace orbitlab::app::ui {

inline constexpr float body_size = 15;
inline constexpr float small_size = 13;

/// Adds the embedded fonts. Once for an ImGui context.
void load_fonts();

/// The first character that the embedded fonts lack brings in a system font, if there is one. What
/// no font has is spelled by its number, as <6A21>, so that different names never look the same.
std::string displayable(std::string_view text);

/// A font for as long as this lives.
class Font {
 public:
  enum class Weight : unsigned char { regular, medium };

  explicit Font(Weight weight, float size = body_size);
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  ~Font() { ImGui::PopFont(); }
};

}  // namespace orbitlab::app::ui
