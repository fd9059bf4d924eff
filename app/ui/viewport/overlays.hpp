// What is drawn over a viewport's picture.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include "orbitlab/navigation/input_mapper.hpp"
#include "ui/state/camera_editor.hpp"

namespace orbitlab::app::ui {

/// The camera's colour and name, unless a combo box has that place, and its roll.
void draw_title(const ImRect& cell, const ShownCameras& cameras, std::size_t index,
                bool shows_name);
void draw_artificial_horizon(const ImRect& cell, const CameraStatus& camera, const World& world);
/// What the cameras were given, as it is marked over every picture.
struct PointerMarks {
  const Trail& trail;
  Viewport viewport;  ///< That of the events.
  bool shows_trail = true;
  bool shows_enclosed_area = false;
};

/// The ball, the pointer's trail and the pivot.
void draw_pointer_marks(const ImRect& cell, const CameraStatus& camera, const PointerMarks& marks);
/// The keys that fly, and during a look the speed.
void draw_travel_hint(const ImRect& cell, const Spec& spec, const InputMapper& input);
void draw_warning(const ImRect& cell, const CameraStatus& camera, bool is_user_dragging);

/// The last move: on the ball if the camera has one, and else as the axes that it turned about.
void draw_last_move(const ImRect& cell, const CameraStatus& camera, const Viewport& viewport);

struct GizmoUse {
  std::vector<ImRect> areas{};  ///< Those that take clicks.
  std::optional<KeyAction> chosen{};
};

GizmoUse draw_axis_gizmo(const ImRect& cell, const CameraStatus& camera, const World& world);

}  // namespace orbitlab::app::ui
