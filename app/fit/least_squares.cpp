#include "fit/least_squares.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <string>

namespace orbitlab::app::diagnosis {
namespace {

Eigen::VectorXd as_column(const Residuals& residuals) {
  return Eigen::VectorXd::Map(residuals.data(), std::ssize(residuals));
}

/// The Jacobian J by finite differences: a row for each residual, and a column for each key.
/// `residuals` are those of `candidate`.
Eigen::MatrixXd jacobian_of(const Candidate& candidate, const ParameterKeys& keys,
                            const ResidualFunction& residuals_of,
                            const Eigen::VectorXd& residuals) {
  constexpr double difference = 3e-5;  // Large enough to show in a camera that has only float.
  Eigen::MatrixXd jacobian(residuals.size(), std::ssize(keys));
  for (Eigen::Index column = 0; const std::string& key : keys) {
    const Parameter* parameter = candidate.spec.find(key);
    const bool is_at_max = parameter != nullptr && candidate.get(key) >= parameter->max;
    const double amount = is_at_max ? -difference : difference;
    Candidate adjusted = candidate;
    adjusted.adjust(key, amount);
    jacobian.col(column++) = (as_column(residuals_of(adjusted)) - residuals) / amount;
  }
  return jacobian;
}

/// Solves (JᵀJ + damping · diag JᵀJ) · change = -Jᵀr, and scales the change so that no component is
/// over ½.
Eigen::VectorXd damped_change(const Eigen::MatrixXd& jacobian, const Eigen::VectorXd& residuals,
                              double damping) {
  // lazyProduct compiles much faster than *, and the matrices are small.
  Eigen::MatrixXd normal = jacobian.transpose().lazyProduct(jacobian);
  // The second term keeps the change small for a parameter that has no effect.
  normal.diagonal().array() += damping * normal.diagonal().array() + 1e-12 * normal.maxCoeff();
  const Eigen::VectorXd negative_gradient = -jacobian.transpose().lazyProduct(residuals);
  const Eigen::VectorXd change = normal.ldlt().solve(negative_gradient);
  if (!change.allFinite()) return Eigen::VectorXd::Zero(change.size());
  return change / std::max(1.0, 2 * change.cwiseAbs().maxCoeff());
}

}  // namespace

Fit least_squares(const Candidate& start, const ParameterKeys& keys,
                  const ResidualFunction& residuals_of, int max_iterations, double target_rms) {
  constexpr double min_relative_gain = 0.002;
  constexpr double perfect_rms = 1e-10;
  constexpr int max_attempts = 4;
  constexpr double min_damping_after_failure = 0.003;
  Residuals residuals = residuals_of(start);
  Fit fit{.candidate = start, .rms = rms_of(residuals)};
  double damping = 1e-6;
  for (int iteration = 0; iteration < max_iterations; ++iteration) {
    if (keys.empty() || fit.rms <= target_rms) break;
    const Eigen::MatrixXd jacobian =
        jacobian_of(fit.candidate, keys, residuals_of, as_column(residuals));
    const double previous_rms = fit.rms;
    for (int attempt = 0; attempt < max_attempts; ++attempt) {
      const Eigen::VectorXd change = damped_change(jacobian, as_column(residuals), damping);
      Candidate next = fit.candidate;
      for (Eigen::Index i = 0; const std::string& key : keys) next.adjust(key, change[i++]);
      Residuals next_residuals = residuals_of(next);
      if (const double rms = rms_of(next_residuals); rms < fit.rms) {
        fit = {.candidate = std::move(next), .rms = rms};
        residuals = std::move(next_residuals);
        damping /= 10;
        break;
      }
      damping = std::max(20 * damping, min_damping_after_failure);
    }
    if (fit.rms >= previous_rms * (1 - min_relative_gain) || fit.rms < perfect_rms) break;
  }
  return fit;
}

}  // namespace orbitlab::app::diagnosis
