// GLFW names a key by its place on a US keyboard. Shortcuts go by what is printed on it.
#pragma once

#include <string>

#include "orbitlab/navigation/bindings.hpp"

namespace orbitlab::app::ui {

struct KeyPress {
  int place = 0;        ///< GLFW's code.
  std::string label{};  ///< What the key types by itself, in UTF-8. Empty for one such as Home.
  char32_t typed = 0;   ///< What it typed now. With Ctrl or Alt, that is nothing.
  Modifiers modifiers{};
  bool is_repeat = false;
};

/// As it would be pressed on a US keyboard.
struct Shortcut {
  int key = 0;  ///< GLFW's code, or 0 for a key that no shortcut has.
  Modifiers modifiers{};

  bool operator==(const Shortcut&) const = default;
};

Shortcut shortcut_of(const KeyPress& press);

}  // namespace orbitlab::app::ui
