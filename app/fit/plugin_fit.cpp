#include "fit/plugin_fit.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Values all over the part of a number's range that is likely to be used.
std::vector<double> values_across(const Parameter& parameter, double now) {
  const bool has_slider = parameter.slider_min < parameter.slider_max;
  const double least = has_slider ? parameter.slider_min : parameter.min;
  const double most = has_slider ? parameter.slider_max : parameter.max;
  std::vector<double> values{now / 4, now * 4, -now};
  for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9})
    values.push_back(std::lerp(least, most, share));
  std::erase_if(values, [&](double value) { return value == now || !parameter.allows(value); });
  return values;
}

double first_step(double whole_number) {
  return std::max(1.0, std::round(std::abs(whole_number) / 2));
}

/// Every trial waits for another process, so each stage runs only if those before it fell short.
class PluginSearch {
 public:
  PluginSearch(const Candidate& start, const Errors& errors, double noise, const Knobs& fixed)
      : errors_(errors), noise_(noise), start_(start), best_(as_it_is(start)) {
    for (const Parameter& parameter : start.spec.parameters()) {
      if (parameter.key == precision_key || std::ranges::count(fixed, parameter.key) > 0) continue;
      const bool is_mode =
          parameter.kind == ParameterKind::toggle || parameter.kind == ParameterKind::choice;
      (is_mode ? modes_ : numbers_).push_back(parameter);
    }
  }

  Fit run() {
    for (const Parameter& mode : modes_) try_other_values(mode, false);
    best_ = with_numbers_fitted(best_.candidate);
    constexpr int most_rounds = 3;
    for (int round = 0; round < most_rounds; ++round) {
      const double before = best_.rms;
      try_logged_up();
      for (const Parameter& mode : modes_) try_other_values(mode, true);
      for (const Parameter& number : numbers_) try_far_values(number);
      if (is_done() || best_.rms == before) break;
    }
    return best_;
  }

 private:
  /// A change has to gain this much, or it would be fitted to noise.
  static constexpr double margin = 0.9;

  [[nodiscard]] bool is_done() const { return best_.rms <= noise_; }

  [[nodiscard]] Fit as_it_is(const Candidate& candidate) const {
    return {.candidate = candidate, .rms = rms_of(errors_(candidate))};
  }

  [[nodiscard]] bool differ(const Fit& a, const Fit& b) const {
    return std::abs(a.rms - b.rms) > noise_ / 4;
  }

  void try_other_values(const Parameter& mode, bool fits_numbers) {
    const Fit base = best_;
    for (int index = 0; mode.allows(index) && !is_done(); ++index) {
      const auto value = static_cast<double>(index);
      if (value == base.candidate.get(mode.key)) continue;
      Fit other = as_it_is(base.candidate.with(mode.key, value));
      if (fits_numbers && differ(other, base)) {
        // The numbers so far were bent to suit the wrong mode, and may be worse than the first.
        Candidate unbent = other.candidate;
        for (const Parameter& number : numbers_) unbent.set(number.key, start_.get(number.key));
        keep_better(other, as_it_is(unbent));
        other = with_numbers_fitted(other.candidate);
      }
      keep_better(best_, std::move(other), margin);
    }
  }

  /// The start's up was taken for the world's, which is only the likelier of the two.
  void try_logged_up() {
    if (is_done() || !best_.candidate.stores_world_up) return;
    Candidate other = best_.candidate;
    other.stores_world_up = false;
    if (differ(as_it_is(other), best_)) keep_better(best_, with_numbers_fitted(other), margin);
  }

  /// A limit that is never met, or damping that is off, has no slope to go down.
  void try_far_values(const Parameter& number) {
    if (is_done()) return;
    if (number.kind == ParameterKind::integer) return try_neighbors(number);
    Fit found = best_;
    for (const double value : values_across(number, best_.candidate.get(number.key))) {
      keep_better(found, as_it_is(best_.candidate.with(number.key, value)), 0.98);
    }
    if (found.rms < best_.rms) keep_better(best_, with_numbers_fitted(found.candidate), margin);
  }

  /// The other numbers may have been bent to suit the wrong whole one.
  void try_neighbors(const Parameter& number) {
    const Fit base = best_;
    for (const double way : {1, -1}) {
      const double value = base.candidate.get(number.key);
      const Fit other = as_it_is(base.candidate.with(number.key, value + way * first_step(value)));
      if (!is_done() && differ(other, base))
        keep_better(best_, with_numbers_fitted(other.candidate), margin);
    }
  }

  [[nodiscard]] Fit with_numbers_fitted(const Candidate& candidate) const {
    const Fit base = as_it_is(candidate);
    Knobs knobs;
    for (const Parameter& number : numbers_) {
      if (number.kind == ParameterKind::number && has_slope(base, number))
        knobs.push_back(number.key);
    }
    Fit fit = base.rms <= noise_ ? base : least_squares(candidate, knobs, errors_, 12, noise_ / 2);
    for (const Parameter& number : numbers_) {
      if (number.kind == ParameterKind::integer) climb(fit, number, knobs);
    }
    fit.candidate.knobs = std::move(knobs);
    return fit;
  }

  [[nodiscard]] bool has_slope(const Fit& base, const Parameter& number) const {
    // 0 often means off, and the least step from it is then a jump.
    if (base.candidate.get(number.key) == 0 && number.min == 0) return false;
    Candidate nudged = base.candidate;
    nudged.nudge(number.key, nudged.get(number.key) < number.max ? 0.1 : -0.1);
    return differ(as_it_is(nudged), base);
  }

  /// Steps a whole number up and down, by ever less.
  void climb(Fit& fit, const Parameter& number, const Knobs& knobs) const {
    const double first = fit.candidate.get(number.key);
    double step = first_step(first);
    constexpr int most_steps = 40;
    for (int i = 0; i < most_steps && step >= 1 && fit.rms > noise_; ++i) {
      const Fit before = fit;
      for (const double way : {step, -step}) {
        const double value = before.candidate.get(number.key) + way;
        keep_better(fit, as_it_is(before.candidate.with(number.key, value)), 0.999);
      }
      if (fit.rms == before.rms) step = std::floor(step / 2);
    }
    if (fit.candidate.get(number.key) != first) {
      fit = least_squares(fit.candidate, knobs, errors_, 12, noise_ / 2);
    }
  }

  const Errors& errors_;
  double noise_;
  Candidate start_;
  Fit best_;
  std::vector<Parameter> modes_;
  std::vector<Parameter> numbers_;
};

}  // namespace

Fit plugin_fit(const Candidate& candidate, const Errors& errors, double noise, const Knobs& fixed) {
  return PluginSearch(candidate, errors, noise, fixed).run();
}

}  // namespace orbitlab::app::diagnosis
