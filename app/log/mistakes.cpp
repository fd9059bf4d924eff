#include "log/mistakes.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

bool leaves_target_behind(const Pose& from, const Pose& to) {
  const glm::dvec3 slide = to.eye - from.eye;
  const double distance = distance_of(from);
  const double length = glm::length(slide);
  const double sideways = glm::length(glm::cross(slide, basis_of(from).back));
  // A turn that runs on keeps the distance, and a zoom keeps the direction.
  const double added = distance_of(to) * distance_of(to) - distance * distance;
  return to.target == from.target && length > 0.02 * distance && sideways > 0.9 * length &&
         added > 0.5 * length * length;
}

/// How well the turns about the camera's up and right follow a pair of numbers, from 0 to 1.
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

}  // namespace

std::optional<std::size_t> stale_target_row(const Trace& trace) {
  if (trace.form().pose != PoseForm::look_at) return std::nullopt;
  std::optional<Pose> last;
  std::optional<Pose> at_press;
  std::size_t press_row = 0;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (pose && is_valid(*pose)) last = pose;
    if (event && is_move_or_frame(*event)) continue;
    const bool is_release = event && event->kind == EventKind::release;
    if (is_release && at_press && leaves_target_behind(*at_press, *last)) return press_row;
    const bool pans = event && event->kind == EventKind::press && event->drag == DragKind::pan;
    at_press = pans ? last : std::nullopt;
    press_row = row;
  }
  return std::nullopt;
}

std::optional<std::size_t> zoom_through_row(const Trace& trace) {
  std::optional<Pose> before;
  bool is_zooming = false;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    if (!event || is_view_command(event->kind)) is_zooming = false;
    if (event && event->kind == EventKind::wheel) is_zooming = true;
    if (event && event->kind == EventKind::press) is_zooming = event->drag == DragKind::zoom;
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    if (is_zooming && before) {
      // A reset may turn the camera round too, but does not leave it on the same line.
      const glm::dvec3 back = unit(before->eye - before->target);
      if (glm::dot(back, unit(pose->eye - pose->target)) < -0.99) return row;
    }
    before = pose;
  }
  return std::nullopt;
}

bool has_deltas_as_positions(const Log& log, const Survey& survey) {
  // A pointer that is in the window does not keep so near its corner, or pass beyond it.
  const glm::dvec2 middle_px = (survey.least_px + survey.most_px) / 2.0;
  const double reach_px = glm::length(survey.most_px - survey.least_px);
  if (survey.is_too_short() || glm::length(middle_px) > std::max(reach_px, 30.0)) return false;
  PointerTrack pointer;
  TurnCorrelation by_position;
  TurnCorrelation by_change;
  glm::dvec2 positions_px{0};
  glm::dvec2 changes_px{0};
  std::optional<Sighting> before;
  const auto on_event = [&](const Event& event) {
    changes_px += pointer.follow(event);
    if (event.kind == EventKind::move && pointer.is_held() && !is_degenerate(event)) {
      positions_px += event.position_px;
    }
  };
  const auto on_sighting = [&](const Sighting& now) {
    const bool rotates = pointer.is_held() && pointer.kind() == DragKind::rotate;
    if (before && rotates && now.kind == Sighting::Kind::seen) {
      if (positions_px == glm::dvec2(0)) return;
      const glm::dvec3 turn_rad = turn_between_rad(before->orientation, now.orientation);
      by_position.add(turn_rad, positions_px);
      by_change.add(turn_rad, changes_px);
    }
    before = now;
    positions_px = changes_px = glm::dvec2(0);
  };
  log.walk({.on_event = on_event, .on_sighting = on_sighting});
  return by_position.value() > std::max(0.5, 2 * by_change.value());
}

Trace with_deltas_summed(const Log& log) {
  Trace trace = log.trace();
  trace.form().has_deltas = true;
  const glm::dvec2 middle_px = log.setup().viewport.center_px();
  // A flip has taken each y from the height.
  const glm::dvec2 zero_px(0, trace.form().has_flipped_y ? log.setup().viewport.height_px : 0);
  glm::dvec2 at_px = middle_px;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    std::optional<Event> event = trace.event(row);
    if (!event || event->kind == EventKind::resize || is_degenerate(*event)) continue;
    if (event->kind == EventKind::press) at_px = middle_px;
    if (event->kind == EventKind::move) at_px += event->position_px - zero_px;
    event->position_px = at_px;
    trace.set_event(row, *event);
  }
  return trace;
}

std::optional<double> suspected_pixel_ratio(const Log& log, const Survey& survey) {
  if (!survey.has_resize || survey.is_too_short() || log.trace().form().has_deltas) {
    return std::nullopt;
  }
  const glm::dvec2 size_px = log.setup().viewport.size_px();
  const glm::dvec2 middle = (survey.least_px + survey.most_px) / 2.0 / size_px;
  const auto offset_at = [&](double ratio) { return glm::length(middle * ratio - 0.5); };
  const double ratio = std::ranges::min(std::array{1.0, 1.25, 1.5, 2.0, 3.0}, {}, offset_at);
  const bool keeps_inside = glm::all(glm::lessThan(survey.most_px * ratio, size_px));
  if (ratio == 1 || offset_at(ratio) > 0.15 || !keeps_inside) return std::nullopt;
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

Trace with_turns_inverted(const Trace& trace) {
  Trace inverted = trace;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    const glm::dquat turn = glm::conjugate(orientation_of(*pose));
    const glm::dvec3 target =
        trace.form().meeting == Meeting::unknown || trace.form().meeting == Meeting::ahead
            ? pose->target
            : glm::dvec3(0);
    inverted.set_pose(row, {.eye = target + turn * glm::dvec3(0, 0, distance_of(*pose)),
                            .target = target,
                            .up = turn * glm::dvec3(0, 1, 0)});
  }
  inverted.form().meeting = Meeting::unknown;
  return inverted;
}

}  // namespace orbitlab::app::diagnosis
