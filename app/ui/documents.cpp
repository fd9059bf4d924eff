#include "ui/documents.hpp"

#include <fmt/format.h>

#include "lab/home.hpp"
#include "lab/playing.hpp"
#include "lab/replay.hpp"
#include "lab/score_text.hpp"
#include "lab/wording.hpp"
#include "ui/workbench.hpp"

namespace orbitlab::ui {

void Documents::open(const std::filesystem::path& path) {
  const std::string extension = detail::lowercase(path.extension().string());
  if (extension == ".so" || extension == ".dll" || extension == ".dylib") {
    throw Error(path.filename().string() +
                " was not loaded: a plug-in runs code, so it has to be named with --plugin");
  }
  cancel();
  if (files::is_model_path(path)) {
    forget_start_pose();
    open_model(path);
  } else {
    open_trace(path);
  }
}

void Documents::open_model(const std::filesystem::path& path, bool frames_it) {
  // The saved model stays in the settings while it is on its way.
  if (!frames_it) model_path_ = path;
  jobs_.emplace_back(
      "Opening " + path.filename().string(), [=, this](const Task::Progress& progress) {
        const auto model = std::make_shared<const files::Model>(files::load_model(path, progress));
        return [=, this] { show_model(path, *model, frames_it); };
      });
}

void Documents::open_trace(const std::filesystem::path& path) {
  const auto work = [path, this, registry = bench_->session.shelf().registry()](
                        const Task::Progress& progress) -> std::function<void()> {
    const auto trace = std::make_shared<const files::Trace>(files::read_trace(path));
    if (trace->is_log()) {
      return [=, this, diagnosis = lab::diagnose(*trace, registry, {.progress = progress})] {
        bench_->show_log(trace, diagnosis);
      };
    }
    return [=, this] {
      const lab::Script script = lab::Script::of_trace(trace, bench_->session.home());
      std::vector<Spec> recorded;
      bool can_follow = false;
      // Its events still play if it was recorded with a camera that is not here.
      bench_->notices.attempt([&] {
        recorded = lab::cameras_of(script, bench_->session.shelf());
        can_follow = true;
      });
      bench_->play(script, recorded, can_follow);
    };
  };
  jobs_.emplace_back("Reading " + path.filename().string(), work);
}

void Documents::show_model(const std::filesystem::path& path, const files::Model& model,
                           bool frames_it) {
  bench_->scene.show(model);
  ++bench_->scene_version;
  model_path_ = std::filesystem::absolute(path);
  model_bounds_ = model.bounds;
  const std::size_t triangles = model.triangle_indices.size() / 3;
  model_summary_ = triangles > 0 ? lab::count_text(triangles) + " triangles"
                                 : lab::count_text(model.point_indices.size()) + " points";
  move_home(frames_it);
  const Sphere sphere = sphere_around(model.bounds);
  if (sphere.radius > 0 && detail::largest_component(sphere.center) > 1e4 * sphere.radius) {
    bench_->notices.warn(
        "This model is far from the origin for its size. A camera in float will "
        "move in steps there: set its precision to f64.");
  }
}

void Documents::show_built_in() {
  cancel();
  bench_->scene.show_built_in();
  ++bench_->scene_version;
  model_path_.clear();
  model_bounds_.reset();
  model_summary_.clear();
  forget_start_pose();
  move_home(true);
}

void Documents::set_world_up(const glm::dvec3& up) {
  flags_.world_up = up;
  forget_start_pose();
  move_home(true);
}

/// The pose on the command line was meant for the first scene.
void Documents::forget_start_pose() {
  flags_ = {.viewport = flags_.viewport, .world_up = flags_.world_up, .fov_deg = flags_.fov_deg};
}

void Documents::move_home(bool goes_there) {
  bench_->session.set_home(lab::home_of(model_bounds_, flags_));
  if (goes_there) bench_->start_scene();
}

void Documents::export_log(const std::filesystem::path& path) {
  const lab::Player* player = bench_->session.player();
  if (player == nullptr) return;
  const Spec spec = bench_->selected().spec;
  const auto work =
      [=, this, script = player->script(),
       entry = bench_->session.shelf().registry().entry_of(spec)](const Task::Progress& progress) {
        lab::CameraShelf shelf;
        shelf.add(entry);
        lab::replay(script, shelf, {spec}, {.csv = path, .progress = progress});
        return [=, this] { bench_->notices.say("Saved " + path.string()); };
      };
  cancel();
  jobs_.emplace_back("Writing " + path.filename().string(), work);
}

void Documents::export_scorecard(const std::filesystem::path& path) {
  std::vector<std::pair<Spec, CameraFactory>> cameras;
  for (const Spec& spec : bench_->scored_specs())
    cameras.emplace_back(spec, bench_->session.shelf().registry().factory(spec));
  const auto work = [=, this, setup = bench_->session.home()](const Task::Progress& progress) {
    std::vector<lab::ScoredCamera> scored;
    for (const auto& [spec, factory] : cameras) {
      const double done = static_cast<double>(scored.size()) / static_cast<double>(cameras.size());
      scored.push_back(
          {spec, lab::run_probes(factory, setup, [&](double) { return progress(done); })});
    }
    return [=, this] {
      files::write_file(path, lab::score_markdown(probes(), scored));
      bench_->notices.say("Saved " + path.string());
    };
  };
  cancel();
  jobs_.emplace_back("Scoring", work);
}

void Documents::poll() {
  // The saved model never came: it was refused or cancelled, and the views of it mean nothing.
  if (jobs_.empty() && !model_bounds_ && !model_path_.empty()) show_built_in();
  const auto ready =
      std::ranges::find_if(jobs_, [](const Job& job) { return job.task.is_ready(); });
  if (ready == jobs_.end()) return;
  std::list<Job> done;
  done.splice(done.begin(), jobs_, ready);
  Task& task = done.front().task;
  if (!task.is_cancelled()) task.take()();
}

std::optional<std::pair<std::string, double>> Documents::progress() const {
  if (jobs_.empty() || jobs_.back().task.is_cancelled()) return std::nullopt;
  return std::pair(jobs_.back().label, jobs_.back().task.progress());
}

/// Without waiting: an importer may be slow to notice.
void Documents::cancel() {
  for (Job& job : jobs_) job.task.cancel();
}

}  // namespace orbitlab::ui
