#pragma once

#include "compare/scorecard.hpp"
#include "diagnosis/plugin_diagnosis.hpp"
#include "ui/state/clipboard.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/exports.hpp"
#include "ui/state/playback_control.hpp"
#include "ui/state/undo_control.hpp"

namespace orbitlab::app::ui {

/// Makes the parts of the window's state, and gives each the others that it needs. Only the
/// window's own files see all of them: a panel is handed those that it uses.
struct Workspace {
  Workspace(Session& running, SettingsKeeper& keeper, const SetupFlags& flags);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() = default;

  Session& session;
  Preferences preferences;
  Notices notices;
  Commands commands;
  Jobs jobs;
  FileRequests file_requests;
  Scorecard scorecard;
  PluginDiagnosis plugin_diagnosis;
  InputMapper input;
  CameraEditor editor;
  Scene scene;
  PlaybackControl playback;
  LineUpDocument document;
  UndoControl undo;
  Exports exports;
  Clipboard clipboard;
  bool shows_help = false;
  bool shows_bindings = false;

  /// A model, a line-up, a trace or a log, by its name. Never a plug-in.
  void open(const std::filesystem::path& path);
  void ask_what_to_open();

  /// Moves jobs and cameras on to `now_s`, and brings what the panels draw up to date.
  void begin_frame(double now_s);
  /// Runs the commands that are waiting, and says whether there were any. While a control is held,
  /// as a slider is, what they change is all one step to undo.
  bool end_frame(bool is_control_held);
  /// Runs one command at once, outside a frame.
  void run(const std::function<void()>& command, bool is_control_held = false);

 private:
  bool switch_to_double();
  void offer_start_view();
  void note_colors_and_leader();
  void finish_step(bool is_control_held);
  void refresh();
};

}  // namespace orbitlab::app::ui
