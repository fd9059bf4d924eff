// The columns `button` and `buttons`, with the numbers of a browser's mouse events.
#pragma once

#include <optional>
#include <string_view>

#include "orbitlab/event.hpp"

namespace orbitlab::app {

/// What a press of that button begins in the three.js scheme: 0 or "left" rotates, 1 or "middle"
/// zooms, and 2 or "right" pans. Nothing for a higher number. Throws Error for other text.
std::optional<DragKind> drag_of_button(std::string_view cell);

/// The same for the sum of the buttons that are held: 1 for left, 2 for right and 4 for middle.
std::optional<DragKind> drag_of_held_buttons(std::string_view cell);

}  // namespace orbitlab::app
