#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "compare/compared_camera.hpp"
#include "compare/stand_in_camera.hpp"
#include "core/task.hpp"

namespace orbitlab::app {

/// A plug-in's camera in the window, where it may be slow or stuck. The real camera is made and run
/// on a thread of its own, just as in a replay, so no call here waits for it or throws its errors.
/// What this one shows is as of the last `catch_up`.
class BackgroundCamera final : public ComparedCamera {
 public:
  BackgroundCamera(const CameraIdentity& identity, const Maker& make, const CameraFactory& factory);
  BackgroundCamera(const BackgroundCamera&) = delete;
  BackgroundCamera& operator=(const BackgroundCamera&) = delete;
  /// Drops the jobs that are left.
  ~BackgroundCamera() override;

  [[nodiscard]] CameraStatus status() const override;
  void handle(const Event& event) override;
  bool set_view(const View& view, double transition_s) override;
  void set_world(const World& world) override;
  void expect_events(std::uint64_t events) override;

  /// Whatever a job throws is a breakdown, and the jobs after it are dropped.
  void run(std::function<void(LocalCamera&)> job) override;
  void catch_up(std::chrono::steady_clock::time_point deadline) override;
  [[nodiscard]] std::uint64_t waiting_events() const override;
  [[nodiscard]] bool has_broken_down() const override { return !seen_.breakdown.empty(); }

 private:
  struct Report {
    std::uint64_t done_jobs = 0;
    std::optional<CameraStatus> status{};  ///< Nothing until the real camera has been made.
    bool is_moving = false;
    std::string breakdown{};
  };

  bool send_parameter(std::string_view key, double value) override;
  /// Call after changing the stand-in. A view that it was given is shown until the real camera has
  /// done the jobs that were posted so far.
  void note_set_view();
  [[nodiscard]] StandInCamera& stand_in();
  void work(LocalCamera& camera);
  void publish(Report report);

  Report seen_;
  std::uint64_t posted_jobs_ = 1;  ///< The first makes the camera.
  std::uint64_t jobs_until_view_ = 0;
  unsigned noted_set_views_ = 0;
  std::chrono::steady_clock::time_point last_abreast_ = std::chrono::steady_clock::now();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void(LocalCamera&)>> jobs_;  ///< Guarded by the lock.
  std::optional<Report> unseen_;                        ///< Likewise.
  std::optional<Task<void>> task_;
};

}  // namespace orbitlab::app
