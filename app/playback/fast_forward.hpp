#pragma once

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>

#include "compare/compared_camera.hpp"
#include "core/task.hpp"
#include "playback/script.hpp"

namespace orbitlab::app {

/// Runs cameras through a script's events, over and over, on other threads. They keep abreast of
/// each other, and all stop at the same event, even when cancelled.
class FastForward {
 public:
  static constexpr std::uint64_t most_events = 100'000'000;

  /// Throws Error for a script that never moves the pointer. `most_threads` of 0 means one to a
  /// core.
  FastForward(ComparedCameras cameras, const Script& script, std::uint64_t events,
              unsigned most_threads = 0);
  FastForward(const FastForward&) = delete;
  FastForward& operator=(const FastForward&) = delete;
  ~FastForward();

  [[nodiscard]] std::uint64_t total_events() const { return total_events_; }
  /// Those that every camera has had.
  [[nodiscard]] std::uint64_t done_events() const;
  [[nodiscard]] bool is_done() const;
  /// At its speed so far. Nothing in its first second.
  [[nodiscard]] std::optional<double> seconds_left() const;
  /// A little behind, while it runs.
  [[nodiscard]] std::vector<CameraStatus> statuses() const;

  /// Waits until all the events have been run.
  void wait();
  /// Stops at once, and hands the cameras over. One in the background may still have to catch up.
  ComparedCameras stop();

 private:
  struct Lane;

  void cancel();
  /// The other workers would wait for ever for the lane of one that threw.
  void work() noexcept;
  /// Needs the lock.
  [[nodiscard]] std::uint64_t turn_events() const;
  /// The lane that is furthest behind, if it is free and may go on. Needs the lock.
  Lane* next_lane();

  std::uint64_t total_events_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  mutable std::mutex mutex_;
  std::condition_variable lane_freed_;
  std::uint64_t goal_events_;
  std::atomic<bool> is_cancelled_ = false;
  std::vector<std::unique_ptr<Lane>> lanes_;
  std::list<Task<void>> workers_;
};

}  // namespace orbitlab::app
