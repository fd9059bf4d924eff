#pragma once

#include <imgui.h>

#include <array>
#include <string>

namespace orbitlab::ui {

/// ImGui::InputText for a string as long as a path or a spec can be.
inline bool text_box(const char* id, std::string& text, ImGuiInputTextFlags flags) {
  std::array<char, 4097> buffer{};
  text.copy(buffer.data(), buffer.size() - 1);
  const bool result = ImGui::InputText(id, buffer.data(), buffer.size(), flags);
  text = buffer.data();
  return result;
}

}  // namespace orbitlab::ui
