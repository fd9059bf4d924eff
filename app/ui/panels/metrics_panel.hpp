#pragma once

#include "ui/state/camera_editor.hpp"

namespace orbitlab::app::ui {

void draw_metrics_panel(const ShownCameras& cameras);
void draw_stored_panel(const ShownCameras& cameras);

}  // namespace orbitlab::app::ui
