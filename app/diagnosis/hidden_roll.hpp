// Guesses the roll of a camera whose log has only its line of sight, because its `up` is constant.
#pragma once

#include <vector>

#include "log/moves.hpp"

namespace orbitlab::app::diagnosis {

/// The moves, as they would be for one camera. If the guess is right, they follow a tumbler's law.
struct RollGuess {
  /// They have that camera's roll. For a ball, each is replaced by the move that would pitch and
  /// yaw a tumbler alike.
  std::vector<Move> moves;
  bool has_hidden_roll;  ///< If not, it is a ball that turns only its eye, and really has the
                         ///< logged up.
};

/// A tumbler, and balls of a few sizes about `center_px`. `moves` must not be empty.
std::vector<RollGuess> guess_rolls(const std::vector<Move>& moves, const glm::dvec2& center_px);

}  // namespace orbitlab::app::diagnosis
