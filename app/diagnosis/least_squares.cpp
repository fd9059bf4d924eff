#include "diagnosis/least_squares.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Rows of JᵀJ, each followed by its entry of -Jᵀr.
using NormalEquations = std::vector<std::vector<double>>;

NormalEquations normal_equations(const Candidate& model, const Knobs& knobs, const Errors& errors,
                                 const Residuals& here) {
  // Large enough to show through a camera that has only float.
  constexpr double probe = 3e-5;
  std::vector<Residuals> slopes;
  for (const std::string& knob : knobs) {
    Candidate probed = model;
    probed.nudge(knob, probe);
    Residuals& slope = slopes.emplace_back(errors(probed));
    for (std::size_t i = 0; i < here.size(); ++i) slope[i] = (slope[i] - here[i]) / probe;
  }
  const auto dot = [](const Residuals& a, const Residuals& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  NormalEquations rows;
  for (const Residuals& slope : slopes) {
    std::vector<double>& row = rows.emplace_back();
    for (const Residuals& other : slopes) row.push_back(dot(slope, other));
    row.push_back(-dot(slope, here));
  }
  return rows;
}

/// By Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
std::vector<double> damped_step(NormalEquations rows, double damping) {
  const std::size_t size = rows.size();
  double largest = 1e-300;
  for (std::size_t i = 0; i < size; ++i) largest = std::max(largest, rows[i][i]);
  for (std::size_t i = 0; i < size; ++i) rows[i][i] += damping * rows[i][i] + 1e-12 * largest;
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t k = 0; k < size; ++k) {
      const double factor = k == i ? 0 : rows[k][i] / rows[i][i];
      for (std::size_t j = i; j <= size; ++j) rows[k][j] -= factor * rows[i][j];
    }
  }
  std::vector<double> step;
  double longest = 1;
  for (std::size_t i = 0; i < size; ++i) {
    const double amount = rows[i][size] / rows[i][i];
    step.push_back(std::isfinite(amount) ? amount : 0);
    longest = std::max(longest, 2 * std::abs(step.back()));
  }
  for (double& amount : step) amount /= longest;
  return step;
}

double with_digits(double value, int digits) {
  return *parse_number(fmt::format("{:.{}g}", value, digits)) + 0.0;
}

/// The ways to write a knob more simply, the simplest first.
std::vector<Candidate> simpler_models(const Candidate& model, const std::string& knob) {
  constexpr int most_digits = 9;
  std::vector<Candidate> models;
  if (const Parameter* parameter = model.spec.find(knob)) {
    models.push_back(model.with(knob, parameter->default_value));
  }
  if (knob.ends_with("_deg")) models.push_back(model.with(knob, std::round(model.get(knob)) + 0.0));
  double last = NAN;
  for (int digits = 1; digits <= most_digits; ++digits) {
    if (knob == lean_right_knob) {
      const double scale = std::pow(10.0, digits - 1);
      const glm::dvec3 up = model.world_up / largest_component(model.world_up);
      models.emplace_back(model).world_up = unit(glm::round(up * scale)) + 0.0;
    } else if (const double value = with_digits(model.get(knob), digits); value != last) {
      models.push_back(model.with(knob, value));
      last = value;
    }
  }
  return models;
}

}  // namespace

Fit least_squares(const Candidate& start, const Knobs& knobs, const Errors& errors,
                  int most_rounds) {
  constexpr double least_gain = 0.002;
  constexpr int most_retries = 4;
  Residuals here = errors(start);
  Fit fit{.model = start, .rms = rms_of(here)};
  double damping = 1e-6;
  for (int round = 0; round < most_rounds && !knobs.empty(); ++round) {
    const NormalEquations equations = normal_equations(fit.model, knobs, errors, here);
    const double before = fit.rms;
    for (int retry = 0; retry < most_retries && fit.rms == before; ++retry) {
      Candidate next = fit.model;
      const std::vector<double> step = damped_step(equations, damping);
      for (std::size_t i = 0; i < knobs.size(); ++i) next.nudge(knobs[i], step[i]);
      Residuals there = errors(next);
      if (rms_of(there) < fit.rms) {
        fit = {.model = std::move(next), .rms = rms_of(there)};
        here = std::move(there);
        damping /= 10;
      } else {
        damping = std::max(20 * damping, 0.003);
      }
    }
    if (!(fit.rms < before * (1 - least_gain)) || fit.rms < 1e-10) break;
  }
  return fit;
}

Fit tidied(Fit fit, Knobs knobs, const Errors& errors, double most_rms) {
  // From the last, so that the speed, which comes first, takes up what the others leave.
  while (!knobs.empty()) {
    std::string knob = std::move(knobs.back());
    knobs.pop_back();
    if (knob == lean_back_knob) {
      knob = lean_right_knob;  // The two leans are one direction.
      std::erase(knobs, knob);
    }
    for (const Candidate& simpler : simpler_models(fit.model, knob)) {
      Fit next{.model = simpler, .rms = rms_of(errors(simpler))};
      const bool is_near =
          std::abs(simpler.get(knob) - fit.model.get(knob)) <= 0.1 * std::abs(fit.model.get(knob));
      if (next.rms > most_rms && is_near && !knobs.empty())
        next = least_squares(simpler, knobs, errors, 2);
      if (next.rms > most_rms) continue;
      fit = std::move(next);
      break;
    }
  }
  return fit;
}

}  // namespace orbitlab::app::diagnosis
