#include "diagnosis/examine.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "diagnosis/verdict.hpp"
#include "fit/candidate_list.hpp"
#include "log/mistakes.hpp"
#include "log/world_up.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The horizon for the best match's world up, if that match is good enough. Otherwise the likeliest
/// of `horizons`. Only a nearly perfect match can overrule an axis about which the log is level.
Horizon choose_horizon(const Match& best, const Log& log, std::span<const Horizon> horizons) {
  const double max_error_share = horizons.front().is_shown_level() ? 0.01 : 0.7;
  if (best.agreement.turn_error_share > max_error_share) return horizons.front();
  const glm::dvec3& up = best.candidate.world_up;
  const auto measured = std::ranges::find(horizons, up, &Horizon::unit_up);
  return measured != horizons.end() ? *measured : measure_horizons(log, std::array{up}).front();
}

/// Keeps the matches that roll if the verdict is `geometry`, and the others if it is `none` or
/// `rounding`, so that the closest camera does not contradict it.
void keep_matches_for_verdict(std::vector<Match>& matches, const Evidence& evidence) {
  if (evidence.verdict == Verdict::unexplained || evidence.moves.would_mislead_fit()) return;
  // Any camera stays level on a short or straight drag.
  if (evidence.verdict == Verdict::none && !evidence.stats.has_enough_rotation()) return;
  const bool rolls = evidence.verdict == Verdict::geometry;
  if (first_of_kind(matches, rolls) == nullptr) return;
  std::erase_if(matches, [&](const Match& match) { return match.rolls != rolls; });
}

/// Keeps the matches that have this world up, so that the closest camera is replayed in the world
/// that the verdict is about. If none has it, all are given it.
void keep_matches_for_world_up(std::vector<Match>& matches, const glm::dvec3& unit_up) {
  const auto has_other_up = [&](const Match& match) {
    constexpr double same_axis_rad = 1e-3;
    return glm::length(match.candidate.world_up - unit_up) > same_axis_rad;
  };
  if (std::ranges::all_of(matches, has_other_up)) {
    for (Match& match : matches) match.candidate.world_up = unit_up;
  } else {
    std::erase_if(matches, has_other_up);
  }
}

void drop_absurd_matches(std::vector<Match>& matches) {
  const auto is_absurd = [](const Match& match) { return match.candidate.is_absurd(); };
  if (!std::ranges::all_of(matches, is_absurd)) std::erase_if(matches, is_absurd);
}

/// A damped camera, or a log with few poses, has no single moves that could show this bug.
bool only_fit_shows_world_ball(const Evidence& evidence) {
  return evidence.moves.causes.empty() && evidence.closest_is("axis_space", "world") &&
         evidence.verdict == Verdict::geometry && evidence.stats.has_enough_rotation() &&
         evidence.fits() && (evidence.replays_log() || evidence.closest_is_damped());
}

/// Gathers the evidence for a log as it stands.
Evidence gather_evidence(const Log& given, const Registry& registry,
                         std::span<const Spec> requested, const Search::OnProgress& on_progress) {
  Evidence evidence{.log = given, .stats = measure_stats(given)};
  const Log& log = evidence.log;
  const LogStats& stats = evidence.stats;
  std::vector<Horizon> horizons = likely_horizons(log, stats);
  evidence.moves = examine_moves(log, stats, horizons.front());
  if (evidence.is_unusable() || evidence.is_fit_unreliable()) evidence.moves.causes.clear();
  if (evidence.moves.yaw_axis && horizons.front().tilts() && !log.knows_world_up()) {
    evidence.log = given.with_world_up(world_up_along(*evidence.moves.yaw_axis, stats.first));
    horizons = likely_horizons(log, stats);
  }
  evidence.horizon = horizons.front();
  std::vector<Candidate> candidates = list_candidates(log, stats, horizons, registry, requested,
                                                      !evidence.moves.excludes_world_ball);
  on_progress(0.1);
  if (stats.rotate_moves == 0 || stats.turns == 0 || evidence.is_unusable() || candidates.empty()) {
    evidence.verdict = decide_verdict(evidence, {});
    return evidence;
  }
  const Search search(log, stats, registry, std::move(candidates));
  std::vector<Match> matches = search.run([&](double share) { on_progress(0.1 + 0.7 * share); });
  drop_absurd_matches(matches);
  evidence.horizon = choose_horizon(matches.front(), log, horizons);
  evidence.verdict = decide_verdict(evidence, matches);
  keep_matches_for_verdict(matches, evidence);
  keep_matches_for_world_up(matches, evidence.horizon.unit_up);
  evidence.closest = choose_closest(matches, search);
  if (only_fit_shows_world_ball(evidence)) {
    evidence.moves.causes.push_back({.cause = Cause::view_axis_in_world});
  }
  on_progress(1);
  return evidence;
}

/// Whether each pose may have been printed before its event took effect, as happens when a program
/// logs in its event handler. The first move of a drag then shows no turn, and no fit is exact.
bool may_have_late_poses(const Evidence& evidence) {
  constexpr double exact_deg = 0.01;
  return evidence.stats.has_first_move_without_turn && evidence.closest &&
         evidence.closest->max_error_deg > exact_deg && !evidence.log.moves_only_on_frames() &&
         !evidence.log.precision().stored_bits;
}

