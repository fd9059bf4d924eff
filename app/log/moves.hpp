// Cuts a log's rotate drags into single moves, each with the poses just before and after it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "log/log.hpp"

namespace orbitlab::app::diagnosis {

struct Move {
  std::size_t line = 0;  ///< Of its row, or of the first row after it that has a pose.
  glm::dvec2 from_px{0};
  glm::dvec2 to_px{0};
  glm::dvec2 press_px{0};  ///< Where its drag began.
  bool is_first = false;   ///< Of its drag. Only a first move may have no length.
  /// Where the drag before this one ended, whatever its kind. Empty in the log's first drag.
  std::optional<glm::dvec2> previous_drag_end_px{};
  Sample before{};
  /// The first sample after the move whose pose differs from `before`. If none does until the next
  /// input, the last sample until then.
  Sample after{};

  [[nodiscard]] glm::dvec2 moved_px() const { return to_px - from_px; }
  /// The angle between the two orientations.
  [[nodiscard]] double turn_rad() const;
  /// How much of that printing and float arithmetic could explain.
  [[nodiscard]] double noise_rad() const;
};

inline constexpr std::size_t max_single_moves = 10'000;

/// The first `max_single_moves` rotate moves that are each the only input between two samples.
std::vector<Move> single_moves_of(const Log& log);

/// The senses in which the pointer goes all the way round something like a circle, within one drag.
struct Circles {
  bool clockwise = false;
  bool counterclockwise = false;
};

Circles circles_in(std::span<const Move> moves);

}  // namespace orbitlab::app::diagnosis
