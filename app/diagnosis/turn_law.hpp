// A turn law is a formula for the turn that one pointer move makes: dx yaws about one axis, and dy
// pitches about another. It keeps no state: each move is predicted from the logged pose before it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "log/moves.hpp"

namespace orbitlab::app::diagnosis {

/// An axis as it is before the move. `Y` is the world's up, and `e` is eye - target.
enum class Axis : std::uint8_t {
  world_up,      ///< Y. It is fitted, unless the log is level about a known axis.
  camera_up,     ///< The camera's own.
  right,         ///< The camera's own.
  level_right,   ///< unit(Y × e)
  y_cross_back,  ///< Y × unit(e), which gets shorter toward a pole.
  y_cross_e,     ///< Y × e
  up_cross_e,    ///< The logged up × e.
  any_in_world,  ///< A fitted vector that is constant in world space.
  any_in_view,   ///< A fitted vector that is constant in view space.
};

enum class TurnOrder : std::uint8_t {
  pitch_first,  ///< Equals a yaw, and then a pitch about the axis as it is after that yaw.
  yaw_first,    ///< A yaw, and then a pitch about the axis as it was before: a stale axis.
  together,     ///< One turn about the sum of the two.
  ball,         ///< The same, plus a twist for the area that the pointer sweeps about the centre.
};

struct TurnLaw {
  Axis yaw = Axis::world_up;
  Axis pitch = Axis::right;
  TurnOrder order = TurnOrder::pitch_first;
  double length_power = 1;  ///< The turn grows with this power of the move's length.
};

/// What a law needs to know of the log.
struct LawSetting {
  glm::dvec2 center_px{0};  ///< Of the viewport.
  /// The world's up, if the log is level about it. The logged roll then says nothing, since it may
  /// come from a look-at with that up, and only the line of sight is compared.
  std::optional<glm::dvec3> level_up{};
};

/// A law with its speeds, and with those of its axes that are fitted.
class FittedLaw {
 public:
  /// Least squares over `moves`. With `trims_outliers`, it leaves out those that `inliers` would.
  FittedLaw(const TurnLaw& law, const LawSetting& setting, std::span<const Move> moves,
            bool trims_outliers);

  [[nodiscard]] const TurnLaw& law() const { return law_; }
  /// The angle between the predicted and the logged orientation after the move.
  [[nodiscard]] double error_rad(const Move& move) const;
  /// The angle that it predicts the move to turn.
  [[nodiscard]] double turn_rad(const Move& move) const;
  /// The 70th percentile, over `moves`, of the error divided by the move's length.
  [[nodiscard]] double usual_error_rad_per_px(std::span<const Move> moves) const;
  /// The moves with at most three times that error, plus noise. This drops any that met a limit.
  [[nodiscard]] std::vector<Move> inliers(std::span<const Move> moves,
                                          double usual_rad_per_px) const;
  /// The axis of a law that yaws about `world_up`, with either sign. Zero if it does not yaw.
  [[nodiscard]] glm::dvec3 world_up() const;

 private:
  /// Matrix i times column i of `rates_` is the world-space rotation vector for dx, dy or twist.
  [[nodiscard]] std::array<glm::dmat3, 3> turn_matrices(const Move& move) const;
  /// Its columns span the world-space directions that the axis may take.
  [[nodiscard]] glm::dmat3 frame_of(Axis axis, const Sample& before) const;
  [[nodiscard]] glm::dquat predicted_turn(const std::array<glm::dmat3, 3>& matrices) const;
  /// The world-space rotation vector from the predicted to the logged orientation or, with
  /// `level_up`, line of sight. `turn` is in world space too.
  [[nodiscard]] glm::dvec3 error_of(const glm::dquat& turn, const Move& move) const;
  /// One Gauss-Newton iteration. Returns the size of its change to `rates_`, relative to them.
  double improve(std::span<const Move> moves);

  TurnLaw law_;
  LawSetting setting_;
  /// The columns are for dx, dy and the twist, in radians for each pixel. One whose axis is not
  /// fitted uses only its x.
  glm::dmat3 rates_{0};
};

}  // namespace orbitlab::app::diagnosis
