#include "log/survey.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The eigenvector of the least eigenvalue, by power iteration on the adjugate.
glm::dvec3 least_axis_of(const glm::dmat3& m) {
  glm::dmat3 power(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
  for (int i = 0; i < 12; ++i) {
    const double trace = power[0][0] + power[1][1] + power[2][2];
    if (!(trace > 0)) return {0, 1, 0};
    power /= trace;
    power = power * power;
  }
  int longest = 0;
  for (int i = 1; i < 3; ++i) longest = power[i][i] > power[longest][longest] ? i : longest;
  return glm::normalize(power[longest]);
}

class Surveyor {
 public:
  explicit Surveyor(const Log& log) {
    survey_.has_pointer = log.trace().form().has_pointer;
    if (log.knows_viewport()) size_px_ = log.setup().viewport.size_px();
  }

  void take(const Event& event) {
    take_place(event);
    const glm::dvec2 moved_px = pointer_.follow(event);
    const bool moves = moved_px != glm::dvec2(0);
    if (event.kind == EventKind::press) moves_in_drag_ = 0;
    if (event.kind == EventKind::frame) ++frames_since_zoom_;
    if (event.kind == EventKind::wheel || (moves && pointer_.kind() != DragKind::rotate)) {
      const bool pans = moves && pointer_.kind() == DragKind::pan;
      (pans ? survey_.has_pans : survey_.has_zooms) = true;
      frames_since_zoom_ = 0;
      is_zooming_ = true;
    } else if (moves) {
      take_rotate_move(event.position_px, moved_px);
    }
  }

  void take(const Sighting& now) {
    if (survey_.sightings++ == 0) survey_.first = now;
    survey_.has_fixed_up = survey_.has_fixed_up && now.pose.up == survey_.first.pose.up;
    if (now.is_clear()) {
      const glm::dvec3 right = now.orientation * glm::dvec3(1, 0, 0);
      rights_ += glm::outerProduct(right, right);
      noise_sum_rad_ += now.noise_rad();
      ++clear_sightings_;
      const glm::dmat3 axes = glm::mat3_cast(now.orientation);
      survey_.inverse_tilt_rad =
          glm::max(survey_.inverse_tilt_rad, glm::abs(glm::dvec2(axes[1].x, axes[2].x)));
      survey_.furthest_rad =
          std::max(survey_.furthest_rad, glm::length(survey_.first.gap_rad(now.orientation)));
    }
    if (now.kind == Sighting::Kind::seen) {
      if (now.pose != survey_.last.pose) take_change(survey_.last, now);
      take_turn(survey_.last, now);
      take_distance(survey_.last, now);
    }
    survey_.last = now;
    moves_since_sighting_ = 0;
  }

  Survey finish() {
    const auto count = path_points_ + 1;
    const glm::dvec2 mean_px = path_sum_px_ / count;
    const glm::dmat2 spread = path_squares_ / count - glm::outerProduct(mean_px, mean_px);
    const double middle = (spread[0][0] + spread[1][1]) / 2;
    const double reach = std::hypot((spread[0][0] - spread[1][1]) / 2, spread[0][1]);
    if (middle > 0)
      survey_.curvedness = std::sqrt(std::max(middle - reach, 0.0) / (middle + reach));
    survey_.level_axis = least_axis_of(rights_);
    survey_.usual_noise_rad = noise_sum_rad_ / std::max(clear_sightings_, 1.0);
    survey_.distance_drift = std::expm1(log_drift_);
    survey_.coasts = survey_.has_pointer && coasting_turns_ >= 3;
    if (!survey_.has_pointer) survey_.jump_line.reset();
    return survey_;
  }

 private:
  void take_rotate_move(const glm::dvec2& at_px, const glm::dvec2& moved_px) {
    ++survey_.moves;
    ++moves_in_drag_;
    ++moves_since_sighting_;
    survey_.travel_px += glm::abs(moved_px);
    survey_.least_px = glm::min(survey_.least_px, at_px);
    survey_.most_px = glm::max(survey_.most_px, at_px);
    extend_path(moved_px);
  }

  void take_place(const Event& event) {
    if (is_degenerate(event)) return;
    const glm::dvec2& at_px = event.position_px;
    if (event.kind == EventKind::resize && at_px.x > 0 && at_px.y > 0) {
      survey_.has_resize = true;
      size_px_ = at_px;
    }
    if (event.kind != EventKind::press || !size_px_ || survey_.outside_press_px) return;
    if (glm::clamp(at_px, glm::dvec2(0), *size_px_) != at_px) survey_.outside_press_px = at_px;
  }

  void take_change(const Sighting& before, const Sighting& now) {
    ++survey_.changes;
    // A fixed up lies along the line of sight at a pole, and that is no mistake.
    if (now.across < 0.01 && now.pose.up != before.pose.up && survey_.changes_along_sight++ == 0) {
      survey_.first_line_along_sight = now.line;
    }
    const double swept_rad = glm::length(unit(now.pose.target - now.pose.eye) -
                                         unit(before.pose.target - before.pose.eye));
    const double moved = glm::length(now.pose.eye - before.pose.eye);
    survey_.swept_rad += swept_rad;
    if (moved < 0.05 * swept_rad * distance_of(now.pose)) survey_.swept_about_eye_rad += swept_rad;
  }

  void extend_path(const glm::dvec2& moved_px) {
    ++path_points_;
    path_px_ += moved_px;
    path_sum_px_ += path_px_;
    path_squares_ += glm::outerProduct(path_px_, path_px_);
  }

  void take_turn(const Sighting& before, const Sighting& now) {
    if (!before.is_clear() || !now.is_clear()) return;
    const glm::dvec3 turn = turn_between_rad(before.orientation, now.orientation);
    const double turn_rad = glm::length(turn);
    survey_.twisted_rad += std::abs(turn.z);
    // With no pointer, the turns themselves have to show whether the path curves.
    if (!survey_.has_pointer && turn_rad > 0) extend_path({turn.y, turn.x});
    const bool turns = turn_rad > 1e-9 + before.noise_rad() + now.noise_rad();
    survey_.turned_rad += turn_rad;
    uncounted_rad_ += turn_rad;
    if (uncounted_rad_ > 1e-9 + before.noise_rad() + now.noise_rad()) {
      ++survey_.turns;
      uncounted_rad_ = 0;
    }
    if (moves_since_sighting_ == 1 && moves_in_drag_ == 1 && !turns) survey_.starts_late = true;
    if (moves_since_sighting_ == 0 && turns) {
      ++coasting_turns_;
      const bool is_sudden = turn_rad > to_rad(2) && turn_rad > 10 * recent_turn_rad_;
      if (is_sudden && !had_moves_ && !survey_.jump_line) survey_.jump_line = now.line;
    }
    recent_turn_rad_ = std::max(turn_rad, recent_turn_rad_ / 2);
    had_moves_ = moves_since_sighting_ > 0;
  }

  /// A damped zoom goes on after its input, so it counts as over only once the distance rests.
  void take_distance(const Sighting& before, const Sighting& now) {
    constexpr std::size_t longest_tail_frames = 240;
    const double change = std::log(distance_of(now.pose) / distance_of(before.pose));
    if (!is_zooming_) {
      log_drift_ += change;
      survey_.distance_noise = std::max(survey_.distance_noise, 2 * now.sight_noise_rad);
    } else if (frames_since_zoom_ > longest_tail_frames ||
               (frames_since_zoom_ > frames_at_sighting_ && frames_at_sighting_ > 0 &&
                std::abs(change) <= now.sight_noise_rad + 1e-7)) {
      is_zooming_ = false;
      survey_.distance_noise += 20 * (now.sight_noise_rad + 1e-7);
    }
    frames_at_sighting_ = frames_since_zoom_;
  }

  Survey survey_;
  PointerTrack pointer_;
  glm::dmat3 rights_{0};
  std::optional<glm::dvec2> size_px_;
  double path_points_ = 0;
  glm::dvec2 path_px_{0};
  glm::dvec2 path_sum_px_{0};
  glm::dmat2 path_squares_{0};
  double log_drift_ = 0;
  double noise_sum_rad_ = 0;
  double clear_sightings_ = 0;
  double recent_turn_rad_ = 0;
  double uncounted_rad_ = 0;
  std::size_t coasting_turns_ = 0;
  std::size_t moves_in_drag_ = 0;
  std::size_t moves_since_sighting_ = 0;
  std::size_t frames_since_zoom_ = 0;
  std::size_t frames_at_sighting_ = 0;
  bool is_zooming_ = false;
  bool had_moves_ = false;
};

}  // namespace

glm::dvec2 PointerTrack::follow(const Event& event) {
  if (is_degenerate(event)) return glm::dvec2(0);
  if (event.kind == EventKind::press) {
    is_held_ = true;
    kind_ = event.drag;
    at_px_ = event.position_px;
  }
  if (event.kind == EventKind::release || event.kind == EventKind::cancel) is_held_ = false;
  if (event.kind != EventKind::move || !is_held_) return glm::dvec2(0);
  return event.position_px - std::exchange(at_px_, event.position_px);
}

bool Survey::is_too_short() const {
  constexpr std::size_t fewest_turns = 4;
  constexpr std::size_t fewest_moves = 8;
  return turns < fewest_turns || (has_pointer ? moves : turns) < fewest_moves ||
         turned_rad < to_rad(5);
}

Survey survey_of(const Log& log) {
  Surveyor surveyor(log);
  const auto take = [&](const auto& each) { surveyor.take(each); };
  log.walk({.on_event = take, .on_sighting = take});
  return surveyor.finish();
}

}  // namespace orbitlab::app::diagnosis
