// How far a pixel turns a camera that yaws with dx and pitches with dy: the options `rotate_unit`
// and `pitch_ratio`.
#pragma once

#include "orbitlab/maths/orbit.hpp"
#include "orbitlab/navigation/detail/rotation.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

template <class T>
class TurnRates {
 public:
  TurnRates() = default;

  template <class Options>
  explicit TurnRates(const RotationContext<Options>& context) {
    const Options& options = context.options;
    const Viewport& viewport = context.viewport;
    glm::dvec2 unit_rad(turn_per_px_rad);
    if (options.rotate_unit != RotateUnit::pixel)
      unit_rad = glm::dvec2(2 * pi / viewport.height_px);
    if (options.rotate_unit == RotateUnit::viewport) unit_rad.x = 2 * pi / viewport.width_px;
    rad_per_px_ = Vec2<T>(options.rotate_speed * unit_rad * glm::dvec2(1, options.pitch_ratio));
  }

  /// About the camera's right, up and back.
  [[nodiscard]] Vec3<T> turn_of(const glm::dvec2& from_px, const glm::dvec2& to_px) const {
    const Vec2<T> turn_rad = maths::orbit_turn(Vec2<T>(to_px - from_px), rad_per_px_);
    return {turn_rad.y, turn_rad.x, 0};
  }

  /// The k of the formulas, which is the rate across.
  [[nodiscard]] double k_deg_per_px() const { return in_deg(rad_per_px_.x); }

  /// If the two rates differ, adds the step after which k serves for both.
  void explain(const glm::dvec2& moved_px, Explanation& explanation) const {
    if (rad_per_px_.x == rad_per_px_.y || rad_per_px_.x == 0) return;
    const auto ratio = static_cast<double>(rad_per_px_.y / rad_per_px_.x);
    add_step(explanation, "Its own rate for y", "from here on, dy stands for ratio·dy",
             {{"ratio", ratio}, {"moved_px", moved_px * glm::dvec2(1, ratio)}});
  }

 private:
  Vec2<T> rad_per_px_{0};
};

}  // namespace orbitlab::detail
