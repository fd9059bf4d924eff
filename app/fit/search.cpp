#include "fit/search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <ranges>
#include <utility>

#include "core/helpers.hpp"
#include "fit/step_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::size_t short_excerpt_moves = 300;
constexpr std::size_t long_excerpt_moves = 4000;

double share_of(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// Whether no step changes the tilt by more than the noise.
bool stays_level(const Excerpt& excerpt, const glm::dvec3& unit_up) {
  const auto tilts = [&](const Checkpoint& first, const Checkpoint& second) {
    const Sample& before = first.sample;
    const Sample& now = second.sample;
    const double change_rad =
        tilt_rad_of(now.orientation, unit_up) - tilt_rad_of(before.orientation, unit_up);
    return now.is_step() && std::abs(change_rad) >
                                before.noise_rad() + now.noise_rad() + to_rad(level_tolerance_deg);
  };
  return std::ranges::adjacent_find(excerpt.checkpoints, tilts) == excerpt.checkpoints.end();
}

/// Whether the camera is always level and never upside down.
bool stays_upright(const Excerpt& excerpt, const glm::dvec3& unit_up) {
  return std::ranges::all_of(excerpt.checkpoints, [&](const Checkpoint& checkpoint) {
    const glm::dvec3 up_in_view = glm::conjugate(checkpoint.sample.orientation) * unit_up;
    const double tolerance_rad = checkpoint.sample.noise_rad() + to_rad(level_tolerance_deg);
    return std::abs(up_in_view.x) <= tolerance_rad && up_in_view.y >= -tolerance_rad;
  });
}

bool stops_at_poles(const Candidate& candidate) {
  return candidate.has("pole_margin_deg") && candidate.spec.has_effect("pole_margin_deg");
}

/// Sorts by error. All errors within the noise tie, and ties go by the order of the list.
void sort_matches(std::vector<Match>& matches, double noise_rad) {
  std::ranges::sort(matches, {}, [&](const Match& match) {
    return std::pair(std::max(match.error_rad, noise_rad), match.list_index);
  });
}

const Match& lowest_error(const std::vector<Match>& matches) {
  return *std::ranges::min_element(matches, {}, &Match::error_rad);
}

/// Measures `candidate` with the options of `source`, at the speed that suits the log.
Fit evaluate_with_options_of(const Candidate& source, const Candidate& candidate,
                             const Replayer& replayer) {
  return evaluate_steps(with_matching_speed(with_options_of(source, candidate), replayer),
                        replayer);
}

/// A cheap fit, for when `exact` has been found. Another candidate then matters only if it ties,
/// and one that ties has nearly the same parameters.
Fit fit_from_exact(const Candidate& exact, const Candidate& candidate, const Replayer& replayer) {
  constexpr double max_share_of_step = 0.02;
  const Fit start = evaluate_with_options_of(exact, candidate, replayer);
  const bool may_tie = start.rms < max_share_of_step * replayer.excerpt().rms_step_rad;
  return may_tie ? fit_steps(start.candidate, replayer) : start;
}

}  // namespace

Search::Search(const Log& log, const LogStats& stats, const Registry& registry,
               std::vector<Candidate> candidates)
    : log_(log),
      stats_(stats),
      candidates_(std::move(candidates)),
      short_excerpt_(make_excerpt(log, stats, short_excerpt_moves)),
      long_excerpt_(make_excerpt(log, stats, long_excerpt_moves)),
      cameras_(registry),
      short_replayer_(cameras_, short_excerpt_),
      long_replayer_(cameras_, long_excerpt_) {}

std::vector<Match> Search::run(const OnProgress& on_progress) const {
  std::vector<Match> all = fit_all([&](double share) { on_progress(0.3 * share); });
  free_rare_options(all, short_replayer_);
  std::vector<Match> best = refit_best(all, [&](double share) { on_progress(0.6 + 0.3 * share); });
  if (is_worse_on_long_excerpt(best.front().error_rad, all.front().error_rad)) {
    free_rare_options(best, long_replayer_);
  }
  return best;
}

std::vector<Match> Search::fit_all(const OnProgress& on_progress) const {
  std::vector<Match> matches;
  std::optional<Candidate> exact;
  for (const Candidate& candidate : candidates_) {
    const Fit fit = exact && !candidate.is_requested
                        ? fit_from_exact(*exact, candidate, short_replayer_)
                        : initial_fit(candidate, short_replayer_);
    matches.push_back(make_match(fit, short_replayer_, matches.size()));
    if (!exact && is_exact(matches.back()) && !candidate.is_plugin) exact = fit.candidate;
    on_progress(share_of(matches.size(), candidates_.size()));
  }
  sort_matches(matches, short_excerpt_.noise_rad);
  return matches;
}

// Fitting a group from scratch is slow. So it is done for a few matches, and the others start from
// what those found.
void Search::free_rare_options(std::vector<Match>& matches, const Replayer& replayer) const {
  constexpr double max_source_ratio = 1.5;
  const bool is_log_level = stays_level(long_excerpt_, candidates_.front().world_up);
  for (const OptionGroup group : option_groups_for(stats_)) {
    if (has_exact(matches)) return;
    const std::vector<Match> improved = try_group_on_best(group, matches, replayer, is_log_level);
    if (improved.empty()) continue;
    const double error_before_spread_rad = lowest_error(matches).error_rad;
    for (const Match& source : improved) {
      if (source.error_rad <= max_source_ratio * lowest_error(improved).error_rad) {
        spread_options(source, group, matches, replayer);
      }
    }
    // If another match is now far ahead, its options are a better start for the rest.
    const Match best = lowest_error(matches);
    if (best.error_rad < error_before_spread_rad / 2)
      spread_options(best, group, matches, replayer);
    sort_matches(matches, replayer.noise_rad());
  }
}

