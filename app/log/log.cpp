#include "log/log.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

bool is_move_or_wheel(const Event& event) {
  return event.kind == EventKind::move || event.kind == EventKind::wheel;
}

}  // namespace

Log::Log(const Trace& trace, const SetupFlags& flags, ProgressMeter& progress)
    : trace_(&trace),
      progress_(&progress),
      precision_(measure_precision(trace)),
      end_row_(trace.size()),
      knows_viewport_(flags.viewport.has_value()),
      knows_world_up_(flags.world_up.has_value()) {
  if (!trace.is_log()) {
    throw Error(trace.name() +
                ": it has no poses to diagnose; a log also has the pose after each row: eye_x, "
                "eye_y and eye_z with target_* and up_*, with dir_* and up_*, or with qx, qy, qz "
                "and qw; a view matrix, m0 to m15; or a model's turn, model_qx to model_qw");
  }
  setup_.viewport = flags.viewport.value_or(setup_.viewport);
  const std::optional<Pose> start = read_rows_before_input();
  knows_start_ = start || flags.gives_pose();
  setup_.view.pose = start ? *start : first_valid_pose_after_input();
  cut_at_world_up_change();

  // The flags override the log, except that a `resize` row overrides the viewport flag.
  const Viewport viewport = setup_.viewport;
  setup_ = flags.over(setup_);
  setup_.viewport = viewport;
  setup_.world.up = unit(setup_.world.up);
  moves_only_on_frames_ = pose_changes_only_on_frames();
}

std::optional<Pose> Log::read_rows_before_input() {
  std::optional<Pose> start;
  for (; first_input_row_ < trace_->size(); ++first_input_row_) {
    // A log of poses alone has no input to wait for.
    if (start && !trace_->form().has_pointer) break;
    const Action action = trace_->action(first_input_row_);
    const auto* event = std::get_if<Event>(&action);
    if (event != nullptr && (is_move_or_wheel(*event) || is_view_command(event->kind))) break;
    if (event != nullptr && event->kind == EventKind::resize) {
      const Viewport size{.width_px = event->position_px.x, .height_px = event->position_px.y};
      if (!size.is_empty() && std::isfinite(size.width_px + size.height_px)) {
        setup_.viewport = size;
        knows_viewport_ = true;
      }
    }
    const auto* world_change = std::get_if<WorldChange>(&action);
    if (world_change != nullptr && is_valid(world_change->world)) {
      setup_.world = world_change->world;
      knows_world_up_ = true;
    }
    const auto* pose_change = std::get_if<PoseChange>(&action);
    if (pose_change != nullptr && pose_change->lens && is_valid(*pose_change->lens)) {
      setup_.view.lens = *pose_change->lens;
    }
    const std::optional<Pose> pose = trace_->observed_pose(first_input_row_);
    if (pose && is_valid(*pose) && (!start || pose_change != nullptr)) start = pose;
  }
  return start;
}

Pose Log::first_valid_pose_after_input() const {
  for (std::size_t row = first_input_row_; row < trace_->size(); ++row) {
    const std::optional<Pose> pose = trace_->observed_pose(row);
    if (pose && is_valid(*pose)) return *pose;
  }
  std::size_t first_posed_row = 0;
  while (!trace_->observed_pose(first_posed_row)) ++first_posed_row;
  throw Error(trace_->name() + ", line " + std::to_string(trace_->line(first_posed_row)) +
              ": neither this pose nor any later one is valid; a pose must be finite, with the "
              "eye off the target and an up that is not zero");
}

void Log::cut_at_world_up_change() {
  for (std::size_t row = first_input_row_; row < end_row_; ++row) {
    const Action action = trace_->action(row);
    const auto* change = std::get_if<WorldChange>(&action);
    if (change != nullptr && change->world.up != setup_.world.up) end_row_ = row;
  }
}

bool Log::pose_changes_only_on_frames() const {
  if (!trace_->has(EventKind::frame)) return false;
  constexpr std::size_t enough_changes = 2000;
  std::size_t changes = 0;
  bool has_moves_with_pose = false;
  std::optional<Pose> previous;
  for (std::size_t row = 0; row < end_row_ && changes < enough_changes; ++row) {
    const std::optional<Pose> pose = trace_->observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    const std::optional<Event> event = trace_->event(row);
    const bool is_move = event && event->kind == EventKind::move;
    has_moves_with_pose = has_moves_with_pose || is_move;
    if (previous && event && row >= first_input_row_ && *pose != *previous) {
      if (is_move) return false;
      ++changes;
    }
    previous = pose;
  }
  return changes > 0 && has_moves_with_pose;
}

