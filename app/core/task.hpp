#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <stdexcept>
#include <thread>

namespace orbitlab::app {

/// Thrown out of a long wait that finds its task cancelled.
class TaskCancelled : public std::runtime_error {
 public:
  TaskCancelled() : std::runtime_error("cancelled") {}
};

/// The flag of the task that this thread runs, if it runs one.
inline thread_local const std::atomic<bool>* this_tasks_cancel = nullptr;

/// For code that waits a long way down, where the task's `Progress` does not reach.
inline bool is_task_cancelled() { return this_tasks_cancel != nullptr && *this_tasks_cancel; }

/// Work on another thread, with progress and a cancel. Destroying it cancels and waits. The program
/// starts no thread in any other way.
template <class Result>
class Task {
 public:
  /// Gets the share that is done, and returns false once the task is cancelled.
  using Progress = std::function<bool(double)>;

  explicit Task(std::function<Result(const Progress&)> work)
      : result_(std::async(std::launch::async, [this, work = std::move(work)] {
          this_tasks_cancel = &is_cancelled_;
          return work([this](double share) {
            done_ = share;
            return !is_cancelled_;
          });
        })) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancel(); }

  [[nodiscard]] double progress() const { return done_; }
  [[nodiscard]] bool is_cancelled() const { return is_cancelled_; }
  [[nodiscard]] bool is_ready(std::chrono::milliseconds patience = {}) const {
    return result_.wait_for(patience) == std::future_status::ready;
  }
  void cancel() { is_cancelled_ = true; }
  /// Waits, and throws what the work threw. Once only.
  Result take() { return result_.get(); }

 private:
  std::atomic<double> done_ = 0;
  std::atomic<bool> is_cancelled_ = false;
  std::future<Result> result_;  ///< Last, so that its destructor waits while the others live.
};

inline std::size_t core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

}  // namespace orbitlab::app
