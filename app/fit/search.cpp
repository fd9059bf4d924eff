#include "fit/search.hpp"

#include "core/helpers.hpp"
#include "fit/starts.hpp"
#include "fit/travel.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::size_t short_excerpt_moves = 300;
constexpr std::size_t long_excerpt_moves = 4000;

/// Those that fit equally well stay in the order of the list.
void sort_matches(std::vector<Match>& matches, double noise_rad) {
  std::ranges::sort(matches, {}, [&](const Match& match) {
    return std::pair(std::max(match.misfit_rad, noise_rad), match.rank);
  });
}

/// Higher for a longer spec, or an unusual viewport or axis. Of equal fits, the lowest is chosen.
double intricacy_of(const Candidate& candidate, const Viewport& given) {
  double count = candidate.viewport == given ? 0 : 12;
  if (largest_component(candidate.world_up) < 1) count += 12;
  for (const Parameter& parameter : candidate.spec.parameters()) {
    if (candidate.get(parameter.key) == parameter.default_value) continue;
    const bool is_number = parameter.kind == ParameterKind::number;
    count +=
        3 + (is_number ? static_cast<double>(candidate.spec.get_text(parameter.key).size()) : 0);
  }
  return count;
}

}  // namespace

Search::Search(const Log& log, const Survey& survey, const Registry& registry)
    : log_(log),
      survey_(survey),
      short_excerpt_(excerpt_of(log, survey, short_excerpt_moves)),
      long_excerpt_(excerpt_of(log, survey, long_excerpt_moves)),
      short_trial_(registry, short_excerpt_),
      long_trial_(registry, long_excerpt_) {}

bool Search::is_exact(const Match& match) const {
  return match.misfit_rad <= long_excerpt_.noise_rad;
}

Match Search::match_of(const Fit& fit, const Trial& trial, std::size_t rank) const {
  log_.progress().check_for_cancel();
  return {.candidate = fit.candidate,
          .misfit_rad = fit.rms * fit.candidate.handicap,
          .rolls = trial.rolls(fit.candidate),
          .agreement = trial.agreement(fit.candidate),
          .rank = rank};
}

std::vector<Match> Search::matches(const std::vector<Candidate>& candidates,
                                   const std::function<void(double)>& on_progress) const {
  const auto share = [](std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
  };
  const auto has_exact = [&](const std::vector<Match>& all) {
    return std::ranges::any_of(all, [&](const Match& match) { return is_exact(match); });
  };
  std::vector<Match> all;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    all.push_back(match_of(first_fit(candidates[i], short_trial_, survey_), short_trial_, i));
    on_progress(0.4 * share(i + 1, candidates.size()));
  }
  const bool frees_viewport = !log_.knows_viewport() && !has_exact(all);
  for (std::size_t i = 0; frees_viewport && i < candidates.size(); ++i) {
    if (!candidates[i].has("radius")) continue;
    const Fit fit = fit_with_viewport(candidates[i], short_trial_, survey_);
    all.push_back(match_of(fit, short_trial_, candidates.size() + i));
    on_progress(0.4 + 0.2 * share(i + 1, candidates.size()));
  }
  sort_matches(all, short_excerpt_.noise_rad);
  // The rest of the log may tell apart those that tie on its start, so all of them go on.
  constexpr std::size_t most_of_a_kind = 5;
  std::array<std::size_t, 2> taken{};
  const double fair_rad = 4 * all.front().misfit_rad + short_excerpt_.noise_rad;
  std::vector<Match> best;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Match& match = all[i];
    std::size_t& count = taken[match.rolls ? 1 : 0];
    const bool is_fair = match.misfit_rad <= fair_rad;
    if (count > 0 && !is_exact(match) && !(is_fair && count < most_of_a_kind)) continue;
    ++count;
    const bool tries_hard = is_fair && !has_exact(best);
    const Candidate start = tries_hard && !is_exact(match)
                                ? further_fit(match.candidate, short_trial_, survey_).candidate
                                : match.candidate;
    Fit fit = step_fit(start, long_trial_);
    const bool shows_more = long_excerpt_.moves > short_excerpt_.moves &&
                            fit.rms > long_excerpt_.noise_rad + 3 * match.misfit_rad;
    if (tries_hard && shows_more) fit = further_fit(fit.candidate, long_trial_, survey_);
    best.push_back(match_of(fit, long_trial_, match.rank));
    on_progress(0.6 + 0.4 * share(i + 1, all.size()));
  }
  sort_matches(best, long_excerpt_.noise_rad);
  return best;
}