Log Log::with_late_poses() const {
  Log copy = *this;
  copy.has_late_poses_ = true;
  return copy;
}

Log Log::with_trace(const Trace& corrected, const SetupFlags& flags) const {
  Log copy(corrected, flags, *progress_);
  copy.precision_ = precision_;
  return copy.cut_at(end_row_);
}

Log Log::with_world_up(const glm::dvec3& unit_up) const {
  Log copy = *this;
  copy.setup_.world.up = unit_up;
  copy.knows_world_up_ = true;
  return copy;
}

Log Log::cut_at(std::size_t row) const {
  Log copy = *this;
  copy.end_row_ = std::min(row, end_row_);
  return copy;
}

Log Log::with_all_poses() const {
  Log copy = *this;
  copy.moves_only_on_frames_ = false;
  return copy;
}

bool Log::starts_with_perpendicular_up() const {
  constexpr double max_cosine = 0.01;
  const Pose& start = setup_.view.pose;
  return std::abs(glm::dot(unit(start.up), unit(start.eye - start.target))) < max_cosine;
}

std::optional<std::size_t> Log::cut_line() const {
  if (end_row_ == trace_->size()) return std::nullopt;
  return trace_->line(end_row_);
}

Sample Log::make_sample(const Pose& pose, std::size_t row, Sample::Kind kind) const {
  // Printing moves each component by up to half its last digit, and so a vector by √3/2 of that.
  constexpr double max_error_digits = 0.87;
  const double position_size =
      std::max(largest_component(pose.eye), largest_component(pose.target));
  const double up_size = largest_component(pose.up);
  // In a look-at pose, the errors of the eye and of the target add up.
  const double direction_noise_rad = precision_.orientation_noise_rad.value_or(
      2 * max_error_digits * precision_.position.last_digit_at(position_size) / distance_of(pose));
  const bool has_printed_up =
      trace_->form().pose == PoseForm::direction || !precision_.orientation_noise_rad;
  const double up_noise_rad =
      has_printed_up ? max_error_digits * precision_.up.last_digit_at(up_size) / up_size
                     : direction_noise_rad;
  return {.kind = kind,
          .line = trace_->line(row),
          .pose = pose,
          .orientation = orientation_of(pose),
          .direction_noise_rad = direction_noise_rad,
          .up_noise_rad = up_noise_rad,
          .up_sine = glm::length(glm::cross(unit(pose.up), unit(pose.eye - pose.target)))};
}

void Log::visit(const LogVisitor& visitor) const {
  using Kind = Sample::Kind;
  constexpr std::size_t rows_between_cancel_checks = 1U << 15U;
  if (knows_start_) visitor.on_sample(make_sample(setup_.view.pose, 0, Kind::start));
  Kind next_kind = knows_start_ ? Kind::motion : Kind::start;
  const auto give_sample = [&](std::size_t row, Kind kind) {
    const std::optional<Pose> pose = trace_->observed_pose(row);
    if (row < first_input_row_ || !pose || !is_valid(*pose)) return;
    visitor.on_sample(make_sample(*pose, row, kind));
    next_kind = Kind::motion;
  };
  for (std::size_t row = 0; row < end_row_; ++row) {
    if (row % rows_between_cancel_checks == 0) progress_->check_for_cancel();
    if (visitor.is_done && visitor.is_done()) return;
    const Action action = trace_->action(row);
    if (std::holds_alternative<PoseChange>(action)) give_sample(row, Kind::pose_row);
    const auto* event = std::get_if<Event>(&action);
    if (event == nullptr) continue;
    if (has_late_poses_) give_sample(row, next_kind);
    visitor.on_event(*event);
    if (is_move_or_wheel(*event) && !trace_->has(EventKind::frame)) {
      visitor.on_event({.kind = EventKind::frame, .time_s = event->time_s});
    }
    if (is_view_command(event->kind)) next_kind = Kind::start;
    const bool is_out_of_date = moves_only_on_frames_ && event->kind != EventKind::frame;
    if (!has_late_poses_ && !is_out_of_date) give_sample(row, next_kind);
  }
}

}  // namespace orbitlab::app::diagnosis
