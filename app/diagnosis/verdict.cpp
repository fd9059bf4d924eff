#include "diagnosis/verdict.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// A match explains the log only if its errors are under this share of what the log does.
constexpr double max_explaining_error_share = 0.5;

bool explains_turns(const Match& match) {
  return match.agreement.turn_error_share < max_explaining_error_share;
}

bool explains_tilt(const Match& match, const Log& log) {
  // A coarse quaternion adds tilt of its own, which can be most of the tilt in a slow drag.
  constexpr double max_share_with_coarse_quaternion = 0.97;
  return match.agreement.tilt_error_share < (log.precision().stores_quaternion
                                                 ? max_share_with_coarse_quaternion
                                                 : max_explaining_error_share);
}

/// For a log that tilts, and that no fitted camera explains.
Verdict verdict_from_poses_alone(const Evidence& evidence) {
  if (evidence.horizon.is_within_rounding()) {
    // If the log has a pointer, a level camera should have fitted it as well.
    return evidence.stats.has_pointer ? Verdict::unexplained : Verdict::rounding;
  }
  // Without turning about its line of sight, a camera can tilt only by following a curved path.
  return evidence.tilts_without_rolling() ? Verdict::geometry : Verdict::unexplained;
}

}  // namespace

Verdict decide_verdict(const Evidence& evidence, const std::vector<Match>& matches) {
  const MoveEvidence& moves = evidence.moves;
  if (evidence.is_unusable() || moves.shows(Cause::up_not_logged)) return Verdict::unexplained;
  if (!evidence.horizon.tilts()) return Verdict::none;
  // No candidate has the camera's bug, so its own moves say more than any of them.
  if (!moves.causes.empty() && moves.shows_rolling_law) return Verdict::geometry;
  if (evidence.stats.is_too_short()) return Verdict::unexplained;
  const Match* level = first_of_kind(matches, /*rolls=*/false);
  const Match* rolling = first_of_kind(matches, /*rolls=*/true);
  const bool rolling_fits_better =
      rolling != nullptr && (level == nullptr || rolling->error_rad < level->error_rad);
  if (rolling_fits_better && explains_turns(*rolling) && explains_tilt(*rolling, evidence.log)) {
    return Verdict::geometry;
  }
  if (level != nullptr && explains_turns(*level) && evidence.horizon.is_within_rounding()) {
    return Verdict::rounding;
  }
  return verdict_from_poses_alone(evidence);
}

}  // namespace orbitlab::app::diagnosis
