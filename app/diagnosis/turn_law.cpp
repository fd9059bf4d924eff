#include "diagnosis/turn_law.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <iterator>

namespace orbitlab::app::diagnosis {
namespace {

glm::dvec3 unit_or_zero(const glm::dvec3& v) {
  const double length = glm::length(v);
  return length > 0 ? v / length : v;
}

glm::dquat rotation_by(const glm::dvec3& turn_rad) {
  return glm::angleAxis(glm::length(turn_rad), unit_or_zero(turn_rad));
}

/// A `frame_of` with one column, for an axis whose direction is known and only its speed is fitted.
glm::dmat3 as_first_column(const glm::dvec3& axis) { return {axis, glm::dvec3(0), glm::dvec3(0)}; }

/// Twice the area, in px², that a move sweeps about `center_px`.
double swept_area(const Move& move, const glm::dvec2& center_px) {
  const glm::dvec2 from = move.from_px - center_px;
  return from.x * move.moved_px().y - from.y * move.moved_px().x;
}

/// Half a pixel is added, so that the noise of a very short move does not make it an outlier.
double length_px_of(const Move& move) { return glm::length(move.moved_px()) + 0.5; }

}  // namespace

FittedLaw::FittedLaw(const TurnLaw& law, const LawSetting& setting, std::span<const Move> moves,
                     bool trims_outliers)
    : law_(law), setting_(setting) {
  constexpr int max_iterations = 10;
  constexpr int trimmed_iterations = 4;
  constexpr double converged_change = 1e-7;
  for (int i = 0; i < (trims_outliers ? 2 : max_iterations); ++i) {
    if (improve(moves) < converged_change) break;
  }
  for (int i = 0; trims_outliers && i < trimmed_iterations; ++i) {
    if (improve(inliers(moves, usual_error_rad_per_px(moves))) < converged_change) break;
  }
}

glm::dvec3 FittedLaw::world_up() const {
  return setting_.level_up ? *setting_.level_up : unit_or_zero(rates_[0]);
}

glm::dmat3 FittedLaw::frame_of(Axis axis, const Sample& before) const {
  const glm::dvec3 e = before.pose.eye - before.pose.target;
  switch (axis) {
    case Axis::world_up:
      return setting_.level_up ? as_first_column(*setting_.level_up) : glm::dmat3(1);
    case Axis::camera_up: return as_first_column(before.orientation * glm::dvec3(0, 1, 0));
    case Axis::right: return as_first_column(before.orientation * glm::dvec3(1, 0, 0));
    case Axis::level_right: return as_first_column(unit_or_zero(glm::cross(world_up(), e)));
    case Axis::y_cross_back: return as_first_column(glm::cross(world_up(), unit_or_zero(e)));
    case Axis::y_cross_e: return as_first_column(glm::cross(world_up(), e));
    case Axis::up_cross_e: return as_first_column(glm::cross(before.pose.up, e));
    case Axis::any_in_view: return glm::mat3_cast(before.orientation);
    case Axis::any_in_world: break;
  }
  return glm::dmat3(1);
}

std::array<glm::dmat3, 3> FittedLaw::turn_matrices(const Move& move) const {
  constexpr double usual_ball_radius_px = 300;  // Only keeps the three rates of a like size.
  const double twist_px = law_.order == TurnOrder::ball
                              ? swept_area(move, setting_.center_px) / usual_ball_radius_px
                              : 0;
  const glm::dvec3 input_px = glm::dvec3(move.moved_px(), twist_px) *
                              std::pow(glm::length(move.moved_px()), law_.length_power - 1);
  std::array frames{frame_of(law_.yaw, move.before), frame_of(law_.pitch, move.before),
                    glm::dmat3()};
  frames[2] = frames[1];
  // The line of sight alone cannot pin down free axes: on a short path they would fit any camera.
  // So a ball gets the world's own y, x and z, and a fixed pitch axis is level.
  if (setting_.level_up && law_.yaw == Axis::any_in_world) {
    frames = {as_first_column({0, 1, 0}), as_first_column({1, 0, 0}), as_first_column({0, 0, 1})};
  } else if (setting_.level_up && law_.pitch == Axis::any_in_world) {
    frames[1] -= glm::outerProduct(*setting_.level_up, *setting_.level_up);
  }
  return {frames[0] * input_px.x, frames[1] * input_px.y, frames[2] * input_px.z};
}

glm::dquat FittedLaw::predicted_turn(const std::array<glm::dmat3, 3>& matrices) const {
  const glm::dvec3 yaw_rad = matrices[0] * rates_[0];
  const glm::dvec3 pitch_rad = matrices[1] * rates_[1];
  if (law_.order == TurnOrder::pitch_first) return rotation_by(yaw_rad) * rotation_by(pitch_rad);
  if (law_.order == TurnOrder::yaw_first) return rotation_by(pitch_rad) * rotation_by(yaw_rad);
  return rotation_by(yaw_rad + pitch_rad + matrices[2] * rates_[2]);
}

glm::dvec3 FittedLaw::error_of(const glm::dquat& turn, const Move& move) const {
  const glm::dquat predicted = turn * move.before.orientation;
  if (!setting_.level_up) return predicted * turn_between_rad(predicted, move.after.orientation);
  const glm::dvec3 from = predicted * glm::dvec3(0, 0, 1);
  const glm::dvec3 to = move.after.orientation * glm::dvec3(0, 0, 1);
  return unit_or_zero(glm::cross(from, to)) * glm::distance(from, to);
}

double FittedLaw::error_rad(const Move& move) const {
  return glm::length(error_of(predicted_turn(turn_matrices(move)), move));
}

double FittedLaw::turn_rad(const Move& move) const {
  Move still = move;
  still.after = move.before;
  return error_rad(still);
}

// The Jacobian assumes that turns add as vectors, as small ones do. For large ones it is only
// approximate, which slows the convergence.
double FittedLaw::improve(std::span<const Move> moves) {
  Eigen::MatrixXd normal = Eigen::MatrixXd::Zero(9, 9);
  Eigen::VectorXd gradient = Eigen::VectorXd::Zero(9);
  for (const Move& move : moves) {
    std::array<glm::dmat3, 3> matrices = turn_matrices(move);
    const glm::dvec3 error = error_of(predicted_turn(matrices), move);
    if (setting_.level_up) {
      // Roll is not compared, so remove the part of each turn that is about the line of sight.
      const glm::dvec3 back = move.before.orientation * glm::dvec3(0, 0, 1);
      for (glm::dmat3& matrix : matrices) matrix -= glm::outerProduct(back, back * matrix);
    }
    const auto column = [&](int i) { return matrices[static_cast<std::size_t>(i / 3)][i % 3]; };
    for (int i = 0; i < 9; ++i) {
      if (column(i) == glm::dvec3(0)) continue;
      gradient[i] += glm::dot(column(i), error);
      for (int j = 0; j <= i; ++j) normal(i, j) += glm::dot(column(i), column(j));
    }
  }
  // A tiny ridge on the diagonal keeps a rate at 0 if the moves do not determine it.
  for (int i = 0; i < 9; i += 3) {
    auto diagonal = normal.diagonal().segment(i, 3);
    diagonal.array() += 1e-9 * diagonal.maxCoeff() + 1e-30;
  }
  const Eigen::VectorXd change = normal.ldlt().solve(gradient);
  if (!change.allFinite()) return 0;
  for (int i = 0; i < 9; ++i) rates_[i / 3][i % 3] += change[i];
  return change.norm() / (glm::length(rates_[0]) + glm::length(rates_[1]));
}

double FittedLaw::usual_error_rad_per_px(std::span<const Move> moves) const {
  std::vector<double> errors;
  errors.reserve(moves.size());
  for (const Move& move : moves) errors.push_back(error_rad(move) / length_px_of(move));
  if (errors.empty()) return 0;
  const auto usual = errors.begin() + std::ssize(errors) * 7 / 10;
  std::ranges::nth_element(errors, usual);
  return *usual;
}

std::vector<Move> FittedLaw::inliers(std::span<const Move> moves, double usual_rad_per_px) const {
  constexpr double max_times_usual = 3;
  const double max_rad_per_px = max_times_usual * usual_rad_per_px;
  std::vector<Move> kept;
  std::ranges::copy_if(moves, std::back_inserter(kept), [&](const Move& move) {
    return error_rad(move) <= max_rad_per_px * length_px_of(move) + move.noise_rad();
  });
  return kept;
}

}  // namespace orbitlab::app::diagnosis
