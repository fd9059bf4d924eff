// A wrong axis is reported if the best turn law that has it predicts the moves clearly better than
// the best that does not. The best law of all then says what each move should have done, which
// shows up those that jumped or were dropped.
#include "diagnosis/causes.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <ranges>

#include "core/helpers.hpp"
#include "diagnosis/law_contest.hpp"

namespace orbitlab::app::diagnosis {
namespace {

bool pitches_in_world(const JudgedLaw& judged) {
  return judged.fit.law().pitch == Axis::any_in_world;
}

bool is_world_ball(const JudgedLaw& judged) { return judged.fit.law().yaw == Axis::any_in_world; }

bool has_stale_axis(const JudgedLaw& judged) {
  const TurnLaw& law = judged.fit.law();
  return law.yaw == Axis::world_up && law.order != TurnOrder::pitch_first &&
         !pitches_in_world(judged);
}

bool has_axis_not_unit(const JudgedLaw& judged) {
  const TurnLaw& law = judged.fit.law();
  return law.pitch == Axis::y_cross_back || law.pitch == Axis::y_cross_e ||
         law.pitch == Axis::up_cross_e || law.length_power == 2;
}

bool rolls_camera(const JudgedLaw& judged) {
  return judged.fit.law().yaw != Axis::world_up || has_stale_axis(judged) ||
         pitches_in_world(judged);
}

/// The cause, with the move that the best law without that bug misses by most.
FoundCause found_in(const LawContest& contest, Cause cause, const LawTest& has_bug) {
  const LawTest is_sound = [&](const JudgedLaw& judged) {
    return !has_bug(judged) && !judged.has_hidden_roll && !pitches_in_world(judged);
  };
  const FittedLaw& sound = contest.best(is_sound).fit;
  const Move move = std::ranges::max(contest.moves(), {},
                                     [&](const Move& each) { return sound.error_rad(each); });
  return {.cause = cause, .move = move, .miss_rad = sound.error_rad(move)};
}

/// The bugs in the camera's axes.
std::vector<FoundCause> axis_causes(const LawContest& contest) {
  const LawTest hides_roll = &JudgedLaw::has_hidden_roll;
  if (contest.best(hides_roll).has_hidden_roll && contest.shows(hides_roll)) {
    return {found_in(contest, Cause::up_not_logged, hides_roll)};
  }
  if (contest.shows(pitches_in_world)) {
    // Near its middle, a world-space ball turns much like a camera with fixed axes. The ball's law
    // is only approximate, so it wins unless its rival is exact or has at most half its error.
    const JudgedLaw& rival = contest.best(is_world_ball, false);
    const bool is_ball =
        !contest.is_exact(rival) &&
        contest.error_share(contest.best(is_world_ball)) < 2 * contest.error_share(rival);
    return {found_in(contest, is_ball ? Cause::view_axis_in_world : Cause::fixed_pitch_axis,
                     pitches_in_world)};
  }
  std::vector<FoundCause> causes;
  if (contest.shows(has_stale_axis)) {
    causes.push_back(found_in(contest, Cause::stale_axis, has_stale_axis));
  }
  if (contest.shows(has_axis_not_unit)) {
    causes.push_back(found_in(contest, Cause::axis_not_unit, has_axis_not_unit));
  }
  return causes;
}

bool turns(const Move& move) { return move.turn_rad() > move.noise_rad(); }

/// Whether the law predicts the move's turn to within half.
bool obeys(const Move& move, const FittedLaw& law) {
  return law.error_rad(move) < law.turn_rad(move) / 2;
}

/// A drag's first move jumps if it turns as if it had begun where the last drag ended, and the next
/// move is back to normal. Most of the drags in which that would show must do so.
std::optional<FoundCause> find_pointer_not_reset(std::span<const Move> moves,
                                                 const FittedLaw& law) {
  std::optional<FoundCause> found;
  int jumps_minus_smooth_starts = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Move& move = moves[i];
    if (!move.is_first) continue;
    // Before the first drag, such a camera's last position is usually still 0,0.
    Move from_last_end = move;
    from_last_end.from_px = move.previous_drag_end_px.value_or(glm::dvec2(0));
    // Skip a drag whose jump would be too small to tell from an ordinary move, or from noise.
    if (glm::distance(from_last_end.from_px, move.from_px) < 2 + glm::length(move.moved_px()) ||
        law.turn_rad(from_last_end) < 10 * move.noise_rad()) {
      continue;
    }
    const double miss_rad = law.error_rad(move);
    const bool recovers = i + 1 == moves.size() || moves[i + 1].is_first ||
                          law.error_rad(moves[i + 1]) < miss_rad / 3;
    const double min_gain = move.previous_drag_end_px ? 2 : 5;  // 0,0 is a guess, so ask for more.
    if (min_gain * law.error_rad(from_last_end) < miss_rad && recovers) {
      ++jumps_minus_smooth_starts;
      if (!found)
        found = FoundCause{.cause = Cause::pointer_not_reset, .move = move, .miss_rad = miss_rad};
    } else if (move.previous_drag_end_px && miss_rad < law.turn_rad(from_last_end) / 4) {
      --jumps_minus_smooth_starts;
    }
  }
  return jumps_minus_smooth_starts > 0 ? found : std::nullopt;
}

/// The moves that left the camera still although the law gives them a turn. The next move that does
/// turn it must obey the law, which it would not if the camera had stopped at a limit.
std::vector<Move> dropped_moves(std::span<const Move> moves, const FittedLaw& law) {
  // A camera may rightly wait this long, to tell a drag from a click.
  constexpr double click_px = 5;
  std::vector<Move> dropped;
  bool next_obeys = true;
  for (const Move& move : std::views::reverse(moves)) {
    if (turns(move)) {
      if (!move.is_first) next_obeys = obeys(move, law);
    } else if (next_obeys && !move.is_first && law.turn_rad(move) > 4 * move.noise_rad() &&
               glm::distance(move.to_px, move.press_px) > click_px) {
      dropped.push_back(move);
    }
  }
  std::ranges::reverse(dropped);
  return dropped;
}

/// Whether the `dropped` moves all go one way, at a yaw or a pitch that no move of the log goes
/// beyond.
bool may_push_against_limit(std::span<const Move> dropped, std::span<const Move> moves) {
  constexpr double tolerance_share = 0.02;
  const glm::dvec2 way = glm::sign(dropped.front().moved_px());
  const auto goes_that_way = [&](const Move& move) { return glm::sign(move.moved_px()) == way; };
  if (!std::ranges::all_of(dropped, goes_that_way)) return false;
  // Each of these is a yaw and a pitch, summed from the log's start.
  glm::dvec2 now(0);
  glm::dvec2 least(0);
  glm::dvec2 most(0);
  glm::dvec2 at_drop(0);
  for (const Move& move : moves) {
    const glm::dvec3 turn_rad = move.before.turn_to_rad(move.after.orientation);
    now += glm::dvec2(turn_rad.y, turn_rad.x);
    least = glm::min(least, now);
    most = glm::max(most, now);
    if (move.line == dropped.front().line) at_drop = now;
  }
  const glm::dvec2 room =
      glm::min(at_drop - least, most - at_drop) - tolerance_share * (most - least);
  return (way.x != 0 && room.x <= 0) || (way.y != 0 && room.y <= 0);
}

/// Looks for moves that never turn the camera: either short ones, or those along the x or y axis.
/// That kind must make up most of the dropped moves.
std::optional<FoundCause> find_ignored_moves(std::span<const Move> moves, const FittedLaw& law) {
  constexpr std::size_t min_dropped = 3;
  const std::vector<Move> dropped = dropped_moves(moves, law);
  double shortest_obeyed_px = HUGE_VAL;
  glm::bvec2 obeys_straight(false);  // Along x, and along y.
  const auto straightness = [](const Move& move) {
    return glm::bvec2(move.moved_px().y == 0, move.moved_px().x == 0);
  };
  for (const Move& move : moves) {
    if (move.is_first || !turns(move)) continue;
    shortest_obeyed_px = std::min(shortest_obeyed_px, glm::length(move.moved_px()));
    obeys_straight = obeys_straight || straightness(move);
  }
  const auto dropped_of_kind = [&](const std::function<bool(const Move&)>& is_of_kind) {
    std::vector<Move> kind;
    std::ranges::copy_if(dropped, std::back_inserter(kind), is_of_kind);
    const bool is_enough = kind.size() >= min_dropped && 2 * kind.size() > dropped.size();
    return is_enough && !may_push_against_limit(kind, moves) ? kind : std::vector<Move>();
  };
  const std::vector<Move> straight = dropped_of_kind(
      [&](const Move& move) { return glm::any(straightness(move) && glm::not_(obeys_straight)); });
  const std::vector<Move> short_moves = dropped_of_kind(
      [&](const Move& move) { return glm::length(move.moved_px()) < shortest_obeyed_px; });
  if (straight.empty() && short_moves.empty()) return std::nullopt;
  const bool are_small = short_moves.size() > straight.size();
  const Move& first = are_small ? short_moves.front() : straight.front();
  return FoundCause{
      .cause = Cause::ignored_moves,
      .move = first,
      .miss_rad = law.turn_rad(first),
      .shortest_obeyed_px = are_small ? std::optional(shortest_obeyed_px) : std::nullopt};
}

/// Up to a few hundred of the moves that can show a law, spread evenly over the log.
std::vector<Move> moves_to_fit(std::span<const Move> moves, const LawSetting& setting) {
  constexpr std::size_t max_moves = 500;
  std::vector<Move> usable;
  std::ranges::copy_if(moves, std::back_inserter(usable), [](const Move& move) {
    return !move.is_first && turns(move) && move.before.shows_roll() && move.after.shows_roll();
  });
  if (setting.level_up && !usable.empty()) {
    // A move that ends at the log's highest or lowest elevation may have met a limit.
    const auto height = [&](const Move& move) {
      return glm::dot(move.after.orientation * glm::dvec3(0, 0, 1), *setting.level_up);
    };
    const auto ends = std::ranges::minmax(moves, {}, height);
    std::erase_if(usable, [&](const Move& move) {
      return std::min(height(move) - height(ends.min), height(ends.max) - height(move)) <
             move.noise_rad();
    });
  }
  if (usable.size() <= max_moves) return usable;
  for (std::size_t i = 0; i < max_moves; ++i) usable[i] = usable[i * usable.size() / max_moves];
  usable.resize(max_moves);
  return usable;
}

std::optional<glm::dvec3> level_up_of(const LogStats& stats, const Horizon& likeliest) {
  if (stats.has_fixed_up) return unit(stats.first.pose.up);
  if (likeliest.is_shown_level() && !likeliest.starts_tilted(stats.first)) return likeliest.unit_up;
  return std::nullopt;
}

}  // namespace

