#include "ui/panels/view_panel.hpp"

#include <GLFW/glfw3.h>

#include "controls/binding_table.hpp"
#include "core/helpers.hpp"
#include "widgets/binding_text.hpp"
#include "widgets/parameter_control.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

bool vector_row(const char* name, const char* help, glm::dvec3& value) {
  row_label(name, help);
  const float width = (ImGui::GetContentRegionAvail().x - 2 * px(3)) / 3;
  bool changed = false;
  ImGui::PushID(name);
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(5));
  for (int i = 0; i < 3; ++i) {
    const Id id(static_cast<std::size_t>(i));
    double typed = std::abs(value[i]) < 1e-6 * largest_component(value) ? 0 : value[i];
    if (i > 0) ImGui::SameLine(0, px(3));
    ImGui::SetNextItemWidth(width);
    ImGui::InputDouble("##component", &typed, 0, 0, "%.4g");
    name_control(std::string(name) + " " + "xyz"[i]);
    tip(help);
    if (!ImGui::IsItemDeactivatedAfterEdit()) continue;
    value[i] = typed;
    changed = true;
  }
  ImGui::PopStyleVar();
  ImGui::PopID();
  return changed;
}

/// A short window starts with the sections folded, so that the sidebar needs no scrolling.
bool has_room_for_sections() { return ImGui::GetWindowHeight() > px(720); }

}  // namespace

void draw_view_section(const CameraStatus& selected, Preferences& preferences, InputMapper& input,
                       Commands& commands) {
  const auto perform = [&](KeyAction action) {
    commands.later([&input, action] { input.perform(action, glfwGetTime()); });
  };
  ImGui::Dummy({0, px(2)});
  caption("VIEW");
  const bool is_flat = selected.goal_view.lens.projection == Projection::orthographic;
  const char* help = "Switching keeps the framing. Key: P";
  const float fit_width = px(44);
  const float width = share_of_line(2) - (fit_width + px(2)) / 2;
  const bool to_perspective = choice_button("Perspective", help, !is_flat, width);
  ImGui::SameLine(0, px(2));
  const bool to_flat = choice_button("Orthographic", help, is_flat, width);
  if (is_flat ? to_perspective : to_flat) perform(KeyAction::toggle_projection);
  ImGui::SameLine();
  if (button("Fit", "Frame the whole scene. Key: F", share_of_line(1))) perform(KeyAction::fit);

  checkbox(
      "Rounding ghost", preferences.show_ghost,
      "Draws the scene again as each camera would see it with more precise numbers. Any gap is "
      "rounding. Key: G");
  ImGui::SameLine(0, px(14));
  checkbox("Trail", preferences.show_trail, "Draws the pointer's way over the viewports.");
  ImGui::SameLine(0, px(14));
  checkbox("Grid", preferences.show_grid, "Draws a grid on the ground.");
  ImGui::Dummy({0, 0});
}

void draw_scene_section(Scene& scene, Session& session, Preferences& preferences,
                        Commands& commands) {
  if (!section("Scene", "The model, and which way is up.", has_room_for_sections())) return;
  const std::filesystem::path& path = scene.model_path();
  row_label("Model", "What the cameras look at.");
  const std::string name = path.empty() ? "Built-in island" : path.filename().string();
  label(shortened_in_front(name, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()));
  if (!path.empty()) {
    tip(path.string() + "\n" + scene.model_summary());
    ImGui::SameLine(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                    ImGui::GetFrameHeight());
    if (icon_button("Close model", Icon::close, "Back to the built-in scene.")) {
      commands.later([&] { scene.change_to({}, scene.world_up(), scene.arrival_by_choice()); });
    }
  }
  row_label("World up", "Which axis of the model points to the sky. Roll is measured against it.");
  const float width = share_of_line(3);
  constexpr std::array<const char*, 3> names{"X", "Y", "Z"};
  for (int axis = 0; axis < 3; ++axis) {
    glm::dvec3 up(0);
    const double present = scene.world_up()[axis];
    up[axis] = present == 1 ? -1 : 1;
    const std::string text =
        (present == -1 ? "-" : "") + std::string(names.at(static_cast<std::size_t>(axis)));
    if (axis > 0) ImGui::SameLine();
    if (choice_button(text.c_str(), "Make this the world's up. Click again for its opposite.",
                      std::abs(present) == 1, width)) {
      commands.later(
          [&scene, up] { scene.change_to(scene.model_path(), up, scene.arrival_by_choice()); });
    }
  }
  if (!path.empty()) {
    checkbox("Edges", preferences.show_edges, "Draws the creases of a model that has no textures.");
    ImGui::SameLine(0, px(14));
    checkbox("Plain background", preferences.plain_background, "One colour, with no sky or sea.");
  }
  bool follows = session.is_following();
  if (checkbox(path.empty() ? "Follow the boat" : "Follow the model", follows,
               "It sets out on a circle, and every camera rides along. Drag as usual meanwhile.")) {
    commands.later(
        [&session, follows] { follows ? session.start_following() : session.stop_following(); });
  }
}

void draw_controls_section(const ShownCameras& cameras, Preferences& preferences, Notices& notices,
                           bool& shows_bindings) {
  if (!section("Controls", "The mouse buttons, and the pivot.", has_room_for_sections())) return;
  row_label("Mouse like", "Which buttons rotate, pan and zoom. F1 lists them.");
  if (begin_combo("Mouse like", bindings_title(preferences.bindings), share_of_line(1),
                  "Which buttons rotate, pan and zoom. For the feel of that program, also choose "
                  "its preset as a camera.")) {
    for (const Bindings& scheme : binding_schemes()) {
      if (menu_choice(scheme.name.c_str(), scheme == preferences.bindings)) {
        preferences.bindings = scheme;
        notices.say(scheme_summary(scheme));
      }
    }
    ImGui::Separator();
    if (menu_item("Edit the bindings…", "Change any button or key, or reverse the wheel.")) {
      shows_bindings = true;
    }
    ImGui::EndCombo();
  }
  const auto can_pivot = [](const CameraStatus& camera) { return camera.capabilities.pivot; };
  const Disabled disabled(std::ranges::none_of(cameras.all, can_pivot));
  checkbox("Orbit about the picked point", preferences.orbit_about_pick,
           "A drag turns about the surface under the press, on the cameras that have a pivot.");
}

void draw_pose_section(CameraEditor& editor, Commands& commands) {
  if (!section("Pose", "The selected camera's eye, target and up, to read or type.")) return;
  View view = editor.shown().selected().goal_view;
  bool changed = vector_row("Eye", "Where the selected camera is. Typing here moves every camera.",
                            view.pose.eye);
  changed |= vector_row("Target", "What it looks at.", view.pose.target);
  changed |= vector_row("Up", "Its up direction.", view.pose.up);
  const Parameter fov{.key = "fov",
                      .label = "Field of view",
                      .help = "From the bottom of the picture to its top.",
                      .unit = "°",
                      .default_value = Lens{}.fov_deg,
                      .min = 1,
                      .max = 150};
  if (const std::optional<double> fov_deg = parameter_control(fov, view.lens.fov_deg)) {
    view.lens.fov_deg = *fov_deg;
    changed = true;
  }
  if (changed) commands.later([&editor, view] { editor.set_view(view); });
}

}  // namespace orbitlab::app::ui
