#include "fit/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// A turntable with smoothing or inertia cannot be set to the logged pose before each step, since
/// that would stop its damping. It runs freely instead, and its yaw and pitch are applied and
/// judged separately, because the yaw stays right even where the pitch goes wrong at a pole.
bool is_damped_turntable(const Candidate& candidate) {
  return candidate.prediction == StepPrediction::from_logged_pose &&
         (candidate.is_free("smoothing") || candidate.is_free("inertia"));
}

/// The rotation about `unit_up` that takes the right axis of `from` to that of `to`.
glm::dquat yaw_between(const glm::dquat& from, const glm::dquat& to, const glm::dvec3& unit_up) {
  const glm::dvec3 a = from * glm::dvec3(1, 0, 0);
  const glm::dvec3 b = to * glm::dvec3(1, 0, 0);
  const double cosine = glm::dot(a, b) - glm::dot(a, unit_up) * glm::dot(b, unit_up);
  return glm::angleAxis(std::atan2(glm::dot(glm::cross(a, b), unit_up), cosine), unit_up);
}

/// Applies to `logged` the turn that took the candidate from `from` to `to`.
glm::dquat apply_step(const Candidate& candidate, const glm::dquat& from, const glm::dquat& to,
                      const glm::dquat& logged) {
  if (is_damped_turntable(candidate)) {
    const glm::dquat yaw = yaw_between(from, to, candidate.world_up);
    return yaw * logged * glm::conjugate(yaw * from) * to;
  }
  return candidate.prediction == StepPrediction::in_world_space
             ? to * glm::conjugate(from) * logged
             : logged * glm::conjugate(from) * to;
}

/// For each checkpoint, the orientation that the candidate predicts from the previous one. Where
/// there is nothing to predict from, it is the logged orientation, which gives no error.
std::vector<glm::dquat> predict_orientations(const Candidate& candidate, const Replayer& replayer) {
  const bool from_logged_poses =
      candidate.prediction == StepPrediction::from_logged_pose && !is_damped_turntable(candidate);
  const std::vector<ReplayedStep> steps = replayer.replay(candidate, from_logged_poses);
  const std::vector<Checkpoint>& checkpoints = replayer.excerpt().checkpoints;
  std::vector<glm::dquat> predicted;
  predicted.reserve(steps.size());
  glm::dquat to(1, 0, 0, 0);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    // In a free replay, a step starts where the previous one ended.
    const glm::dquat from = from_logged_poses ? orientation_of(steps[i].from) : to;
    to = orientation_of(steps[i].to);
    const Sample& now = checkpoints[i].sample;
    predicted.push_back(now.follows_previous() && checkpoints[i - 1].sample.shows_roll()
                            ? apply_step(candidate, from, to, checkpoints[i - 1].sample.orientation)
                            : now.orientation);
  }
  return predicted;
}

/// The rotation from the logged to the predicted orientation, at each checkpoint.
std::vector<glm::dvec3> step_errors_rad(const Candidate& candidate, const Replayer& replayer) {
  const std::vector<glm::dquat> predicted = predict_orientations(candidate, replayer);
  std::vector<glm::dvec3> errors_rad;
  errors_rad.reserve(predicted.size());
  for (std::size_t i = 0; i < predicted.size(); ++i) {
    errors_rad.push_back(replayer.excerpt().checkpoints[i].sample.turn_to_rad(predicted[i]));
  }
  return errors_rad;
}

glm::dvec3 pitch_part(const glm::dvec3& turn) { return {turn.x, 0, 0}; }
glm::dvec3 yaw_and_roll_part(const glm::dvec3& turn) { return {0, turn.y, turn.z}; }

/// A robust loss like Huber's: the result's square is |error|² well below `scale`, and
/// scale · |error| well above it.
glm::dvec3 weighted_down(const glm::dvec3& error, double scale) {
  return error / std::sqrt(std::sqrt(1 + glm::dot(error, error) / (scale * scale)));
}

/// Leaves an error well below `cap` as it is, and shortens a large one to a length of `cap`.
glm::dvec3 soft_capped(const glm::dvec3& error, double cap) {
  return error / std::sqrt(1 + glm::dot(error, error) / (cap * cap));
}

void append_components(Residuals& residuals, const glm::dvec3& v) {
  residuals.insert(residuals.end(), {v.x, v.y, v.z});
}

}  // namespace

double rms_of(const Residuals& residuals) {
  const double squares =
      std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
  if (!std::isfinite(squares)) return HUGE_VAL;
  return residuals.empty() ? 0 : std::sqrt(squares / static_cast<double>(residuals.size()));
}

