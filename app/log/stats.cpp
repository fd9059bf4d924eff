#include "log/stats.hpp"

#include <algorithm>

#include "core/helpers.hpp"
#include "log/drag_tracker.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr std::size_t min_rotate_moves = 8;

/// For a symmetric matrix, the eigenvector with the smallest eigenvalue. That is the adjugate's
/// dominant eigenvector, which repeated squaring finds.
glm::dvec3 smallest_eigenvector(const glm::dmat3& m) {
  constexpr int squarings = 12;
  glm::dmat3 power(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
  for (int i = 0; i < squarings; ++i) {
    const double trace = power[0][0] + power[1][1] + power[2][2];
    if (!(trace > 0)) return {0, 1, 0};
    power /= trace;
    power = power * power;
  }
  int longest = 0;
  for (int i = 1; i < 3; ++i) longest = power[i][i] > power[longest][longest] ? i : longest;
  return glm::normalize(power[longest]);
}

/// Measures how round a path in the plane is, from the covariance of its points.
class PathShape {
 public:
  void extend(const glm::dvec2& by) {
    ++points_;
    position_ += by;
    sum_ += position_;
    sum_of_squares_ += glm::outerProduct(position_, position_);
  }

  /// The ratio of the standard deviations along the minor and the major axis.
  [[nodiscard]] double roundness() const {
    const glm::dvec2 mean = sum_ / points_;
    const glm::dmat2 covariance = sum_of_squares_ / points_ - glm::outerProduct(mean, mean);
    // The eigenvalues are center ± radius.
    const double center = (covariance[0][0] + covariance[1][1]) / 2;
    const double radius = std::hypot((covariance[0][0] - covariance[1][1]) / 2, covariance[0][1]);
    return center > 0 ? std::sqrt(std::max(center - radius, 0.0) / (center + radius)) : 0;
  }

 private:
  double points_ = 1;  // The path starts at the origin.
  glm::dvec2 position_{0};
  glm::dvec2 sum_{0};
  glm::dmat2 sum_of_squares_{0};
};

/// Adds up the changes of the distance to the target that no zoom or pan caused.
class DistanceDrift {
 public:
  void on_frame() { ++frames_since_input_; }

  void on_zoom_or_pan() {
    frames_since_input_ = 0;
    is_zooming_or_panning_ = true;
  }

  void on_sample(const Sample& before, const Sample& now) {
    constexpr std::size_t max_damping_frames = 240;
    constexpr double float_noise = 1e-7;
    // A damped zoom may still creep after it seems to rest, by this many times the noise.
    constexpr double creep_to_noise = 20;
    const double change = std::log(distance_of(now.pose) / distance_of(before.pose));
    const double change_noise = now.direction_noise_rad + float_noise;
    // A damped zoom outlasts its input, so it is over only when a frame leaves the distance alone.
    const bool has_settled = frames_at_last_sample_ > 0 &&
                             frames_since_input_ > frames_at_last_sample_ &&
                             std::abs(change) <= change_noise;
    if (!is_zooming_or_panning_) {
      ln_drift_ += change;
      noise_ = std::max(noise_, 2 * now.direction_noise_rad);
    } else if (has_settled || frames_since_input_ > max_damping_frames) {
      is_zooming_or_panning_ = false;
      noise_ += creep_to_noise * change_noise;
    }
    frames_at_last_sample_ = frames_since_input_;
  }

  [[nodiscard]] double drift() const { return std::expm1(ln_drift_); }
  [[nodiscard]] double noise() const { return noise_; }

 private:
  double ln_drift_ = 0;
  double noise_ = 0;
  bool is_zooming_or_panning_ = false;
  std::size_t frames_since_input_ = 0;
  std::size_t frames_at_last_sample_ = 0;
};

class StatsCollector {
 public:
  explicit StatsCollector(const Log& log) {
    stats_.has_pointer = log.trace().form().has_pointer;
    if (log.knows_viewport()) viewport_px_ = log.setup().viewport.size_px();
  }

  void add(const Event& event) {
    track_viewport(event);
    const glm::dvec2 moved_px = drag_.advance(event);
    const bool moves = moved_px != glm::dvec2(0);
    if (event.kind == EventKind::press) moves_in_drag_ = 0;
    if (event.kind == EventKind::frame) distance_.on_frame();
    const bool pans = moves && drag_.kind() == DragKind::pan;
    const bool zooms = event.kind == EventKind::wheel || (moves && drag_.kind() == DragKind::zoom);
    if (pans || zooms) {
      (pans ? stats_.has_pans : stats_.has_zooms) = true;
      distance_.on_zoom_or_pan();
    } else if (moves && drag_.kind() == DragKind::rotate) {
      add_rotate_move(event.position_px, moved_px);
    } else if (moves) {
      ++moves_since_sample_;  // A look or a roll is not fitted, but it is a reason to turn.
    }
  }

  void add(const Sample& now) {
    if (stats_.samples++ == 0) stats_.first = now;
    stats_.has_fixed_up = stats_.has_fixed_up && now.pose.up == stats_.first.pose.up;
    if (now.shows_roll()) add_orientation(now);
    if (now.follows_previous()) {
      const Sample& before = stats_.last;
      if (now.pose != before.pose) add_pose_change(before, now);
      if (before.shows_roll() && now.shows_roll()) add_turn(before, now);
      distance_.on_sample(before, now);
    }
    stats_.last = now;
    moves_since_sample_ = 0;
  }

  LogStats finish() {
    constexpr std::size_t min_turns_without_input = 3;
    stats_.path_roundness = path_.roundness();
    stats_.level_axis = smallest_eigenvector(right_axis_scatter_);
    stats_.inverse_tilt_sine = std::min(inverse_tilt_sines_.x, inverse_tilt_sines_.y);
    stats_.mean_noise_rad = noise_sum_rad_ / std::max(samples_with_roll_, 1.0);
    stats_.distance_drift = distance_.drift();
    stats_.distance_noise = distance_.noise();
    stats_.turns_without_input =
        stats_.has_pointer && turns_without_input_ >= min_turns_without_input;
    if (!stats_.has_pointer) stats_.jump_line.reset();
    return stats_;
  }

 private:
  void track_viewport(const Event& event) {
    if (is_degenerate(event)) return;
    const glm::dvec2& at_px = event.position_px;
    if (event.kind == EventKind::resize && at_px.x > 0 && at_px.y > 0) {
      stats_.has_resize = true;
      viewport_px_ = at_px;
    }
    if (event.kind == EventKind::press && viewport_px_ && !stats_.press_outside_viewport_px &&
        glm::clamp(at_px, glm::dvec2(0), *viewport_px_) != at_px) {
      stats_.press_outside_viewport_px = at_px;
    }
  }

  void add_rotate_move(const glm::dvec2& at_px, const glm::dvec2& moved_px) {
    ++stats_.rotate_moves;
    ++moves_in_drag_;
    ++moves_since_sample_;
    stats_.path_length_px += glm::abs(moved_px);
    stats_.min_px = glm::min(stats_.min_px, at_px);
    stats_.max_px = glm::max(stats_.max_px, at_px);
    path_.extend(moved_px);
  }

  void add_orientation(const Sample& now) {
    const glm::dvec3 right = now.orientation * glm::dvec3(1, 0, 0);
    right_axis_scatter_ += glm::outerProduct(right, right);
    noise_sum_rad_ += now.noise_rad();
    ++samples_with_roll_;
    // The inverse's right axis is the matrix's first row. Its y and z are the sines of its tilt.
    const glm::dmat3 axes = glm::mat3_cast(now.orientation);
    inverse_tilt_sines_ = glm::max(inverse_tilt_sines_, glm::abs(glm::dvec2(axes[1].x, axes[2].x)));
    stats_.max_turn_from_start_rad = std::max(
        stats_.max_turn_from_start_rad, glm::length(stats_.first.turn_to_rad(now.orientation)));
  }

  void add_pose_change(const Sample& before, const Sample& now) {
    constexpr double along_sight_sine = 0.01;
    // The eye counts as still if it moves less than this share of what an orbit would move it.
    constexpr double still_eye_share = 0.05;
    ++stats_.pose_changes;
    // `up` must have changed, since a fixed one rightly lies along the line of sight at a pole.
    if (now.up_sine < along_sight_sine && now.pose.up != before.pose.up) {
      if (stats_.up_along_sight_changes++ == 0) stats_.up_along_sight_line = now.line;
    }
    const double sweep_rad = glm::length(unit(now.pose.target - now.pose.eye) -
                                         unit(before.pose.target - before.pose.eye));
    stats_.total_sweep_rad += sweep_rad;
    if (glm::length(now.pose.eye - before.pose.eye) <
        still_eye_share * sweep_rad * distance_of(now.pose)) {
      stats_.sweep_about_eye_rad += sweep_rad;
    }
  }

  void add_turn(const Sample& before, const Sample& now) {
    const glm::dvec3 turn_rad = turn_between_rad(before.orientation, now.orientation);
    const double angle_rad = glm::length(turn_rad);
    const double noise_rad = 1e-9 + before.noise_rad() + now.noise_rad();
    stats_.total_turn_rad += angle_rad;
    stats_.total_roll_rad += std::abs(turn_rad.z);
    // With no pointer, yaw and pitch stand in for its path.
    if (!stats_.has_pointer && angle_rad > 0) path_.extend({turn_rad.y, turn_rad.x});
    uncounted_turn_rad_ += angle_rad;
    if (uncounted_turn_rad_ > noise_rad) {
      ++stats_.turns;
      uncounted_turn_rad_ = 0;
    }
    const bool turns = angle_rad > noise_rad;
    if (moves_since_sample_ == 1 && moves_in_drag_ == 1 && !turns) {
      stats_.has_first_move_without_turn = true;
    }
    if (moves_since_sample_ == 0 && turns) {
      ++turns_without_input_;
      if (is_jump(angle_rad) && !stats_.jump_line) stats_.jump_line = now.line;
    }
    recent_turn_rad_ = std::max(angle_rad, recent_turn_rad_ / 2);
    last_turn_had_moves_ = moves_since_sample_ > 0;
  }

  /// Whether a turn with no input is too sudden to be damping, or a late answer to the last move.
  [[nodiscard]] bool is_jump(double angle_rad) const {
    constexpr double min_jump_deg = 2;
    constexpr double min_speed_up = 10;
    return angle_rad > to_rad(min_jump_deg) && angle_rad > min_speed_up * recent_turn_rad_ &&
           !last_turn_had_moves_;
  }

  LogStats stats_;
  DragTracker drag_;
  PathShape path_;
  DistanceDrift distance_;
  std::optional<glm::dvec2> viewport_px_;
  glm::dmat3 right_axis_scatter_{0};  ///< The sum of right · rightᵀ.
  glm::dvec2 inverse_tilt_sines_{0};  ///< For y up, and for z up.
  double noise_sum_rad_ = 0;
  double samples_with_roll_ = 0;
  double recent_turn_rad_ = 0;  ///< The peak of the turns, halved at each sample.
  double uncounted_turn_rad_ = 0;
  std::size_t turns_without_input_ = 0;
  std::size_t moves_in_drag_ = 0;
  std::size_t moves_since_sample_ = 0;
  bool last_turn_had_moves_ = false;
};

}  // namespace

bool LogStats::is_too_short() const {
  constexpr std::size_t min_turns = 4;
  constexpr double min_total_turn_deg = 5;
  return turns < min_turns || (has_pointer ? rotate_moves : turns) < min_rotate_moves ||
         total_turn_rad < to_rad(min_total_turn_deg);
}

bool LogStats::is_too_straight() const {
  constexpr double min_roundness = 0.03;
  return path_roundness < min_roundness;
}

bool LogStats::never_moves() const {
  return pose_changes == 0 && std::min(rotate_moves, samples) >= min_rotate_moves;
}

LogStats measure_stats(const Log& log) {
  StatsCollector collector(log);
  const auto add = [&](const auto& event_or_sample) { collector.add(event_or_sample); };
  log.visit({.on_event = add, .on_sample = add});
  return collector.finish();
}

}  // namespace orbitlab::app::diagnosis
