#include "playback/fast_forward.hpp"

#include "compare/local_camera.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

/// A turn is short enough that a cancel is felt at once, and long enough that the lock costs
/// nothing. A plug-in may be a thousand times slower than a built-in camera, so it is timed.
constexpr std::chrono::duration<double> turn_time(0.01);
constexpr double fewest_turn_events = 64;
constexpr double most_turn_events = 1U << 15U;
/// How far one camera may get ahead of another, in turns of the slowest.
constexpr std::uint64_t most_lead_turns = 8;

/// One long drag, rather than many short ones, where the gesture allows it.
Gesture stretched(const Script& script, std::uint64_t events) {
  Spec spec = *script.gesture();
  const Viewport& viewport = script.setup().viewport;
  const auto moves = static_cast<double>(events);
  if (spec.find("events") != nullptr) spec.set("events", moves);
  if (spec.find("laps") != nullptr) {
    const auto lap_moves =
        static_cast<double>(Gesture(spec.set("laps", 1), viewport).event_count() - 2);
    spec.set("laps", std::ceil(moves / lap_moves));
  }
  return Gesture(spec, viewport);
}

/// Poses and camera rows are left out: each would start a new measurement.
const Event* repeatable_event(const Action& action) {
  const auto* event = std::get_if<Event>(&action);
  return event != nullptr && !is_view_command(event->kind) ? event : nullptr;
}

bool moves_the_pointer(Script script) {
  while (const Action* action = script.next()) {
    const Event* event = repeatable_event(*action);
    if (event != nullptr && (event->kind == EventKind::move || event->kind == EventKind::wheel)) {
      return true;
    }
  }
  return false;
}

/// Where one camera is in the script, which it gets over and over. Aligned, so that two cores never
/// fight over one cache line.
class alignas(128) RepeatedEvents {
 public:
  RepeatedEvents(const Script& script, std::optional<Gesture> gesture)
      : first_script_(script),
        script_(script),
        first_gesture_(gesture),
        gesture_(std::move(gesture)) {}

  /// Plays `events` more, and the frame after the last of them.
  void play(LocalCamera& camera, std::uint64_t events) {
    const Event* event = pending_ != nullptr ? pending_ : next();
    while (event->kind == EventKind::frame || events-- > 0) {
      camera.handle(*event);
      event = next();
    }
    pending_ = event;
  }

 private:
  const Event* next() {
    if (gesture_) [[likely]] {
      if (const Event* event = gesture_->next()) [[likely]]
        return event;
      gesture_ = first_gesture_;
      return gesture_->next();
    }
    while (true) {
      if (script_.is_at_end()) script_ = first_script_;
      if (const Event* event = repeatable_event(*script_.next())) return event;
    }
  }

  Script first_script_;
  Script script_;
  std::optional<Gesture> first_gesture_;
  std::optional<Gesture> gesture_;
  const Event* pending_ = nullptr;
};

}  // namespace

struct alignas(128) FastForward::Lane {
  std::unique_ptr<ComparedCamera> camera;
  /// Shared, since a camera in the background may finish its turn after a cancel.
  std::shared_ptr<RepeatedEvents> events;

  // These are guarded by the lock.
  CameraStatus status;
  std::uint64_t done_events = 0;
  std::uint64_t claimed_events = 0;
  double turn_events = fewest_turn_events;
};

FastForward::FastForward(ComparedCameras cameras, const Script& script, std::uint64_t events,
                         unsigned most_threads)
    : total_events_(events), goal_events_(events) {
  if (!moves_the_pointer(script)) throw Error(script.name() + " has no moves to repeat");
  std::optional<Gesture> gesture;
  if (script.gesture()) gesture = stretched(script, events);
  for (std::unique_ptr<ComparedCamera>& camera : cameras) {
    camera->expect_events(events);
    CameraStatus status = camera->status();
    lanes_.push_back(
        std::make_unique<Lane>(Lane{.camera = std::move(camera),
                                    .events = std::make_shared<RepeatedEvents>(script, gesture),
                                    .status = std::move(status)}));
  }
  const std::size_t threads = most_threads > 0 ? most_threads : core_count();
  while (workers_.size() < std::min(threads, lanes_.size())) {
    workers_.emplace_back([this](const auto& /*progress*/) { work(); });
  }
}