bool MoveEvidence::shows(Cause cause) const {
  return std::ranges::count(causes, cause, &FoundCause::cause) > 0;
}

bool MoveEvidence::would_mislead_fit() const {
  return shows(Cause::stale_axis) || shows(Cause::fixed_pitch_axis) ||
         shows(Cause::axis_not_unit) || shows(Cause::up_not_logged);
}

MoveEvidence examine_moves(const Log& log, const LogStats& stats, const Horizon& likeliest) {
  constexpr std::size_t min_moves = 12;
  constexpr double close_error_share = 0.02;
  constexpr double rough_error_share = 0.5;
  std::vector<Move> moves = single_moves_of(log);
  MoveEvidence evidence{.count = moves.size(), .circles = circles_in(moves)};
  // After a flip, the logged up is the opposite of the one that the camera turns by.
  std::erase_if(
      moves, [&](const Move& move) { return move.line >= likeliest.flip_line.value_or(SIZE_MAX); });
  const LawSetting setting{.center_px = log.setup().viewport.center_px(),
                           .level_up = level_up_of(stats, likeliest)};
  const std::vector<Move> fitted = moves_to_fit(moves, setting);
  if (fitted.size() < min_moves) return evidence;

  LawContest contest(fitted, setting);
  const JudgedLaw best = contest.best([](const JudgedLaw&) { return true; });
  const bool is_close = contest.error_share(best) < close_error_share;
  if (stats.has_fixed_up && (!is_close || rolls_camera(best))) contest.add_hidden_roll(moves);
  if (contest.has_bends()) {
    evidence.causes = axis_causes(contest);
    evidence.shows_rolling_law = contest.shows(rolls_camera);
    evidence.excludes_world_ball =
        contest.shows([](const JudgedLaw& judged) { return !is_world_ball(judged); }) ||
        evidence.would_mislead_fit();
  }
  if (contest.error_share(best) < rough_error_share) {
    for (const auto find : {find_pointer_not_reset, find_ignored_moves}) {
      if (const auto found = find(moves, best.fit)) evidence.causes.push_back(*found);
    }
  }
  std::ranges::sort(evidence.causes, {}, &FoundCause::cause);
  if (!evidence.causes.empty() && is_close && best.fit.law().yaw == Axis::world_up) {
    evidence.yaw_axis = best.fit.world_up();
  }
  return evidence;
}

}  // namespace orbitlab::app::diagnosis
