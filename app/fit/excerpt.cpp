#include "fit/excerpt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/helpers.hpp"
#include "log/drag_tracker.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// How far the camera has moved: its turn in radians, plus its zoom and its pan as shares of the
/// distance to the target.
double motion_between(const Sample& from, const Sample& to) {
  const double distance = distance_of(from.pose);
  return glm::length(to.turn_to_rad(from.orientation)) +
         std::abs(distance_of(to.pose) / distance - 1) +
         glm::length(to.pose.target - from.pose.target) / distance;
}

/// The `motion_between` two checkpoints, for an excerpt of `rotate_moves` moves.
double checkpoint_spacing(const Log& log, const LogStats& stats, std::size_t rotate_moves) {
  constexpr double signal_to_noise = 100;
  constexpr double min_wanted_rad = 0.04;
  constexpr double max_wanted_rad = 0.15;
  const double storage_noise_rad =
      std::ldexp(1.0, -log.precision().stored_bits.value_or(float_bits));
  const double wanted_rad = std::clamp(signal_to_noise * (stats.mean_noise_rad + storage_noise_rad),
                                       min_wanted_rad, max_wanted_rad);
  // Adjust that spacing so that the excerpt gets from 40 to 500 checkpoints.
  constexpr double min_checkpoints = 40;
  constexpr double max_checkpoints = 500;
  constexpr double max_spacing_rad = 0.3;
  const double share_of_log = std::min(
      1.0, static_cast<double>(rotate_moves) / static_cast<double>(stats.rotate_moves + 1));
  const double turn_rad = stats.total_turn_rad * share_of_log;
  return std::min(std::clamp(wanted_rad, turn_rad / max_checkpoints, turn_rad / min_checkpoints),
                  max_spacing_rad);
}

double rms_step_rad_of(const std::vector<Checkpoint>& checkpoints) {
  double squares = 0;
  double steps = 0;
  for (std::size_t i = 1; i < checkpoints.size(); ++i) {
    const Sample& now = checkpoints[i].sample;
    if (!now.follows_previous()) continue;
    const glm::dvec3 turn_rad = now.turn_to_rad(checkpoints[i - 1].sample.orientation);
    squares += glm::dot(turn_rad, turn_rad);
    ++steps;
  }
  return squares > 0 ? std::sqrt(squares / steps) : 0;
}

class ExcerptBuilder {
 public:
  ExcerptBuilder(const Log& log, const LogStats& stats, std::size_t rotate_moves)
      : wanted_moves_(rotate_moves),
        wanted_path_px_(glm::min(stats.path_length_px / 2.0, enough_path_px)),
        spacing_(checkpoint_spacing(log, stats, rotate_moves)) {
    constexpr double float_noise_rad = 0x1p-21;  // Four times float's epsilon.
    excerpt_.noise_rad = stats.mean_noise_rad + float_noise_rad;
  }

  void add(const Event& event) {
    constexpr std::size_t max_idle_samples = 60;
    const glm::dvec2 moved_px = drag_.advance(event);
    const bool moves = moved_px != glm::dvec2(0);
    has_input_since_sample_ = has_input_since_sample_ || moves || !is_move_or_frame(event);
    // Skip the frames of an idle program, which could fill the excerpt.
    if (!has_input_since_sample_ && idle_samples_ > max_idle_samples) return;
    excerpt_.events.push_back(event);
    if (moves && drag_.kind() == DragKind::rotate) {
      ++excerpt_.rotate_moves;
      path_px_ += glm::abs(moved_px);
    }
  }

  void add(const Sample& now) {
    const bool is_still = now.follows_previous() && now.pose == latest_.sample.pose;
    idle_samples_ = is_still && !has_input_since_sample_ ? idle_samples_ + 1 : 0;
    has_input_since_sample_ = false;
    // A jump gets a checkpoint on each side.
    if (!now.follows_previous()) keep_latest();
    if (now.follows_previous() && !is_still)
      motion_since_checkpoint_ += motion_between(latest_.sample, now);
    latest_ = {.events_before = excerpt_.events.size(), .sample = now};
    is_latest_kept_ = false;
    if (!now.follows_previous() || (motion_since_checkpoint_ > spacing_ && now.shows_roll()))
      keep_latest();
  }

  [[nodiscard]] bool is_done() const {
    constexpr std::size_t min_checkpoints = 11;
    constexpr std::size_t enough_events_per_move = 20;
    constexpr std::size_t max_events_per_move = 50;
    const std::size_t events = excerpt_.events.size();
    if (events > max_events_per_move * wanted_moves_) return true;
    if (excerpt_.checkpoints.size() < min_checkpoints) return false;
    const bool covers_both_axes = glm::all(glm::greaterThanEqual(path_px_, wanted_path_px_));
    return (excerpt_.rotate_moves >= wanted_moves_ && covers_both_axes) ||
           events > enough_events_per_move * wanted_moves_;
  }

  Excerpt finish() {
    keep_latest();
    const std::vector<Checkpoint>& checkpoints = excerpt_.checkpoints;
    excerpt_.events.resize(checkpoints.empty() ? 0 : checkpoints.back().events_before);
    excerpt_.rms_step_rad = rms_step_rad_of(checkpoints);
    return std::move(excerpt_);
  }

 private:
  static constexpr double enough_path_px = 150;

  void keep_latest() {
    if (!is_latest_kept_) excerpt_.checkpoints.push_back(latest_);
    is_latest_kept_ = true;
    motion_since_checkpoint_ = 0;
  }

  Excerpt excerpt_;
  std::size_t wanted_moves_;
  glm::dvec2 wanted_path_px_;
  double spacing_;
  DragTracker drag_;
  glm::dvec2 path_px_{0};  ///< The sums of |dx| and of |dy| in rotate drags.
  Checkpoint latest_;      ///< The latest sample, which may yet be kept.
  bool is_latest_kept_ = true;
  double motion_since_checkpoint_ = 0;
  bool has_input_since_sample_ = false;
  std::size_t idle_samples_ = 0;
};

}  // namespace

Excerpt make_excerpt(const Log& log, const LogStats& stats, std::size_t rotate_moves) {
  ExcerptBuilder builder(log, stats, rotate_moves);
  const auto add = [&](const auto& event_or_sample) { builder.add(event_or_sample); };
  log.visit({.on_event = add, .on_sample = add, .is_done = [&] { return builder.is_done(); }});
  Excerpt excerpt = builder.finish();
  excerpt.share_of_log =
      static_cast<double>(excerpt.rotate_moves + 1) / static_cast<double>(stats.rotate_moves + 1);
  return excerpt;
}

}  // namespace orbitlab::app::diagnosis
