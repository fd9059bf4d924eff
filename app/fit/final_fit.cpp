// An exact candidate is fitted to the replay residuals, which are the most sensitive. An inexact
// one is fitted robustly to its steps: the real camera has quirks that ours lack, such as a dropped
// move, and those outliers must not bias the parameters.
#include "fit/final_fit.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <utility>

#include "fit/round_parameters.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// A relative change of a parameter that a user would not feel.
constexpr double imperceptible_change = 0.004;

/// The largest relative change of any free parameter. Smoothing counts a quarter, since a time
/// constant is felt less than a speed.
double max_relative_change(const Candidate& from, const Candidate& to) {
  double change = glm::distance(from.world_up, to.world_up);
  for (const std::string& key : from.free_parameters) {
    if (to.get(key) == from.get(key) || key == time_per_move_key) continue;
    const double weight = key == "smoothing" ? 0.25 : 1;
    change = std::max(change, weight * std::abs(to.get(key) / from.get(key) - 1));
  }
  return change;
}

/// Rounds the free parameters to the fewest digits that keep `cost_of` within `max_cost`.
Candidate round_within_cost(const Candidate& candidate, double max_cost,
                            const std::function<double(const Candidate&)>& cost_of) {
  const ResidualFunction as_residual = [&](const Candidate& each) {
    return Residuals{cost_of(each)};
  };
  return round_parameters({.candidate = candidate}, candidate.free_parameters, as_residual,
                          max_cost, Refit::no)
      .candidate;
}

/// A step with a larger error than this is an outlier.
double outlier_threshold_rad(const Candidate& candidate, const Replayer& replayer) {
  return 2 * median_step_error_rad(candidate, replayer) + replayer.noise_rad();
}

/// Least squares with the outliers capped. It is repeated, since the cap shrinks as the fit
/// improves.
Candidate robust_fit(Candidate candidate, const Replayer& replayer) {
  constexpr int rounds = 3;
  constexpr int iterations_per_round = 3;
  for (int round = 0; round < rounds; ++round) {
    const double cap_rad = outlier_threshold_rad(candidate, replayer);
    const ResidualFunction residuals_of = [&](const Candidate& each) {
      return capped_step_residuals(each, replayer, cap_rad);
    };
    candidate =
        least_squares(candidate, candidate.free_parameters, residuals_of, iterations_per_round)
            .candidate;
  }
  return candidate;
}

/// A robust fit that also tries the stepped clock, and keeps it if it halves the median error. The
/// search may have missed that gain among outliers at a pole.
Candidate robust_fit_on_either_clock(const Candidate& candidate, const Replayer& replayer) {
  Candidate fitted = robust_fit(candidate, replayer);
  if (fitted.time_per_move_s) return fitted;
  const Candidate stepped = robust_fit(fitted.with_free(time_per_move_key, 0), replayer);
  const bool is_better =
      median_step_error_rad(stepped, replayer) < median_step_error_rad(fitted, replayer) / 2;
  return is_better ? stepped : fitted;
}

/// Rounds the parameters while the RMS of the step residuals rises by at most 2%. Outliers can
/// dominate that RMS, so a change over `imperceptible_change` must also pass with outliers capped.
Candidate robust_round(const Candidate& candidate, const Replayer& replayer) {
  constexpr double max_rms_ratio = 1.02;
  constexpr double epsilon_rad = 1e-9;  // Avoids a division by zero.
  const double cap_rad = outlier_threshold_rad(candidate, replayer);
  const auto rms_rad = [&](const Candidate& each) {
    return rms_of(step_residuals(each, replayer));
  };
  const auto capped_rms_rad = [&](const Candidate& each) {
    return rms_of(capped_step_residuals(each, replayer, cap_rad));
  };
  const double capped_base_rad = capped_rms_rad(candidate) + epsilon_rad;
  const double base_rad = rms_rad(candidate) + epsilon_rad;
  Candidate rounded = round_within_cost(candidate, max_rms_ratio, [&](const Candidate& each) {
    const double ratio = rms_rad(each) / base_rad;
    if (max_relative_change(candidate, each) <= imperceptible_change) return ratio;
    return std::max(ratio, capped_rms_rad(each) / capped_base_rad);
  });
  // A spec writes the camera's own field of view as 0.
  if (rounded.get("ball_fov_deg") == replayer.excerpt().setup.view.lens.fov_deg) {
    rounded.set("ball_fov_deg", 0);
  }
  return rounded;
}

