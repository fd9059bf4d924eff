#include "log/log.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

bool is_pointer_motion(const Event& event) {
  return event.kind == EventKind::move || event.kind == EventKind::wheel;
}

}  // namespace

glm::dquat orientation_of(const Pose& pose) {
  const Basis basis = basis_of(pose);
  return glm::quat_cast(glm::dmat3(basis.right, basis.up, basis.back));
}

glm::dvec3 turn_between_rad(const glm::dquat& from, const glm::dquat& to) {
  const glm::dquat turn = glm::conjugate(from) * to;
  const glm::dvec3 axis = glm::dvec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -1.0 : 1.0);
  const double sine = glm::length(axis);
  return sine > 0 ? axis * (2 * std::atan2(sine, std::abs(turn.w)) / sine) : glm::dvec3(0);
}

glm::dvec3 Sighting::gap_rad(const glm::dquat& other) const {
  if (is_clear()) return turn_between_rad(orientation, other);
  // Split off the twist about the line of sight. A float camera blurs it as digits do.
  const glm::dquat turn = glm::conjugate(orientation) * other;
  const double twist_rad = wrapped_rad(2 * std::atan2(turn.z, turn.w));
  const double float_rad = 0x1p-23 * glm::length(pose.eye) / distance_of(pose);
  const double open_rad = 2 * (noise_rad() + float_rad / std::max(across, 1e-12));
  const double forgiven_rad = open_rad > 1 ? twist_rad : std::clamp(twist_rad, -open_rad, open_rad);
  return turn_between_rad(orientation, other * glm::angleAxis(-forgiven_rad, glm::dvec3(0, 0, 1)));
}

Log::Log(const Trace& trace, const SetupFlags& flags, ProgressMeter& progress)
    : trace_(&trace), progress_(&progress), digits_(digits_of(trace)), end_row_(trace.size()) {
  if (!trace.is_log()) {
    throw Error(trace.name() +
                ": it has no poses to diagnose; a log also has the pose after each row: eye_x, "
                "eye_y and eye_z with target_* and up_*, with dir_* and up_*, or with qx, qy, qz "
                "and qw; a view matrix, m0 to m15; or a model's turn, model_qx to model_qw");
  }
  read_start(flags);
  read_timing();
}

void Log::read_start(const SetupFlags& flags) {
  setup_.viewport = flags.viewport.value_or(setup_.viewport);
  knows_viewport_ = flags.viewport.has_value();
  knows_world_up_ = flags.world_up.has_value();
  std::optional<Pose> start;
  for (; first_input_row_ < trace_->size(); ++first_input_row_) {
    if (start && !trace_->form().has_pointer) break;
    const Action action = trace_->action(first_input_row_);
    const auto* event = std::get_if<Event>(&action);
    if (event != nullptr && (is_pointer_motion(*event) || is_view_command(event->kind))) break;
    if (event != nullptr && event->kind == EventKind::resize) {
      const Viewport size{.width_px = event->position_px.x, .height_px = event->position_px.y};
      if (!size.is_empty() && std::isfinite(size.width_px + size.height_px)) setup_.viewport = size;
      knows_viewport_ = true;
    }
    const auto* world = std::get_if<WorldChange>(&action);
    if (world != nullptr && is_valid(world->world)) {
      setup_.world = world->world;
      knows_world_up_ = true;
    }
    const auto* change = std::get_if<PoseChange>(&action);
    if (change != nullptr && change->lens && is_valid(*change->lens))
      setup_.view.lens = *change->lens;
    const std::optional<Pose> pose = trace_->observed_pose(first_input_row_);
    if (pose && is_valid(*pose) && (!start || change != nullptr)) start = pose;
  }
  knows_start_ = start || flags.gives_pose();
  for (std::size_t row = first_input_row_; !start && row < trace_->size(); ++row) {
    const std::optional<Pose> pose = trace_->observed_pose(row);
    if (pose && is_valid(*pose)) start = pose;
  }
  if (!start) {
    std::size_t row = 0;
    while (!trace_->observed_pose(row)) ++row;
    throw Error(trace_->name() + ", line " + std::to_string(trace_->line(row)) +
                ": neither this pose nor any later one is valid; a pose must be finite, with the "
                "eye off the target and an up that is not zero");
  }
  const World logged_world = setup_.world;
  const Viewport logged_viewport = setup_.viewport;
  setup_.view.pose = *start;
  setup_ = flags.over(setup_);
  setup_.viewport = logged_viewport;
  setup_.world.up = unit(setup_.world.up);
  for (std::size_t row = first_input_row_; row < end_row_; ++row) {
    const Action action = trace_->action(row);
    const auto* change = std::get_if<WorldChange>(&action);
    if (change != nullptr && change->world.up != logged_world.up) end_row_ = row;
  }
}

