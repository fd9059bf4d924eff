#include "ui/state/jobs.hpp"

#include <algorithm>
#include <thread>

#include "orbitlab/error.hpp"

namespace orbitlab::app::ui {

void Jobs::open(std::string label, Work work) {
  cancel_opening();
  jobs_.emplace_back(std::move(label), true, std::move(work));
}

void Jobs::save(std::string label, Work work) {
  jobs_.emplace_back(std::move(label), false, std::move(work));
}

void Jobs::cancel_opening() {
  for (Job& job : jobs_) {
    if (job.is_opening) job.task.cancel();
  }
}

void Jobs::cancel() {
  for (Job& job : jobs_) job.task.cancel();
}

void Jobs::poll() {
  const auto ready =
      std::ranges::find_if(jobs_, [](const Job& job) { return job.task.is_ready(); });
  if (ready == jobs_.end()) return;
  std::list<Job> done;
  done.splice(done.begin(), jobs_, ready);
  Task<Finish>& task = done.front().task;
  if (!task.is_cancelled()) return task.take()();
  if (!done.front().is_opening) throw Error(done.front().label + " was cancelled");
}

void Jobs::finish_saving() {
  cancel_opening();
  for (; is_busy(); poll()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

std::optional<std::pair<std::string, double>> Jobs::progress() const {
  if (jobs_.empty() || jobs_.back().task.is_cancelled()) return std::nullopt;
  return std::pair(jobs_.back().label, jobs_.back().task.progress());
}

}  // namespace orbitlab::app::ui
