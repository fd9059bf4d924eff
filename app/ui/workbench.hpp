#pragma once

#include <map>

#include "files/settings.hpp"
#include "lab/diagnosis.hpp"
#include "lab/experiments.hpp"
#include "lab/scorecard.hpp"
#include "orbitlab/navigation/input_mapper.hpp"
#include "render/scene_renderer.hpp"
#include "ui/documents.hpp"
#include "ui/notices.hpp"

namespace orbitlab::ui {

/// What the panels share, and the commands that more than one of them gives. A panel draws from
/// `cameras`, and hands whatever would change them to `later`.
class Workbench {
 public:
  Workbench(lab::Session& running, files::Preferences saved, const lab::SetupFlags& flags);
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;
  ~Workbench() = default;

  lab::Session& session;
  files::Preferences preferences;
  render::SceneRenderer scene;
  unsigned scene_version = 0;  ///< Goes up when another model is shown.
  InputMapper input;
  Notices notices;
  lab::Scorecard scorecard;
  std::vector<lab::CameraStatus> cameras;  ///< As of this picture.
  bool has_been_used = false;              ///< The first-launch hint shows until then.
  bool shows_help = false;
  bool wants_picker = false;
  std::filesystem::path picker_folder = ".";
  std::optional<std::filesystem::path> wanted_picture;
  Documents documents;  ///< After what its jobs use, so that they end first.

  [[nodiscard]] std::size_t selected_index() const;
  [[nodiscard]] const lab::CameraStatus& selected() const { return cameras[selected_index()]; }
  void select(std::size_t index) { preferences.selected_camera = static_cast<int>(index); }
  /// Its spec if another camera has its name, and else just that.
  [[nodiscard]] std::string name_of(std::size_t index) const;
  /// All but a log, which takes no input, so that no probe can drive it.
  [[nodiscard]] std::vector<Spec> scored_specs() const;
  /// The cameras that the user can choose; the first nine have keys.
  [[nodiscard]] std::vector<const RegistryEntry*> choices() const;

  /// The built-in scene is moved and scaled to where a log looks, whatever its units. These go
  /// between the cameras' coordinates and the scene's.
  [[nodiscard]] View in_scene(View view) const;
  [[nodiscard]] glm::dvec3 from_scene(const glm::dvec3& point) const;

  /// Runs after the picture is drawn. What it throws becomes a warning.
  void later(std::function<void()> command) { commands_.push_back(std::move(command)); }
  /// Says whether there were any.
  bool run_commands();
  void refresh();

  void play(const lab::Script& script, std::vector<Spec> recorded_cameras = {},
            bool follows_camera_rows = false);
  void play_gesture(const Spec& gesture);
  void toggle_playing();
  void run_experiment(const lab::Experiment& experiment);
  void show_log(const std::shared_ptr<const files::Trace>& log, const lab::Diagnosis& diagnosis);
  void restore_own_cameras();
  /// Sends the cameras home for a new scene. A log that is on stage plays again there.
  void start_scene();
  void toggle_recording();
  /// A strategy that was tuned before comes back as it was left.
  void switch_strategy(std::size_t index, const std::string& name);
  void switch_camera(std::size_t index, const Spec& spec);

  /// Null unless the stage is as an experiment has set it up.
  [[nodiscard]] const lab::Experiment* experiment() const;
  /// Null unless a log is on stage.
  [[nodiscard]] const lab::Diagnosis* diagnosis() const;

 private:
  /// Where the scene's origin is, and how long its unit.
  [[nodiscard]] Sphere scene_placement() const;

  std::vector<std::function<void()>> commands_;
  std::map<std::string, std::string> tuned_specs_;
  const lab::Experiment* experiment_ = nullptr;
  std::shared_ptr<const files::Trace> log_;
  std::optional<lab::Diagnosis> diagnosis_;
};

/// A new name in the working folder, for a file that a button saves.
std::filesystem::path path_to_save(const std::string& what, const std::string& extension);

}  // namespace orbitlab::ui
