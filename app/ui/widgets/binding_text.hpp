// Bindings in words, so that the help always says what the chosen scheme does.
#pragma once

#include "orbitlab/navigation/bindings.hpp"

namespace orbitlab::app::ui {

/// "Ctrl+Z" for "Z", and "Cmd+Z" on a Mac.
std::string shortcut_text(std::string_view key);

/// "Drag", "Alt+drag", "Middle drag", …
std::string rotate_drag_text(const Bindings& bindings);

/// Every drag and scroll that does this.
std::string pointer_text(const Bindings& bindings, DragKind action);

/// Every key that does one of the actions from `first` to `last`.
std::string keys_text(const Bindings& bindings, KeyAction first, KeyAction last);

}  // namespace orbitlab::app::ui
