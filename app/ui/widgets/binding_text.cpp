#include "ui/widgets/binding_text.hpp"

#include <imgui.h>

#include <array>

#include "core/helpers.hpp"

namespace orbitlab::app::ui {
namespace {

std::string modifiers_text(const Modifiers& modifiers) {
  return (modifiers.ctrl ? shortcut_text("") : "") + (modifiers.shift ? "Shift+" : "") +
         (modifiers.alt ? "Alt+" : "");
}

std::string drag_text(const DragBinding& binding) {
  constexpr std::array<const char*, 3> buttons{"left drag", "middle drag", "right drag"};
  return modifiers_text(binding.modifiers) + buttons.at(static_cast<std::size_t>(binding.button));
}

std::string key_text(Key key) {
  if (key < Key::right) return {static_cast<char>(key)};
  if (key <= Key::up) return "arrows";
  if (key == Key::home) return "Home";
  constexpr std::string_view numpad = "0123456789./*-+";
  return std::string("numpad ") +
         numpad.at(static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::numpad_0));
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

}  // namespace

std::string shortcut_text(std::string_view key) {
  return (ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+" : "Ctrl+") + std::string(key);
}

std::string rotate_drag_text(const Bindings& bindings) {
  const auto found = std::ranges::find(bindings.drags, DragKind::rotate, &DragBinding::action);
  const bool is_plain = found == bindings.drags.end() ||
                        (found->button == Button::left && found->modifiers == Modifiers{});
  return is_plain ? "Drag" : capitalised(drag_text(*found));
}

std::string pointer_text(const Bindings& bindings, DragKind action) {
  std::vector<std::string> ways;
  bool works_with_alt = false;
  const auto add = [&](const std::string& way) {
    std::string without_alt = way;
    if (const auto alt = way.find("Alt+"); alt != std::string::npos) without_alt.erase(alt, 4);
    const bool is_listed = std::ranges::find(ways, without_alt) != ways.end();
    works_with_alt |= is_listed;
    if (!is_listed) ways.push_back(way);
  };
  for (const ScrollBinding& scroll : bindings.scrolls) {
    if (scroll.action == action) add(modifiers_text(scroll.modifiers) + "scroll");
  }
  for (const DragBinding& drag : bindings.drags) {
    if (drag.action == action) add(drag_text(drag));
  }
  return capitalised(joined(ways, ", ")) + (works_with_alt ? "; also with Alt" : "");
}

std::string keys_text(const Bindings& bindings, KeyAction first, KeyAction last) {
  std::vector<std::string> ways;
  for (const KeyBinding& binding : bindings.keys) {
    const std::string way = modifiers_text(binding.modifiers) + key_text(binding.key);
    const bool is_listed = std::ranges::find(ways, way) != ways.end();
    if (binding.action >= first && binding.action <= last && !is_listed) ways.push_back(way);
  }
  return capitalised(joined(ways, ", "));
}

}  // namespace orbitlab::app::ui
