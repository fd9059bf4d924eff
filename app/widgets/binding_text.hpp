// Bindings in words, so that the help always says what the chosen scheme does.
#pragma once

#include "controls/chord.hpp"

namespace orbitlab::app::ui {

/// "Ctrl+Z" for "Z", and "Cmd+Z" on a Mac.
std::string shortcut_text(std::string_view key);

/// "Ctrl+middle drag", "Numpad 5", …
std::string chord_text(const Chord& chord);
/// What this keyboard has printed in that place.
std::string place_text(Key place);
/// "W A S D", and on a French keyboard "Z Q S D".
std::string travel_keys_text(const TravelKeys& keys);

/// "Drag", "Alt+drag", "Middle drag", …
std::string rotate_drag_text(const Bindings& bindings);

/// Another way to rotate, for a trackpad. Empty unless the first way takes the middle button.
std::string rotate_without_middle_text(const Bindings& bindings);

/// How to rotate and, if the scheme can, to fly.
std::string scheme_summary(const Bindings& bindings);

/// Every drag and scroll that does this.
std::string pointer_text(const Bindings& bindings, DragKind action);

/// Every key that does one of the actions from `first` to `last`.
std::string keys_text(const Bindings& bindings, KeyAction first, KeyAction last);

}  // namespace orbitlab::app::ui
