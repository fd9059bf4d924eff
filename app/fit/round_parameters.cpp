#include "fit/round_parameters.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

// Adding 0.0, here and below, turns -0 into 0.
double round_to_digits(double value, int significant_digits) {
  return *parse_number(fmt::format("{:.{}g}", value, significant_digits)) + 0.0;
}

/// Copies of the candidate with that parameter rounded, the coarsest first.
std::vector<Candidate> roundings_of(const Candidate& candidate, const std::string& key) {
  constexpr int max_digits = 9;
  std::vector<Candidate> roundings;
  if (key == time_per_move_key) roundings.push_back(candidate.with(key, 0));
  if (key.ends_with("_deg")) {
    roundings.push_back(candidate.with(key, std::round(candidate.get(key)) + 0.0));
  }
  double previous = NAN;
  for (int digits = 1; digits <= max_digits; ++digits) {
    if (key == up_toward_right_key) {
      const double scale = std::pow(10.0, digits - 1);
      const glm::dvec3 up = candidate.world_up / largest_component(candidate.world_up);
      roundings.emplace_back(candidate).world_up = unit(glm::round(up * scale)) + 0.0;
    } else if (const double value = round_to_digits(candidate.get(key), digits);
               value != previous) {
      roundings.push_back(candidate.with(key, value));
      previous = value;
    }
  }
  return roundings;
}

}  // namespace

Fit round_parameters(Fit fit, ParameterKeys keys, const ResidualFunction& residuals_of,
                     double max_rms, Refit refit) {
  constexpr double max_change_to_refit = 0.1;
  constexpr int refit_iterations = 2;
  // Makes `rounded` the fit if it is good enough. `keys` holds those that are not yet rounded.
  const auto try_accept = [&](const Candidate& rounded, const std::string& key) {
    Fit next = evaluate(rounded, residuals_of);
    const double value = fit.candidate.get(key);
    const bool is_small_change =
        std::abs(rounded.get(key) - value) <= max_change_to_refit * std::abs(value);
    if (refit == Refit::yes && next.rms > max_rms && is_small_change) {
      ParameterKeys others = keys;
      std::erase(others, key);
      if (!others.empty()) next = least_squares(rounded, others, residuals_of, refit_iterations);
    }
    if (next.rms > max_rms) return false;
    fit = std::move(next);
    return true;
  };
  for (const std::string& key : ParameterKeys(keys)) {
    const Parameter* parameter = fit.candidate.spec.find(key);
    if (parameter != nullptr &&
        try_accept(fit.candidate.with(key, parameter->default_value), key)) {
      std::erase(keys, key);
    }
  }
  // From the last key to the first, so that the speed is rounded last and can compensate for all.
  while (!keys.empty()) {
    std::string key = std::move(keys.back());
    keys.pop_back();
    if (key == up_toward_back_key) {
      // The world's up has two keys, and is rounded once, as a vector.
      key = up_toward_right_key;
      std::erase(keys, key);
    }
    for (const Candidate& rounded : roundings_of(fit.candidate, key)) {
      if (try_accept(rounded, key)) break;
    }
  }
  return fit;
}

}  // namespace orbitlab::app::diagnosis
