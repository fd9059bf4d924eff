#include "diagnosis/hidden_roll.hpp"

#include <algorithm>
#include <cmath>

namespace orbitlab::app::diagnosis {
namespace {

glm::dvec3 back_of(const glm::dquat& orientation) { return orientation * glm::dvec3(0, 0, 1); }

/// Gives the moves the roll of a tumbler, which goes from each line of sight to the next by the
/// shortest turn. For a ball, `twists_rad` adds a turn about the line of sight to each move.
std::vector<Move> with_carried_up(std::vector<Move> moves, std::span<const double> twists_rad) {
  glm::dquat carried = moves.front().before.orientation;
  const auto carry_to = [&](Sample& sample) {
    carried = glm::normalize(glm::dquat(back_of(carried), back_of(sample.orientation)) * carried);
    sample.orientation = carried;
  };
  for (std::size_t i = 0; i < moves.size(); ++i) {
    carry_to(moves[i].before);
    if (!twists_rad.empty()) carried *= glm::angleAxis(twists_rad[i], glm::dvec3(0, 0, 1));
    carry_to(moves[i].after);
  }
  return moves;
}

/// On Bell's surface, which is a sphere out to 1/√2. `offset` is in ball radii.
glm::dvec3 point_on_ball(const glm::dvec2& offset) {
  const double length = glm::length(offset);
  const double z = length * length < 0.5 ? std::sqrt(1 - length * length) : 0.5 / length;
  return glm::normalize(glm::dvec3(offset, z));
}

/// Replaces each pointer move by the ball's yaw and pitch for it, times the radius. Returns the
/// ball's turns about the line of sight, scaled to the speed at which the log turns.
std::vector<double> roll_on_ball(std::span<Move> moves, const glm::dvec2& center_px,
                                 double radius_px) {
  std::vector<double> twists_rad;
  double logged_sweep_rad = 0;
  double ball_sweep_rad = 0;
  for (Move& move : moves) {
    const glm::dvec3 turn_rad = glm::cross(point_on_ball((move.from_px - center_px) / radius_px),
                                           point_on_ball((move.to_px - center_px) / radius_px));
    move.to_px = move.from_px + radius_px * glm::dvec2(turn_rad.y, -turn_rad.x);
    twists_rad.push_back(turn_rad.z);
    ball_sweep_rad += std::hypot(turn_rad.x, turn_rad.y);
    logged_sweep_rad +=
        glm::distance(back_of(move.before.orientation), back_of(move.after.orientation));
  }
  const double speed = ball_sweep_rad > 0 ? logged_sweep_rad / ball_sweep_rad : 0;
  for (double& twist_rad : twists_rad) twist_rad *= speed;
  return twists_rad;
}

}  // namespace

std::vector<RollGuess> guess_rolls(const std::vector<Move>& moves, const glm::dvec2& center_px) {
  std::vector<RollGuess> guesses{{with_carried_up(moves, {}), true}};
  for (const double radius : {0.55, 0.75, 1.0, 1.35}) {  // 1 is half the viewport's shorter side.
    std::vector<Move> on_ball = moves;
    std::vector<double> twists_rad =
        roll_on_ball(on_ball, center_px, radius * std::min(center_px.x, center_px.y));
    guesses.push_back({on_ball, false});
    guesses.push_back({with_carried_up(on_ball, twists_rad), true});
    // A camera with one inverted axis twists the other way.
    for (double& twist_rad : twists_rad) twist_rad = -twist_rad;
    guesses.push_back({with_carried_up(on_ball, twists_rad), true});
  }
  return guesses;
}

}  // namespace orbitlab::app::diagnosis
