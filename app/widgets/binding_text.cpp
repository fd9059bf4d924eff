#include "widgets/binding_text.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include "core/helpers.hpp"

namespace orbitlab::app::ui {
namespace {

std::string modifiers_text(const Modifiers& modifiers) {
  return (modifiers.ctrl ? shortcut_text("") : "") + (modifiers.shift ? "Shift+" : "") +
         (modifiers.alt ? "Alt+" : "");
}

std::string drag_text(const DragBinding& binding) {
  return modifiers_text(binding.modifiers) +
         names_of({Device::button, static_cast<int>(binding.button)}).label;
}

std::string key_text(Key key) {
  if (key >= Key::right && key <= Key::up) return "arrows";
  return names_of({Device::key, static_cast<int>(key)}).label;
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

std::string chord_text(const Chord& chord) {
  return capitalised(modifiers_text(chord.modifiers) + names_of(chord.trigger).label);
}

std::string place_text(Key place) {
  const char* const printed =
      place < Key::right ? glfwGetKeyName(static_cast<int>(place), 0) : nullptr;
  // The window's font may lack other alphabets.
  const bool is_ascii = printed != nullptr && std::string_view(printed).size() == 1;
  return capitalised(is_ascii ? printed : names_of({Device::key, static_cast<int>(place)}).label);
}

std::string travel_keys_text(const TravelKeys& keys) {
  return joined({place_text(keys.forward), place_text(keys.left), place_text(keys.back),
                 place_text(keys.right)},
                " ");
}

std::string rotate_drag_text(const Bindings& bindings) {
  const auto found = std::ranges::find(bindings.drags, DragKind::rotate, &DragBinding::action);
  const bool is_plain = found == bindings.drags.end() ||
                        (found->button == Button::left && found->modifiers == Modifiers{});
  return is_plain ? "Drag" : capitalised(drag_text(*found));
}

std::string rotate_without_middle_text(const Bindings& bindings) {
  const auto first = std::ranges::find(bindings.drags, DragKind::rotate, &DragBinding::action);
  if (first == bindings.drags.end() || first->button != Button::middle) return "";
  for (const DragBinding& drag : bindings.drags) {
    if (drag.action == DragKind::rotate && drag.button != Button::middle) return drag_text(drag);
  }
  const std::string keys = keys_text(bindings, KeyAction::orbit_left, KeyAction::orbit_down);
  return (keys.empty() ? "" : keys + ", or ") + "another scheme under Mouse like";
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

std::string scheme_summary(const Bindings& bindings) {
  std::string text = "Rotate: " + pointer_text(bindings, DragKind::rotate) + ". ";
  const auto look = std::ranges::find(bindings.drags, DragKind::look, &DragBinding::action);
  if (look != bindings.drags.end()) {
    text +=
        "Fly: " + travel_keys_text(bindings.travel_keys) + " during a " + drag_text(*look) + ". ";
  }
  return text + "F1 lists the rest.";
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
