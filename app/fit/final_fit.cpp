// There are two ways to finish a fit.
//
// An exact candidate is fitted to the replay residuals. Errors add up in those, so they pin down
// the last digits. An inexact one is fitted to its steps with the outliers capped: the real camera
// has quirks that ours lack, such as a dropped move, and those must not bias the parameters.
//
// Either way the parameters are then rounded, for as long as the error hardly rises.
#include "fit/final_fit.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "fit/round_parameters.hpp"
#include "fit/step_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Empty if the replay stays too far off for the candidate to be exact after all.
std::optional<Candidate> finish_exact(const Candidate& candidate, const Replayer& replayer) {
  constexpr int max_iterations = 8;
  constexpr double max_times_step_noise = 100;
  constexpr double allowed_rise = 1.2;
  const ParameterKeys& keys = candidate.free_parameters;
  const ResidualFunction residuals_of = [&](const Candidate& each) {
    return replay_residuals(each, replayer);
  };
  const Fit fit = least_squares(candidate, keys, residuals_of, max_iterations);
  if (fit.rms >= max_times_step_noise * replayer.noise_rad()) return std::nullopt;
  // Errors keep growing after the excerpt ends, so the tolerance scales with its share of the log.
  const double share = replayer.excerpt().share_of_log;
  const double max_rms = allowed_rise * fit.rms + replayer.noise_rad() * share;
  // First drop the digits that the log does not support, and then those that nobody would notice.
  const Fit supported = round_parameters(fit, keys, residuals_of, max_rms, Refit::yes);
  const double unnoticed_rms = std::max(max_rms, negligible_rad * share);
  return round_parameters(supported, keys, residuals_of, unnoticed_rms, Refit::no).candidate;
}

Candidate finish_inexact(Candidate candidate, const Replayer& replayer) {
  constexpr int rounds = 3;  // The cap shrinks as the fit improves.
  constexpr int iterations_per_round = 3;
  constexpr double allowed_rise = 1.02;
  const ParameterKeys keys = candidate.free_parameters;
  double cap_rad = 0;
  const ResidualFunction capped = [&](const Candidate& each) {
    return capped_step_residuals(each, replayer, cap_rad);
  };
  for (int round = 0; round < rounds; ++round) {
    cap_rad = 2 * median_step_error_rad(candidate, replayer) + replayer.noise_rad();
    candidate = least_squares(candidate, keys, capped, iterations_per_round).candidate;
  }
  // Round by the capped errors first, which resets any key that only helped to fit outliers. Then
  // round by the usual errors, which are larger and so allow coarser digits.
  for (const ResidualFunction& residuals_of : {capped, step_residual_function(replayer)}) {
    const Fit fit = evaluate(candidate, residuals_of);
    candidate =
        round_parameters(fit, keys, residuals_of, allowed_rise * fit.rms, Refit::no).candidate;
  }
  // A spec writes the camera's own field of view as 0.
  if (!candidate.is_plugin &&
      candidate.get("ball_fov_deg") == replayer.log().setup().view.lens.fov_deg) {
    candidate.set("ball_fov_deg", 0);
  }
  return candidate;
}

/// The largest relative change of any free parameter. Smoothing counts a quarter, since a time
/// constant is felt less than a speed.
double max_relative_change(const Candidate& from, const Candidate& to) {
  double change = glm::distance(from.world_up, to.world_up);
  for (const std::string& key : from.free_parameters) {
    if (to.get(key) == from.get(key)) continue;
    const double weight = key == "smoothing" ? 0.25 : 1;
    change = std::max(change, weight * std::abs(to.get(key) / from.get(key) - 1));
  }
  return change;
}

/// Puts a smoothed candidate back on the log's own clock, since no spec can express the frame
/// clock. Its smoothing is then only approximate, so it is rounded by as much as nobody would feel.
Candidate without_frame_clock(Candidate candidate, const Replayer& replayer) {
  constexpr double significant_time_per_move_s = 0.3 * default_frame_s;
  constexpr int max_iterations = 12;
  constexpr double unfelt_change = 0.004;
  const double time_per_move_s = std::exchange(candidate.time_per_move_s, std::nullopt).value_or(0);
  std::erase(candidate.free_parameters, time_per_move_key);
  // A camera that also damps at each move has no single time constant. Take the one that stays
  // nearest to the log; cubing the residuals makes the largest errors count most.
  if (time_per_move_s > significant_time_per_move_s && candidate.get("smoothing") > 0) {
    const ResidualFunction cubed = [&](const Candidate& each) {
      Residuals residuals = replay_residuals(each, replayer);
      for (double& residual : residuals) residual *= residual * residual;
      return residuals;
    };
    candidate = least_squares(candidate, {"smoothing"}, cubed, max_iterations).candidate;
  }
  const ResidualFunction change = [&](const Candidate& each) {
    return Residuals{max_relative_change(candidate, each)};
  };
  return round_parameters({candidate}, candidate.free_parameters, change, unfelt_change, Refit::no)
      .candidate;
}

}  // namespace

Candidate final_fit(const Candidate& candidate, const Replayer& replayer, bool is_exact) {
  const std::optional<Candidate> exact =
      is_exact ? finish_exact(candidate, replayer) : std::nullopt;
  Candidate result = exact ? *exact : finish_inexact(candidate, replayer);
  if (candidate.is_plugin || !candidate.is_free("smoothing")) return result;
  if (!exact || result.time_per_move_s) result = without_frame_clock(result, replayer);
  // If the smoothing was rounded to 0, its mode must not stay in the spec.
  if (result.get("smoothing") == 0) result.reset("smoothing_mode");
  return result;
}

}  // namespace orbitlab::app::diagnosis
