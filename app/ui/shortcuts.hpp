#pragma once

#include "ui/workspace.hpp"

namespace orbitlab::app::ui {

/// The sandbox's own keys, as the help lists them. `key` is GLFW's.
void run_shortcut(Workspace& workspace, int key, const Modifiers& modifiers, bool is_repeat);

}  // namespace orbitlab::app::ui
