#pragma once

#include "diagnosis/diagnosis.hpp"
#include "playback/experiments.hpp"
#include "ui/state/camera_editor.hpp"
#include "ui/state/scene.hpp"

namespace orbitlab::app::ui {

/// Starts gestures, experiments, recordings and logs, and knows which of them is on show.
class PlaybackControl {
 public:
  PlaybackControl(Session& session, CameraEditor& editor, Scene& scene, Preferences& preferences,
                  Notices& notices)
      : session_(&session),
        editor_(&editor),
        scene_(&scene),
        preferences_(&preferences),
        notices_(&notices) {}

  /// Null unless the cameras are as an experiment has set them up.
  [[nodiscard]] const Experiment* experiment() const;
  /// Null unless a log is on show.
  [[nodiscard]] const Diagnosis* diagnosis() const;
  /// Whether any camera has been dragged or played. Until then a hint stands for the plots.
  [[nodiscard]] bool has_begun() const { return has_begun_; }
  void note_drag() { has_begun_ = true; }

  /// With `follows_camera_rows` a trace plays on the cameras that it names, if they can be made.
  void play(const Script& script, bool follows_camera_rows = false);
  void play_gesture(const Spec& gesture);
  /// Two circles, on the user's own cameras.
  void play_circles();
  /// The probe's steps for the camera at `index`, on all the cameras.
  void play_probe(const std::string& probe, std::size_t index, Jobs& jobs);
  /// Over and over, until it is called again or the user takes over.
  void toggle_repeating_last_drag();
  void toggle_playing();
  void fast_forward(const Script& script, std::uint64_t events);
  void run_experiment(const Experiment& experiment);
  void show_log(const std::shared_ptr<const Trace>& log, const Diagnosis& diagnosis);
  /// Reads a recording or a log in the background, and plays it.
  void open_trace(const std::filesystem::path& path, Jobs& jobs);
  void start_recording(const std::filesystem::path& path);
  void toggle_recording(Jobs& jobs);
  void restore_own_cameras();

  /// Call before each picture. A log, or a recording that lacked its model, plays again when
  /// another scene comes.
  void follow_scene();

 private:
  PlayOptions options_for(const Script& script, bool follows_camera_rows);

  Session* session_;
  CameraEditor* editor_;
  Scene* scene_;
  Preferences* preferences_;
  Notices* notices_;
  const Experiment* experiment_ = nullptr;
  std::shared_ptr<const Trace> log_;
  std::optional<Diagnosis> diagnosis_;
  std::optional<Script> lacks_model_;  ///< A recording of another scene than the one on show.
  unsigned scene_start_count_ = 0;
  bool has_begun_ = false;
};

}  // namespace orbitlab::app::ui
