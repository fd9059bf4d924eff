#include "diagnosis/next_gesture.hpp"

#include <algorithm>

namespace orbitlab::app::diagnosis {
namespace {

/// What is wrong with the way that the drags were recorded, as clauses that start with a comma.
std::string missing_conditions(const Evidence& evidence) {
  constexpr double coarsest_last_digit = 2e-5;  // Six decimals pass, and so does %g.
  const LogStats& stats = evidence.stats;
  std::string text;
  if (!stats.has_pointer) {
    text += ", with the columns event, x and y";
  } else if (2 * evidence.moves.count < std::min(stats.rotate_moves, max_single_moves)) {
    text += ", with the pose after every move";
  }
  if (stats.turns_without_input) text += ", with damping off";
  if (evidence.log.precision().position.last_digit_at(1) > coarsest_last_digit) {
    text += ", printed to six decimals or more";
  }
  return text;
}

}  // namespace

std::optional<std::string> next_gesture_of(const Evidence& evidence) {
  if (evidence.is_driven) return std::nullopt;
  const Circles& circles = evidence.moves.circles;
  if (!evidence.stats.has_enough_rotation() && !circles.clockwise && !circles.counterclockwise) {
    return "three slow circles of about 100 px radius around the middle of the viewport, in one "
           "rotate drag, with the pose after every move (like circle:laps=3)";
  }
  // If a bug or a mistake in logging has been named, what comes next is to mend that.
  if (evidence.verdict != Verdict::unexplained || evidence.is_unusable() ||
      !evidence.moves.causes.empty()) {
    return std::nullopt;
  }
  const std::string conditions = missing_conditions(evidence);
  if (circles.clockwise && circles.counterclockwise) {
    return conditions.empty() ? std::nullopt : std::optional("the same drags" + conditions);
  }
  return "one slow circle of about 100 px radius around the middle of the viewport and the same "
         "circle backward, in one log" +
         conditions + " (like circle, then circle:reverse=true)";
}

}  // namespace orbitlab::app::diagnosis
