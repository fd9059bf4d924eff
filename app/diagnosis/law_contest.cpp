#include "diagnosis/law_contest.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnosis/hidden_roll.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::array turn_laws = [] {
  using enum Axis;
  using enum TurnOrder;
  return std::to_array<TurnLaw>(
      {// Sound: two turntables, and anything that turns freely, also with pointer acceleration.
       {world_up, right, pitch_first},
       {world_up, level_right, pitch_first},
       {any_in_view, any_in_view, ball},
       {any_in_view, any_in_view, ball, 1.3},
       // stale_axis
       {world_up, right, yaw_first},
       {world_up, right, together},
       {world_up, level_right, yaw_first},
       // axis_not_unit, the last two with stale_axis
       {world_up, y_cross_back, pitch_first},
       {world_up, y_cross_e, pitch_first},
       {world_up, up_cross_e, pitch_first},
       {camera_up, up_cross_e, together},
       {any_in_view, any_in_view, ball, 2},
       {world_up, y_cross_back, yaw_first},
       {world_up, y_cross_e, yaw_first},
       // fixed_pitch_axis
       {world_up, any_in_world, pitch_first},
       {world_up, any_in_world, yaw_first},
       {camera_up, any_in_world, yaw_first},
       // view_axis_in_world
       {any_in_world, any_in_world, ball}});
}();

double sum_of_squares(std::span<const Move> moves, const std::function<double(const Move&)>& of) {
  double sum = 0;
  for (const Move& move : moves) sum += std::pow(of(move), 2);
  return sum;
}

}  // namespace

LawContest::LawContest(std::span<const Move> moves, const LawSetting& setting) : setting_(setting) {
  std::vector<FittedLaw> first_fits;
  first_fits.reserve(turn_laws.size());
  for (const TurnLaw& law : turn_laws) first_fits.emplace_back(law, setting, moves, true);
  double least_rad_per_px = HUGE_VAL;
  for (const FittedLaw& fit : first_fits) {
    least_rad_per_px = std::min(least_rad_per_px, fit.usual_error_rad_per_px(moves));
  }
  for (const FittedLaw& fit : first_fits) {
    std::vector<Move> inliers = fit.inliers(moves, least_rad_per_px);
    if (inliers.size() > moves_.size()) moves_ = std::move(inliers);
  }
  for (const TurnLaw& law : turn_laws) laws_.push_back(judge(law, moves_));
  squared_turns_ = sum_of_squares(moves_, &Move::turn_rad);
  squared_noise_ = sum_of_squares(moves_, &Move::noise_rad);
}

void LawContest::add_hidden_roll(const std::vector<Move>& all_moves) {
  const auto is_left_out = [&](const Move& move) {
    return !std::ranges::binary_search(moves_, move.line, {}, &Move::line);
  };
  for (auto& [moves, has_hidden_roll] : guess_rolls(all_moves, setting_.center_px)) {
    std::erase_if(moves, is_left_out);
    laws_.push_back(judge({Axis::any_in_view, Axis::any_in_view, TurnOrder::together}, moves));
    laws_.back().has_hidden_roll = has_hidden_roll;
  }
}

JudgedLaw LawContest::judge(const TurnLaw& law, std::span<const Move> moves) const {
  const FittedLaw fit(law, setting_, moves, /*trims_outliers=*/false);
  return {.fit = fit, .squared_error = sum_of_squares(moves, [&](const Move& move) {
                        return fit.error_rad(move);
                      })};
}

bool LawContest::has_bends() const {
  constexpr double min_minor_share = 0.01;
  glm::dmat2 scatter(0);
  for (const Move& move : moves_) scatter += glm::outerProduct(move.moved_px(), move.moved_px());
  // det / trace² is about the ratio of the smaller eigenvalue to the larger.
  return glm::determinant(scatter) > min_minor_share * std::pow(scatter[0][0] + scatter[1][1], 2);
}

const JudgedLaw& LawContest::best(const LawTest& test, bool wanted) const {
  return *std::ranges::min_element(laws_, {}, [&](const JudgedLaw& judged) {
    return std::pair(test(judged) != wanted, judged.squared_error);
  });
}

double LawContest::error_share(const JudgedLaw& judged) const {
  return std::sqrt(judged.squared_error / squared_turns_);
}

bool LawContest::shows(const LawTest& test) const {
  const JudgedLaw& with = best(test);
  const JudgedLaw& without = best(test, false);
  const double share = error_share(with);
  const auto leads = [&](double clear_share) {
    return error_share(without) > clear_share && !is_exact(without);
  };
  if (with.fit.law().order == TurnOrder::ball || with.has_hidden_roll) {
    // Balls differ in shape, so these laws are approximate, and a small lead may be chance. The
    // rival must have twice the error plus a margin, or eight times the error.
    constexpr double max_near_share = 0.35;
    constexpr double margin = 0.04;
    return share < max_near_share && leads(std::min(2 * share + margin, 8 * share));
  }
  // Any other law, if it is right, leaves next to no error.
  constexpr double max_share = 0.05;
  constexpr double min_standard_errors = 10;
  if (share > max_share) return false;
  if (leads(3 * share)) return true;
  // In a slow drag, a bug may change each move by less than the last printed digit, and yet show in
  // the sum of many. The variance is floored, as real noise is seldom under 1/10 of its bound.
  const double variance =
      std::max(with.squared_error, squared_noise_ / 100) / static_cast<double>(moves_.size());
  return is_exact(with) && without.squared_error - with.squared_error >
                               min_standard_errors * min_standard_errors * variance;
}

}  // namespace orbitlab::app::diagnosis
