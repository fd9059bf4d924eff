// Finds the common bugs of hand-written cameras, by comparing each logged turn with the pointer's
// move that made it. docs/common-bugs.md describes them, and cause_findings.hpp puts them in words.
#pragma once

#include <optional>
#include <vector>

#include "diagnosis/diagnosis.hpp"
#include "log/horizon.hpp"
#include "log/moves.hpp"
#include "log/stats.hpp"

namespace orbitlab::app::diagnosis {

/// A bug, and a move that shows it.
struct FoundCause {
  Cause cause = Cause::stale_axis;
  std::optional<Move> move{};  ///< Empty if only the closest camera shows the bug.
  double miss_rad = 0;         ///< How far that move ends from where it would without the bug.
  /// For `ignored_moves`: shorter moves are dropped. Empty if moves along x or y are, instead.
  std::optional<double> shortest_obeyed_px{};
};

/// What the single moves of a log show.
struct MoveEvidence {
  std::vector<FoundCause> causes{};  ///< In the order of `Cause`.
  /// The turns clearly follow a law that rolls a camera, in any precision.
  bool shows_rolling_law = false;
  /// The turns cannot be those of a trackball with axis_space=world, so none need be fitted.
  bool excludes_world_ball = false;
  /// The axis that a camera with a bug yaws about, with either sign, if that is fixed in the world.
  std::optional<glm::dvec3> yaw_axis{};
  std::size_t count = 0;
  Circles circles{};

  [[nodiscard]] bool shows(Cause cause) const;
  /// Whether a cause distorts most moves, in a way that no built-in camera can imitate.
  [[nodiscard]] bool would_mislead_fit() const;
};

/// `likeliest` is the horizon for the likeliest world up.
MoveEvidence examine_moves(const Log& log, const LogStats& stats, const Horizon& likeliest);

}  // namespace orbitlab::app::diagnosis
