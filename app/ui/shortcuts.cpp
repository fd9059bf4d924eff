#include "ui/shortcuts.hpp"

#include <GLFW/glfw3.h>

namespace orbitlab::app::ui {
namespace {

void run_plain_key(Workspace& workspace, int key) {
  Preferences& preferences = workspace.preferences;
  CameraEditor& editor = workspace.editor;
  switch (key) {
    case GLFW_KEY_F1: workspace.shows_help = !workspace.shows_help; break;
    case GLFW_KEY_V: preferences.single_view = !preferences.single_view; break;
    case GLFW_KEY_G: preferences.show_ghost = !preferences.show_ghost; break;
    case GLFW_KEY_R: editor.reset_views(); break;
    case GLFW_KEY_L: editor.align_views(); break;
    case GLFW_KEY_D: workspace.playback.toggle_repeating_last_drag(); break;
    case GLFW_KEY_TAB:
      editor.select((editor.shown().selected_index + 1) % editor.shown().all.size());
      break;
    case GLFW_KEY_SPACE: workspace.playback.toggle_playing(); break;
    case GLFW_KEY_PERIOD:
      if (Player* player = workspace.session.command_player()) player->step();
      break;
    case GLFW_KEY_ESCAPE:
      workspace.shows_help = workspace.shows_bindings = false;
      workspace.session.stop_fast_forward();
      workspace.jobs.cancel();
      workspace.notices.clear();
      if (const Player* player = workspace.session.player();
          player != nullptr && player->is_playing()) {
        workspace.playback.toggle_playing();
      }
      break;
    default: break;
  }
}

void run_control_key(Workspace& workspace, int key, bool has_shift) {
  if (key == GLFW_KEY_Z && !has_shift) workspace.undo.undo();
  if (key == GLFW_KEY_Z && has_shift) workspace.undo.redo();
  if (key == GLFW_KEY_S && has_shift) workspace.document.ask_where_to_save(workspace.file_requests);
  if (has_shift) return;
  if (key == GLFW_KEY_Y) workspace.undo.redo();
  if (key == GLFW_KEY_S) workspace.document.save(workspace.file_requests);
  if (key == GLFW_KEY_O) workspace.ask_what_to_open();
  if (key == GLFW_KEY_C) workspace.clipboard.copy_spec();
  if (key == GLFW_KEY_V) workspace.clipboard.paste_spec();
}

}  // namespace

void run_shortcut(Workspace& workspace, int key, const Modifiers& modifiers, bool is_repeat) {
  if (is_repeat && key != GLFW_KEY_PERIOD && key != GLFW_KEY_Z) return;
  if (modifiers.ctrl) return run_control_key(workspace, key, modifiers.shift);
  if (modifiers.shift) return;
  if (key >= GLFW_KEY_1 && key <= GLFW_KEY_9) {
    // Alt is let through: some schemes hold it for the whole of a drag.
    const auto index = static_cast<std::size_t>(key - GLFW_KEY_1);
    workspace.editor.switch_strategy(
        std::string(workspace.editor.strategies().at(index).entry->name()));
  } else if (!modifiers.alt) {
    run_plain_key(workspace, key);
  }
}

}  // namespace orbitlab::app::ui