Residuals step_residuals(const Candidate& candidate, const Replayer& replayer) {
  constexpr double outlier_share_of_step = 0.2;
  const double outlier_rad =
      outlier_share_of_step * replayer.excerpt().rms_step_rad + replayer.noise_rad();
  // At a pole, other libraries clamp the smoothed pose, and ours clamps the goal that it eases
  // toward. The pitch can then be far off for many steps, so its error is capped.
  const bool caps_pitch = is_damped_turntable(candidate);
  Residuals residuals;
  residuals.reserve(3 * replayer.excerpt().checkpoints.size());
  for (const glm::dvec3& error_rad : step_errors_rad(candidate, replayer)) {
    append_components(residuals, caps_pitch
                                     ? soft_capped(pitch_part(error_rad), outlier_rad) +
                                           weighted_down(yaw_and_roll_part(error_rad), outlier_rad)
                                     : weighted_down(error_rad, outlier_rad));
  }
  return residuals;
}

Residuals capped_step_residuals(const Candidate& candidate, const Replayer& replayer,
                                double cap_rad) {
  Residuals residuals;
  for (const glm::dvec3& error_rad : step_errors_rad(candidate, replayer)) {
    append_components(residuals, soft_capped(error_rad, cap_rad));
  }
  return residuals;
}

double median_step_error_rad(const Candidate& candidate, const Replayer& replayer) {
  std::vector<double> angles_rad;
  for (const glm::dvec3& error_rad : step_errors_rad(candidate, replayer)) {
    angles_rad.push_back(glm::length(error_rad));
  }
  if (angles_rad.empty()) return 0;
  const auto middle = angles_rad.begin() + std::ssize(angles_rad) / 2;
  std::ranges::nth_element(angles_rad, middle);
  return *middle;
}

Residuals replay_residuals(const Candidate& candidate, const Replayer& replayer) {
  const std::vector<ReplayedStep> steps = replayer.replay(candidate);
  Residuals residuals;
  residuals.reserve(3 * steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Sample& now = replayer.excerpt().checkpoints[i].sample;
    if (now.follows_previous())
      append_components(residuals, now.turn_to_rad(orientation_of(steps[i].to)));
  }
  return residuals;
}

Residuals pan_zoom_residuals(const Candidate& candidate, const Replayer& replayer,
                             PanZoomMeasure measure) {
  const std::vector<ReplayedStep> steps = replayer.replay(candidate);
  const std::vector<Checkpoint>& checkpoints = replayer.excerpt().checkpoints;
  Residuals residuals;
  for (std::size_t i = 1; i < steps.size(); ++i) {
    const Sample& now = checkpoints[i].sample;
    if (!now.follows_previous()) continue;
    append_components(residuals, measure(steps[i].from, steps[i].to) -
                                     measure(checkpoints[i - 1].sample.pose, now.pose));
  }
  return residuals;
}

Agreement measure_agreement(const Candidate& candidate, const Replayer& replayer) {
  const std::vector<glm::dquat> predicted = predict_orientations(candidate, replayer);
  const std::vector<Checkpoint>& checkpoints = replayer.excerpt().checkpoints;
  Residuals turns;
  Residuals turn_errors;
  Residuals tilt_changes;
  Residuals tilt_errors;
  double logged_total_rad = 0;
  double predicted_total_rad = 0;
  for (std::size_t i = 1; i < checkpoints.size(); ++i) {
    const Sample& before = checkpoints[i - 1].sample;
    const Sample& now = checkpoints[i].sample;
    if (!now.follows_previous() || !before.shows_roll() || !now.shows_roll()) continue;
    turns.push_back(glm::length(now.turn_to_rad(before.orientation)));
    turn_errors.push_back(glm::length(now.turn_to_rad(predicted[i])));
    logged_total_rad += turns.back();
    predicted_total_rad += glm::length(before.turn_to_rad(predicted[i]));
    const double tilt_rad = tilt_rad_of(now.orientation, candidate.world_up);
    tilt_changes.push_back(tilt_rad - tilt_rad_of(before.orientation, candidate.world_up));
    tilt_errors.push_back(tilt_rad - tilt_rad_of(predicted[i], candidate.world_up));
  }
  const auto rms_ratio = [](const Residuals& errors, const Residuals& signal) {
    return rms_of(signal) > 0 ? rms_of(errors) / rms_of(signal) : 1;
  };
  return {.speed_ratio = predicted_total_rad > 0 ? logged_total_rad / predicted_total_rad : 1,
          .turn_error_share = rms_ratio(turn_errors, turns),
          .tilt_error_share = rms_ratio(tilt_errors, tilt_changes)};
}

bool candidate_rolls(const Candidate& candidate, const Replayer& replayer) {
  const auto changes_tilt = [&](const ReplayedStep& step) {
    const double before_rad = tilt_rad_of(orientation_of(step.from), candidate.world_up);
    const double after_rad = tilt_rad_of(orientation_of(step.to), candidate.world_up);
    return to_deg(std::abs(after_rad - before_rad)) > level_tolerance_deg / 10;
  };
  const std::vector<ReplayedStep> steps = replayer.replay(candidate);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (replayer.excerpt().checkpoints[i].sample.follows_previous() && changes_tilt(steps[i]))
      return true;
  }
  return false;
}

}  // namespace orbitlab::app::diagnosis
