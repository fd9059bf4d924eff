// What one frame of ThreeTrackballCamera turned by, kept for when somebody asks.
#pragma once

#include "orbitlab/detail/explaining.hpp"
#include "orbitlab/maths/three_trackball.hpp"

namespace orbitlab::detail {

template <class T>
struct ThreeRememberedTurn {
  glm::dvec2 from_px;
  glm::dvec2 to_px;
  Vec2<T> from;  ///< The same two points, as the camera stored them.
  Vec2<T> to;
  maths::EyeAndUp<T> before;
  T speed;

  [[nodiscard]] Explanation explanation() const {
    Explanation explanation = explanation_of_move(from_px, to_px);
    const Vec2<T> m = to - from;
    add_step(explanation, "Centred and scaled", "p = (2x − W, H − 2y) / W, m = p_to − p_from",
             {{"p_from", from}, {"p_to", to}, {"m", m}});
    const Vec3<T> axis = maths::three_axis(before, m);
    add_step(explanation, "The axis in world space",
             "n_world = unit((m.x·unit(up × e) + m.y·unit(up)) × e)",
             {{"e", before.e}, {"up", before.up}, {"n_world", axis}});
    const double angle_deg = in_deg(maths::three_angle_rad(m, speed));
    add_step(explanation, "Angle times scale factor", "angle = speed·|m|, in radians",
             {{"length", static_cast<double>(glm::length(m))},
              {"speed", static_cast<double>(speed)},
              {"angle_deg", angle_deg}});
    add_turn(explanation, "turn", glm::dvec3(axis), angle_deg);
    return explanation;
  }
};

}  // namespace orbitlab::detail
