#include "fit/pan_zoom_fit.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include "fit/plugin_fit.hpp"
#include "fit/round_parameters.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The logarithm of the zoom factor, as z.
glm::dvec3 zoom_between(const Pose& from, const Pose& to) {
  return {0, 0, std::log(distance_of(to) / distance_of(from))};
}

/// The target's displacement in view space, as a share of the distance.
glm::dvec3 pan_between(const Pose& from, const Pose& to) {
  return basis_of(from).to_local(to.target - from.target) / distance_of(from);
}

ResidualFunction pan_zoom_residual_function(const Replayer& replayer, PanZoomMeasure measure) {
  return [&replayer, measure](const Candidate& candidate) {
    return pan_zoom_residuals(candidate, replayer, measure);
  };
}

/// Rounds `keys` while the RMS stays within 1.1 times its present value, plus `noise`.
Fit round_pan_zoom_parameters(const Fit& fit, const ParameterKeys& keys,
                              const ResidualFunction& residuals_of, double noise) {
  return round_parameters(fit, keys, residuals_of, 1.1 * fit.rms + noise, Refit::yes);
}

/// Each of `candidates` with each value of the toggle or choice `key`, if they have it.
std::vector<Candidate> with_each_value(const std::vector<Candidate>& candidates,
                                       std::string_view key) {
  const Parameter* parameter = candidates.front().spec.find(key);
  if (parameter == nullptr) return candidates;
  const std::size_t values = std::max<std::size_t>(parameter->choices.size(), 2);
  std::vector<Candidate> variants;
  for (std::size_t value = 0; value < values; ++value) {
    for (const Candidate& candidate : candidates) {
      variants.push_back(candidate.with(key, static_cast<double>(value)));
    }
  }
  return variants;
}

/// Fits `speed_key` in each variant. Of those that then fit about as well as the best, returns the
/// one with the shortest spec.
Candidate fit_speed_of_variants(const std::vector<Candidate>& variants, const char* speed_key,
                                const Replayer& replayer, PanZoomMeasure measure) {
  constexpr int max_iterations = 12;
  constexpr double tie_ratio = 1.3;
  const ResidualFunction residuals_of = pan_zoom_residual_function(replayer, measure);
  const ParameterKeys keys =
      variants.front().has(speed_key) ? ParameterKeys{speed_key} : ParameterKeys{};
  const double noise = replayer.noise_rad() / 2;
  std::vector<Fit> fits;
  fits.reserve(variants.size());
  for (const Candidate& variant : variants) {
    fits.push_back(least_squares(variant, keys, residuals_of, max_iterations));
  }
  const double max_rms = tie_ratio * std::ranges::min(fits, {}, &Fit::rms).rms + noise;
  std::erase_if(fits, [&](const Fit& fit) { return fit.rms > max_rms; });
  for (Fit& fit : fits) fit = round_pan_zoom_parameters(fit, keys, residuals_of, noise);
  const auto spec_length = [](const Fit& fit) { return fit.candidate.spec.text().size(); };
  return std::ranges::min(fits, {}, spec_length).candidate;
}

/// Fits whichever of a plug-in's other parameters affect `measure`. The result is dropped if it
/// makes the orientation fit worse.
Candidate fit_plugin_pan_zoom(const Candidate& candidate, const Replayer& replayer,
                              PanZoomMeasure measure) {
  constexpr double max_orientation_loss = 1.01;
  const ResidualFunction residuals_of = pan_zoom_residual_function(replayer, measure);
  const double noise = replayer.noise_rad() / 2;
  Fit fit = fit_plugin(candidate, residuals_of, noise, /*fixed=*/candidate.free_parameters);
  if (fit.candidate.spec == candidate.spec) return candidate;
  fit = round_pan_zoom_parameters(fit, fit.candidate.free_parameters, residuals_of, noise);
  fit.candidate.free_parameters = candidate.free_parameters;
  const double before_rad = rms_of(replay_residuals(candidate, replayer));
  const double after_rad = rms_of(replay_residuals(fit.candidate, replayer));
  return after_rad > max_orientation_loss * before_rad + noise ? candidate : fit.candidate;
}

}  // namespace

Candidate fit_pan_and_zoom(Candidate candidate, const Replayer& replayer) {
  const LogStats& stats = replayer.stats();
  if (!stats.has_zooms && !stats.has_pans) return candidate;
  if (candidate.is_plugin) {
    if (stats.has_zooms) candidate = fit_plugin_pan_zoom(candidate, replayer, zoom_between);
    return stats.has_pans ? fit_plugin_pan_zoom(candidate, replayer, pan_between) : candidate;
  }
  if (stats.has_zooms) {
    candidate = fit_speed_of_variants(with_each_value({candidate}, "zoom_mode"), "zoom_speed",
                                      replayer, zoom_between);
  }
  // A zoom to the cursor moves the target, so it is fitted with the pan.
  std::vector<Candidate> variants{candidate};
  if (stats.has_zooms) variants = with_each_value(variants, "zoom_to_cursor");
  if (stats.has_pans) variants = with_each_value(variants, "pan_mode");
  return fit_speed_of_variants(variants, "pan_speed", replayer, pan_between);
}

}  // namespace orbitlab::app::diagnosis
