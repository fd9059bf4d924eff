#include "fit/polish.hpp"

#include "fit/least_squares.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// With the fewest digits for which `cost` stays within `most`.
Candidate rounded_within(const Candidate& candidate, double most,
                         const std::function<double(const Candidate&)>& cost) {
  const Errors errors = [&](const Candidate& each) { return Residuals{cost(each)}; };
  return tidied({.candidate = candidate}, candidate.knobs, errors, most, false).candidate;
}

/// The largest share by which a knob differs. A time constant matters less than the others.
double change_between(const Candidate& from, const Candidate& to) {
  double most_share = glm::distance(from.world_up, to.world_up);
  for (const std::string& knob : from.knobs) {
    if (to.get(knob) == from.get(knob) || knob == move_time_knob) continue;
    const double weight = knob == "smoothing" ? 0.25 : 1;
    most_share = std::max(most_share, weight * std::abs(to.get(knob) / from.get(knob) - 1));
  }
  return most_share;
}

constexpr double unfelt_change = 0.004;

/// For a camera that is not quite any of ours. The turns that are met closely decide the numbers,
/// and the rest, which are its quirks, do not sway them.
Candidate fitted_to_most_steps(Candidate candidate, const Trial& trial) {
  constexpr int rounds = 3;
  for (int round = 0; round < rounds; ++round) {
    const double most_rad = 2 * trial.median_step_error_rad(candidate) + trial.excerpt().noise_rad;
    const Errors errors = [&](const Candidate& each) {
      return trial.capped_step_errors(each, most_rad);
    };
    candidate = least_squares(candidate, candidate.knobs, errors, 3).candidate;
  }
  return candidate;
}

/// Quirks at a pole can hide which clock is right from all but the turns that are met closely.
Candidate on_the_better_clock(const Candidate& candidate, const Trial& trial) {
  Candidate fitted = fitted_to_most_steps(candidate, trial);
  if (fitted.move_time_s) return fitted;
  Candidate stepped = fitted.with(move_time_knob, 0);
  stepped.knobs.emplace_back(move_time_knob);
  stepped = fitted_to_most_steps(stepped, trial);
  const bool is_better =
      trial.median_step_error_rad(stepped) < trial.median_step_error_rad(fitted) / 2;
  return is_better ? stepped : fitted;
}

/// A number is rounded if that costs next to nothing. Quirks could make a large change look as
/// cheap, so it must also be small, or have no bearing on the turns that are met.
Candidate rounded_despite_quirks(const Candidate& candidate, const Trial& trial) {
  const double most_rad = 2 * trial.median_step_error_rad(candidate) + trial.excerpt().noise_rad;
  const double met_rad = rms_of(trial.capped_step_errors(candidate, most_rad)) + 1e-9;
  const double whole_rad = rms_of(trial.step_errors(candidate)) + 1e-9;
  Candidate rounded = rounded_within(candidate, 1.02, [&](const Candidate& each) {
    const double cost = rms_of(trial.step_errors(each)) / whole_rad;
    if (change_between(candidate, each) <= unfelt_change) return cost;
    return std::max(cost, rms_of(trial.capped_step_errors(each, most_rad)) / met_rad);
  });
  // A `ball_fov_deg` of 0 is far from any number, but stands for the camera's own.
  if (rounded.get("ball_fov_deg") == trial.excerpt().setup.view.lens.fov_deg)
    rounded.set("ball_fov_deg", 0);
  return rounded;
}

/// For damping that ours only approximates, so that its numbers need few digits. A camera that
/// damps at each move too has no one time constant, and gets the one that keeps nearest to the log.
Candidate on_true_time(Candidate candidate, const Trial& trial) {
  const double move_time_s = std::exchange(candidate.move_time_s, std::nullopt).value_or(0);
  std::erase(candidate.knobs, move_time_knob);
  if (candidate.get("smoothing") == 0) return candidate;
  if (move_time_s > 0.3 * default_frame_s) {
    // Cubes, so that the largest gaps count most.
    const Errors cubes = [&](const Candidate& each) {
      Residuals errors = trial.replay_errors(each);
      for (double& error : errors) error *= error * error;
      return errors;
    };
    candidate = least_squares(candidate, {"smoothing"}, cubes, 12).candidate;
  }
  return rounded_within(candidate, unfelt_change,
                        [&](const Candidate& each) { return change_between(candidate, each); });
}

Candidate fitted_closely(const Candidate& candidate, const Trial& trial, bool is_exact,
                         double seen_share) {
  const Knobs& knobs = candidate.knobs;
  const double noise_rad = trial.excerpt().noise_rad;
  const Errors replay = [&](const Candidate& each) { return trial.replay_errors(each); };
  const Fit fit = least_squares(candidate, knobs, replay, is_exact ? 8 : 4);
  if (is_exact && fit.rms < 100 * noise_rad) {
    // What the excerpt cannot show may grow over the rest of the log.
    const double most_rad = 1.2 * fit.rms + noise_rad * seen_share;
    const Fit exact = tidied(fit, knobs, replay, most_rad);
    return tidied(exact, knobs, replay, std::max(most_rad, negligible_rad * seen_share), false)
        .candidate;
  }
  // Bending the speed to follow a camera's drift would misname it, unless that gains a lot.
  Candidate by_steps = rounded_despite_quirks(fitted_to_most_steps(candidate, trial), trial);
  if (fit.rms >= rms_of(replay(by_steps)) / 3) return by_steps;
  return tidied(fit, knobs, replay, 1.1 * fit.rms).candidate;
}

Candidate fitted_with_smoothing(const Candidate& candidate, const Trial& trial, bool is_exact,
                                double seen_share) {
  if (!is_exact)
    return on_true_time(rounded_despite_quirks(on_the_better_clock(candidate, trial), trial),
                        trial);
  const Candidate exact = fitted_closely(candidate, trial, true, seen_share);
  return exact.move_time_s ? on_true_time(exact, trial) : exact;
}

}  // namespace

Candidate polished(const Candidate& candidate, const Trial& trial, bool is_exact,
                   double seen_share) {
  if (candidate.is_plugin) return fitted_closely(candidate, trial, is_exact, seen_share);
  Candidate result = candidate.turns("smoothing")
                         ? fitted_with_smoothing(candidate, trial, is_exact, seen_share)
                         : fitted_closely(candidate, trial, is_exact, seen_share);
  // Smoothing that was tried and rounded away must not leave its mode behind.
  if (const Parameter* mode = result.spec.find("smoothing_mode");
      mode != nullptr && result.get("smoothing") == 0)
    result.set(mode->key, mode->default_value);
  return result;
}

}  // namespace orbitlab::app::diagnosis
