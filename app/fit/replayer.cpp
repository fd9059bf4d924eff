#include "fit/replayer.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <ranges>
#include <utility>

#include "core/helpers.hpp"
#include "log/drag_tracker.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The camera's pose. A plug-in may give an invalid one, which is replaced by an upside-down pose
/// that is unlikely to fit the log.
Pose valid_pose_of(const Camera& camera) {
  const Pose pose = camera.view().pose;
  return is_valid(pose) ? pose : Pose{.eye = {0, 0, -1}, .up = {0, -1, 0}};
}

void set_camera_pose(Camera& camera, const Pose& pose) {
  camera.set_view({.pose = pose, .lens = camera.view().lens});
}

/// Plays the rotate moves among `events` backward: the last first, each from its end to its start.
void drag_in_reverse(Camera& camera, std::span<const Event> events) {
  DragTracker drag;
  std::vector<std::pair<glm::dvec2, glm::dvec2>> moves_px;
  for (const Event& event : events) {
    const glm::dvec2 moved_px = drag.advance(event);
    if (moved_px == glm::dvec2(0) || drag.kind() != DragKind::rotate) continue;
    moves_px.emplace_back(event.position_px - moved_px, event.position_px);
  }
  for (const auto& [from_px, to_px] : std::views::reverse(moves_px)) {
    camera.handle(Event::press(DragKind::rotate, to_px));
    camera.handle(Event::move(from_px));
    camera.handle(Event::frame());
  }
}

/// Sends events to a camera: at their logged times or, if `time_per_move_s` is set, on the frame
/// clock that `Candidate` describes.
class EventSender {
 public:
  EventSender(Camera& camera, std::optional<double> time_per_move_s)
      : camera_(camera), time_per_move_s_(time_per_move_s) {}

  void send(const Event& event) {
    if (!time_per_move_s_) return camera_.handle(event);
    if (is_degenerate(event)) return;
    since_frame_s_ += logged_clock_.advance(event);
    if (event.kind == EventKind::frame) now_s_ += std::exchange(since_frame_s_, 0);
    camera_.handle(event.at(now_s_));
    if (drag_.advance(event) == glm::dvec2(0) || *time_per_move_s_ == 0) return;
    now_s_ += *time_per_move_s_;
    camera_.handle(Event::frame().at(now_s_));
  }

 private:
  Camera& camera_;
  std::optional<double> time_per_move_s_;
  DragTracker drag_;
  Clock logged_clock_;
  double since_frame_s_ = 0;
  double now_s_ = 0;
};

}  // namespace

Setup Replayer::start_setup(const Candidate& candidate) const {
  Setup setup = log_->setup();
  setup.viewport = candidate.viewport;
  setup.world.up = candidate.world_up;
  if (candidate.starts_with_world_up) setup.view.pose.up = candidate.world_up;
  if (excerpt_.checkpoints.empty()) return setup;
  const Checkpoint& first = excerpt_.checkpoints.front();
  if (first.events_before > 0 && first.sample.kind != Sample::Kind::pose_row) {
    setup.view.pose = solve_start_pose(candidate, setup);
  }
  return setup;
}

// For most cameras, dragging in reverse gives the answer. A fixed-point iteration then corrects it
// for the others: replay the input, and undo the turn that it made, starting from the first sample.
Pose Replayer::solve_start_pose(const Candidate& candidate, Setup setup) const {
  constexpr int max_iterations = 40;
  constexpr double converged_deg = 1e-8;
  const auto& [events_before, goal] = excerpt_.checkpoints.front();
  const std::span<const Event> events = std::span(excerpt_.events).first(events_before);
  Camera& reversed = cameras_->restarted(candidate, setup);
  drag_in_reverse(reversed, events);
  Pose& start = setup.view.pose;
  start = valid_pose_of(reversed);
  for (int i = 0; i < max_iterations; ++i) {
    Camera& camera = cameras_->restarted(candidate, setup);
    const glm::dquat from = orientation_of(valid_pose_of(camera));
    for (const Event& event : events) camera.handle(event);
    const glm::dquat to = orientation_of(valid_pose_of(camera));
    const glm::dquat undo = glm::normalize(candidate.prediction == StepPrediction::in_world_space
                                               ? from * glm::conjugate(to)
                                               : goal.orientation * glm::conjugate(to) * from *
                                                     glm::conjugate(goal.orientation));
    const Pose next{.eye = goal.pose.target + undo * (goal.pose.eye - goal.pose.target),
                    .target = goal.pose.target,
                    .up = undo * goal.pose.up};
    if (!is_valid(next) || angle_between_deg(basis_of(next), basis_of(start)) < converged_deg)
      break;
    start = next;
  }
  return start;
}

std::vector<ReplayedStep> Replayer::replay(const Candidate& candidate,
                                           bool sets_logged_poses) const {
  Camera& camera = cameras_->restarted(candidate, start_setup(candidate));
  EventSender sender(camera, candidate.time_per_move_s);
  std::vector<ReplayedStep> steps;
  steps.reserve(excerpt_.checkpoints.size());
  std::size_t next_event = 0;
  Pose from = valid_pose_of(camera);
  for (const auto& [events_before, sample] : excerpt_.checkpoints) {
    for (; next_event < events_before; ++next_event) sender.send(excerpt_.events[next_event]);
    if (sample.kind == Sample::Kind::pose_row) set_camera_pose(camera, sample.pose);
    steps.push_back({.from = from, .to = valid_pose_of(camera)});
    from = steps.back().to;
    if (sets_logged_poses && sample.shows_roll()) {
      set_camera_pose(camera, sample.pose);
      from = valid_pose_of(camera);
    }
  }
  return steps;
}

std::vector<double> Replayer::max_errors_deg(std::span<const Candidate> candidates,
                                             const Log& log) const {
  std::vector<std::unique_ptr<Camera>> cameras;
  for (const Candidate& candidate : candidates) {
    cameras.push_back(cameras_->make(candidate, start_setup(candidate)));
  }
  std::vector<double> errors_deg(candidates.size());
  const auto on_event = [&](const Event& event) {
    for (const auto& camera : cameras) camera->handle(event);
  };
  const auto on_sample = [&](const Sample& now) {
    for (std::size_t i = 0; i < cameras.size(); ++i) {
      if (now.kind == Sample::Kind::pose_row) set_camera_pose(*cameras[i], now.pose);
      // Only steps count: a camera that cannot roll levels a tilted pose as soon as it is set.
      if (!now.follows_previous()) continue;
      const glm::dvec3 error_rad = now.turn_to_rad(orientation_of(valid_pose_of(*cameras[i])));
      errors_deg[i] = std::max(errors_deg[i], to_deg(glm::length(error_rad)));
    }
  };
  log.visit({.on_event = on_event, .on_sample = on_sample});
  return errors_deg;
}

}  // namespace orbitlab::app::diagnosis