void Log::read_timing() {
  if (!trace_->has_frames()) return;
  constexpr std::size_t enough_changes = 2000;
  std::size_t changes = 0;
  bool has_posed_moves = false;
  std::optional<Pose> before;
  for (std::size_t row = 0; row < end_row_ && changes < enough_changes; ++row) {
    const std::optional<Pose> pose = trace_->observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    const Action action = trace_->action(row);
    const auto* event = std::get_if<Event>(&action);
    has_posed_moves = has_posed_moves || (event != nullptr && event->kind == EventKind::move);
    if (before && event != nullptr && row >= first_input_row_ && *pose != *before) {
      if (event->kind == EventKind::move) return;
      ++changes;
    }
    before = pose;
  }
  moves_on_frames_ = changes > 0 && has_posed_moves;
}

Log Log::with_late_poses() const {
  Log late = *this;
  late.has_late_poses_ = true;
  return late;
}

Log Log::with_trace(const Trace& mended, const SetupFlags& flags) const {
  Log other(mended, flags, *progress_);
  other.digits_ = digits_;
  return other.ending_at(end_row_);
}

Log Log::ending_at(std::size_t row) const {
  Log part = *this;
  part.end_row_ = std::min(row, end_row_);
  return part;
}

Log Log::with_stale_poses() const {
  Log whole = *this;
  whole.moves_on_frames_ = false;
  return whole;
}

bool Log::may_hide_stored_up() const {
  const Pose& start = setup_.view.pose;
  return std::abs(glm::dot(unit(start.up), unit(start.eye - start.target))) < 0.01;
}

std::optional<std::size_t> Log::cut_line() const {
  if (end_row_ == trace_->size()) return std::nullopt;
  return trace_->line(end_row_);
}

Sighting Log::sighting_of(const Pose& pose, std::size_t row, Sighting::Kind kind) const {
  constexpr double half_diagonal = 0.87;  // Of a cube of one step.
  const double size = std::max(largest_component(pose.eye), largest_component(pose.target));
  const double up_size = largest_component(pose.up);
  const glm::dvec3 back = unit(pose.eye - pose.target);
  const double sight_noise_rad = digits_.turn_noise_rad.value_or(
      2 * half_diagonal * digits_.position.step_at(size) / distance_of(pose));
  const bool has_printed_up = trace_->form().pose == PoseForm::direction || !digits_.turn_noise_rad;
  return {.kind = kind,
          .line = trace_->line(row),
          .pose = pose,
          .orientation = orientation_of(pose),
          .sight_noise_rad = sight_noise_rad,
          .up_noise_rad = has_printed_up ? half_diagonal * digits_.up.step_at(up_size) / up_size
                                         : sight_noise_rad,
          .across = glm::length(glm::cross(unit(pose.up), back))};
}

void Log::walk(const LogVisitor& visitor) const {
  using Kind = Sighting::Kind;
  constexpr std::size_t rows_between_checks = 1U << 15U;
  if (knows_start_) visitor.on_sighting(sighting_of(setup_.view.pose, 0, Kind::first));
  Kind next_kind = knows_start_ ? Kind::seen : Kind::first;
  const auto sight = [&](std::size_t row) {
    const std::optional<Pose> pose = trace_->observed_pose(row);
    if (row < first_input_row_ || !pose || !is_valid(*pose)) return;
    visitor.on_sighting(sighting_of(*pose, row, std::exchange(next_kind, Kind::seen)));
  };
  for (std::size_t row = 0; row < end_row_; ++row) {
    if (row % rows_between_checks == 0) progress_->check_for_cancel();
    if (visitor.has_enough && visitor.has_enough()) return;
    const Action action = trace_->action(row);
    if (std::holds_alternative<PoseChange>(action)) {
      const Kind kind = std::exchange(next_kind, Kind::placed);
      sight(row);
      if (next_kind == Kind::placed) next_kind = kind;
    }
    const auto* event = std::get_if<Event>(&action);
    if (event == nullptr) continue;
    if (has_late_poses_) sight(row);
    visitor.on_event(*event);
    if (is_pointer_motion(*event) && !trace_->has_frames()) {
      visitor.on_event({.kind = EventKind::frame, .time_s = event->time_s});
    }
    if (is_view_command(event->kind)) next_kind = Kind::first;
    if (!has_late_poses_ && (!moves_on_frames_ || event->kind == EventKind::frame)) sight(row);
  }
}

}  // namespace orbitlab::app::diagnosis
