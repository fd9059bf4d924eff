// A turn law says about which axes one move turns a camera: dx about one, and dy about another. It
// is no camera, and is never replayed: each move is predicted alone, from the logged pose before
// it.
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
  pitch_first,  ///< The same as a yaw, and then a pitch about an axis that the yaw has carried
                ///< along.
  yaw_first,    ///< The yaw does not carry the pitch axis along.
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
  /// The error for each pixel moved that seven moves in ten stay within.
  [[nodiscard]] double usual_error_rad_per_px(std::span<const Move> moves) const;
  /// Those with no more than a few times such an error. A move that met a limit is not among them.
  [[nodiscard]] std::vector<Move> inliers(std::span<const Move> moves,
                                          double usual_rad_per_px) const;
  /// The axis of a law that yaws about `world_up`, with either sign. Zero if it does not yaw.
  [[nodiscard]] glm::dvec3 world_up() const;

 private:
  /// The world-space turn that each column of `rates_` gives in this move is its matrix times it.
  [[nodiscard]] std::array<glm::dmat3, 3> turn_matrices(const Move& move) const;
  [[nodiscard]] glm::dmat3 frame_of(Axis axis, const Sample& before) const;
  /// In world space.
  [[nodiscard]] glm::dquat predicted_turn(const std::array<glm::dmat3, 3>& matrices) const;
  /// The world-space rotation vector from the predicted to the logged orientation.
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