/// Removes `time_per_move_s`, which a spec cannot express. Any smoothing is then only approximate,
/// so the parameters are rounded by up to `imperceptible_change`.
Candidate without_stepped_clock(Candidate candidate, const Replayer& replayer) {
  constexpr double significant_time_per_move_s = 0.3 * default_frame_s;
  constexpr int max_iterations = 12;
  const double time_per_move_s = std::exchange(candidate.time_per_move_s, std::nullopt).value_or(0);
  std::erase(candidate.free_parameters, time_per_move_key);
  if (candidate.get("smoothing") == 0) return candidate;
  // A camera that also damps at each move has no single time constant. Take the one that stays
  // nearest to the log; cubing the residuals makes the largest errors count most.
  if (time_per_move_s > significant_time_per_move_s) {
    const ResidualFunction cubed = [&](const Candidate& each) {
      Residuals residuals = replay_residuals(each, replayer);
      for (double& residual : residuals) residual *= residual * residual;
      return residuals;
    };
    candidate = least_squares(candidate, {"smoothing"}, cubed, max_iterations).candidate;
  }
  return round_within_cost(candidate, imperceptible_change, [&](const Candidate& each) {
    return max_relative_change(candidate, each);
  });
}

/// Fits to the replay residuals, and falls back on the robust fit if those stay large.
Candidate fit_and_round(const Candidate& candidate, const Replayer& replayer, bool is_exact,
                        double excerpt_share) {
  constexpr double max_accumulated_noise = 100;  // In units of one step's noise.
  const ParameterKeys& keys = candidate.free_parameters;
  const double noise_rad = replayer.noise_rad();
  const ResidualFunction residuals_of = [&](const Candidate& each) {
    return replay_residuals(each, replayer);
  };
  const int max_iterations = is_exact ? 8 : 4;
  const Fit fit = least_squares(candidate, keys, residuals_of, max_iterations);
  if (is_exact && fit.rms < max_accumulated_noise * noise_rad) {
    // The tolerances shrink with the excerpt's share, since an error grows over the rest of the
    // log.
    const double max_rms = 1.2 * fit.rms + noise_rad * excerpt_share;
    const Fit within_noise = round_parameters(fit, keys, residuals_of, max_rms, Refit::yes);
    const double loose_rms = std::max(max_rms, negligible_rad * excerpt_share);
    return round_parameters(within_noise, keys, residuals_of, loose_rms, Refit::no).candidate;
  }
  // The replay fit may have used a wrong speed to follow the camera's drift. So it is taken only if
  // its replay is three times as close.
  Candidate robust = robust_round(robust_fit(candidate, replayer), replayer);
  if (fit.rms >= rms_of(residuals_of(robust)) / 3) return robust;
  return round_parameters(fit, keys, residuals_of, 1.1 * fit.rms, Refit::yes).candidate;
}

Candidate fit_and_round_with_smoothing(const Candidate& candidate, const Replayer& replayer,
                                       bool is_exact, double excerpt_share) {
  if (is_exact) {
    const Candidate exact = fit_and_round(candidate, replayer, is_exact, excerpt_share);
    return exact.time_per_move_s ? without_stepped_clock(exact, replayer) : exact;
  }
  const Candidate robust = robust_round(robust_fit_on_either_clock(candidate, replayer), replayer);
  return without_stepped_clock(robust, replayer);
}

}  // namespace

Candidate final_fit(const Candidate& candidate, const Replayer& replayer, bool is_exact,
                    double excerpt_share) {
  if (candidate.is_plugin) return fit_and_round(candidate, replayer, is_exact, excerpt_share);
  Candidate result =
      candidate.is_free("smoothing")
          ? fit_and_round_with_smoothing(candidate, replayer, is_exact, excerpt_share)
          : fit_and_round(candidate, replayer, is_exact, excerpt_share);
  // If the smoothing was rounded to 0, its mode must not stay in the spec.
  const Parameter* mode = result.spec.find("smoothing_mode");
  if (mode != nullptr && result.get("smoothing") == 0) result.set(mode->key, mode->default_value);
  return result;
}

}  // namespace orbitlab::app::diagnosis
