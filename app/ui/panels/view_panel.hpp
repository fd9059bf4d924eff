#pragma once

#include "orbitlab/navigation/input_mapper.hpp"
#include "ui/state/camera_editor.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/scene.hpp"

namespace orbitlab::app::ui {

// The sidebar's sections below the cameras.
void draw_view_section(const CameraStatus& selected, Preferences& preferences, InputMapper& input,
                       Commands& commands);
void draw_scene_section(Scene& scene, Session& session, Preferences& preferences,
                        Commands& commands);
void draw_controls_section(const ShownCameras& cameras, Preferences& preferences, Notices& notices,
                           bool& shows_bindings);
void draw_pose_section(CameraEditor& editor, Commands& commands);

}  // namespace orbitlab::app::ui
