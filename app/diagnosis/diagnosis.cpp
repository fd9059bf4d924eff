#include "diagnosis/diagnosis.hpp"

#include "diagnosis/evidence.hpp"
#include "fit/candidates.hpp"
#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app {
namespace diagnosis {
namespace {

/// The horizon for the world up of `match` if that camera resembles the log, else the likeliest.
Horizon horizon_for(const Match& match, const Log& log, std::span<const Horizon> horizons) {
  const glm::dvec3& up = match.candidate.world_up;
  const bool keeps_first = !horizons.front().tilts && horizons.front().leaves_pole;
  if (match.agreement.missed_turn > (keeps_first ? 0.01 : 0.7)) return horizons.front();
  const auto known = std::ranges::find(horizons, up, &Horizon::unit_up);
  return known != horizons.end() ? *known : horizons_of(log, std::array{up}).front();
}

const Match* best_match(const std::vector<Match>& matches, bool rolls) {
  const auto found = std::ranges::find(matches, rolls, &Match::rolls);
  return found == matches.end() ? nullptr : &*found;
}

Verdict verdict_on(const Evidence& evidence, const std::vector<Match>& matches) {
  if (!evidence.horizon.tilts) return Verdict::none;
  if (evidence.survey.is_too_short()) return Verdict::unexplained;
  const Match* level = best_match(matches, false);
  const Match* rolling = best_match(matches, true);
  const bool rolling_wins =
      rolling != nullptr && (level == nullptr || rolling->misfit_rad < level->misfit_rad);
  // A coarse quaternion adds tilt of its own, which can be most of a slow drag's.
  const double most_missed_tilt = evidence.log.digits().stores_quaternion ? 0.97 : 0.5;
  if (rolling_wins && rolling->agreement.missed_tilt < most_missed_tilt &&
      rolling->agreement.missed_turn < 0.5) {
    return Verdict::geometry;
  }
  if (level != nullptr && level->agreement.missed_turn < 0.5 &&
      is_within_rounding(evidence.horizon)) {
    return Verdict::rounding;
  }
  return Verdict::unexplained;
}

Evidence examine(const Log& log, const Registry& registry, std::span<const Spec> more,
                 const std::function<void(double)>& on_progress) {
  Evidence evidence{.log = log, .survey = survey_of(log)};
  const Survey& survey = evidence.survey;
  const std::vector<Horizon> horizons = likely_horizons(log, survey);
  evidence.horizon = horizons.front();
  const std::vector<Candidate> candidates = candidates_for(log, survey, horizons, registry, more);
  on_progress(0.1);
  if (survey.moves == 0 || survey.turns == 0 || candidates.empty()) {
    evidence.verdict = verdict_on(evidence, {});
    return evidence;
  }
  for (const Candidate& candidate : candidates) {
    const std::string& name = registry.entry_of(candidate.spec).strategy;
    if (std::ranges::count(evidence.tried, name) == 0) evidence.tried.push_back(name);
  }
  const Search search(log, survey, registry);
  std::vector<Match> matches =
      search.matches(candidates, [&](double share) { on_progress(0.1 + 0.7 * share); });
  evidence.horizon = horizon_for(matches.front(), log, horizons);
  evidence.verdict = verdict_on(evidence, matches);
  if (evidence.verdict == Verdict::geometry || evidence.verdict == Verdict::rounding) {
    const bool rolls = evidence.verdict == Verdict::geometry;
    std::erase_if(matches, [&](const Match& match) { return match.rolls != rolls; });
  }
  // One world up has to serve the verdict and the replay alike.
  const glm::dvec3 up = evidence.horizon.unit_up;
  const auto has_other_up = [&](const Match& match) {
    return glm::length(match.candidate.world_up - up) > 1e-3;
  };
  if (!std::ranges::all_of(matches, has_other_up)) std::erase_if(matches, has_other_up);
  for (Match& match : matches) {
    if (has_other_up(match)) match.candidate.world_up = up;
  }
  evidence.closest = search.closest(matches);
  on_progress(1);
  return evidence;
}

/// Programs often print the pose in their event handler, and only later move the camera.
bool may_have_late_poses(const Evidence& evidence) {
  return evidence.survey.starts_late && evidence.closest && !evidence.log.moves_on_frames() &&
         evidence.closest->gap_deg > 0.01 && !evidence.log.digits().stored_bits;
}

}  // namespace
}  // namespace diagnosis

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::none: return "none";
    case Verdict::geometry: return "geometry";
    case Verdict::rounding: return "rounding";
    case Verdict::unexplained: break;
  }
  return "unexplained";
}

Diagnosis diagnose(const Trace& log, const Registry& registry, const DiagnoseOptions& options) {
  ProgressMeter progress(options.progress);
  const auto examine = [&](const diagnosis::Log& reading, double from, double to) {
    return diagnosis::examine(reading, registry, options.more_candidates,
                              [&](double share) { progress.reach(std::lerp(from, to, share)); });
  };
  diagnosis::Evidence evidence = examine(diagnosis::Log(log, options.flags, progress), 0, 0.9);
  if (diagnosis::may_have_late_poses(evidence)) {
    diagnosis::Evidence late = examine(evidence.log.with_late_poses(), 0.9, 1);
    if (late.closest && late.closest->gap_deg < evidence.closest->gap_deg / 10) {
      evidence = std::move(late);
    }
  }
  Diagnosis diagnosis{.verdict = evidence.verdict,
                      .setup = evidence.log.setup(),
                      .explanation = explanation_of(evidence),
                      .findings = findings_of(evidence),
                      .next_gesture = next_gesture_of(evidence)};
  diagnosis.setup.world.up = evidence.horizon.unit_up;
  if (evidence.closest) {
    diagnosis.closest = evidence.closest->match.candidate.spec;
    diagnosis.closest_error_deg = evidence.closest->gap_deg;
    diagnosis.setup = evidence.closest->setup;
  }
  diagnosis.roll_deg = roll_deg(basis_of(evidence.survey.last.pose), diagnosis.setup.world.up);
  progress.reach(1);
  return diagnosis;
}

}  // namespace orbitlab::app
