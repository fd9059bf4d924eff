#include "ui/workbench.hpp"

#include "lab/log_view.hpp"
#include "lab/paced_camera.hpp"
#include "lab/tuning.hpp"

namespace orbitlab::ui {

Workbench::Workbench(lab::Session& running, files::Preferences saved, const lab::SetupFlags& flags)
    : session(running),
      preferences(std::move(saved)),
      input([this](const Event& event) {
        if (event.kind == EventKind::move) has_been_used = true;
        session.input(event);
      }),
      documents(*this, flags) {
  input.options().transition_s = lab::Session::transition_s;
  refresh();
}

std::size_t Workbench::selected_index() const {
  return std::min(static_cast<std::size_t>(preferences.selected_camera), cameras.size() - 1);
}

std::string Workbench::name_of(std::size_t index) const {
  const Spec& spec = cameras[index].spec;
  const auto has_name = [&](const lab::CameraStatus& other) {
    return other.spec.name() == spec.name();
  };
  return std::ranges::count_if(cameras, has_name) > 1 ? spec.text() : spec.name();
}

std::vector<Spec> Workbench::scored_specs() const {
  std::vector<Spec> specs;
  for (const lab::CameraStatus& camera : cameras) {
    if (camera.spec.name() != lab::log_camera_name) specs.push_back(camera.spec);
  }
  return specs;
}

std::vector<const RegistryEntry*> Workbench::choices() const {
  std::vector<const RegistryEntry*> entries;
  for (const RegistryEntry& entry : session.shelf().registry().entries()) {
    const bool is_paced = entry.name().find('@') != std::string::npos;
    if (!is_paced && entry.name() != lab::log_camera_name) entries.push_back(&entry);
  }
  std::ranges::stable_partition(entries,
                                [](const RegistryEntry* entry) { return !entry->is_preset(); });
  return entries;
}

bool Workbench::run_commands() {
  const std::vector<std::function<void()>> commands = std::exchange(commands_, {});
  for (const auto& command : commands) {
    notices.attempt(command);
    refresh();
  }
  return !commands.empty();
}

void Workbench::refresh() {
  cameras = session.statuses();
  InputOptions& options = input.options();
  const Bounds bounds = scene.bounds(session.world());
  options.scene = sphere_around({.min = from_scene(bounds.min), .max = from_scene(bounds.max)});
  options.orbit_about_pick = preferences.orbit_about_pick;
  if (options.bindings.name == preferences.bindings) return;
  for (Bindings& scheme : binding_schemes()) {
    if (scheme.name == preferences.bindings) options.bindings = std::move(scheme);
  }
  preferences.bindings = options.bindings.name;
}

void Workbench::play(const lab::Script& script, std::vector<Spec> recorded_cameras,
                     bool follows_camera_rows) {
  // A log's camera has nothing to show of another script.
  if (diagnosis() != nullptr) restore_own_cameras();
  experiment_ = nullptr;
  has_been_used = true;
  // A gesture has one move to a frame, which is slower than a hand.
  session.play(script, {.speed = script.gesture() ? 3.0 : 1.0,
                        .follows_camera_rows = follows_camera_rows,
                        .recorded_cameras = std::move(recorded_cameras)});
}

void Workbench::play_gesture(const Spec& gesture) {
  play(lab::Script::of_gesture(gesture, session.home()));
}

void Workbench::toggle_playing() {
  if (session.player() == nullptr) return;
  const bool was_playing = session.player()->is_playing();
  lab::Player& player = *session.command_player();
  if (was_playing) {
    player.pause();
  } else {
    player.play();
  }
}

void Workbench::run_experiment(const lab::Experiment& experiment) {
  lab::start_experiment(session, experiment);
  experiment_ = &experiment;
  has_been_used = true;
  preferences.single_view = false;
  select(experiment.featured_index);
}

void Workbench::show_log(const std::shared_ptr<const files::Trace>& log,
                         const lab::Diagnosis& diagnosis) {
  lab::play_log(session, log, diagnosis);
  experiment_ = nullptr;
  log_ = log;
  diagnosis_ = diagnosis;
  has_been_used = true;
  preferences.single_view = false;
  preferences.tab = "diagnosis";
  select(0);
}

void Workbench::restore_own_cameras() {
  experiment_ = nullptr;
  session.restore_own_cameras();
}

void Workbench::start_scene() {
  refresh();
  const bool has_log = diagnosis() != nullptr;
  session.start_scene();
  if (has_log) lab::play_log(session, log_, *diagnosis_);
}

Sphere Workbench::scene_placement() const {
  if (diagnosis() == nullptr || !documents.model_path().empty()) return {};
  const Pose& start = diagnosis_->setup.view.pose;
  return {.center = start.target, .radius = distance_of(start) / distance_of(Pose{})};
}

View Workbench::in_scene(View view) const {
  const Sphere placement = scene_placement();
  for (glm::dvec3* point : {&view.pose.eye, &view.pose.target})
    *point = (*point - placement.center) / placement.radius;
  return view;
}

glm::dvec3 Workbench::from_scene(const glm::dvec3& point) const {
  const Sphere placement = scene_placement();
  return placement.center + point * placement.radius;
}

void Workbench::toggle_recording() {
  if (session.is_recording()) {
    session.stop_recording();
    picker_folder = std::filesystem::absolute(session.recording_path()).parent_path();
    notices.say("Saved " + session.recording_path().string() +
                ". Open it to play it on any cameras.");
    return;
  }
  if (diagnosis() != nullptr)
    throw Error("a log cannot be recorded; go back to your cameras first");
  session.start_recording(path_to_save("recording", ".csv"));
  notices.say("Recording to " + session.recording_path().string());
}

void Workbench::switch_strategy(std::size_t index, const std::string& name) {
  const Spec before = cameras.at(index).spec;
  if (before.name() == name) return;
  const auto tuned = tuned_specs_.find(name);
  Spec spec =
      lab::parse_camera(session.shelf(), tuned == tuned_specs_.end() ? name : tuned->second);
  // Another precision would round the pose, and the eye would jump.
  const std::string_view precision = detail::precision_key;
  if (spec.find(precision) != nullptr && before.find(precision) != nullptr) {
    const std::vector<std::string>& offered = spec.find(precision)->choices;
    if (std::ranges::find(offered, before.get_text(precision)) != offered.end()) {
      spec.set_text(precision, before.get_text(precision));
    }
  }
  switch_camera(index, spec);
  tuned_specs_[before.name()] = before.text();
}

void Workbench::switch_camera(std::size_t index, const Spec& spec) {
  if (lab::switch_camera(session, index, spec)) {
    notices.say(spec.name() + " cannot roll, so the horizon was levelled.");
  }
}

const lab::Experiment* Workbench::experiment() const {
  const lab::Player* player = session.player();
  if (experiment_ == nullptr || player == nullptr || !player->is_attached()) return nullptr;
  const auto text_of = [](const lab::CameraStatus& camera) { return camera.spec.text(); };
  return std::ranges::equal(cameras, experiment_->cameras, {}, text_of) ? experiment_ : nullptr;
}

const lab::Diagnosis* Workbench::diagnosis() const {
  const auto is_log = [](const lab::CameraStatus& camera) {
    return camera.spec.name() == lab::log_camera_name;
  };
  return diagnosis_ && std::ranges::any_of(cameras, is_log) ? &*diagnosis_ : nullptr;
}

std::filesystem::path path_to_save(const std::string& what, const std::string& extension) {
  return files::unused_path(std::filesystem::current_path(), "orbitlab-" + what, extension);
}

}  // namespace orbitlab::ui
