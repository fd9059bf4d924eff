#pragma once

#include <optional>

#include "files/image.hpp"

namespace orbitlab::ui {

class Sandbox;
class SettingsKeeper;

/// From now on SIGINT and SIGTERM end either of the loops below. A second SIGINT ends the program.
void catch_stop_signals();

/// Draws only while something moves or happens, and sleeps otherwise.
void run_until_closed(Sandbox& sandbox, SettingsKeeper& keeper);

/// Plays to the end at once, and draws the window there. Nothing if a signal came first.
/// Throws what playing throws.
std::optional<files::Image> picture_at_end(Sandbox& sandbox);

}  // namespace orbitlab::ui
