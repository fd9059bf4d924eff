// What a pan drag does to a Rig, in each PanMode.
#pragma once

#include "orbitlab/navigation/detail/ground.hpp"
#include "orbitlab/navigation/detail/rig.hpp"

namespace orbitlab::detail {

/// What a move asks `pan` for, in pixels. On the ground that depends on where the pointer is, and
/// is given in the pixels of a `grab` pan that goes as far.
template <Rotation Law>
ORBITLAB_DETAIL_COLD glm::dvec2 pan_travel_px(const Rig<Law>& rig, const glm::dvec2& from_px,
                                              const glm::dvec2& to_px) {
  if (rig.options().pan_mode != PanMode::ground) return to_px - from_px;
  const View view = rig.view();
  const Ground ground(view, rig.world(), rig.viewport());
  const glm::dvec2 moved = ground.under(to_px) - ground.under(from_px);
  return glm::dvec2(moved.x, -moved.y) * (rig.viewport().height_px / visible_height(view));
}

template <Rotation Law>
ORBITLAB_DETAIL_COLD void pan(Rig<Law>& rig, const glm::dvec2& travel_px) {
  constexpr double fixed_radii_per_px = 0.005;
  const PanMode mode = rig.options().pan_mode;
  const View view = rig.view();
  const double per_px = mode == PanMode::fixed ? fixed_radii_per_px * rig.world().scene_radius
                                               : visible_height(view) / rig.viewport().height_px;
  // The camera goes against the pointer, whose y counts down.
  const glm::dvec3 shift =
      glm::dvec3(-travel_px.x, travel_px.y, 0) * (per_px * rig.options().pan_speed);
  if (mode == PanMode::ground) {
    const Ground ground(view, rig.world(), rig.viewport());
    rig.slide_in_world(ground.to_world(glm::dvec2(shift)), AtLimit::slide_level);
  } else {
    rig.slide(shift);
  }
}

}  // namespace orbitlab::detail