Candidate Search::polished(const Match& match) const {
  log_.progress().check_for_cancel();
  const Knobs& knobs = match.candidate.knobs;
  const Errors replay = [&](const Candidate& candidate) {
    return long_trial_.replay_errors(candidate);
  };
  const Fit fit = least_squares(match.candidate, knobs, replay, 8);
  if (is_exact(match) && fit.rms < 100 * long_excerpt_.noise_rad) {
    // What the excerpt cannot show may grow over the rest of the log.
    const double seen =
        static_cast<double>(long_excerpt_.moves + 1) / static_cast<double>(survey_.moves + 1);
    return tidied(fit, knobs, replay, 1.2 * fit.rms + long_excerpt_.noise_rad * seen).candidate;
  }
  // Bending the speed to follow a camera's drift would misname it, unless that gains a lot.
  if (fit.rms < rms_of(replay(match.candidate)) / 3)
    return tidied(fit, knobs, replay, 1.1 * fit.rms).candidate;
  const Errors steps = [&](const Candidate& candidate) {
    return long_trial_.step_errors(candidate);
  };
  const Fit by_steps{.candidate = match.candidate, .rms = rms_of(steps(match.candidate))};
  return tidied(by_steps, knobs, steps, 1.03 * by_steps.rms + 1e-9).candidate;
}

Closest Search::closest(const std::vector<Match>& matches) const {
  const double noise_rad = long_excerpt_.noise_rad;
  std::vector<Match> finalists;
  std::vector<Candidate> candidates;
  for (const Match& match : matches) {
    if (match.misfit_rad > std::max(1.1 * matches.front().misfit_rad, noise_rad)) break;
    finalists.push_back(match);
  }
  std::ranges::sort(finalists, {}, &Match::rank);
  for (Match& match : finalists) match.candidate = polished(match);
  // Limits that were never met round away, and leave the same candidate more than once.
  std::erase_if(finalists, [&](const Match& match) {
    const bool is_new = std::ranges::none_of(candidates, [&](const Candidate& candidate) {
      return candidate.spec == match.candidate.spec &&
             candidate.world_up == match.candidate.world_up;
    });
    if (is_new) candidates.push_back(match.candidate);
    return !is_new;
  });
  std::vector<double> gaps_deg = long_trial_.largest_gaps_deg(candidates, log_);
  // If no candidate is exact, small differences between their gaps mean little.
  const double slack = is_exact(matches.front()) ? 1.25 : 2;
  const double fair_deg = slack * std::ranges::min(gaps_deg) + to_deg(3 * noise_rad);
  bool skips_stale_poses = log_.moves_on_frames();
  if (skips_stale_poses) {
    // A camera that itself moves only on frames matches those poses too.
    std::vector<double> whole_deg =
        long_trial_.largest_gaps_deg(candidates, log_.with_stale_poses());
    skips_stale_poses = std::ranges::min(whole_deg) > fair_deg;
    if (!skips_stale_poses) gaps_deg = std::move(whole_deg);
  }
  std::size_t best = 0;
  const auto cost = [&](std::size_t i) {
    return gaps_deg[i] <= fair_deg ? intricacy_of(candidates[i], log_.setup().viewport) : HUGE_VAL;
  };
  for (std::size_t i = 1; i < candidates.size(); ++i) best = cost(i) < cost(best) ? i : best;
  Closest result{
      .match = finalists[best], .gap_deg = gaps_deg[best], .skips_stale_poses = skips_stale_poses};
  result.match.candidate = with_travel_fitted(candidates[best], long_trial_, survey_);
  result.setup = long_trial_.setup_of(result.match.candidate);
  return result;
}

}  // namespace orbitlab::app::diagnosis
