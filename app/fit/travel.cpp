#include "fit/travel.hpp"

#include "fit/plugin_fit.hpp"

namespace orbitlab::app::diagnosis {
namespace {

glm::dvec3 zoom_between(const Pose& from, const Pose& to) {
  return {0, 0, std::log(distance_of(to) / distance_of(from))};
}

glm::dvec3 slide_between(const Pose& from, const Pose& to) {
  return basis_of(from).to_local(to.target - from.target) / distance_of(from);
}

/// Each of `candidates` with each value of a toggle or a choice.
std::vector<Candidate> in_every_mode(const std::vector<Candidate>& candidates,
                                     std::string_view key) {
  const Parameter* parameter = candidates.front().spec.find(key);
  if (parameter == nullptr) return candidates;
  std::vector<Candidate> varied;
  for (std::size_t i = 0; i < std::max<std::size_t>(parameter->choices.size(), 2); ++i) {
    for (const Candidate& candidate : candidates)
      varied.push_back(candidate.with(key, static_cast<double>(i)));
  }
  return varied;
}

/// Of those that fit about as well as the best, the one with the shortest spec.
Candidate plainest_fit(const std::vector<Candidate>& starts, const char* travel_key,
                       const Trial& trial, TravelMeasure measure) {
  const Errors errors = [&](const Candidate& each) { return trial.travel_errors(each, measure); };
  const Knobs knobs = starts.front().has(travel_key) ? Knobs{travel_key} : Knobs{};
  const double noise = trial.excerpt().noise_rad / 2;
  std::vector<Fit> fits;
  fits.reserve(starts.size());
  for (const Candidate& start : starts) fits.push_back(least_squares(start, knobs, errors, 12));
  const double fair_rms = 1.3 * std::ranges::min(fits, {}, &Fit::rms).rms + noise;
  std::erase_if(fits, [&](const Fit& fit) { return fit.rms > fair_rms; });
  for (Fit& fit : fits) fit = tidied(fit, knobs, errors, 1.1 * fit.rms + noise);
  const auto length = [](const Fit& fit) { return fit.candidate.spec.text().size(); };
  return std::ranges::min(fits, {}, length).candidate;
}

/// By whichever of its parameters bear on the measure, and do not spoil its turning.
Candidate plugin_travel_fit(const Candidate& candidate, const Trial& trial, TravelMeasure measure) {
  const Errors errors = [&](const Candidate& each) { return trial.travel_errors(each, measure); };
  const double noise = trial.excerpt().noise_rad / 2;
  Fit fit = plugin_fit(candidate, errors, noise, candidate.knobs);
  if (fit.candidate.spec == candidate.spec) return candidate;
  fit = tidied(fit, fit.candidate.knobs, errors, 1.1 * fit.rms + noise);
  fit.candidate.knobs = candidate.knobs;
  const double before_rad = rms_of(trial.replay_errors(candidate));
  const bool spoils = rms_of(trial.replay_errors(fit.candidate)) > 1.01 * before_rad + noise;
  return spoils ? candidate : fit.candidate;
}

}  // namespace

Candidate with_travel_fitted(Candidate candidate, const Trial& trial, const Survey& survey) {
  if (candidate.is_plugin) {
    if (survey.has_zooms) candidate = plugin_travel_fit(candidate, trial, zoom_between);
    return survey.has_pans ? plugin_travel_fit(candidate, trial, slide_between) : candidate;
  }
  if (survey.has_zooms) {
    candidate =
        plainest_fit(in_every_mode({candidate}, "zoom_mode"), "zoom_speed", trial, zoom_between);
  }
  if (!survey.has_zooms && !survey.has_pans) return candidate;
  std::vector<Candidate> starts{candidate};
  if (survey.has_zooms) starts = in_every_mode(starts, "zoom_to_cursor");
  if (survey.has_pans) starts = in_every_mode(starts, "pan_mode");
  return plainest_fit(starts, "pan_speed", trial, slide_between);
}

}  // namespace orbitlab::app::diagnosis
