// Guesses the roll of a camera whose log has only its line of sight, because its `up` is constant.
#pragma once

#include <vector>

#include "log/moves.hpp"

namespace orbitlab::app::diagnosis {

/// The logged moves, rewritten on the guess that a certain camera made them. If the guess is right,
/// they follow a tumbler's law: a turn about the camera's own axes, in proportion to dx and dy.
struct RollGuess {
  /// Their orientations have the guessed roll. For a ball, each pointer move is also replaced by
  /// the one that would give a tumbler the same pitch and yaw.
  std::vector<Move> moves;
  bool has_hidden_roll;  ///< False for the guess that the logged up is the camera's real one.
};

/// A tumbler, and balls of a few sizes about `center_px`. `moves` must not be empty.
std::vector<RollGuess> guess_rolls(const std::vector<Move>& moves, const glm::dvec2& center_px);

}  // namespace orbitlab::app::diagnosis
