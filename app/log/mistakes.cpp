#include "log/mistakes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/helpers.hpp"
#include "log/drag_tracker.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Whether the eye has moved as in a pan, while the target has stayed.
bool pans_without_target(const Pose& from, const Pose& to) {
  constexpr double min_share_of_distance = 0.02;
  constexpr double min_sideways_share = 0.9;
  const glm::dvec3 shift = to.eye - from.eye;
  const double length = glm::length(shift);
  const double distance = distance_of(from);
  // A damped zoom that is still running moves the eye along the line of sight.
  const bool is_sideways =
      glm::length(glm::cross(shift, basis_of(from).back)) > min_sideways_share * length;
  // A pan adds length² to the squared distance. A damped orbit that is still running adds nothing.
  const bool leaves_sphere =
      distance_of(to) * distance_of(to) - distance * distance > 0.5 * length * length;
  return to.target == from.target && length > min_share_of_distance * distance && is_sideways &&
         leaves_sphere;
}

/// The correlation of the camera's yaw and pitch with an input's x and y. It runs from 0 to 1,
/// since the sign of each axis is ignored.
class TurnCorrelation {
 public:
  void add(const glm::dvec3& turn_rad, const glm::dvec2& input) {
    products_ += glm::dvec2(turn_rad.y, turn_rad.x) * input;
    turn_squares_ += turn_rad.x * turn_rad.x + turn_rad.y * turn_rad.y;
    input_squares_ += glm::dot(input, input);
  }

  [[nodiscard]] double value() const {
    const double scale = std::sqrt(turn_squares_ * input_squares_);
    return scale > 0 ? (std::abs(products_.x) + std::abs(products_.y)) / scale : 0;
  }

 private:
  glm::dvec2 products_{0};
  double turn_squares_ = 0;
  double input_squares_ = 0;
};

/// Whether `x` and `y` scatter about 0, as deltas do and positions in a window do not.
bool pointer_stays_near_origin(const LogStats& stats) {
  constexpr double near_px = 30;
  const double extent_px = glm::length(stats.max_px - stats.min_px);
  return glm::length(stats.drag_center_px()) <= std::max(extent_px, near_px);
}

}  // namespace

std::optional<std::size_t> stale_target_row(const Trace& trace) {
  if (trace.form().pose != PoseForm::look_at) return std::nullopt;
  std::optional<Pose> latest;
  std::optional<Pose> pan_start;
  std::size_t press_row = 0;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (pose && is_valid(*pose)) latest = pose;
    if (event && is_move_or_frame(*event)) continue;
    const bool is_release = event && event->kind == EventKind::release;
    if (is_release && pan_start && pans_without_target(*pan_start, *latest)) return press_row;
    const bool starts_pan =
        event && event->kind == EventKind::press && event->drag == DragKind::pan;
    pan_start = starts_pan ? latest : std::nullopt;
    press_row = row;
  }
  return std::nullopt;
}

std::optional<std::size_t> zoom_through_row(const Trace& trace) {
  // A reset may also turn the camera round, but seldom by so nearly 180°.
  constexpr double reversed_cosine = -0.99;
  std::optional<Pose> previous;
  bool is_zooming = false;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    if (!event || is_view_command(event->kind)) is_zooming = false;
    if (event && event->kind == EventKind::wheel) is_zooming = true;
    if (event && event->kind == EventKind::press) is_zooming = event->drag == DragKind::zoom;
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    if (is_zooming && previous) {
      const glm::dvec3 previous_back = unit(previous->eye - previous->target);
      if (glm::dot(previous_back, unit(pose->eye - pose->target)) < reversed_cosine) return row;
    }
    previous = pose;
  }
  return std::nullopt;
}

