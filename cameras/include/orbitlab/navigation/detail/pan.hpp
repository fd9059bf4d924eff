// Moves a view for a pan drag, in each PanMode.
#pragma once

#include "orbitlab/navigation/detail/ground.hpp"
#include "orbitlab/navigation/detail/view_changes.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// The ground that pans and zooms keep the target on. Nothing unless `pan_mode` is `ground`.
template <Rotation R>
std::optional<Ground> grabbed_ground(const StoredView<R>& stored) {
  if (stored.options().pan_mode != PanMode::ground) return std::nullopt;
  const Ground ground(stored.view(), stored.world(), stored.viewport());
  return ground.can_be_grabbed() ? std::optional(ground) : std::nullopt;
}

/// The amount to give `pan` for a move of the pointer. On the ground, a pixel covers more toward
/// the horizon, so the amount is the length in pixels of a `grab` pan that would go as far.
template <Rotation R>
glm::dvec2 pan_amount_px(const StoredView<R>& stored, const glm::dvec2& from_px,
                         const glm::dvec2& to_px) {
  const std::optional<Ground> ground = grabbed_ground(stored);
  if (!ground) return to_px - from_px;
  const glm::dvec2 moved = ground->offset_under(to_px) - ground->offset_under(from_px);
  return glm::dvec2(moved.x, -moved.y) *
         (stored.viewport().height_px / visible_height(stored.view()));
}

template <Rotation R>
void pan(StoredView<R>& stored, const glm::dvec2& amount_px) {
  constexpr double fixed_radii_per_px = 0.005;
  const PanMode mode = stored.options().pan_mode;
  const View view = stored.view();
  const double per_px = mode == PanMode::fixed ? fixed_radii_per_px * stored.world().scene_radius
                                               : visible_height(view) / stored.viewport().height_px;
  // The camera goes against the pointer, whose y counts down.
  const glm::dvec3 shift =
      glm::dvec3(-amount_px.x, amount_px.y, 0) * (per_px * stored.options().pan_speed);
  if (const std::optional<Ground> ground = grabbed_ground(stored)) {
    slide_in_world(stored, ground->to_world(glm::dvec2(shift)), AtLimit::slide_level);
  } else {
    slide(stored, shift);
  }
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
