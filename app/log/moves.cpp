#include "log/moves.hpp"

#include <numbers>

#include "core/helpers.hpp"
#include "log/drag_tracker.hpp"

namespace orbitlab::app::diagnosis {
namespace {

class MoveCollector {
 public:
  void add(const Event& event) {
    if (is_degenerate(event) || event.kind == EventKind::frame) return;
    const glm::dvec2 moved_px = drag_.advance(event);
    if (event.kind == EventKind::press) {
      next_ = {
          .press_px = event.position_px, .is_first = true, .previous_drag_end_px = pointer_px_};
      pointer_px_ = event.position_px;
    }
    const bool drags = event.kind == EventKind::move && drag_.is_dragging() &&
                       (next_.is_first || moved_px != glm::dvec2(0));
    if (!drags && event.kind != EventKind::wheel) return;
    ++inputs_since_sample_;
    waits_for_turn_ = false;
    unsampled_.reset();
    if (!drags) return;
    next_.from_px = event.position_px - moved_px;
    pointer_px_ = next_.to_px = event.position_px;
    if (drag_.kind() == DragKind::rotate) unsampled_ = next_;
    next_.is_first = false;
  }

  /// Starts a Move if exactly one input came since the last sample. Its `after` then follows the
  /// samples until the pose changes, since a camera may apply a move only at the next frame.
  void add(const Sample& now) {
    if (unsampled_ && inputs_since_sample_ == 1 && now.follows_previous()) {
      moves_.emplace_back(*unsampled_).before = latest_;
      moves_.back().line = now.line;
      waits_for_turn_ = true;
    }
    waits_for_turn_ = waits_for_turn_ && now.follows_previous();
    if (waits_for_turn_) moves_.back().after = now;
    waits_for_turn_ = waits_for_turn_ && now.pose == latest_.pose;
    latest_ = now;
    inputs_since_sample_ = 0;
  }

  [[nodiscard]] std::vector<Move>& moves() { return moves_; }

 private:
  std::vector<Move> moves_;
  DragTracker drag_;
  Move next_;                             ///< What is known so far of the drag's next move.
  std::optional<Move> unsampled_;         ///< The latest input, if that was a rotate move.
  std::optional<glm::dvec2> pointer_px_;  ///< The pointer's latest place in any drag.
  Sample latest_;
  std::size_t inputs_since_sample_ = 0;
  bool waits_for_turn_ = false;  ///< The last of `moves_` may yet take effect, on a frame.
};

/// If `path` comes back to its start by way of a near circle: the area inside, positive for
/// clockwise on the screen. Otherwise 0.
double area_of_first_circle(std::span<const glm::dvec2> path) {
  constexpr double min_length_px = 150;
  constexpr double max_length_px = 2500;
  constexpr double max_gap_share = 0.05;
  constexpr double min_roundness = 0.85;  // 4π·area/length²: 1 for a circle, 0.79 for a square.
  double length_px = 0;
  double area = 0;
  for (std::size_t i = 1; i < path.size() && length_px < max_length_px; ++i) {
    const glm::dvec2 from = path[i - 1] - path.front();
    const glm::dvec2 to = path[i] - path.front();
    length_px += glm::distance(from, to);
    area += (from.x * to.y - from.y * to.x) / 2;
    if (length_px > min_length_px && glm::length(to) < max_gap_share * length_px &&
        4 * std::numbers::pi * std::abs(area) > min_roundness * length_px * length_px) {
      return area;
    }
  }
  return 0;
}

}  // namespace

double Move::turn_rad() const { return glm::length(before.turn_to_rad(after.orientation)); }

double Move::noise_rad() const {
  // Rounding the eye to float turns the view in proportion to |eye| / distance.
  const double eye_leverage = 1 + glm::length(after.pose.eye) / distance_of(after.pose);
  return before.noise_rad() + after.noise_rad() + std::ldexp(2 * eye_leverage, -float_bits);
}

std::vector<Move> single_moves_of(const Log& log) {
  MoveCollector collector;
  const auto add = [&](const auto& event_or_sample) { collector.add(event_or_sample); };
  const auto is_done = [&] { return collector.moves().size() > max_single_moves; };
  log.visit({.on_event = add, .on_sample = add, .is_done = is_done});
  std::vector<Move> moves = std::move(collector.moves());
  if (moves.size() > max_single_moves) moves.pop_back();  // Its `after` may not be final.
  return moves;
}

Circles circles_in(std::span<const Move> moves) {
  constexpr double spacing_px = 8;  // Smooths the stairs of a slow drag in whole pixels.
  std::vector<std::vector<glm::dvec2>> drags;
  for (const Move& move : moves) {
    if (drags.empty() || move.is_first) drags.push_back({move.from_px});
    if (glm::distance(drags.back().back(), move.to_px) >= spacing_px) {
      drags.back().push_back(move.to_px);
    }
  }
  Circles circles;
  for (const std::span<const glm::dvec2> drag : drags) {
    for (std::size_t start = 0; start < drag.size(); ++start) {
      const double area = area_of_first_circle(drag.subspan(start));
      if (area != 0) (area > 0 ? circles.clockwise : circles.counterclockwise) = true;
    }
  }
  return circles;
}

}  // namespace orbitlab::app::diagnosis
