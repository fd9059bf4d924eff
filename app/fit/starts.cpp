#include "fit/starts.hpp"

#include "fit/plugin_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::string_view speed_key = "rotate_speed";

/// With poses far apart, the turn between two says little of how far the camera went.
bool is_sparse(const Excerpt& excerpt) {
  return excerpt.usual_turn_rad > 0.3 || excerpt.marks.size() < 15;
}

Fit best_speed(const Candidate& candidate, const Trial& trial) {
  Fit best = best_inversion(candidate, trial);
  for (int i = -10; i <= 12; ++i) {
    keep_better(best, best_inversion(candidate.with(speed_key, std::pow(1.25, i)), trial));
  }
  return best;
}

Errors step_errors_in(const Trial& trial) {
  return [&trial](const Candidate& each) { return trial.step_errors(each); };
}

}  // namespace

Fit as_it_is(const Candidate& candidate, const Trial& trial) {
  return {.candidate = candidate, .rms = rms_of(trial.step_errors(candidate))};
}

Candidate speed_matched(const Candidate& candidate, const Trial& trial) {
  return candidate.with(speed_key,
                        candidate.get(speed_key) * trial.agreement(candidate).turn_ratio);
}

Fit best_inversion(const Candidate& candidate, const Trial& trial) {
  Fit best = as_it_is(candidate, trial);
  if (!candidate.has("invert_x") || !candidate.has("invert_y")) return best;
  for (const auto& [x, y] : {std::pair(0, 0), {0, 1}, {1, 0}, {1, 1}}) {
    const Candidate other = candidate.with("invert_x", x).with("invert_y", y);
    // An axis that the log never uses stays as it is.
    if (other.spec != candidate.spec) keep_better(best, as_it_is(other, trial), 0.999);
  }
  return best;
}

Fit rough_fit(const Candidate& candidate, const Trial& trial) {
  Fit best = best_inversion(speed_matched(candidate, trial), trial);
  if (is_sparse(trial.excerpt())) keep_better(best, best_speed(candidate, trial));
  if (!candidate.turns("radius")) return best;
  const Candidate inverted = best.candidate;
  for (const double radius : {0.35, 0.55, 0.75, 1.4, 2.2}) {
    keep_better(best, as_it_is(speed_matched(inverted.with("radius", radius), trial), trial));
  }
  return best.candidate.spec == inverted.spec ? best : best_inversion(best.candidate, trial);
}

Fit step_fit(const Candidate& candidate, const Trial& trial) {
  const Errors errors = step_errors_in(trial);
  const double enough = candidate.is_plugin ? trial.excerpt().noise_rad / 2 : 0;
  Fit fit = least_squares(candidate, candidate.knobs, errors, 20, enough);
  if (candidate.is_plugin || !candidate.turns("border") || fit.candidate.get("border") > 0.05)
    return fit;
  // If the fit has shrunk the border to almost nothing, the surface is probably the plain sphere.
  Candidate sphere = fit.candidate.with("border", candidate.spec.find("border")->default_value);
  sphere.spec.set_text("surface", "sphere");
  std::erase(sphere.knobs, "border");
  keep_better(fit, least_squares(sphere, sphere.knobs, errors, 20), 1.05);
  return fit;
}

Fit first_fit(const Candidate& candidate, const Trial& trial) {
  const double noise_rad = trial.excerpt().noise_rad;
  if (candidate.is_plugin) return plugin_fit(candidate, step_errors_in(trial), noise_rad);
  Fit start = as_it_is(candidate, trial);
  // A preset with a rare option waits to follow the widening for it, or it would take the place of
  // plainer specs.
  if ((candidate.turns("smoothing") || candidate.turns("center_x")) && !candidate.is_asked_for)
    return start;
  if (start.rms > noise_rad) keep_better(start, rough_fit(candidate, trial));
  return step_fit(start.candidate, trial);
}

Fit further_fit(const Candidate& candidate, const Trial& trial) {
  const double noise_rad = trial.excerpt().noise_rad;
  if (candidate.is_plugin) return plugin_fit(candidate, step_errors_in(trial), noise_rad);
  Fit best = best_inversion(candidate, trial);
  if (!candidate.turns("radius"))
    return best.candidate.spec == candidate.spec ? best : step_fit(best.candidate, trial);
  best = step_fit(best.candidate, trial);
  // The errors have a kink wherever the path crosses the ball's rim, so the radius has local
  // minima.
  for (const double factor : {0.97, 1.03, 0.85, 1.2, 0.6, 1.7}) {
    if (best.rms <= noise_rad) break;
    const Candidate resized = best.candidate.with("radius", best.candidate.get("radius") * factor);
    keep_better(best, step_fit(speed_matched(resized, trial), trial), 0.98);
  }
  for (const double border : {0.15, 2.0}) {
    if (!candidate.turns("border") || best.rms <= noise_rad) break;
    keep_better(best, step_fit(best.candidate.with("border", border), trial), 0.98);
  }
  return best;
}

}  // namespace orbitlab::app::diagnosis
