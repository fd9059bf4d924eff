#pragma once

#include "ui/state/camera_editor.hpp"
#include "ui/state/commands.hpp"

namespace orbitlab::app::ui {

/// Switches the selected camera's strategy.
void draw_strategy_combo(CameraEditor& editor, Commands& commands, float width);
/// Its rows, for any popup. The name that was chosen, if one was.
std::optional<std::string> draw_strategy_rows(const CameraEditor& editor,
                                              const std::string& current, bool shows_keys);

}  // namespace orbitlab::app::ui
