#include "fit/step_fit.hpp"

#include <cmath>
#include <utility>

#include "fit/plugin_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Whether the checkpoints are so few or far apart that the camera may have turned much further
/// between two than they show. `with_matching_speed` is then unreliable.
bool is_sparse(const Excerpt& excerpt) {
  constexpr double max_step_rad = 0.3;
  constexpr std::size_t min_checkpoints = 15;
  return excerpt.rms_step_rad > max_step_rad || excerpt.checkpoints.size() < min_checkpoints;
}

/// Tries speeds from 0.11 to 15, each a quarter above the last.
Fit best_speed(const Candidate& candidate, const Replayer& replayer) {
  Fit best = best_inversion(candidate, replayer);
  for (int i = -10; i <= 12; ++i) {
    keep_better(best, best_inversion(candidate.with("rotate_speed", std::pow(1.25, i)), replayer));
  }
  return best;
}

Fit fit_plugin_steps(const Candidate& candidate, const Replayer& replayer) {
  return fit_plugin(candidate, step_residual_function(replayer), replayer.noise_rad());
}

}  // namespace

ResidualFunction step_residual_function(const Replayer& replayer) {
  return [&replayer](const Candidate& candidate) { return step_residuals(candidate, replayer); };
}

Fit evaluate_steps(const Candidate& candidate, const Replayer& replayer) {
  return evaluate(candidate, step_residual_function(replayer));
}

Fit fit_steps(const Candidate& candidate, const Replayer& replayer) {
  constexpr int max_iterations = 20;
  const ResidualFunction residuals_of = step_residual_function(replayer);
  // A plug-in is slow to replay, so its fit stops once it is within the noise.
  const double target_rms = candidate.is_plugin ? replayer.noise_rad() / 2 : 0;
  Fit fit =
      least_squares(candidate, candidate.free_parameters, residuals_of, max_iterations, target_rms);
  // A rounded ball whose border has shrunk to almost nothing is probably the plain sphere.
  constexpr double negligible_border = 0.05;
  constexpr double sphere_preference = 1.05;
  if (!candidate.is_plugin && candidate.is_free("border") &&
      fit.candidate.get("border") <= negligible_border) {
    Candidate sphere = fit.candidate.with("border", candidate.spec.find("border")->default_value);
    sphere.spec.set_text("surface", "sphere");
    std::erase(sphere.free_parameters, "border");
    keep_better(fit, least_squares(sphere, sphere.free_parameters, residuals_of, max_iterations),
                sphere_preference);
  }
  return fit;
}

Candidate with_matching_speed(const Candidate& candidate, const Replayer& replayer) {
  const double ratio = measure_agreement(candidate, replayer).speed_ratio;
  return candidate.with("rotate_speed", candidate.get("rotate_speed") * ratio);
}

Fit best_inversion(const Candidate& candidate, const Replayer& replayer) {
  constexpr double any_real_gain = 0.999;  // So that an axis that the log never uses is left alone.
  Fit best = evaluate_steps(candidate, replayer);
  if (!candidate.has("invert_x") || !candidate.has("invert_y")) return best;
  for (const auto& [x, y] : {std::pair(0, 0), {0, 1}, {1, 0}, {1, 1}}) {
    const Candidate other = candidate.with("invert_x", x).with("invert_y", y);
    if (other.spec != candidate.spec) {
      keep_better(best, evaluate_steps(other, replayer), any_real_gain);
    }
  }
  return best;
}

Fit grid_search(const Candidate& candidate, const Replayer& replayer) {
  Fit best = best_inversion(with_matching_speed(candidate, replayer), replayer);
  if (is_sparse(replayer.excerpt())) keep_better(best, best_speed(candidate, replayer));
  if (!candidate.is_free("radius")) return best;
  const Candidate base = best.candidate;
  for (const double radius : {0.35, 0.55, 0.75, 1.4, 2.2}) {
    const Candidate resized = with_matching_speed(base.with("radius", radius), replayer);
    keep_better(best, evaluate_steps(resized, replayer));
  }
  return best.candidate.spec == base.spec ? best : best_inversion(best.candidate, replayer);
}

Fit initial_fit(const Candidate& candidate, const Replayer& replayer) {
  if (candidate.is_plugin) return fit_plugin_steps(candidate, replayer);
  Fit start = evaluate_steps(candidate, replayer);
  // A preset that sets a rare option is not fitted until the search frees that option for all.
  // With its extra freedom it would otherwise beat simpler specs.
  const bool has_rare_option = candidate.is_free("smoothing") || candidate.is_free("center_x");
  if (has_rare_option && !candidate.is_requested) return start;
  if (start.rms > replayer.noise_rad()) keep_better(start, grid_search(candidate, replayer));
  return fit_steps(start.candidate, replayer);
}

Fit multi_start_fit(const Candidate& candidate, const Replayer& replayer) {
  constexpr double clear_gain = 0.98;
  if (candidate.is_plugin) return fit_plugin_steps(candidate, replayer);
  Fit best = best_inversion(candidate, replayer);
  if (best.candidate.spec != candidate.spec) best = fit_steps(best.candidate, replayer);
  if (!candidate.is_free("radius")) return best;
  // The residuals have a kink wherever the path crosses the ball's rim, so the radius and the
  // border have local minima.
  for (const double factor : {0.97, 1.03, 0.85, 1.2, 0.6, 1.7}) {
    if (best.rms <= replayer.noise_rad()) break;
    const Candidate resized = best.candidate.with("radius", best.candidate.get("radius") * factor);
    keep_better(best, fit_steps(with_matching_speed(resized, replayer), replayer), clear_gain);
  }
  for (const double border : {0.15, 2.0}) {
    if (!candidate.is_free("border") || best.rms <= replayer.noise_rad()) break;
    keep_better(best, fit_steps(best.candidate.with("border", border), replayer), clear_gain);
  }
  return best;
}

}  // namespace orbitlab::app::diagnosis
