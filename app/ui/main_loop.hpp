#pragma once

#include "ui/sandbox.hpp"

namespace orbitlab::app::ui {

/// Draws only while something moves or happens, and sleeps otherwise. A stop signal ends it too.
void run_until_closed(Sandbox& sandbox);

/// Plays to the end at once, and draws the window there. Nothing if a stop signal came first.
/// Throws what playing throws.
std::optional<Image> picture_at_end(Sandbox& sandbox);

}  // namespace orbitlab::app::ui
