#include <GLFW/glfw3.h>

#include "lab/tuning.hpp"
#include "ui/clipboard.hpp"
#include "ui/input_router.hpp"

namespace orbitlab::ui {
namespace {

void run_plain_key(Workbench& bench, int key) {
  files::Preferences& preferences = bench.preferences;
  switch (key) {
    case GLFW_KEY_F1: bench.shows_help = !bench.shows_help; break;
    case GLFW_KEY_V: preferences.single_view = !preferences.single_view; break;
    case GLFW_KEY_G: preferences.show_ghost = !preferences.show_ghost; break;
    case GLFW_KEY_R: lab::reset_views(bench.session); break;
    case GLFW_KEY_L: lab::align_views(bench.session, bench.selected_index()); break;
    case GLFW_KEY_TAB: bench.select((bench.selected_index() + 1) % bench.cameras.size()); break;
    case GLFW_KEY_SPACE: bench.toggle_playing(); break;
    case GLFW_KEY_PERIOD:
      if (lab::Player* player = bench.session.command_player()) player->step();
      break;
    case GLFW_KEY_ESCAPE:
      bench.shows_help = false;
      bench.session.stop_fast_forward();
      bench.documents.cancel();
      break;
    default: break;
  }
}

}  // namespace

void run_shortcut(Workbench& bench, int key, const Modifiers& modifiers, bool is_repeat) {
  if (modifiers.shift || (is_repeat && key != GLFW_KEY_PERIOD)) return;
  if (modifiers.ctrl) {
    if (key == GLFW_KEY_O) bench.wants_picker = true;
    if (key == GLFW_KEY_C) copy_spec(bench);
    if (key == GLFW_KEY_V) paste_spec(bench);
  } else if (key >= GLFW_KEY_1 && key <= GLFW_KEY_9) {
    // Alt is let through: some schemes hold it for the whole of a drag.
    const std::string name = bench.choices().at(static_cast<std::size_t>(key - GLFW_KEY_1))->name();
    bench.switch_strategy(bench.selected_index(), name);
  } else if (!modifiers.alt) {
    run_plain_key(bench, key);
  }
}

}  // namespace orbitlab::ui