/// Whether the camera clearly rolls, while the inverse of its orientation is always level.
bool may_have_inverse_orientations(const Evidence& evidence) {
  constexpr double clear_tilt_deg = 1;
  const LogStats& stats = evidence.stats;
  const bool is_inverse_level = stats.inverse_tilt_sine < 1e-4 + 4 * stats.mean_noise_rad;
  return evidence.horizon.max_tilt_deg > clear_tilt_deg && is_inverse_level && stats.has_pointer &&
         stats.has_enough_rotation();
}

/// Examines each way in which a log may have been meant, and keeps the likeliest.
class Examiner {
 public:
  Examiner(const Registry& registry, const DiagnoseOptions& options, ProgressMeter& progress)
      : registry_(registry), options_(options), progress_(progress) {}

  Evidence run(const Trace& trace) {
    const std::size_t stale_row = stale_target_row(trace).value_or(trace.size());
    const std::size_t through_row = zoom_through_row(trace).value_or(trace.size());
    const Log whole(trace, options_.flags, progress_);
    const Log log = whole.cut_at(std::min(stale_row, through_row));
    Evidence evidence = examine_with_best_correction(log);
    if (std::optional<Evidence> late = try_late_poses(evidence)) evidence = std::move(*late);
    if (log.cut_line() != whole.cut_line()) {
      evidence.cut_reason =
          stale_row < through_row ? CutReason::stale_target : CutReason::zoom_through;
    }
    return evidence;
  }

 private:
  /// Examines the log with at most one Correction: the first of them that the log supports.
  Evidence examine_with_best_correction(const Log& log) {
    const LogStats stats = measure_stats(log);
    if (has_deltas_as_positions(log, stats)) {
      return examine_corrected(log, with_deltas_summed(log), Correction::deltas);
    }
    Evidence plain = examine_log(log);
    if (std::optional<Evidence> inverse = try_inverse_orientations(plain)) return *inverse;
    plain.pixel_ratio = suspected_pixel_ratio(log, stats);
    return try_pixel_ratio(plain).value_or(plain);
  }

  // Each of the next three returns the evidence for another reading, if that is the likelier one.

  std::optional<Evidence> try_inverse_orientations(const Evidence& plain) {
    if (!may_have_inverse_orientations(plain)) return std::nullopt;
    Evidence inverse = examine_corrected(plain.log, with_orientations_inverted(plain.log.trace()),
                                         Correction::inversion);
    // A camera that multiplies its rotations on the wrong side also has a level inverse. That is
    // the camera's fault, and shows as an inverse that turns against the pointer on both axes.
    const bool turns_backward =
        inverse.closest_is("invert_x", "true") && inverse.closest_is("invert_y", "true");
    if (inverse.verdict != Verdict::none || !inverse.predicts_steps() || turns_backward) {
      return std::nullopt;
    }
    return inverse;
  }

  /// Divides the viewport by the suspected pixel ratio. Only a trackball reveals the viewport's
  /// centre, so the result is accepted if it has a centred ball and fits about as well.
  std::optional<Evidence> try_pixel_ratio(const Evidence& plain) {
    constexpr double negligible_share = 0.01;
    constexpr double tie_ratio = 1.2;
    if (!plain.pixel_ratio || !plain.closest || !plain.horizon.tilts()) return std::nullopt;
    const double error_share = plain.closest->agreement.turn_error_share;
    const bool needs_no_ball = !plain.ball_center() && error_share < negligible_share;
    if (plain.fits() && (plain.has_centered_ball() || needs_no_ball)) return std::nullopt;
    Evidence divided =
        examine_corrected(plain.log, with_sizes_divided(plain.log.trace(), *plain.pixel_ratio),
                          Correction::pixel_ratio);
    divided.pixel_ratio = plain.pixel_ratio;
    const double max_error_share = tie_ratio * error_share + negligible_share;
    if (divided.has_centered_ball() &&
        divided.closest->agreement.turn_error_share < max_error_share) {
      return divided;
    }
    return std::nullopt;
  }

  /// Reads each pose as logged before its event, on top of any other correction. The result is
  /// accepted if its largest error is ten times smaller.
  std::optional<Evidence> try_late_poses(const Evidence& evidence) {
    if (!may_have_late_poses(evidence)) return std::nullopt;
    Evidence late = examine_log(evidence.log.with_late_poses());
    late.correction = evidence.correction;
    late.corrected_trace = evidence.corrected_trace;
    late.pixel_ratio = evidence.pixel_ratio;
    if (late.closest && late.closest->max_error_deg < evidence.closest->max_error_deg / 10) {
      return late;
    }
    return std::nullopt;
  }

  Evidence examine_corrected(const Log& log, Trace trace, Correction correction) {
    const auto corrected = std::make_shared<const Trace>(std::move(trace));
    Evidence evidence = examine_log(log.with_trace(*corrected, options_.flags));
    evidence.correction = correction;
    evidence.corrected_trace = corrected;
    return evidence;
  }

  /// The number of readings is not known in advance, and is usually one. So each gets nine tenths
  /// of what is left of the progress bar.
  Evidence examine_log(const Log& log) {
    const double from = std::exchange(done_share_, std::lerp(done_share_, 1.0, 0.9));
    return gather_evidence(log, registry_, options_.more_candidates, [&](double share) {
      progress_.reach(std::lerp(from, done_share_, share));
    });
  }

  const Registry& registry_;
  const DiagnoseOptions& options_;
  ProgressMeter& progress_;
  double done_share_ = 0;
};

}  // namespace

Evidence examine(const Trace& trace, const Registry& registry, const DiagnoseOptions& options,
                 ProgressMeter& progress) {
  return Examiner(registry, options, progress).run(trace);
}

}  // namespace orbitlab::app::diagnosis
