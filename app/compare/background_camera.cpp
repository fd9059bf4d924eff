#include "compare/background_camera.hpp"

#include <fmt/format.h>

namespace orbitlab::app {

BackgroundCamera::~BackgroundCamera() {
  const std::scoped_lock lock(mutex_);
  if (task_) task_->cancel();
  changed_.notify_all();
}

void BackgroundCamera::start(std::function<ComparedCamera()> make) {
  task_.emplace([this, make = std::move(make)](const auto& /*progress*/) {
    try {
      work(make);
    } catch (const std::exception& error) {
      if (is_task_cancelled()) return;
      fmt::print(stderr, "orbitlab: {}\n", error.what());
      publish({.breakdown = error.what()});
    }
  });
}

void BackgroundCamera::post(Job job) {
  if (!breakdown().empty()) return;
  if (waiting_jobs() == 0) last_abreast_ = std::chrono::steady_clock::now();
  ++posted_jobs_;
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

void BackgroundCamera::catch_up(std::chrono::steady_clock::time_point deadline) {
  if (waiting_jobs() == 0) return;
  std::unique_lock lock(mutex_);
  changed_.wait_until(lock, deadline, [&] {
    return unseen_ && (unseen_->done_jobs == posted_jobs_ || !unseen_->breakdown.empty());
  });
  if (!unseen_) return;
  Report report = *std::exchange(unseen_, std::nullopt);
  lock.unlock();
  if (!report.status) report.status = std::move(seen_.status);
  seen_ = std::move(report);
  if (!seen_.status || seen_.done_jobs < jobs_until_view_) return;
  view_ = seen_.status->view;
  goal_view_ = seen_.status->goal_view;
}

std::uint64_t BackgroundCamera::waiting_jobs() const {
  return breakdown().empty() ? posted_jobs_ - seen_.done_jobs : 0;
}

bool BackgroundCamera::is_late() const {
  return waiting_jobs() > 0 &&
         std::chrono::steady_clock::now() - last_abreast_ > std::chrono::milliseconds(700);
}

bool BackgroundCamera::set_view(const View& view) {
  if (!is_valid(view)) return false;
  view_ = goal_view_ = view;
  jobs_until_view_ = posted_jobs_;
  return true;
}

void BackgroundCamera::work(const std::function<ComparedCamera()>& make) {
  using Clock = std::chrono::steady_clock;
  ComparedCamera camera = make();
  std::deque<Job> taken;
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