// Tests which explains the turns better: `x` and `y` themselves, or their changes.
bool has_deltas_as_positions(const Log& log, const LogStats& stats) {
  constexpr double min_correlation = 0.5;
  if (stats.is_too_short() || !pointer_stays_near_origin(stats)) return false;
  DragTracker drag;
  TurnCorrelation with_values;
  TurnCorrelation with_changes;
  glm::dvec2 value_sum_px{0};  // Both sums are over the moves since `previous`.
  glm::dvec2 change_sum_px{0};
  std::optional<Sample> previous;
  const auto on_event = [&](const Event& event) {
    change_sum_px += drag.advance(event);
    if (event.kind == EventKind::move && drag.is_dragging() && !is_degenerate(event)) {
      value_sum_px += event.position_px;
    }
  };
  const auto on_sample = [&](const Sample& now) {
    const bool rotates = drag.is_dragging() && drag.kind() == DragKind::rotate;
    if (previous && rotates && now.follows_previous()) {
      if (value_sum_px == glm::dvec2(0)) return;
      const glm::dvec3 turn_rad = turn_between_rad(previous->orientation, now.orientation);
      with_values.add(turn_rad, value_sum_px);
      with_changes.add(turn_rad, change_sum_px);
    }
    previous = now;
    value_sum_px = change_sum_px = glm::dvec2(0);
  };
  log.visit({.on_event = on_event, .on_sample = on_sample});
  return with_values.value() > std::max(min_correlation, 2 * with_changes.value());
}

Trace with_deltas_summed(const Log& log) {
  Trace trace = log.trace();
  trace.form().has_deltas = true;
  const Viewport& viewport = log.setup().viewport;
  // With --pointer-y-up the reader has replaced each y by height - y, so height is subtracted.
  const glm::dvec2 zero_delta_px(0, trace.form().has_flipped_y ? viewport.height_px : 0);
  glm::dvec2 position_px = viewport.center_px();
  for (std::size_t row = 0; row < trace.size(); ++row) {
    std::optional<Event> event = trace.event(row);
    if (!event || event->kind == EventKind::resize || is_degenerate(*event)) continue;
    if (event->kind == EventKind::press) position_px = viewport.center_px();
    if (event->kind == EventKind::move) position_px += event->position_px - zero_delta_px;
    event->position_px = position_px;
    trace.set_event(row, *event);
  }
  return trace;
}

// People drag about the middle of the viewport, so this finds the ratio that puts the drags there.
std::optional<double> suspected_pixel_ratio(const Log& log, const LogStats& stats) {
  constexpr std::array common_ratios{1.0, 1.25, 1.5, 2.0, 3.0};
  constexpr double max_offset = 0.15;  // As a share of the viewport.
  if (!stats.has_resize || stats.is_too_short() || log.trace().form().has_deltas) {
    return std::nullopt;
  }
  const glm::dvec2 size_px = log.setup().viewport.size_px();
  const glm::dvec2 drag_center = stats.drag_center_px() / size_px;
  const auto offset_at = [&](double ratio) { return glm::length(drag_center * ratio - 0.5); };
  const double ratio = std::ranges::min(common_ratios, {}, offset_at);
  const bool stays_inside = glm::all(glm::lessThan(stats.max_px * ratio, size_px));
  if (ratio == 1 || offset_at(ratio) > max_offset || !stays_inside) return std::nullopt;
  return ratio;
}

Trace with_sizes_divided(const Trace& trace, double pixel_ratio) {
  Trace divided = trace;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    std::optional<Event> event = trace.event(row);
    if (!event || event->kind != EventKind::resize) continue;
    event->position_px /= pixel_ratio;
    divided.set_event(row, *event);
  }
  return divided;
}

Trace with_orientations_inverted(const Trace& trace) {
  // If the reader found no target ahead of the eye, the corrected camera orbits the origin.
  const bool has_target =
      trace.form().meeting == Meeting::unknown || trace.form().meeting == Meeting::ahead;
  Trace inverted = trace;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    const glm::dquat inverse = glm::conjugate(orientation_of(*pose));
    const glm::dvec3 target = has_target ? pose->target : glm::dvec3(0);
    inverted.set_pose(row, {.eye = target + inverse * glm::dvec3(0, 0, distance_of(*pose)),
                            .target = target,
                            .up = inverse * glm::dvec3(0, 1, 0)});
  }
  inverted.form().meeting = Meeting::unknown;
  return inverted;
}

}  // namespace orbitlab::app::diagnosis
