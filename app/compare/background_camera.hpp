#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "compare/compared_camera.hpp"
#include "core/task.hpp"

namespace orbitlab::app {

/// Stands in the window for a plug-in's camera, which may be slow or stuck. The real camera runs on
/// a thread of its own, just as in a replay, and this one shows where it was last seen.
class BackgroundCamera final : public Camera {
 public:
  using Job = std::function<void(ComparedCamera&)>;

  BackgroundCamera() = default;
  BackgroundCamera(const BackgroundCamera&) = delete;
  BackgroundCamera& operator=(const BackgroundCamera&) = delete;
  /// Drops the jobs that are left.
  ~BackgroundCamera() override;

  /// `make` runs on the thread. Until this is called, this camera only holds a view.
  void start(std::function<ComparedCamera()> make);
  /// Whatever a job throws is a breakdown, and the jobs after it are dropped.
  void post(Job job);
  /// Waits no later than `deadline` for the jobs, and then takes over what the real camera shows.
  void catch_up(std::chrono::steady_clock::time_point deadline);

  // These are as of the last `catch_up`.
  [[nodiscard]] std::uint64_t waiting_jobs() const;
  /// Nothing until the real camera has been made.
  [[nodiscard]] const std::optional<CameraStatus>& status() const { return seen_.status; }
  /// Empty while it works.
  [[nodiscard]] const std::string& breakdown() const { return seen_.breakdown; }
  /// Whether it has been behind for long enough to be noticed.
  [[nodiscard]] bool is_late() const;

  [[nodiscard]] View view() const override { return view_; }
  [[nodiscard]] View goal_view() const override { return goal_view_; }
  /// A plug-in does not tell its pivot, so only one that has not been started hands a pivot on.
  [[nodiscard]] std::optional<glm::dvec3> pivot() const override {
    return task_ ? std::nullopt : pivot_;
  }
  /// One that is behind asks for no frames, which would only put it further behind.
  [[nodiscard]] bool is_moving() const override { return seen_.is_moving && waiting_jobs() == 0; }
  /// It is shown until the real camera has done the jobs posted so far.
  bool set_view(const View& view) override;

 protected:
  void on_event(const Event& event) override {
    if (event.kind == EventKind::pivot) pivot_ = event.point;
  }

 private:
  struct Report {
    std::uint64_t done_jobs = 0;
    std::optional<CameraStatus> status{};
    bool is_moving = false;
    std::string breakdown{};
  };

  void work(const std::function<ComparedCamera()>& make);
  void publish(Report report);

  View view_;
  View goal_view_;
  std::optional<glm::dvec3> pivot_;
  Report seen_;
  std::uint64_t posted_jobs_ = 1;  ///< The first makes the camera.
  std::uint64_t jobs_until_view_ = 0;
  std::chrono::steady_clock::time_point last_abreast_ = std::chrono::steady_clock::now();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;          ///< Guarded by the lock.
  std::optional<Report> unseen_;  ///< Likewise.
  std::optional<Task<void>> task_;
};

}  // namespace orbitlab::app
