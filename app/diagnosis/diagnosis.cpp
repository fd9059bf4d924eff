#include "diagnosis/diagnosis.hpp"

#include "core/helpers.hpp"
#include "diagnosis/evidence.hpp"
#include "fit/candidates.hpp"
#include "log/mistakes.hpp"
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

/// A camera that never turns about its line of sight can only have come by its tilt on a curve.
Verdict verdict_without_match(const Evidence& evidence) {
  if (is_within_rounding(evidence.horizon)) {
    return evidence.survey.has_pointer ? Verdict::unexplained : Verdict::rounding;
  }
  return evidence.never_twists() ? Verdict::geometry : Verdict::unexplained;
}

Verdict verdict_on(const Evidence& evidence, const std::vector<Match>& matches) {
  if (evidence.is_void()) return Verdict::unexplained;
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
  return verdict_without_match(evidence);
}

Evidence examine(const Log& log, const Registry& registry, std::span<const Spec> more,
                 const std::function<void(double)>& on_progress) {
  Evidence evidence{.log = log, .survey = survey_of(log)};
  const Survey& survey = evidence.survey;
  const std::vector<Horizon> horizons = likely_horizons(log, survey);
  evidence.horizon = horizons.front();
  const std::vector<Candidate> candidates = candidates_for(log, survey, horizons, registry, more);
  on_progress(0.1);
  if (survey.moves == 0 || survey.turns == 0 || evidence.is_void() || candidates.empty()) {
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
  // Any camera stays level on a straight drag.
  const bool is_telling = evidence.verdict == Verdict::none
                              ? !survey.is_too_short() && !survey.is_too_straight()
                              : evidence.verdict != Verdict::unexplained;
  const bool rolls = evidence.verdict == Verdict::geometry;
  if (is_telling && best_match(matches, rolls) != nullptr) {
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

/// The camera rolls, and the inverse of its orientation is level all along.
bool may_be_inverted(const Evidence& evidence) {
  const Survey& survey = evidence.survey;
  const double tilt_rad = std::min(survey.inverse_tilt_rad.x, survey.inverse_tilt_rad.y);
  return evidence.horizon.most_tilt_deg > 1 && tilt_rad < 1e-4 + 4 * survey.usual_noise_rad &&
         survey.has_pointer && !survey.is_too_short() && !survey.is_too_straight();
}

/// Reads a log in each way that it may have been meant, and keeps the evidence of the likeliest.
class Examiner {
 public:
  Examiner(const Registry& registry, const DiagnoseOptions& options, ProgressMeter& progress)
      : registry_(registry), options_(options), progress_(progress) {}

  Evidence evidence_in(const Trace& trace) {
    const std::size_t stale_row = stale_target_row(trace).value_or(trace.size());
    const std::size_t through_row = zoom_through_row(trace).value_or(trace.size());
    const Log whole(trace, options_.flags, progress_);
    const Log log = whole.ending_at(std::min(stale_row, through_row));
    Evidence evidence = likeliest(log);
    if (may_have_late_poses(evidence)) {
      Evidence late = of(evidence.log.with_late_poses());
      late.mending = evidence.mending;
      late.mended = evidence.mended;
      late.pixel_ratio = evidence.pixel_ratio;
      if (late.closest && late.closest->gap_deg < evidence.closest->gap_deg / 10) {
        evidence = std::move(late);
      }
    }
    if (log.cut_line() != whole.cut_line()) {
      evidence.cut = stale_row < through_row ? Cut::stale_target : Cut::zoom_through;
    }
    return evidence;
  }

 private:
  Evidence likeliest(const Log& log) {
    const Survey survey = survey_of(log);
    if (has_deltas_as_positions(log, survey)) {
      return of_mended(log, with_deltas_summed(log), Mending::deltas);
    }
    Evidence plain = of(log);
    if (may_be_inverted(plain)) {
      Evidence inverse = of_mended(log, with_turns_inverted(log.trace()), Mending::inversion);
      // A camera that multiplies its turns on the wrong side has a level inverse too, but that
      // turns against the pointer.
      if (inverse.verdict == Verdict::none && inverse.has_likeness() &&
          !(inverse.closest_is("invert_x", "true") && inverse.closest_is("invert_y", "true"))) {
        return inverse;
      }
    }
    plain.pixel_ratio = suspected_pixel_ratio(log, survey);
    // Only a ball shows where the middle of the viewport is.
    if (!plain.pixel_ratio || !plain.closest || !plain.horizon.tilts) return plain;
    const double missed = plain.closest->match.agreement.missed_turn;
    const bool is_ball = plain.ball_center().has_value();
    if (plain.fits() && (plain.has_centred_ball() || (!is_ball && missed < 0.01))) return plain;
    Evidence divided =
        of_mended(log, with_sizes_divided(log.trace(), *plain.pixel_ratio), Mending::pixel_ratio);
    divided.pixel_ratio = plain.pixel_ratio;
    const bool is_better = divided.has_centred_ball() &&
                           divided.closest->match.agreement.missed_turn < 1.2 * missed + 0.01;
    return is_better ? divided : plain;
  }

  Evidence of_mended(const Log& log, Trace trace, Mending mending) {
    const auto mended = std::make_shared<const Trace>(std::move(trace));
    Evidence evidence = of(log.with_trace(*mended, options_.flags));
    evidence.mending = mending;
    evidence.mended = mended;
    return evidence;
  }

  /// Most logs are read in one way only, so each reading takes most of the share that is left.
  Evidence of(const Log& log) {
    const double from = std::exchange(done_share_, std::lerp(done_share_, 1.0, 0.9));
    return examine(log, registry_, options_.more_candidates,
                   [&](double share) { progress_.reach(std::lerp(from, done_share_, share)); });
  }

  const Registry& registry_;
  const DiagnoseOptions& options_;
  ProgressMeter& progress_;
  double done_share_ = 0;
};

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
  const diagnosis::Evidence evidence =
      diagnosis::Examiner(registry, options, progress).evidence_in(log);
  Diagnosis diagnosis{.verdict = evidence.verdict,
                      .fits = evidence.fits(),
                      .setup = evidence.log.setup(),
                      .is_mirrored = log.form().is_mirrored,
                      .mended_log = evidence.mended,
                      .explanation = explanation_of(evidence),
                      .findings = findings_of(evidence),
                      .next_gesture = next_gesture_of(evidence)};
  diagnosis.setup.world.up = evidence.horizon.unit_up;
  if (evidence.closest) {
    diagnosis.closest = evidence.closest->match.candidate.spec;
    diagnosis.closest_error_deg = evidence.closest->gap_deg;
    diagnosis.setup = evidence.closest->setup;
  }
  if (!evidence.survey.has_up_along_sight()) {
    diagnosis.roll_deg = roll_deg(basis_of(evidence.survey.last.pose), diagnosis.setup.world.up);
  }
  progress.reach(1);
  return diagnosis;
}

}  // namespace orbitlab::app
