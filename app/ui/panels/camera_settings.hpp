#pragma once

#include "ui/state/camera_editor.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/scene.hpp"

namespace orbitlab::app::ui {

/// The selected camera's parameters: its speeds and precision, and the rest in folds by subject.
void draw_camera_settings(CameraEditor& editor, const Scene& scene, Commands& commands);

}  // namespace orbitlab::app::ui
