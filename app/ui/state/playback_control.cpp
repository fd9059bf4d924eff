#include "ui/state/playback_control.hpp"

#include <fmt/format.h>

#include "core/output_file.hpp"
#include "diagnosis/log_view.hpp"
#include "playback/probe_trace.hpp"

namespace orbitlab::app::ui {
namespace {

bool has_same_size(const World& a, const World& b) {
  return std::abs(a.scene_radius / b.scene_radius - 1) < 1e-3;
}

}  // namespace

const Experiment* PlaybackControl::experiment() const {
  const Player* player = session_->player();
  if (experiment_ == nullptr || player == nullptr || !player->is_attached()) return nullptr;
  const auto text_of = [](const CameraStatus& camera) { return camera.spec.text(); };
  return std::ranges::equal(editor_->shown().all, experiment_->cameras, {}, text_of) ? experiment_
                                                                                     : nullptr;
}

const Diagnosis* PlaybackControl::diagnosis() const {
  const ShownCameras& cameras = editor_->shown();
  return diagnosis_ && cameras.scored().size() < cameras.all.size() ? &*diagnosis_ : nullptr;
}

PlayOptions PlaybackControl::options_for(const Script& script, bool follows_camera_rows) {
  // A gesture has one move to a frame, which is slower than a hand.
  PlayOptions options{.speed = script.gesture() ? 3.0 : 1.0};
  try {
    options.recorded_cameras = script.cameras(session_->catalog());
    options.follows_camera_rows = follows_camera_rows;
  } catch (const Error& error) {
    // Its events still play if it was recorded with a camera that is not here.
    if (follows_camera_rows) notices_->warn(error.what());
  }
  return options;
}

void PlaybackControl::play(const Script& script, bool follows_camera_rows) {
  // A log's camera has nothing to show of another script.
  if (diagnosis() != nullptr) restore_own_cameras();
  experiment_ = nullptr;
  has_begun_ = true;
  session_->play(script, options_for(script, follows_camera_rows));
  const World world = script.opening().world;
  if (!script.trace() || has_same_size(world, session_->home().world)) return;
  lacks_model_ = script;
  scene_start_count_ = scene_->start_count();
  notices_->warn(fmt::format(
      "{} was recorded on {}. {}", std::filesystem::path(script.name()).filename().string(),
      world.scene_radius == 1
          ? "the built-in scene"
          : fmt::format("a model of radius {:.4g}, which is not open", world.scene_radius),
      scene_->model_path().empty() ? "The island stands in for it until you open that model."
                                   : "It plays again when you show that."));
}

void PlaybackControl::play_gesture(const Spec& gesture) {
  play(Script::of_gesture(gesture, session_->home()));
}

void PlaybackControl::play_circles() {
  if (experiment() != nullptr) restore_own_cameras();
  play_gesture(parse_gesture("circle:laps=2"));
}

void PlaybackControl::play_probe(const std::string& probe, std::size_t index, Jobs& jobs) {
  // Long enough for every probe but the million events of `rounding`, whose start is shown.
  constexpr std::size_t most_actions = 40'000;
  editor_->select(index);
  const Setup home = session_->home();
  const Spec& spec = editor_->shown().selected().spec;
  const auto work = [=, this, factory = session_->catalog().registry().factory(spec)](
                        const Jobs::Progress& /*progress*/) -> Jobs::Finish {
    return [=, this, actions = probe_actions(probe, factory, home, most_actions)] {
      play(Script::of_actions(probe + " probe", actions, home));
      // A few seconds for the whole of it, whether it is ten events or ten thousand.
      const std::size_t steps = actions.size();
      session_->play_options().speed =
          steps < 100 ? 0.25 : (steps < 600 ? 1 : (steps < 3000 ? 3 : 30));
    };
  };
  // The steps depend on the camera's answers, and a plug-in may be slow to give them.
  session_->catalog().is_plugin(spec) ? jobs.open("Running " + probe, work) : work({})();
}

void PlaybackControl::toggle_repeating_last_drag() {
  if (!session_->last_drag().exists()) throw Error("drag in a view first, and then repeat that");
  const Script script = session_->last_drag().script(editor_->shown().selected_index);
  const Player* player = session_->player();
  if (player != nullptr && player->is_playing() && player->script().name() == script.name()) {
    return toggle_playing();
  }
  play(script);
  session_->play_options().loops = true;
}

void PlaybackControl::toggle_playing() {
  if (session_->player() == nullptr) return;
  const bool was_playing = session_->player()->is_playing();
  Player& player = *session_->command_player();
  if (was_playing) {
    player.pause();
  } else {
    player.play();
  }
}

void PlaybackControl::fast_forward(const Script& script, std::uint64_t events) {
  if (diagnosis() != nullptr) restore_own_cameras();
  has_begun_ = true;
  session_->fast_forward(script, events);
}

void PlaybackControl::run_experiment(const Experiment& experiment) {
  start_experiment(*session_, experiment);
  experiment_ = &experiment;
  has_begun_ = true;
  preferences_->single_view = false;
  if (!experiment.tab.empty()) preferences_->tab = experiment.tab;
  editor_->select(experiment.featured_index);
}

void PlaybackControl::show_log(const std::shared_ptr<const Trace>& log,
                               const Diagnosis& diagnosis) {
  play_log(*session_, log, diagnosis);
  experiment_ = nullptr;
  log_ = log;
  diagnosis_ = diagnosis;
  has_begun_ = true;
  scene_start_count_ = scene_->start_count();
  preferences_->single_view = false;
  preferences_->tab = "diagnosis";
  editor_->select(0);
}

void PlaybackControl::open_trace(const std::filesystem::path& path, Jobs& jobs) {
  const auto work = [path, this, registry = session_->catalog().registry(),
                     conventions = scene_->flags().conventions()](
                        const Jobs::Progress& progress) -> Jobs::Finish {
    const auto trace = std::make_shared<const Trace>(read_trace(path, conventions));
    std::optional<Diagnosis> found;
    if (trace->is_log()) found = diagnose(*trace, registry, {.progress = progress});
    return [=, this] {
      if (found) {
        show_log(trace, *found);
      } else {
        play(Script::of_trace(trace, session_->home()), true);
        for (const std::string& note : trace->form().notes) notices_->warn(note);
      }
      if (trace->form().skipped) notices_->warn(*trace->form().skipped);
    };
  };
  jobs.open("Reading " + path.filename().string(), work);
}

void PlaybackControl::start_recording(const std::filesystem::path& path) {
  if (const std::optional<std::filesystem::path> old = session_->start_recording(path)) {
    notices_->warn(
        fmt::format("{} was there already, and is now {}", path.string(), old->string()));
  }
}

void PlaybackControl::toggle_recording(Jobs& jobs) {
  Recorder& recorder = session_->recorder();
  if (!recorder.is_recording()) {
    if (diagnosis() != nullptr)
      throw Error("a log cannot be recorded; go back to your cameras first");
    start_recording(unused_path(std::filesystem::current_path(), "orbitlab-recording", ".csv"));
    notices_->say("Recording to " + recorder.path().string());
    return;
  }
  recorder.stop();
  const std::filesystem::path path = recorder.path();
  if (!std::filesystem::is_regular_file(path)) return;
  jobs.save("Reading " + path.filename().string(), [=, this](const Jobs::Progress& /*progress*/) {
    return [=, this, trace = std::make_shared<const Trace>(read_trace(path))] {
      const Script script = Script::of_trace(trace, session_->home());
      session_->cue(script, options_for(script, true));
      notices_->say("Saved " + path.string() + ". Press Space to play it.");
    };
  });
}

void PlaybackControl::restore_own_cameras() {
  experiment_ = nullptr;
  if (session_->has_borrowed_cameras()) session_->place(session_->own_cameras());
  editor_->refresh();
}

void PlaybackControl::follow_scene() {
  if (scene_start_count_ != scene_->start_count()) {
    scene_start_count_ = scene_->start_count();
    if (diagnosis() != nullptr) {
      play_log(*session_, log_, *diagnosis_);
    } else if (lacks_model_ &&
               has_same_size(lacks_model_->opening().world, session_->home().world)) {
      play(*std::exchange(lacks_model_, std::nullopt), true);
    }
  }
  std::optional<Pose> stand_in;
  if (diagnosis() != nullptr) {
    stand_in = diagnosis_->setup.view.pose;
  } else if (lacks_model_ && lacks_model_->opening().world == session_->line_up().world()) {
    const auto [view, viewport, world] = lacks_model_->opening();
    stand_in = fitted(view, {}, {.center = view.pose.target, .radius = world.scene_radius}).pose;
  }
  scene_->stand_in_at(stand_in);
}

}  // namespace orbitlab::app::ui
