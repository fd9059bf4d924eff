#pragma once

#include <list>
#include <optional>
#include <string>

#include "core/task.hpp"

namespace orbitlab::app::ui {

/// The reading and writing of files, off the drawing thread.
class Jobs {
 public:
  /// The end of a job, which the drawing thread runs.
  using Finish = std::function<void()>;
  using Progress = Task<Finish>::Progress;
  using Work = std::function<Finish(const Progress&)>;

  /// Cancels what is still being opened, which the user no longer wants.
  void open(std::string label, Work work);
  void save(std::string label, Work work);
  /// These do not wait: a model's reader may be slow to notice.
  void cancel_opening();
  void cancel();

  /// Finishes a job that is ready, and throws what it threw. A save that was cancelled is an Error.
  void poll();
  /// For the exit: waits for all that is being saved, and throws as `poll` does.
  void finish_saving();
  [[nodiscard]] bool is_busy() const { return !jobs_.empty(); }
  /// What is being done, and how much of it.
  [[nodiscard]] std::optional<std::pair<std::string, double>> progress() const;

 private:
  struct Job {
    Job(std::string text, bool opens, Work work)
        : label(std::move(text)), is_opening(opens), task(std::move(work)) {}

    std::string label;
    bool is_opening;
    Task<Finish> task;
  };

  std::list<Job> jobs_;
};

}  // namespace orbitlab::app::ui
