#include "fit/plugin_fit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Values to try that are far from `current`, and spread over the slider's range if there is one.
std::vector<double> distant_values(const Parameter& parameter, double current) {
  const bool has_slider = parameter.slider_min < parameter.slider_max;
  const double min = has_slider ? parameter.slider_min : parameter.min;
  const double max = has_slider ? parameter.slider_max : parameter.max;
  std::vector<double> values{current / 4, current * 4, -current};
  for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) values.push_back(std::lerp(min, max, share));
  std::erase_if(values, [&](double value) { return value == current || !parameter.allows(value); });
  return values;
}

/// How far to go first in a search from this integer: half its size, and at least 1.
double first_stride(double value) { return std::max(1.0, std::round(std::abs(value) / 2)); }

/// Tries other values for one parameter at a time, and refits the numbers by least squares. A mode
/// is a toggle or a choice, and a number is a real or an integer. Each evaluation waits for another
/// process, so every stage is skipped once the fit is within the noise.
class PluginSearch {
 public:
  PluginSearch(const Candidate& start, const ResidualFunction& residuals_of, double noise,
               const ParameterKeys& fixed)
      : residuals_of_(residuals_of), noise_(noise), start_(start), best_(measure(start)) {
    for (const Parameter& parameter : start.spec.parameters()) {
      if (parameter.key == precision_key || std::ranges::count(fixed, parameter.key) > 0) continue;
      const bool is_mode =
          parameter.kind == ParameterKind::toggle || parameter.kind == ParameterKind::choice;
      (is_mode ? modes_ : numbers_).push_back(parameter);
    }
  }

  Fit run() {
    constexpr int max_rounds = 3;
    for (const Parameter& mode : modes_) try_mode_values(mode, /*refits_numbers=*/false);
    best_ = fit_numbers(best_.candidate);
    for (int round = 0; round < max_rounds; ++round) {
      const double previous_rms = best_.rms;
      try_logged_up();
      for (const Parameter& mode : modes_) try_mode_values(mode, /*refits_numbers=*/true);
      for (const Parameter& number : numbers_) try_distant_values(number);
      if (is_done() || best_.rms == previous_rms) break;
    }
    return best_;
  }

 private:
  /// A change must cut the RMS to this share. A smaller gain may only be a fit to the noise.
  static constexpr double clear_gain = 0.9;

  [[nodiscard]] bool is_done() const { return best_.rms <= noise_; }

  [[nodiscard]] Fit measure(const Candidate& candidate) const {
    return evaluate(candidate, residuals_of_);
  }

  /// Whether the two RMS values differ by more than a quarter of the noise.
  [[nodiscard]] bool differ(const Fit& a, const Fit& b) const {
    return std::abs(a.rms - b.rms) > noise_ / 4;
  }

  void try_mode_values(const Parameter& mode, bool refits_numbers) {
    const Fit base = best_;
    for (int index = 0; mode.allows(index) && !is_done(); ++index) {
      const auto value = static_cast<double>(index);
      if (value == base.candidate.get(mode.key)) continue;
      Fit other = measure(base.candidate.with(mode.key, value));
      if (refits_numbers && differ(other, base)) {
        // The numbers were fitted for another mode, so the original ones may be a better start.
        Candidate original = other.candidate;
        for (const Parameter& number : numbers_) original.set(number.key, start_.get(number.key));
        keep_better(other, measure(original));
        other = fit_numbers(other.candidate);
      }
      keep_better(best_, std::move(other), clear_gain);
    }
  }

  /// Tries starting with the logged `up`, since `starts_with_world_up` was only a guess.
  void try_logged_up() {
    if (is_done() || !best_.candidate.starts_with_world_up) return;
    Candidate other = best_.candidate;
    other.starts_with_world_up = false;
    if (differ(measure(other), best_)) keep_better(best_, fit_numbers(other), clear_gain);
  }

