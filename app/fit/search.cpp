#include "fit/search.hpp"

#include <ranges>

#include "core/helpers.hpp"
#include "fit/polish.hpp"
#include "fit/starts.hpp"
#include "fit/travel.hpp"
#include "log/horizon.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::size_t short_excerpt_moves = 300;
constexpr std::size_t long_excerpt_moves = 4000;

double share_of(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// If so, no camera that rolls is worth a wider search.
bool stays_level(const Excerpt& excerpt, const glm::dvec3& unit_up) {
  const auto tilts = [&](const Mark& before, const Mark& now) {
    const Sighting& a = before.sighting;
    const Sighting& b = now.sighting;
    const double change_rad =
        tilt_rad_of(b.orientation, unit_up) - tilt_rad_of(a.orientation, unit_up);
    return b.kind == Sighting::Kind::seen &&
           std::abs(change_rad) > a.noise_rad() + b.noise_rad() + to_rad(level_deg);
  };
  return std::ranges::adjacent_find(excerpt.marks, tilts) == excerpt.marks.end();
}

bool stays_upright(const Excerpt& excerpt, const glm::dvec3& unit_up) {
  return std::ranges::all_of(excerpt.marks, [&](const Mark& mark) {
    const glm::dvec3 up = glm::conjugate(mark.sighting.orientation) * unit_up;
    const double open_rad = mark.sighting.noise_rad() + to_rad(level_deg);
    return std::abs(up.x) <= open_rad && up.y >= -open_rad;
  });
}

bool stops_at_poles(const Candidate& candidate) {
  return candidate.has("pole_margin_deg") && candidate.spec.has_effect("pole_margin_deg");
}

/// Those that fit equally well stay in the order of the list.
void sort_matches(std::vector<Match>& matches, double noise_rad) {
  std::ranges::sort(matches, {}, [&](const Match& match) {
    return std::pair(std::max(match.misfit_rad, noise_rad), match.rank);
  });
}

/// Higher for a longer spec, an unusual viewport or axis, or a camera that was not asked for. Of
/// equal fits, the lowest is chosen.
double intricacy_of(const Candidate& candidate, const Viewport& given, const Survey& survey) {
  double count = candidate.viewport == given ? 0 : 12;
  if (!candidate.is_asked_for) count += 100;
  // Where three.js's own camera fits as well, it is the likelier one.
  if (candidate.get("single_turn") != 0) count += 12;
  if (candidate.turns("damping") && !survey.coasts) count += 6;
  if (largest_component(candidate.world_up) < 1) count += 12;
  for (const Parameter& parameter : candidate.spec.parameters()) {
    if (candidate.get(parameter.key) == parameter.default_value) continue;
    const bool is_number = parameter.kind == ParameterKind::number;
    count +=
        3 + (is_number ? static_cast<double>(candidate.spec.get_text(parameter.key).size()) : 0);
  }
  return count;
}

/// Once one candidate is exact, another matters only if it ties, and then its numbers are much the
/// same.
Fit fit_like(const Candidate& exact, const Candidate& candidate, const Trial& trial) {
  const Fit start = as_it_is(speed_matched(following(exact, candidate), trial), trial);
  return start.rms < 0.02 * trial.excerpt().usual_turn_rad ? step_fit(start.candidate, trial)
                                                           : start;
}

}  // namespace

Search::Search(const Log& log, const Survey& survey, const Registry& registry)
    : log_(log),
      survey_(survey),
      short_excerpt_(excerpt_of(log, survey, short_excerpt_moves)),
      long_excerpt_(excerpt_of(log, survey, long_excerpt_moves)),
      cameras_(registry),
      short_trial_(cameras_, short_excerpt_),
      long_trial_(cameras_, long_excerpt_) {}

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

bool Search::has_exact(const std::vector<Match>& matches) const {
  return std::ranges::any_of(matches, [&](const Match& match) { return is_exact(match); });
}

std::vector<Match> Search::leaders_of(Widening widening, std::vector<Match>& all,
                                      const Trial& trial, bool is_level) const {
  const Widener widener{.trial = trial, .survey = survey_, .knows_viewport = log_.knows_viewport()};
  const double fair_rad = 3 * all.front().misfit_rad;
  std::vector<Match> leaders;
  const auto lead = [&](Match& match) {
    const Fit plain{.candidate = match.candidate,
                    .rms = match.misfit_rad / match.candidate.handicap};
    const std::optional<Fit> wide =
        has_exact(leaders) ? std::nullopt : widener.widened(widening, plain);
    if (wide) leaders.push_back(match = match_of(*wide, trial, match.rank));
  };
  for (const bool rolls : {false, true}) {
    auto takers = all | std::views::filter([&](const Match& match) {
                    return match.rolls == rolls && widener.applies(widening, match.candidate);
                  });
    if (takers.empty() || (rolls && is_level)) continue;
    Match& best = takers.front();
    Match& plainest = *std::ranges::min_element(takers, {}, &Match::rank);
    // Plain cameras are ranked by chance if the log lags far behind its input, or its ball is far
    // off the middle.
    if (widening == Widening::motion && is_level && survey_.coasts) {
      lead(plainest);
    } else if (best.misfit_rad <= fair_rad) {
      lead(best);
      if (widening == Widening::ball_center && &plainest != &best) lead(plainest);
    }
  }
  return leaders;
}

