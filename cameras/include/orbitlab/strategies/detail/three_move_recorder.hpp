// Records the last turn of a ThreeTrackballCamera that is being explained. It turns only in frames,
// so that is the last frame that had a move, with all of its moves as one.
#pragma once

#include <optional>

#include "orbitlab/detail/explaining.hpp"
#include "orbitlab/maths/three_trackball.hpp"

namespace orbitlab::detail {

template <class T>
struct ThreeFrameTurn {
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

template <class T>
class ThreeMoveRecorder {
 public:
  void record_move(const glm::dvec2& from_px, const glm::dvec2& to_px, bool is_first_of_frame) {
    if (is_first_of_frame) from_px_ = from_px;
    to_px_ = to_px;
  }

  /// Passes over a frame with no move, and one whose first move came before recording began.
  void record_frame(const Vec2<T>& from, const Vec2<T>& to, const maths::EyeAndUp<T>& before,
                    T speed) {
    if (from_px_ && to != from) last_turn_ = {*from_px_, to_px_, from, to, before, speed};
  }

  [[nodiscard]] std::optional<Explanation> explanation() const {
    if (!last_turn_) return std::nullopt;
    return last_turn_->explanation();
  }

 private:
  std::optional<glm::dvec2> from_px_;
  glm::dvec2 to_px_{0};
  std::optional<ThreeFrameTurn<T>> last_turn_;
};

}  // namespace orbitlab::detail
