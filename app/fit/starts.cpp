#include "fit/starts.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::string_view speed_key = "rotate_speed";

Fit as_it_is(const Candidate& candidate, const Trial& trial) {
  return {.candidate = candidate, .rms = rms_of(trial.step_errors(candidate))};
}

void keep_better(Fit& best, Fit other, double margin = 1) {
  if (other.rms < margin * best.rms) best = std::move(other);
}

/// At the speed that makes it turn as far as the log does.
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

/// Damping has to gain a good deal, or it would be fitted to noise.
void try_damping(Fit& best, const Trial& trial, const char* key, double time_s) {
  if (!best.candidate.has(key) || best.candidate.turns(key)) return;
  Candidate damped = best.candidate.with(key, time_s);
  damped.knobs.emplace_back(key);
  Fit start = best_inversion(damped, trial);
  keep_better(start, best_inversion(damped.with(key, time_s / 4), trial));
  if (start.rms < 1.2 * best.rms) keep_better(best, step_fit(start.candidate, trial), 0.8);
}

}  // namespace

Fit step_fit(const Candidate& candidate, const Trial& trial) {
  const Errors errors = [&](const Candidate& each) { return trial.step_errors(each); };
  Fit fit = least_squares(candidate, candidate.knobs, errors, 20);
  const Parameter* surface = candidate.spec.find("surface");
  if (surface == nullptr || !candidate.turns("border") || fit.candidate.get("border") > 0.05)
    return fit;
  // If the fit has shrunk the border to almost nothing, the surface is probably the plain sphere.
  Candidate sphere = fit.candidate.with("border", candidate.spec.find("border")->default_value);
  sphere.set(surface->key, surface->default_value);
  std::erase(sphere.knobs, "border");
  keep_better(fit, least_squares(sphere, sphere.knobs, errors, 20), 1.05);
  return fit;
}

Fit first_fit(const Candidate& candidate, const Trial& trial, const Survey& survey) {
  Fit start = as_it_is(candidate, trial);
  if (start.rms > trial.excerpt().noise_rad) keep_better(start, rough_fit(candidate, trial));
  Fit best = step_fit(start.candidate, trial);
  if (survey.coasts && best.rms > trial.excerpt().noise_rad) {
    try_damping(best, trial, "smoothing", 0.12);
  }
  return best;
}

Fit fit_with_viewport(Candidate candidate, const Trial& trial, const Survey& survey) {
  candidate.knobs.insert(candidate.knobs.end(),
                         {std::string(width_knob), std::string(height_knob)});
  candidate.handicap *= 1.2;
  // People drag about the middle of the window.
  const glm::dvec2 size_px = survey.least_px + survey.most_px;
  const Candidate centred = candidate.with(width_knob, size_px.x).with(height_knob, size_px.y);
  return step_fit(rough_fit(centred, trial).candidate, trial);
}

Fit further_fit(const Candidate& candidate, const Trial& trial, const Survey& survey) {
  const double noise_rad = trial.excerpt().noise_rad;
  Fit best = step_fit(best_inversion(candidate, trial).candidate, trial);
  // The errors have a kink wherever the path crosses the ball's rim, so the radius has local
  // minima.
  for (const double factor : {0.97, 1.03, 0.85, 1.2, 0.6, 1.7}) {
    if (!candidate.turns("radius") || best.rms <= noise_rad) break;
    const Candidate resized = best.candidate.with("radius", best.candidate.get("radius") * factor);
    keep_better(best, step_fit(speed_matched(resized, trial), trial), 0.98);
  }
  for (const double border : {0.15, 2.0}) {
    if (!candidate.turns("border") || best.rms <= noise_rad) break;
    keep_better(best, step_fit(best.candidate.with("border", border), trial), 0.98);
  }
  if (best.rms > noise_rad) try_damping(best, trial, "smoothing", 0.12);
  if (best.rms > noise_rad && survey.coasts) try_damping(best, trial, "inertia", 0.4);
  return best;
}

}  // namespace orbitlab::app::diagnosis
