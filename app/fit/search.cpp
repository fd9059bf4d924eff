#include "fit/search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <utility>

#include "fit/step_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::size_t short_excerpt_moves = 300;
constexpr std::size_t long_excerpt_moves = 4000;

double share_of(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

Match make_match(const Fit& fit, const Replayer& replayer, std::size_t list_index) {
  replayer.log().progress().check_for_cancel();
  return {.candidate = fit.candidate,
          .error_rad = fit.rms * fit.candidate.penalty,
          .rolls = candidate_rolls(fit.candidate, replayer),
          .agreement = measure_agreement(fit.candidate, replayer),
          .list_index = list_index};
}

/// Sorts by error. All errors within the noise tie, and ties go by the order of the list.
void sort_matches(std::vector<Match>& matches, const Replayer& replayer) {
  std::ranges::sort(matches, {}, [&](const Match& match) {
    return std::pair(std::max(match.error_rad, replayer.noise_rad()), match.list_index);
  });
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

/// Picks the few sorted `matches` in which to fit `group` from scratch, which is slow: the best
/// that rolls and the best that does not, unless that kind is far behind. If the group
/// `upsets_ranking`, it adds the simplest of each kind.
std::vector<Match*> matches_to_try(const OptionGroup& group, std::vector<Match>& matches) {
  constexpr double max_times_best_error = 3;
  const double max_error_rad = max_times_best_error * matches.front().error_rad;
  std::vector<Match*> chosen;
  for (const bool rolls : {false, true}) {
    auto eligible = matches | std::views::filter([&](const Match& match) {
                      return match.rolls == rolls && group.can_be_freed_in(match.candidate);
                    });
    if (eligible.empty() || first_of_kind(matches, rolls)->error_rad > max_error_rad) continue;
    Match& best = eligible.front();
    Match& simplest = *std::ranges::min_element(eligible, {}, &Match::list_index);
    if (group.upsets_ranking && &simplest != &best) chosen.push_back(&simplest);
    chosen.push_back(&best);
  }
  return chosen;
}

}  // namespace

const Match* first_of_kind(const std::vector<Match>& matches, bool rolls) {
  const auto found = std::ranges::find(matches, rolls, &Match::rolls);
  return found == matches.end() ? nullptr : &*found;
}

Search::Search(const Log& log, const LogStats& stats, const Registry& registry,
               std::vector<Candidate> candidates)
    : candidates_(std::move(candidates)),
      cameras_(registry),
      short_replayer_(cameras_, log, stats, short_excerpt_moves),
      long_replayer_(cameras_, log, stats, long_excerpt_moves) {}

std::vector<Match> Search::run(const OnProgress& on_progress) const {
  // Each stage counts as a third of the work.
  std::vector<Match> all = fit_all([&](double share) { on_progress(share / 3); });
  free_rare_options(all, short_replayer_);
  std::vector<Match> leaders =
      fit_to_long_excerpt(all, [&](double share) { on_progress((2 + share) / 3); });
  if (is_worse_on_long_excerpt(leaders.front().error_rad, all.front().error_rad)) {
    free_rare_options(leaders, long_replayer_);
  }
  return leaders;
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
  sort_matches(matches, short_replayer_);
  return matches;
}

void Search::free_rare_options(std::vector<Match>& matches, const Replayer& replayer) const {
  constexpr double max_times_best_error = 1.5;
  for (const OptionGroup& group : option_groups_for(replayer.stats())) {
    std::vector<Match> improved;
    for (Match* match : matches_to_try(group, matches)) {
      if (has_exact(matches)) break;
      const Fit plain{match->candidate, match->error_rad / match->candidate.penalty};
      const Fit fit = group.fit(plain, replayer);
      if (fit.rms >= option_group_gain * plain.rms) continue;
      *match = make_match(fit, replayer, match->list_index);
      improved.push_back(*match);
    }
    // With the options that were found, another candidate may fit better still.
    sort_matches(improved, replayer);
    for (const Match& source : improved) {
      if (source.error_rad > max_times_best_error * improved.front().error_rad) break;
      copy_options_to_others(source, group, matches, replayer);
    }
    sort_matches(matches, replayer);
  }
}

void Search::copy_options_to_others(const Match& source, const OptionGroup& group,
                                    std::vector<Match>& matches, const Replayer& replayer) const {
  constexpr std::size_t max_refits = 8;
  std::vector<std::pair<Fit, Match*>> starts;
  for (Match& match : matches) {
    const Candidate& plain = candidates_[match.list_index];
    if (match.rolls != source.rolls || plain.is_plugin || !plain.has(group.main_key)) continue;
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

// The leaders are the best match of each kind, a few more that are close to the best of all, and
// every exact match, since the rest of the log may tell those apart.
std::vector<Match> Search::fit_to_long_excerpt(const std::vector<Match>& matches,
                                               const OnProgress& on_progress) const {
  constexpr std::size_t max_close_per_kind = 5;
  constexpr double max_times_best_error = 4;
  const double max_close_rad =
      max_times_best_error * matches.front().error_rad + short_replayer_.noise_rad();
  std::array<std::size_t, 2> leaders_per_kind{};
  std::vector<Match> leaders;
  for (std::size_t seen = 0; const Match& match : matches) {
    on_progress(share_of(seen++, matches.size()));
    std::size_t& of_its_kind = leaders_per_kind[match.rolls ? 1 : 0];
    const bool is_close = match.error_rad <= max_close_rad;
    if (of_its_kind > 0 && !is_exact(match) && !(is_close && of_its_kind < max_close_per_kind)) {
      continue;
    }
    ++of_its_kind;
    // A close match that is not exact may be stuck in a local minimum. More starts are tried on the
    // short excerpt, which is faster, and on the long one only if that shows something new.
    const bool may_be_stuck = is_close && !has_exact(leaders);
    const Candidate start = may_be_stuck && !is_exact(match) && !match.candidate.is_plugin
                                ? multi_start_fit(match.candidate, short_replayer_).candidate
                                : match.candidate;
    Fit fit = fit_steps(start, long_replayer_);
    if (may_be_stuck && is_worse_on_long_excerpt(fit.rms, match.error_rad)) {
      fit = multi_start_fit(fit.candidate, long_replayer_);
    }
    leaders.push_back(make_match(fit, long_replayer_, match.list_index));
  }
  sort_matches(leaders, long_replayer_);
  return leaders;
}

bool Search::is_exact(const Match& match) const {
  return match.error_rad <= long_replayer_.noise_rad();
}

bool Search::has_exact(const std::vector<Match>& matches) const {
  return std::ranges::any_of(matches, [&](const Match& match) { return is_exact(match); });
}

bool Search::is_worse_on_long_excerpt(double long_error_rad, double short_error_rad) const {
  constexpr double min_times_short_error = 3;
  return long_replayer_.excerpt().rotate_moves > short_replayer_.excerpt().rotate_moves &&
         long_error_rad > long_replayer_.noise_rad() + min_times_short_error * short_error_rad;
}

}  // namespace orbitlab::app::diagnosis