void Search::follow(const Match& leader, Widening widening, std::vector<Match>& all,
                    const std::vector<Candidate>& candidates, const Trial& trial) const {
  constexpr std::size_t most_followers = 8;
  // Until a damped picture reaches a pole, a goal that is free to go over it looks the better fit.
  const bool needs_clamp =
      stops_at_poles(leader.candidate) && stays_upright(long_excerpt_, leader.candidate.world_up);
  std::vector<std::pair<Fit, Match*>> followers;
  for (Match& match : all) {
    const Candidate& plain = candidates[match.rank];
    if (match.rolls != leader.rolls || plain.is_plugin || !plain.has(key_of(widening))) continue;
    if (needs_clamp && !stops_at_poles(plain) && !plain.is_asked_for) continue;
    followers.emplace_back(
        as_it_is(speed_matched(following(leader.candidate, plain), trial), trial), &match);
  }
  std::ranges::stable_sort(followers, {}, [](const auto& each) { return each.first.rms; });
  for (const auto& [start, match] : followers | std::views::take(most_followers)) {
    const Fit fit = step_fit(start.candidate, trial);
    if (fit.rms * fit.candidate.handicap < widening_margin * match->misfit_rad)
      *match = match_of(fit, trial, match->rank);
  }
}

void Search::widen(std::vector<Match>& all, const std::vector<Candidate>& candidates,
                   const Trial& trial) const {
  const bool is_level = stays_level(long_excerpt_, candidates.front().world_up);
  const auto best_of = [](const std::vector<Match>& matches) {
    return std::ranges::min(matches, {}, &Match::misfit_rad);
  };
  for (const Widening widening : widenings_for(survey_)) {
    if (has_exact(all)) return;
    const std::vector<Match> leaders = leaders_of(widening, all, trial, is_level);
    if (leaders.empty()) continue;
    const double led_rad = best_of(all).misfit_rad;
    for (const Match& leader : leaders) {
      if (leader.misfit_rad <= 1.5 * best_of(leaders).misfit_rad)
        follow(leader, widening, all, candidates, trial);
    }
    // A follower that overtakes its leader is a better start for the rest.
    if (const Match best = best_of(all); best.misfit_rad < led_rad / 2)
      follow(best, widening, all, candidates, trial);
    sort_matches(all, trial.excerpt().noise_rad);
  }
}

std::vector<Match> Search::matches(const std::vector<Candidate>& candidates,
                                   const std::function<void(double)>& on_progress) const {
  std::vector<Match> all;
  std::optional<Candidate> exact;
  for (const Candidate& candidate : candidates) {
    const Fit fit = exact && !candidate.is_asked_for ? fit_like(*exact, candidate, short_trial_)
                                                     : first_fit(candidate, short_trial_);
    all.push_back(match_of(fit, short_trial_, all.size()));
    if (!exact && is_exact(all.back()) && !candidate.is_plugin) exact = fit.candidate;
    on_progress(0.3 * share_of(all.size(), candidates.size()));
  }
  sort_matches(all, short_excerpt_.noise_rad);
  widen(all, candidates, short_trial_);
  std::vector<Match> best = refitted(all, [&](double share) { on_progress(0.6 + 0.3 * share); });
  if (shows_more(best.front().misfit_rad, all.front())) widen(best, candidates, long_trial_);
  return best;
}

bool Search::shows_more(double long_misfit_rad, const Match& on_start) const {
  return long_excerpt_.moves > short_excerpt_.moves &&
         long_misfit_rad > long_excerpt_.noise_rad + 3 * on_start.misfit_rad;
}

std::vector<Match> Search::refitted(const std::vector<Match>& all,
                                    const std::function<void(double)>& on_progress) const {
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
    const Candidate start = tries_hard && !is_exact(match) && !match.candidate.is_plugin
                                ? further_fit(match.candidate, short_trial_).candidate
                                : match.candidate;
    Fit fit = step_fit(start, long_trial_);
    if (tries_hard && shows_more(fit.rms, match)) fit = further_fit(fit.candidate, long_trial_);
    best.push_back(match_of(fit, long_trial_, match.rank));
    on_progress(share_of(i + 1, all.size()));
  }
  sort_matches(best, long_excerpt_.noise_rad);
  return best;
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
  for (Match& match : finalists) {
    log_.progress().check_for_cancel();
    match.candidate = polished(match.candidate, long_trial_, is_exact(match),
                               share_of(long_excerpt_.moves + 1, survey_.moves + 1));
  }
  // Options that were not needed round away, and leave the same candidate more than once.
  std::erase_if(finalists, [&](const Match& match) {
    const bool is_new = std::ranges::none_of(candidates, [&](const Candidate& candidate) {
      return candidate.spec == match.candidate.spec &&
             candidate.world_up == match.candidate.world_up &&
             candidate.stores_world_up == match.candidate.stores_world_up;
    });
    if (is_new) candidates.push_back(match.candidate);
    return !is_new;
  });
  std::vector<double> gaps_deg = long_trial_.largest_gaps_deg(candidates, log_);
  // If no candidate is exact, small differences between their gaps mean little.
  const double slack = is_exact(matches.front()) ? 1.25 : 2;
  const double fair_deg =
      slack * std::ranges::min(gaps_deg) + to_deg(3 * noise_rad + 6 * negligible_rad);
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
    return gaps_deg[i] <= fair_deg ? intricacy_of(candidates[i], log_.setup().viewport, survey_)
                                   : HUGE_VAL;
  };
  for (std::size_t i = 1; i < candidates.size(); ++i) best = cost(i) < cost(best) ? i : best;
  Closest result{
      .match = finalists[best], .gap_deg = gaps_deg[best], .skips_stale_poses = skips_stale_poses};
  result.match.candidate = with_travel_fitted(candidates[best], long_trial_, survey_);
  result.setup = long_trial_.setup_of(result.match.candidate);
  return result;
}

}  // namespace orbitlab::app::diagnosis
