// Records the last rotate move of a camera that is being explained. Recording is a plain copy of
// the view. To explain, the move is made again on that copy, by the same functions.
#pragma once

#include "orbitlab/navigation/detail/look.hpp"

namespace orbitlab::detail {

ORBITLAB_DETAIL_BEGIN_COLD

/// Adds a step if the limits moved the end of a move from `unlimited` to `limited`.
inline void explain_limits(const Pose& unlimited, const Pose& limited, const glm::dvec3& world_up,
                           Explanation& explanation) {
  if (unlimited == limited) return;
  const Basis a = basis_of(unlimited);
  const Basis b = basis_of(limited);
  const double angle_deg = angle_between_deg(a, b);
  add_step(explanation, "Held by a limit", "the eye stays above the floor, and the target in reach",
           {{"height_before", glm::dot(unlimited.eye, world_up)},
            {"height_after", glm::dot(limited.eye, world_up)},
            {"angle_deg", angle_deg}});
  const glm::dvec3 axis = scaled_axis_between(a, b);
  if (axis != glm::dvec3(0)) add_turn(explanation, "limit", axis, angle_deg);
}

ORBITLAB_DETAIL_END_COLD

template <Rotation R>
class MoveRecorder {
 public:
  /// Takes the pointer's positions before `invert_x` and `invert_y` are applied.
  void record(const StoredView<R>& before, const glm::dvec2& from_px, const glm::dvec2& to_px) {
    before_ = before;
    from_px_ = from_px;
    to_px_ = to_px;
  }

  /// Nothing if no move was recorded, or if it was no look and the Rotation has no `explain`.
  [[nodiscard]] std::optional<Explanation> explanation() const {
    if (before_ && before_->options().rotate_about == RotateAbout::eye)
      return explain_look(*before_);
    if constexpr (ExplainsItself<R>) {
      if (before_) return explain(*before_);
    }
    return std::nullopt;
  }

 private:
  ORBITLAB_DETAIL_BEGIN_COLD

  [[nodiscard]] Explanation explain_look(const StoredView<R>& before) const {
    Explanation result = explanation_of_move(from_px_, to_px_);
    const glm::dvec3 turn_rad = look_turn_rad(before.inverted(to_px_) - before.inverted(from_px_),
                                              before.options().rotate_speed);
    const auto [pitch, yaw] = look_turns(before.pose(), before.world().up, turn_rad);
    add_step(result, "A look, about the eye", "yaw = −k·dx, pitch = −k·dy, short of a pole",
             {{"yaw_deg", to_deg(yaw.angle_rad)}, {"pitch_deg", to_deg(pitch.angle_rad)}});
    add_turn(result, "pitch", pitch.unit_axis, to_deg(pitch.angle_rad));
    add_turn(result, "yaw", yaw.unit_axis, to_deg(yaw.angle_rad));
    return result;
  }

  [[nodiscard]] Explanation explain(const StoredView<R>& before) const {
    const glm::dvec2 start_px = before.rotation().start_of_move(before.inverted(from_px_));
    const glm::dvec2 end_px = before.inverted(to_px_);
    Explanation result = explanation_of_move(before.inverted(start_px), to_px_);
    if (before.options().invert_x || before.options().invert_y) {
      add_step(result, "Inverted", "reflected through the viewport's centre",
               {{"from_px", start_px}, {"to_px", end_px}, {"moved_px", end_px - start_px}});
    }
    StoredView<R> after = before;
    after.drag(before.inverted(from_px_), end_px);
    before.rotation().explain({.from_px = start_px,
                               .to_px = end_px,
                               .before = before.state().rotation,
                               .after = after.state().rotation},
                              result);
    const Pose unlimited = after.pose();
    enforce_limits(after, before.state(), AtLimit::swing);
    explain_limits(unlimited, after.pose(), before.world().up, result);
    return result;
  }

  ORBITLAB_DETAIL_END_COLD

  std::optional<StoredView<R>> before_;
  glm::dvec2 from_px_{0};
  glm::dvec2 to_px_{0};
};

}  // namespace orbitlab::detail