std::vector<Match> Search::try_group_on_best(OptionGroup group, std::vector<Match>& matches,
                                             const Replayer& replayer, bool is_log_level) const {
  const double max_promising_rad = 3 * matches.front().error_rad;
  std::vector<Match> improved;
  const auto try_on = [&](Match& match) {
    if (has_exact(improved)) return;
    const Fit plain{.candidate = match.candidate, .rms = match.error_rad / match.candidate.penalty};
    if (const std::optional<Fit> fit = fit_option_group(group, plain, replayer, log_, stats_)) {
      match = make_match(*fit, replayer, match.list_index);
      improved.push_back(match);
    }
  };
  for (const bool rolls : {false, true}) {
    if (rolls && is_log_level) continue;
    auto eligible = matches | std::views::filter([&](const Match& match) {
                      return match.rolls == rolls && can_free(group, match.candidate);
                    });
    if (eligible.empty()) continue;
    Match& best = eligible.front();
    Match& simplest = *std::ranges::min_element(eligible, {}, &Match::list_index);
    // With heavy damping, or a ball that is far off centre, the ranking so far is down to chance.
    // The simplest candidate is then as good a guess as the best.
    if (group == OptionGroup::motion && is_log_level && stats_.turns_without_input) {
      try_on(simplest);
    } else if (best.error_rad <= max_promising_rad) {
      try_on(best);
      if (group == OptionGroup::ball_center && &simplest != &best) try_on(simplest);
    }
  }
  return improved;
}

void Search::spread_options(const Match& source, OptionGroup group, std::vector<Match>& matches,
                            const Replayer& replayer) const {
  constexpr std::size_t max_refits = 8;
  // A damped camera with no pole clamp can seem to fit better, as long as its smoothed pose has not
  // reached the pole. So it is skipped if `source` has a clamp and the log never passes a pole.
  const bool needs_pole_clamp =
      stops_at_poles(source.candidate) && stays_upright(long_excerpt_, source.candidate.world_up);
  std::vector<std::pair<Fit, Match*>> starts;
  for (Match& match : matches) {
    const Candidate& plain = candidates_[match.list_index];
    if (match.rolls != source.rolls || plain.is_plugin || !plain.has(main_key_of(group))) continue;
    if (needs_pole_clamp && !stops_at_poles(plain) && !plain.is_requested) continue;
    starts.emplace_back(evaluate_with_options_of(source.candidate, plain, replayer), &match);
  }
  std::ranges::stable_sort(starts, {}, [](const auto& start) { return start.first.rms; });
  for (const auto& [start, match] : starts | std::views::take(max_refits)) {
    const Fit fit = fit_steps(start.candidate, replayer);
    if (fit.rms * fit.candidate.penalty < option_group_gain * match->error_rad) {
      *match = make_match(fit, replayer, match->list_index);
    }
  }
}

// Of the matches that roll, and of those that do not, this takes the best and a few that are close.
// It also takes every exact match, since the rest of the log may tell those apart.
std::vector<Match> Search::refit_best(const std::vector<Match>& matches,
                                      const OnProgress& on_progress) const {
  constexpr std::size_t max_per_kind = 5;
  const double max_close_rad = 4 * matches.front().error_rad + short_excerpt_.noise_rad;
  std::array<std::size_t, 2> taken_per_kind{};
  std::vector<Match> best;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    const Match& match = matches[i];
    std::size_t& taken = taken_per_kind[match.rolls ? 1 : 0];
    const bool is_close = match.error_rad <= max_close_rad;
    const bool is_taken = taken == 0 || is_exact(match) || (is_close && taken < max_per_kind);
    if (!is_taken) continue;
    ++taken;
    const bool tries_more_starts = is_close && !has_exact(best);
    const Candidate start = tries_more_starts && !is_exact(match) && !match.candidate.is_plugin
                                ? multi_start_fit(match.candidate, short_replayer_).candidate
                                : match.candidate;
    Fit fit = fit_steps(start, long_replayer_);
    if (tries_more_starts && is_worse_on_long_excerpt(fit.rms, match.error_rad)) {
      fit = multi_start_fit(fit.candidate, long_replayer_);
    }
    best.push_back(make_match(fit, long_replayer_, match.list_index));
    on_progress(share_of(i + 1, matches.size()));
  }
  sort_matches(best, long_excerpt_.noise_rad);
  return best;
}

Match Search::make_match(const Fit& fit, const Replayer& replayer, std::size_t list_index) const {
  log_.progress().check_for_cancel();
  return {.candidate = fit.candidate,
          .error_rad = fit.rms * fit.candidate.penalty,
          .rolls = candidate_rolls(fit.candidate, replayer),
          .agreement = measure_agreement(fit.candidate, replayer),
          .list_index = list_index};
}

bool Search::is_exact(const Match& match) const {
  return match.error_rad <= long_excerpt_.noise_rad;
}

bool Search::has_exact(const std::vector<Match>& matches) const {
  return std::ranges::any_of(matches, [&](const Match& match) { return is_exact(match); });
}

bool Search::is_worse_on_long_excerpt(double long_error_rad, double short_error_rad) const {
  return long_excerpt_.rotate_moves > short_excerpt_.rotate_moves &&
         long_error_rad > long_excerpt_.noise_rad + 3 * short_error_rad;
}

}  // namespace orbitlab::app::diagnosis