FastForward::~FastForward() { cancel(); }

std::uint64_t FastForward::done_events() const {
  const std::scoped_lock lock(mutex_);
  std::uint64_t least = goal_events_;
  for (const auto& lane : lanes_) least = std::min(least, lane->done_events);
  return least;
}

std::optional<double> FastForward::seconds_left() const {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  const std::uint64_t done = done_events();
  if (elapsed.count() < 1 || done == 0) return std::nullopt;
  return elapsed.count() * static_cast<double>(total_events_ - done) / static_cast<double>(done);
}

bool FastForward::is_done() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::all_of(lanes_,
                             [&](const auto& lane) { return lane->done_events == goal_events_; });
}

std::vector<CameraStatus> FastForward::statuses() const {
  const std::scoped_lock lock(mutex_);
  std::vector<CameraStatus> statuses;
  statuses.reserve(lanes_.size());
  for (const auto& lane : lanes_) statuses.push_back(lane->status);
  return statuses;
}

void FastForward::cancel() {
  const std::scoped_lock lock(mutex_);
  is_cancelled_ = true;
  goal_events_ = 0;
  for (const auto& lane : lanes_) goal_events_ = std::max(goal_events_, lane->claimed_events);
  lane_freed_.notify_all();
}

void FastForward::wait() {
  for (Task<void>& worker : workers_) worker.take();
  workers_.clear();
}

ComparedCameras FastForward::stop() {
  cancel();
  wait();
  ComparedCameras cameras;
  cameras.reserve(lanes_.size());
  for (const auto& lane : lanes_) cameras.push_back(std::move(lane->camera));
  return cameras;
}

std::uint64_t FastForward::turn_events() const {
  double fewest = most_turn_events;
  for (const auto& lane : lanes_) fewest = std::min(fewest, lane->turn_events);
  return static_cast<std::uint64_t>(fewest);
}

FastForward::Lane* FastForward::next_lane() {
  std::uint64_t least = goal_events_;
  Lane* chosen = nullptr;
  for (const auto& lane : lanes_) {
    least = std::min(least, lane->done_events);
    const bool is_free =
        lane->claimed_events == lane->done_events && lane->done_events < goal_events_;
    if (is_free && (chosen == nullptr || lane->done_events < chosen->done_events))
      chosen = lane.get();
  }
  const std::uint64_t furthest = least + most_lead_turns * turn_events();
  return chosen != nullptr && chosen->done_events < furthest ? chosen : nullptr;
}

void FastForward::work() noexcept {
  const auto is_claimed = [this](const auto& lane) { return lane->claimed_events == goal_events_; };
  std::unique_lock lock(mutex_);
  while (!std::ranges::all_of(lanes_, is_claimed)) {
    Lane* const lane = next_lane();
    if (lane == nullptr) {
      lane_freed_.wait(lock);
      continue;
    }
    const std::uint64_t events = std::min(turn_events(), goal_events_ - lane->done_events);
    lane->claimed_events += events;
    lock.unlock();
    const auto start = std::chrono::steady_clock::now();
    ComparedCamera& camera = *lane->camera;
    camera.run([events, script = lane->events](auto& real) { script->play(real, events); });
    do {
      camera.catch_up(std::chrono::steady_clock::now() + std::chrono::milliseconds(2));
    } while (camera.waiting_events() > 0 && !is_cancelled_);
    const double turns = (std::chrono::steady_clock::now() - start) / turn_time;
    CameraStatus status = camera.status();
    lock.lock();
    lane->turn_events = std::clamp(static_cast<double>(events) / std::max(turns, 1e-3),
                                   fewest_turn_events, most_turn_events);
    lane->status = std::move(status);
    lane->done_events += events;
    lane_freed_.notify_all();
  }
}

}  // namespace orbitlab::app
