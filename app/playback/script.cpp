#include "playback/script.hpp"

#include <fmt/format.h>

namespace orbitlab::app {

Script Script::of_gesture(const Spec& gesture, const Setup& setup, double wait_s) {
  Script script(gesture.text(), setup);
  script.gesture_spec_ = gesture;
  script.gesture_.emplace(gesture, setup.viewport);
  // A frame follows each event but the press and the release.
  script.length_ = 2 * script.gesture_->event_count() - 2 +
                   static_cast<std::uint64_t>(std::round(wait_s / default_frame_s));
  return script;
}

Script Script::of_trace(std::shared_ptr<const Trace> trace, const Setup& base,
                        const SetupFlags& flags) {
  Script script(trace->name(), base);
  script.length_ = trace->size();
  script.trace_ = std::move(trace);
  script.flags_ = flags;
  script.read_start();
  if (script.trace_->has(EventKind::travel) && !script.trace_->has(EventKind::frame)) {
    script.refuse_endless_travel();
    script.travel_frames_.emplace();
  }
  return script;
}

Script Script::of_actions(std::string name, std::vector<Action> actions, const Setup& setup) {
  Script script(std::move(name), setup);
  script.length_ = actions.size();
  script.actions_ = std::make_shared<const std::vector<Action>>(std::move(actions));
  return script;
}

Script Script::open(const std::string& input, const Setup& base, const SetupFlags& flags) {
  std::error_code ignored;
  // A colon ends a gesture's name, but on Windows it may also end a drive's.
  const bool has_drive = std::filesystem::path(input).has_root_name();
  const std::filesystem::path head = input.substr(0, input.find(':'));
  const bool is_file =
      std::filesystem::exists(input, ignored) && !std::filesystem::is_directory(input, ignored);
  if (is_file || has_drive || head.has_extension() || head.has_parent_path()) {
    return of_trace(std::make_shared<const Trace>(read_trace(input, flags.conventions())), base,
                    flags);
  }
  return of_gesture(parse_gesture(input), base);
}

void Script::read_start() {
  for (; start_rows_ < trace_->size(); ++start_rows_) {
    const Action action = trace_->action(start_rows_);
    const auto* event = std::get_if<Event>(&action);
    if (event != nullptr && event->kind != EventKind::resize) break;
    const auto* camera = std::get_if<CameraChange>(&action);
    if (camera != nullptr && camera->index == camera_rows_.size()) {
      camera_rows_.push_back(start_rows_);
    }
  }
  // The first row has the start pose. A log that leaves it blank until its first input will do too.
  for (std::size_t row = 0; row <= start_rows_ && row < trace_->size(); ++row) {
    const Action action = trace_->action(row);
    if (std::holds_alternative<PoseChange>(action)) break;
    const std::optional<Pose> pose = trace_->observed_pose(row);
    if (!pose) continue;
    if (!is_valid(*pose) && !flags_.gives_pose()) {
      throw Error(where_row(row) +
                  ": the start pose is not valid: it must be finite, with the eye "
                  "off the target and an up that is not zero");
    }
    if (is_valid(*pose)) setup_.view.pose = *pose;
    break;
  }
  setup_ = flags_.over(setup_);
}

void Script::refuse_endless_travel() const {
  TravelFrames frames;
  for (std::size_t row = 0; row < trace_->size(); ++row) {
    const std::optional<Event> event = trace_->event(row);
    if (frames.gap_s(event) > TravelFrames::longest_gap_s) {
      throw Error(where_row(row) +
                  ": it has travelled for over an hour since the row before. If its times are in "
                  "milliseconds, name that column time_ms");
    }
    if (event) frames.follow(*event);
  }
}

const Action* Script::next() {
  if (is_at_end()) return nullptr;
  if (owes_frame_) {
    owes_frame_ = false;
    action_ = Event{.kind = EventKind::frame, .time_s = std::get<Event>(action_).time_s};
    if (travel_frames_) travel_frames_->follow(std::get<Event>(action_));
    return &action_;
  }
  if (travel_frames_) {
    const std::optional<Event> event = trace_->event(position_);
    const std::optional<Event> frame = travel_frames_->frame_before(event);
    if (frame || event) travel_frames_->follow(frame ? *frame : *event);
    if (frame) return &(action_ = *frame);
  }
  if (trace_) {
    next_row();
  } else if (actions_) {
    action_ = (*actions_)[position_];
  } else {
    const Event* event = gesture_->next();
    action_ = event != nullptr ? *event : Event::frame();
  }
  ++position_;
  return &action_;
}

void Script::next_row() {
  action_ = trace_->action(position_);
  if (const auto* event = std::get_if<Event>(&action_)) {
    using enum EventKind;
    const EventKind kind = event->kind;
    owes_frame_ = !trace_->has(EventKind::frame) &&
                  (kind == move || kind == wheel || kind == travel || kind == translate);
  }
  if (position_ >= start_rows_) return;
  if (auto* change = std::get_if<PoseChange>(&action_)) {
    Pose& pose = change->pose;
    pose = {.eye = flags_.eye.value_or(pose.eye),
            .target = flags_.target.value_or(pose.target),
            .up = flags_.up.value_or(pose.up)};
    if (change->lens) change->lens->fov_deg = flags_.fov_deg.value_or(change->lens->fov_deg);
  } else if (auto* world = std::get_if<WorldChange>(&action_)) {
    world->world = {.up = flags_.world_up.value_or(world->world.up),
                    .scene_radius = flags_.scene_radius.value_or(world->world.scene_radius)};
  } else if (auto* camera = std::get_if<CameraChange>(&action_)) {
    if (flags_.gives_pose() || flags_.fov_deg) camera->state.reset();
  }
}

std::optional<Pose> Script::observed_pose() const {
  return trace_ && position_ > 0 ? trace_->observed_pose(position_ - 1) : std::nullopt;
}

std::string Script::where() const {
  return trace_ && position_ > 0 ? where_row(position_ - 1) : name_;
}

Setup Script::opening() const {
  Setup setup = setup_;
  for (std::size_t row = 0; row < start_rows_; ++row) {
    const Action action = trace_->action(row);
    if (const auto* world = std::get_if<WorldChange>(&action)) setup.world = world->world;
    if (const auto* pose = std::get_if<PoseChange>(&action)) setup.view.pose = pose->pose;
  }
  return is_valid(setup.view) && is_valid(setup.world) ? setup : setup_;
}

std::vector<NamedSpec> Script::cameras(CameraCatalog& catalog) const {
  std::vector<NamedSpec> choices;
  for (const std::size_t row : camera_rows_) {
    const auto change = std::get<CameraChange>(trace_->action(row));
    try {
      choices.push_back({catalog.parse(change.spec), tidy_name(change.name)});
    } catch (const Error& error) {
      throw Error(where_row(row) + ": " + error.what());
    }
  }
  return choices;
}

std::string Script::where_row(std::size_t row) const {
  return fmt::format("{}, line {}", name_, trace_->line(row));
}

}  // namespace orbitlab::app
