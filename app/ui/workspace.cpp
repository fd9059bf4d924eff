#include "ui/workspace.hpp"

#include "compare/line_up_file.hpp"

namespace orbitlab::app::ui {

Workspace::Workspace(Session& running, SettingsKeeper& keeper, const SetupFlags& flags)
    : session(running),
      preferences(keeper.loaded().preferences),
      input([this](const Event& event) {
        if (event.kind == EventKind::move) playback.note_drag();
        session.input(event);
      }),
      editor(session, preferences, notices),
      scene(session, jobs, notices, flags),
      playback(session, editor, scene, preferences, notices),
      document(session, scene, preferences, keeper, notices),
      undo(session, editor, scene, document, preferences),
      exports{session, editor.shown(), scene, input, jobs, notices},
      clipboard{editor, session, input, notices} {
  input.options().transition_s = Session::transition_s;
  refresh();
}

void Workspace::open(const std::filesystem::path& path) {
  if (is_plugin_path(path)) {
    throw Error(path.filename().string() +
                " was not loaded: a plug-in runs code, so it has to be named with --plugin");
  }
  if (is_model_path(path)) {
    scene.open_model(path);
  } else if (is_line_up_path(path)) {
    document.open(path);
    editor.set_turn_rate_leader(std::nullopt);
  } else {
    playback.open_trace(path, jobs);
  }
}

void Workspace::ask_what_to_open() {
  file_requests.waiting = {.title = "Open a model, a line-up, a trace or a log",
                           .on_choice = [this](const std::filesystem::path& path) { open(path); }};
}

void Workspace::begin_frame(double now_s) {
  notices.attempt([&] { jobs.poll(); });
  notices.attempt([&] {
    if (scene.give_up_on_missing_model()) undo.amend();
    playback.follow_scene();
    session.tick(now_s);
  });
  refresh();
}

bool Workspace::end_frame(bool is_control_held) {
  const std::vector<std::function<void()>> waiting = commands.take();
  for (const auto& command : waiting) run(command, is_control_held);
  // A job or a script may have changed the line-up too.
  if (waiting.empty()) finish_step(is_control_held);
  return !waiting.empty();
}

void Workspace::run(const std::function<void()>& command, bool is_control_held) {
  refresh();
  notices.attempt(command);
  finish_step(is_control_held);
  refresh();
}

void Workspace::finish_step(bool is_control_held) {
  const bool is_users_change = undo.has_open_step();
  notices.attempt([&] { editor.keep_turn_rates(); });
  // A recording's own slider moves are one step too.
  const Player* player = session.player();
  const bool is_scripted =
      player != nullptr && player->is_busy() && player->options().follows_camera_rows;
  if (!is_users_change) {
    undo.amend();
  } else if (!is_control_held && !is_scripted) {
    undo.end_step();
  }
}

void Workspace::refresh() {
  editor.refresh();
  InputOptions& options = input.options();
  options.scene = scene.sphere();
  options.orbit_about_pick = preferences.orbit_about_pick;
  if (options.bindings.name == preferences.bindings) return;
  for (Bindings& scheme : binding_schemes()) {
    if (scheme.name == preferences.bindings) options.bindings = std::move(scheme);
  }
  preferences.bindings = options.bindings.name;
}

}  // namespace orbitlab::app::ui
