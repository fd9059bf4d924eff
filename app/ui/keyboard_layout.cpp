#include "ui/keyboard_layout.hpp"

#include <GLFW/glfw3.h>

namespace orbitlab::app::ui {

Shortcut shortcut_of(const KeyPress& press) {
  const auto is_between = [](auto code, int first, int last) {
    return static_cast<int>(code) >= first && static_cast<int>(code) <= last;
  };
  // Keys such as Home and Space, and the numeric pad, are the same in every layout.
  if (press.place >= GLFW_KEY_ESCAPE || press.place == GLFW_KEY_SPACE) {
    return {.key = press.place, .modifiers = press.modifiers};
  }
  const char32_t label = press.label.size() == 1 ? static_cast<unsigned char>(press.label[0]) : 0;
  const char32_t sign = press.typed != 0 || press.modifiers.shift ? press.typed : label;
  if (sign == '+' || sign == '=' || sign == '-' || sign == '.') {
    // Shift may be what it takes to type it.
    return {.key = sign == '+' ? '=' : static_cast<int>(sign),
            .modifiers = {.ctrl = press.modifiers.ctrl, .alt = press.modifiers.alt}};
  }
  if (is_between(label, 'a', 'z')) {
    return {.key = static_cast<int>(label - 'a' + 'A'), .modifiers = press.modifiers};
  }
  // These go by their place: the digit row, which in France types digits only with Shift, and the
  // letters of other alphabets, as in Russia.
  const bool is_digit = is_between(press.place, GLFW_KEY_0, GLFW_KEY_9);
  const bool is_other_letter = label == 0 && is_between(press.place, GLFW_KEY_A, GLFW_KEY_Z);
  return {.key = is_digit || is_other_letter ? press.place : 0, .modifiers = press.modifiers};
}

}  // namespace orbitlab::app::ui
