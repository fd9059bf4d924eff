#pragma once

#include <list>

#include "files/model.hpp"
#include "lab/setup_flags.hpp"
#include "lab/task.hpp"

namespace orbitlab::ui {

class Workbench;

/// The model on show, and the reading and writing of files off the drawing thread.
class Documents {
 public:
  Documents(Workbench& bench, const lab::SetupFlags& flags) : bench_(&bench), flags_(flags) {}

  /// Empty for the built-in scene.
  [[nodiscard]] const std::filesystem::path& model_path() const { return model_path_; }
  [[nodiscard]] const std::string& model_summary() const { return model_summary_; }

  /// A model, a trace or a log, by its name. Never a plug-in.
  void open(const std::filesystem::path& path);
  /// Without `frames_it` the cameras stay where they are.
  void open_model(const std::filesystem::path& path, bool frames_it = true);
  void show_model(const std::filesystem::path& path, const files::Model& model,
                  bool frames_it = true);
  void show_built_in();
  void set_world_up(const glm::dvec3& up);

  /// The selected camera's pose and metrics after each row of what was last played.
  void export_log(const std::filesystem::path& path);

  /// Of the cameras on stage, as `score --markdown` prints it.
  void export_scorecard(const std::filesystem::path& path);

  /// Finishes a job that is ready.
  void poll();
  [[nodiscard]] bool is_busy() const { return !jobs_.empty(); }
  /// What is being done, and how much of it. Nothing if there is no such job.
  [[nodiscard]] std::optional<std::pair<std::string, double>> progress() const;
  void cancel();

 private:
  /// A job's work returns the rest of it, which the drawing thread runs.
  using Task = lab::Task<std::function<void()>>;
  struct Job {
    Job(std::string text, std::function<std::function<void()>(const Task::Progress&)> work)
        : label(std::move(text)), task(std::move(work)) {}

    std::string label;
    Task task;
  };

  void open_trace(const std::filesystem::path& path);
  void forget_start_pose();
  void move_home(bool goes_there);

  Workbench* bench_;
  lab::SetupFlags flags_;
  std::filesystem::path model_path_;
  std::optional<Bounds> model_bounds_;
  std::string model_summary_;
  std::list<Job> jobs_;
};

}  // namespace orbitlab::ui
