#include "fit/closest.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/helpers.hpp"
#include "fit/final_fit.hpp"
#include "fit/pan_zoom_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// A score for how far-fetched a candidate is as the answer. Its unit is about one character of a
/// number in the spec.
double complexity_of(const Candidate& candidate, const Replayer& replayer) {
  constexpr double per_key = 3;
  constexpr double per_assumption = 12;
  constexpr double for_unseen_damping = 6;
  constexpr double if_not_requested = 100;
  double score = candidate.is_requested ? 0 : if_not_requested;
  if (candidate.viewport != replayer.log().setup().viewport) score += per_assumption;
  if (largest_component(candidate.world_up) < 1) score += per_assumption;
  // Only orientations are compared, and those are the same about the eye as about the target.
  if (candidate.is_first_person() != replayer.stats().is_first_person()) score += per_assumption;
  // A `single_turn` tumbler turns as `three-trackball` does, which is a likelier source of a log.
  if (!candidate.is_plugin && candidate.get("single_turn") != 0) score += per_assumption;
  if (!candidate.is_plugin && candidate.is_free("damping") &&
      !replayer.stats().turns_without_input) {
    score += for_unseen_damping;
  }
  for (const Parameter& parameter : candidate.spec.parameters()) {
    if (candidate.get(parameter.key) == parameter.default_value) continue;
    score += per_key;
    if (parameter.kind == ParameterKind::number) {
      score += static_cast<double>(candidate.spec.get_text(parameter.key).size());
    }
  }
  return score;
}

bool is_same_camera(const Candidate& a, const Candidate& b) {
  return a.spec == b.spec && a.world_up == b.world_up &&
         a.starts_with_world_up == b.starts_with_world_up;
}

/// The candidates of the matches that tie with the best, in the order of the list, each after its
/// final fit.
std::vector<Candidate> fit_finalists(std::vector<Match> matches, const Search& search) {
  constexpr double tie_ratio = 1.1;
  const Replayer& replayer = search.long_replayer();
  const double max_tied_rad = std::max(tie_ratio * matches.front().error_rad, replayer.noise_rad());
  std::erase_if(matches, [&](const Match& match) { return match.error_rad > max_tied_rad; });
  std::ranges::sort(matches, {}, &Match::list_index);
  std::vector<Candidate> finalists;
  for (const Match& match : matches) {
    replayer.log().progress().check_for_cancel();
    Candidate fitted = final_fit(match.candidate, replayer, search.is_exact(match));
    // Rounding removes needless options, so several matches can end as the same camera.
    const auto is_same = [&](const Candidate& other) { return is_same_camera(other, fitted); };
    if (std::ranges::none_of(finalists, is_same)) finalists.push_back(std::move(fitted));
  }
  return finalists;
}

}  // namespace

ClosestCamera choose_closest(const std::vector<Match>& matches, const Search& search) {
  const Replayer& replayer = search.long_replayer();
  const Log& log = replayer.log();
  const std::vector<Candidate> candidates = fit_finalists(matches, search);

  std::vector<double> errors_deg = replayer.max_errors_deg(candidates, log);
  // If no candidate is exact, small differences between their errors mean little.
  const double tie_ratio = search.is_exact(matches.front()) ? 1.25 : 2;
  const double max_tied_deg = tie_ratio * std::ranges::min(errors_deg) +
                              to_deg(3 * replayer.noise_rad() + 6 * negligible_rad);
  bool compares_only_frames = log.moves_only_on_frames();
  if (compares_only_frames) {
    // A candidate that itself moves only on frames matches the other rows too, and is preferred.
    std::vector<double> all_rows_deg = replayer.max_errors_deg(candidates, log.with_all_poses());
    compares_only_frames = std::ranges::min(all_rows_deg) > max_tied_deg;
    if (!compares_only_frames) errors_deg = std::move(all_rows_deg);
  }

  const auto cost = [&](std::size_t i) {
    return errors_deg[i] <= max_tied_deg ? complexity_of(candidates[i], replayer) : HUGE_VAL;
  };
  std::size_t best = 0;
  for (std::size_t i = 1; i < candidates.size(); ++i) best = cost(i) < cost(best) ? i : best;

  const Candidate closest = fit_pan_and_zoom(candidates[best], replayer);
  return {.candidate = closest,
          .agreement = measure_agreement(closest, replayer),
          .setup = replayer.start_setup(closest),
          .max_error_deg = errors_deg[best],
          .compares_only_frames = compares_only_frames};
}

}  // namespace orbitlab::app::diagnosis
