#include "fit/least_squares.hpp"

#include <fmt/format.h>

#include <Eigen/Cholesky>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

Eigen::VectorXd as_column(const Residuals& residuals) {
  return Eigen::VectorXd::Map(residuals.data(), std::ssize(residuals));
}

/// The Jacobian J: a column for each knob, with how each error changes as that knob is nudged.
Eigen::MatrixXd slopes_of(const Candidate& candidate, const Knobs& knobs, const Errors& errors,
                          const Eigen::VectorXd& here) {
  constexpr double nudge = 3e-5;  // Large enough to show in a camera that has only float.
  Eigen::MatrixXd slopes(here.size(), std::ssize(knobs));
  for (Eigen::Index column = 0; const std::string& knob : knobs) {
    const Parameter* parameter = candidate.spec.find(knob);
    const bool is_at_most = parameter != nullptr && candidate.get(knob) >= parameter->max;
    const double amount = is_at_most ? -nudge : nudge;
    Candidate nudged = candidate;
    nudged.nudge(knob, amount);
    slopes.col(column++) = (as_column(errors(nudged)) - here) / amount;
  }
  return slopes;
}

/// Solves (JᵀJ + damping · diag JᵀJ) · step = -Jᵀr, and shortens it to move no knob by over ½.
Eigen::VectorXd damped_step(const Eigen::MatrixXd& slopes, const Eigen::VectorXd& here,
                            double damping) {
  // lazyProduct compiles much sooner than *, and the matrices are small.
  Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
  // The second term keeps the step small for a knob that changes nothing.
  normal.diagonal().array() += damping * normal.diagonal().array() + 1e-12 * normal.maxCoeff();
  const Eigen::VectorXd downhill = -slopes.transpose().lazyProduct(here);
  const Eigen::VectorXd step = normal.ldlt().solve(downhill);
  if (!step.allFinite()) return Eigen::VectorXd::Zero(step.size());
  return step / std::max(1.0, 2 * step.cwiseAbs().maxCoeff());
}

double with_digits(double value, int digits) {
  return *parse_number(fmt::format("{:.{}g}", value, digits)) + 0.0;
}

/// The knob with ever more digits.
std::vector<Candidate> rounded_candidates(const Candidate& candidate, const std::string& knob) {
  constexpr int most_digits = 9;
  std::vector<Candidate> candidates;
  if (knob == move_time_knob) candidates.push_back(candidate.with(knob, 0));
  if (knob.ends_with("_deg"))
    candidates.push_back(candidate.with(knob, std::round(candidate.get(knob)) + 0.0));
  double last = NAN;
  for (int digits = 1; digits <= most_digits; ++digits) {
    if (knob == lean_right_knob) {
      const double scale = std::pow(10.0, digits - 1);
      const glm::dvec3 up = candidate.world_up / largest_component(candidate.world_up);
      candidates.emplace_back(candidate).world_up = unit(glm::round(up * scale)) + 0.0;
    } else if (const double value = with_digits(candidate.get(knob), digits); value != last) {
      candidates.push_back(candidate.with(knob, value));
      last = value;
    }
  }
  return candidates;
}

}  // namespace

Fit least_squares(const Candidate& start, const Knobs& knobs, const Errors& errors, int most_rounds,
                  double enough_rms) {
  constexpr double least_gain = 0.002;
  constexpr int most_retries = 4;
  Residuals here = errors(start);
  Fit fit{.candidate = start, .rms = rms_of(here)};
  double damping = 1e-6;
  for (int round = 0; round < most_rounds && !knobs.empty() && fit.rms > enough_rms; ++round) {
    const Eigen::MatrixXd slopes = slopes_of(fit.candidate, knobs, errors, as_column(here));
    const double before = fit.rms;
    for (int retry = 0; retry < most_retries && fit.rms == before; ++retry) {
      Candidate next = fit.candidate;
      const Eigen::VectorXd step = damped_step(slopes, as_column(here), damping);
      for (Eigen::Index i = 0; const std::string& knob : knobs) next.nudge(knob, step[i++]);
      Residuals there = errors(next);
      if (rms_of(there) < fit.rms) {
        fit = {.candidate = std::move(next), .rms = rms_of(there)};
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

Fit tidied(Fit fit, Knobs knobs, const Errors& errors, double most_rms, bool refits) {
  const auto takes = [&](const Candidate& simpler, const std::string& knob) {
    Fit next{.candidate = simpler, .rms = rms_of(errors(simpler))};
    const double value = fit.candidate.get(knob);
    if (refits && next.rms > most_rms &&
        std::abs(simpler.get(knob) - value) <= 0.1 * std::abs(value)) {
      Knobs others = knobs;
      std::erase(others, knob);
      if (!others.empty()) next = least_squares(simpler, others, errors, 2);
    }
    if (next.rms > most_rms) return false;
    fit = std::move(next);
    return true;
  };
  for (const std::string& knob : Knobs(knobs)) {
    const Parameter* parameter = fit.candidate.spec.find(knob);
    if (parameter != nullptr && takes(fit.candidate.with(knob, parameter->default_value), knob)) {
      std::erase(knobs, knob);
    }
  }
  // From the last, so that the speed, which comes first, takes up what the others leave.
  while (!knobs.empty()) {
    std::string knob = std::move(knobs.back());
    knobs.pop_back();
    if (knob == lean_back_knob) {
      knob = lean_right_knob;  // The two leans are one direction.
      std::erase(knobs, knob);
    }
    for (const Candidate& rounded : rounded_candidates(fit.candidate, knob)) {
      if (takes(rounded, knob)) break;
    }
  }
  return fit;
}

}  // namespace orbitlab::app::diagnosis
