// The last rotate move of a camera that is being explained. Remembering it is a plain copy; the
// steps are worked out from that copy, by the functions that made the move, when somebody asks.
#pragma once

#include "orbitlab/navigation/detail/rig.hpp"

namespace orbitlab::detail {

/// `free` is where the move would have ended, and `held` is where the limits put it.
ORBITLAB_DETAIL_COLD inline void explain_limits(const Pose& free, const Pose& held,
                                                const TravelLimits& limits,
                                                Explanation& explanation) {
  if (free == held) return;
  const Basis a = basis_of(free);
  const Basis b = basis_of(held);
  const double angle_deg = angle_between_deg(a, b);
  add_step(explanation, "Held by a limit", "the eye stays above the floor, and the target in reach",
           {{"height_before", glm::dot(free.eye, limits.up)},
            {"height_after", glm::dot(held.eye, limits.up)},
            {"angle_deg", angle_deg}});
  const glm::dvec3 axis =
      glm::cross(a.right, b.right) + glm::cross(a.up, b.up) + glm::cross(a.back, b.back);
  if (axis != glm::dvec3(0)) add_turn(explanation, "limit", axis, angle_deg);
}

template <Rotation Law>
struct RememberedMove {
  Rig<Law> before;
  glm::dvec2 from_px{0};  ///< Where the pointer really was, whatever `invert_x` and `invert_y` say.
  glm::dvec2 to_px{0};

  [[nodiscard]] ORBITLAB_DETAIL_COLD Explanation explanation() const {
    const glm::dvec2 seen_to_px = before.mirrored(to_px);
    const glm::dvec2 start_px = before.rotation().start_of_move(before.mirrored(from_px));
    Explanation explanation = explanation_of_move(before.mirrored(start_px), to_px);
    if (before.options().invert_x || before.options().invert_y) {
      add_step(explanation, "Inverted", "reflected through the viewport's centre",
               {{"from_px", start_px}, {"to_px", seen_to_px}, {"moved_px", seen_to_px - start_px}});
    }
    Rig<Law> after = before;
    after.drag_freely(before.mirrored(from_px), seen_to_px);
    before.rotation().explain({.from_px = start_px,
                               .to_px = seen_to_px,
                               .before = before.state().turned,
                               .after = after.state().turned},
                              explanation);
    Rig<Law> held = before;
    held.drag(before.mirrored(from_px), seen_to_px);
    explain_limits(after.view().pose, held.view().pose, before.limits(), explanation);
    return explanation;
  }
};

}  // namespace orbitlab::detail
