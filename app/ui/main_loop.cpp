#include "ui/main_loop.hpp"

#include <GLFW/glfw3.h>

#include <thread>

#include "platform/interrupts.hpp"
#include "ui/test_hatch.hpp"

namespace orbitlab::app::ui {
namespace {

/// What is looked after between frames, a few times a second.
constexpr double chore_period_s = 0.25;

void reload_plugins(Workspace& workspace) {
  workspace.session.catalog().prepare_plugin_cameras();
  const std::optional<std::string> name = workspace.session.catalog().reload_a_changed_plugin();
  if (!name) return;
  workspace.scorecard.forget();
  workspace.session.renew_cameras();
  workspace.undo.amend();
  workspace.notices.say("Reloaded " + *name);
  std::fprintf(stderr, "orbitlab: reloaded %s\n", name->c_str());
}

void do_chores(Sandbox& sandbox, bool saves) {
  Workspace& workspace = sandbox.workspace();
  Notices& notices = workspace.notices;
  notices.expire();
  notices.attempt([&] { workspace.session.recorder().flush(); });
  notices.attempt([&] { reload_plugins(workspace); });
  if (saves) workspace.document.save_settings();
  if (notices.take_news()) sandbox.ask_for_frames();
}

void sleep_until(double time_s) {
  std::this_thread::sleep_for(std::chrono::duration<double>(time_s - glfwGetTime()));
}

}  // namespace

void run_until_closed(Sandbox& sandbox) {
  // Where the display does not pace the frames, this does.
  constexpr double shortest_frame_s = 1.0 / 240;
  constexpr double waiting_frame_s = 1.0 / 15;
  // Long enough for a tooltip to be due.
  constexpr double quiet_s = 0.4;
  const TestHatch hatch;
  double next_chores_s = 0;
  double last_frame_s = 0;
  double last_input_s = 0;
  bool is_settled = false;
  bool is_saved = false;
  while (!platform::is_stopping() && glfwWindowShouldClose(sandbox.window()) == 0) {
    const bool is_asked = hatch.is_asked();
    glfwPollEvents();
    const double now_s = glfwGetTime();
    if (sandbox.has_unhandled_input()) {
      last_input_s = now_s;
      is_saved = false;
    } else if (is_asked) {
      hatch.answer(sandbox.wants_frame());
    }
    if (now_s >= next_chores_s) {
      next_chores_s = now_s + chore_period_s;
      // It waits for the user to pause, and not for the cameras: one may turn for ever.
      const bool saves = !is_saved && now_s > last_input_s + quiet_s;
      is_saved |= saves;
      do_chores(sandbox, saves);
    }
    if (sandbox.wants_frame()) {
      sandbox.frame();
      last_frame_s = now_s;
      is_settled = false;
      sleep_until(now_s + shortest_frame_s);
      const double left_s = now_s + waiting_frame_s - glfwGetTime();
      if (sandbox.is_only_waiting() && left_s > 0) glfwWaitEventsTimeout(left_s);
    } else if (!is_settled && now_s > last_frame_s + quiet_s) {
      is_settled = true;
      if (ImGui::IsAnyItemHovered() || ImGui::GetCurrentContext()->HoverItemDelayId != 0) {
        for (int i = 0; i < 3; ++i) sandbox.frame();
      }
    } else {
      glfwWaitEventsTimeout(hatch.is_open() ? 0.01 : chore_period_s);
    }
  }
  // Input that came just before the signal still counts.
  glfwPollEvents();
  for (int i = 0; i < 30 && sandbox.has_unhandled_input(); ++i) sandbox.frame();
}

std::optional<Image> picture_at_end(Sandbox& sandbox) {
  Session& session = sandbox.workspace().session;
  session.hold_still();
  if (Player* player = session.command_player()) player->seek(player->script().length());
  while (session.is_busy()) {
    if (platform::is_stopping()) return std::nullopt;
    session.tick(glfwGetTime());
  }
  while (sandbox.wants_frame()) {
    if (platform::is_stopping()) return std::nullopt;
    sandbox.frame();
    if (sandbox.is_only_waiting()) sleep_until(glfwGetTime() + 0.05);
  }
  return sandbox.picture();
}

}  // namespace orbitlab::app::ui
