#include "compare/background_camera.hpp"

#include <fmt/format.h>

#include "compare/local_camera.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app {

BackgroundCamera::BackgroundCamera(const CameraIdentity& identity, const Maker& make,
                                   const CameraFactory& factory)
    : ComparedCamera(identity, make(stand_in_factory())) {
  stand_in().drop_pivots();
  note_set_view();
  task_.emplace([this, identity, make, factory](const auto& /*progress*/) {
    try {
      LocalCamera camera(identity, make(factory));
      work(camera);
    } catch (const std::exception& error) {
      if (is_task_cancelled()) return;
      fmt::print(stderr, "orbitlab: {}\n", error.what());
      publish({.breakdown = error.what()});
    }
  });
}

BackgroundCamera::~BackgroundCamera() {
  const std::scoped_lock lock(mutex_);
  task_->cancel();
  changed_.notify_all();
}

StandInCamera& BackgroundCamera::stand_in() {
  // A MeasuredCamera hands out its camera only to be read, since it must keep its twin in step. A
  // stand-in has no twin.
  return const_cast<StandInCamera&>(static_cast<const StandInCamera&>(measured().camera()));
}

CameraStatus BackgroundCamera::status() const {
  constexpr std::chrono::milliseconds noticed_delay(700);
  CameraStatus status = seen_.status ? *seen_.status : measured_status();
  if (status.samples.empty()) status.samples.push_back(Sample::of(0, status.metrics));
  status.spec = choice().spec;
  status.name = choice().name;
  status.color_index = identity().color_index;
  status.view = measured().camera().view();
  status.goal_view = measured().camera().goal_view();
  status.breakdown = seen_.breakdown;
  if (has_broken_down()) status.metrics = {};
  status.is_late =
      waiting_events() > 0 && std::chrono::steady_clock::now() - last_abreast_ > noticed_delay;
  return status;
}

void BackgroundCamera::handle(const Event& event) {
  run([event](LocalCamera& real) { real.handle(event); });
  own_measured().handle(event);
  note_set_view();
}

bool BackgroundCamera::set_view(const View& view, double transition_s) {
  run([=](LocalCamera& real) { real.set_view(view, transition_s); });
  const bool is_taken = own_measured().set_view(view, transition_s);
  note_set_view();
  return is_taken;
}

void BackgroundCamera::set_world(const World& world) {
  run([=](LocalCamera& real) { real.set_world(world); });
  own_measured().set_world(world);
  note_set_view();
}

void BackgroundCamera::expect_events(std::uint64_t events) {
  // Each sample of a plug-in waits for two processes, which costs as much as a thousand events.
  run([=](LocalCamera& real) { real.expect_events(events, History::most_samples / 3); });
}

bool BackgroundCamera::send_parameter(std::string_view key, double value) {
  run([key = std::string(key), value](LocalCamera& real) {
    if (real.set_parameter(key, value)) return;
    throw Error(fmt::format("the plug-in refuses {}:{}={}", real.choice().spec.name(), key,
                            real.choice().spec.find(key)->text_of(value)));
  });
  return true;
}

void BackgroundCamera::note_set_view() {
  const unsigned count = stand_in().set_view_count();
  if (std::exchange(noted_set_views_, count) != count) jobs_until_view_ = posted_jobs_;
}

void BackgroundCamera::run(std::function<void(LocalCamera&)> job) {
  if (has_broken_down()) return;
  if (waiting_events() == 0) last_abreast_ = std::chrono::steady_clock::now();
  ++posted_jobs_;
  // One that is behind asks for no frames, which would only put it further behind.
  stand_in().set_moving(false);
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

void BackgroundCamera::catch_up(std::chrono::steady_clock::time_point deadline) {
  if (waiting_events() == 0) return;
  std::unique_lock lock(mutex_);
  changed_.wait_until(lock, deadline, [&] {
    return unseen_ && (unseen_->done_jobs == posted_jobs_ || !unseen_->breakdown.empty());
  });
  if (!unseen_) return;
  Report report = *std::exchange(unseen_, std::nullopt);
  lock.unlock();
  if (!report.status) report.status = std::move(seen_.status);
  seen_ = std::move(report);
  stand_in().set_moving(seen_.is_moving && waiting_events() == 0);
  if (!seen_.status || seen_.done_jobs < jobs_until_view_) return;
  stand_in().show(seen_.status->view, seen_.status->goal_view);
}

std::uint64_t BackgroundCamera::waiting_events() const {
  return has_broken_down() ? 0 : posted_jobs_ - seen_.done_jobs;
}

void BackgroundCamera::work(LocalCamera& camera) {
  using Clock = std::chrono::steady_clock;
  decltype(jobs_) taken;
  for (std::uint64_t done_jobs = 1; !is_task_cancelled();) {
    publish({.done_jobs = done_jobs,
             .status = camera.status(),
             .is_moving = camera.measured().camera().is_moving()});
    if (taken.empty()) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return !jobs_.empty() || is_task_cancelled(); });
      taken.swap(jobs_);
    }
    // A long queue is shown as it goes.
    const Clock::time_point next_report = Clock::now() + std::chrono::milliseconds(15);
    for (; !taken.empty() && Clock::now() < next_report; taken.pop_front(), ++done_jobs) {
      taken.front()(camera);
    }
  }
}

void BackgroundCamera::publish(Report report) {
  const std::scoped_lock lock(mutex_);
  if (!report.status && unseen_) {
    report.done_jobs = unseen_->done_jobs;
    report.status = std::move(unseen_->status);
  }
  unseen_ = std::move(report);
  changed_.notify_all();
}

}  // namespace orbitlab::app