  /// Tries values far from the present one. Least squares cannot leave a value where the gradient
  /// is zero, such as a limit that is never met, or damping that is off.
  void try_distant_values(const Parameter& number) {
    constexpr double promising_gain = 0.98;
    if (is_done()) return;
    if (number.kind == ParameterKind::integer) return try_other_integers(number);
    Fit found = best_;
    for (const double value : distant_values(number, best_.candidate.get(number.key))) {
      keep_better(found, measure(best_.candidate.with(number.key, value)), promising_gain);
    }
    if (found.rms < best_.rms) keep_better(best_, fit_numbers(found.candidate), clear_gain);
  }

  /// Moves an integer up and down, and fits the other numbers again each time, since they may have
  /// compensated for a wrong integer.
  void try_other_integers(const Parameter& integer) {
    const Fit base = best_;
    const double value = base.candidate.get(integer.key);
    for (const double sign : {1, -1}) {
      const Fit other =
          measure(base.candidate.with(integer.key, value + sign * first_stride(value)));
      if (!is_done() && differ(other, base)) {
        keep_better(best_, fit_numbers(other.candidate), clear_gain);
      }
    }
  }

  /// Fits the reals that have an effect by least squares, and then the integers one by one.
  [[nodiscard]] Fit fit_numbers(const Candidate& candidate) const {
    const Fit base = measure(candidate);
    ParameterKeys reals;
    for (const Parameter& number : numbers_) {
      if (number.kind == ParameterKind::number && has_gradient(base, number)) {
        reals.push_back(number.key);
      }
    }
    Fit fit = base.rms <= noise_ ? base : fit_reals(candidate, reals);
    for (const Parameter& number : numbers_) {
      if (number.kind != ParameterKind::integer) continue;
      const double previous = fit.candidate.get(number.key);
      fit = fit_integer(std::move(fit), number);
      if (fit.candidate.get(number.key) != previous) fit = fit_reals(fit.candidate, reals);
    }
    fit.candidate.free_parameters = std::move(reals);
    return fit;
  }

  [[nodiscard]] bool has_gradient(const Fit& base, const Parameter& real) const {
    constexpr double amount = 0.1;
    // A minimum of 0 often means off, so that the smallest change from it is a discontinuity.
    if (base.candidate.get(real.key) == 0 && real.min == 0) return false;
    Candidate adjusted = base.candidate;
    adjusted.adjust(real.key, adjusted.get(real.key) < real.max ? amount : -amount);
    return differ(measure(adjusted), base);
  }

  [[nodiscard]] Fit fit_reals(const Candidate& candidate, const ParameterKeys& reals) const {
    constexpr int max_iterations = 12;
    return least_squares(candidate, reals, residuals_of_, max_iterations, noise_ / 2);
  }

  /// Moves the integer up and down, and halves the stride whenever neither way is better.
  [[nodiscard]] Fit fit_integer(Fit fit, const Parameter& integer) const {
    constexpr int max_tries = 40;
    constexpr double any_real_gain = 0.999;
    double stride = first_stride(fit.candidate.get(integer.key));
    for (int i = 0; i < max_tries && stride >= 1 && fit.rms > noise_; ++i) {
      const Fit previous = fit;
      for (const double change : {stride, -stride}) {
        const double value = previous.candidate.get(integer.key) + change;
        keep_better(fit, measure(previous.candidate.with(integer.key, value)), any_real_gain);
      }
      if (fit.rms == previous.rms) stride = std::floor(stride / 2);
    }
    return fit;
  }

  const ResidualFunction& residuals_of_;
  double noise_;
  Candidate start_;
  Fit best_;
  std::vector<Parameter> modes_;
  std::vector<Parameter> numbers_;
};

}  // namespace

Fit fit_plugin(const Candidate& candidate, const ResidualFunction& residuals_of, double noise,
               const ParameterKeys& fixed) {
  return PluginSearch(candidate, residuals_of, noise, fixed).run();
}

}  // namespace orbitlab::app::diagnosis
