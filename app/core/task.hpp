#pragma once

#include <atomic>
#include <functional>
#include <future>

namespace orbitlab::app {

/// Work on another thread, with progress and a cancel. Destroying it cancels and waits.
template <class Result>
class Task {
 public:
  /// Gets the share that is done, and returns false once the task is cancelled.
  using Progress = std::function<bool(double)>;

  explicit Task(std::function<Result(const Progress&)> work)
      : result_(std::async(std::launch::async, [this, work = std::move(work)] {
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
  [[nodiscard]] bool is_ready() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  void cancel() { is_cancelled_ = true; }
  /// Waits, and throws what the work threw. Once only.
  Result take() { return result_.get(); }

 private:
  std::atomic<double> done_ = 0;
  std::atomic<bool> is_cancelled_ = false;
  std::future<Result> result_;  ///< Last, so that its destructor waits while the others live.
};

}  // namespace orbitlab::app
