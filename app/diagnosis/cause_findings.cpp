#include "diagnosis/cause_findings.hpp"

#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

struct BugText {
  std::string bug;
  const char* cure;
};

BugText bug_text_of(const FoundCause& found) {
  switch (found.cause) {
    case Cause::stale_axis:
      return {"A stale axis: the camera pitches about a right vector from before the yaw",
              "yaw first, and only then right = normalize(cross(up, eye - target))"};
    case Cause::fixed_pitch_axis:
      return {
          "A fixed pitch axis: the camera pitches about an axis of the world, which is its right "
          "from one side only",
          "pitch about right = normalize(cross(up, eye - target)); with quaternions, "
          "q = yaw * q * pitch"};
    case Cause::view_axis_in_world:
      return {
          "A view axis in the world: the ball's axis is found in view space and used in world "
          "space, so the controls reverse on the far side",
          "q = q * turn, and not turn * q; or turn about q * axis"};
    case Cause::axis_not_unit:
      return {
          "An axis that is not normalised: its length scales the turn, and can change the distance",
          "axis = normalize(axis), before the rotation is built from it"};
    case Cause::pointer_not_reset:
      return {
          "The pointer is not reset: a drag's first move is measured from where the last drag "
          "ended, so the view jumps",
          "last = pointer, at the press"};
    case Cause::ignored_moves:
      if (!found.shortest_obeyed_px) {
        return {"Ignored moves: the camera drops moves that are purely horizontal or vertical",
                "skip a move only if dx == 0 && dy == 0, and not if either is"};
      }
      return {fmt::format("Ignored moves: the camera drops small moves, those under {:.3g} px",
                          *found.shortest_obeyed_px),
              "skip a move only if dx == 0 && dy == 0; for a ball, "
              "angle = atan2(length(cross(a, b)), dot(a, b)) needs no threshold"};
    case Cause::up_not_logged: break;
  }
  return {"The up is not logged: the camera rolls, while the log's up is a constant",
          "log the camera's own up = q * (0, 1, 0), and not the world's"};
}

std::string proof_of(const FoundCause& found, const Evidence& evidence) {
  if (!found.move) {
    return fmt::format("The horizon tilts most on {}",
                       evidence.row_text(evidence.horizon.max_tilt_line));
  }
  const glm::dvec2 moved_px = found.move->moved_px() + 0.0;
  const char* effect =
      found.cause == Cause::ignored_moves   ? "should turn it by {}, and does nothing"
      : found.cause == Cause::up_not_logged ? "ends {} from where it would with no roll"
                                            : "ends {} from where it should";
  return fmt::format("On {}, a move of {:.3g},{:.3g} px {}", evidence.row_text(found.move->line),
                     moved_px.x, moved_px.y,
                     fmt::format(fmt::runtime(effect), angle_text(to_deg(found.miss_rad))));
}

}  // namespace

Findings cause_findings_of(const Evidence& evidence) {
  Findings findings;
  for (const FoundCause& found : evidence.moves.causes) {
    const auto [bug, cure] = bug_text_of(found);
    findings.push_back(fmt::format("{}. {}. The cure: {}.", bug, proof_of(found, evidence), cure));
  }
  return findings;
}

}  // namespace orbitlab::app::diagnosis
