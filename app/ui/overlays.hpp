// What is drawn over a viewport's picture.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include "ui/workbench.hpp"

namespace orbitlab::ui {

/// The camera's colour and name, unless a combo box has that place, and its roll.
void draw_title(const ImRect& cell, const lab::CameraStatus& camera, const Workbench& bench);
void draw_artificial_horizon(const ImRect& cell, const lab::CameraStatus& camera,
                             const World& world);
/// The ball, the pointer's trail and the pivot.
void draw_pointer_marks(const ImRect& cell, const lab::CameraStatus& camera,
                        const Workbench& bench);
void draw_warning(const ImRect& cell, const lab::CameraStatus& camera, bool is_user_dragging);
/// Clickable. Returns the areas that take clicks.
std::vector<ImRect> draw_axis_gizmo(const ImRect& cell, const lab::CameraStatus& camera,
                                    Workbench& bench);

/// Text on a dark, rounded patch. `anchor` is the patch's point that is put `at`, from (0, 0) for
/// its top left corner to (1, 1). Returns the patch.
ImRect draw_chip(ImDrawList& list, const ImVec2& at, const ImVec2& anchor, std::string_view text,
                 ImU32 text_color, float most_width, ImU32 fill);

}  // namespace orbitlab::ui
