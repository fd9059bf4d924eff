#include <ranges>

#include "core/helpers.hpp"
#include "ui/viewport/overlays.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

struct GizmoKnob {
  std::size_t axis = 0;
  double sign = 1;
  glm::dvec3 direction{0};  ///< In the world.
  glm::dvec3 local{0};      ///< In the view.
};

std::vector<GizmoKnob> knobs_far_to_near(const Basis& basis) {
  std::vector<GizmoKnob> knobs;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const double sign : {1.0, -1.0}) {
      glm::dvec3 direction(0);
      direction[static_cast<int>(axis)] = sign;
      knobs.push_back(
          {.axis = axis, .sign = sign, .direction = direction, .local = basis.to_local(direction)});
    }
  }
  std::ranges::sort(knobs, {}, [](const GizmoKnob& knob) { return knob.local.z; });
  return knobs;
}

/// The axis view that looks from nearest to `direction`.
KeyAction view_from(const glm::dvec3& direction, const World& world) {
  const glm::dvec3 local = basis_of(world).to_local(direction);
  const double largest = largest_component(local);
  if (std::abs(local.y) == largest)
    return local.y > 0 ? KeyAction::view_top : KeyAction::view_bottom;
  if (std::abs(local.x) == largest)
    return local.x > 0 ? KeyAction::view_right : KeyAction::view_left;
  return local.z > 0 ? KeyAction::view_front : KeyAction::view_back;
}

}  // namespace

GizmoUse draw_axis_gizmo(const ImRect& cell, const CameraStatus& camera, const World& world) {
  if (!is_valid(camera.view)) return {};
  constexpr std::array<ImU32, 3> colors{IM_COL32(240, 110, 110, 255), IM_COL32(150, 215, 110, 255),
                                        IM_COL32(115, 165, 255, 255)};
  constexpr std::array<const char*, 3> names{"X", "Y", "Z"};
  const float knob_radius = px(7);
  const float reach = std::clamp(cell.GetHeight() * 0.075F, px(16), px(27));
  const ImVec2 center = cell.Max - ImVec2(1, 1) * (reach + knob_radius + px(7));
  const ImVec2 half(knob_radius, knob_radius);
  const auto place_of = [&](const GizmoKnob& knob) {
    return center + to_imgui({knob.local.x, -knob.local.y}) * reach;
  };
  const std::vector<GizmoKnob> knobs = knobs_far_to_near(basis_of(camera.view.pose));

  // The first button that is offered under the pointer takes it, so the nearest go first.
  GizmoUse use;
  const GizmoKnob* hovered = nullptr;
  for (const GizmoKnob& knob : knobs | std::views::reverse) {
    const Id id(2 * knob.axis + (knob.sign > 0 ? 0 : 1));
    use.areas.emplace_back(place_of(knob) - half, place_of(knob) + half);
    ImGui::SetCursorScreenPos(use.areas.back().Min);
    const bool is_facing = knob.local.z > 0.9999;
    if (ImGui::InvisibleButton("axis", half * 2)) {
      use.chosen = view_from(is_facing ? -knob.direction : knob.direction, world);
    }
    if (!ImGui::IsItemHovered() || hovered != nullptr) continue;
    hovered = &knob;
    tip(std::string("Look from ") + ((knob.sign > 0) != is_facing ? "+" : "-") + names[knob.axis]);
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Font font(Font::Weight::medium, 11);
  for (const GizmoKnob& knob : knobs) {
    const ImVec2 at = place_of(knob);
    const ImU32 fill = &knob == hovered ? color::text : colors[knob.axis];
    if (knob.sign < 0) {
      list.AddCircleFilled(at, knob_radius * 0.6F, with_alpha(fill, &knob == hovered ? 1 : 0.5F));
      continue;
    }
    list.AddLine(center, at, colors[knob.axis], px(2));
    list.AddCircleFilled(at, knob_radius, fill);
    draw_text(list, at - text_size(names[knob.axis]) / 2, names[knob.axis], color::backdrop);
  }
  return use;
}

}  // namespace orbitlab::app::ui
