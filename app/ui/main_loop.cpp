#include "ui/main_loop.hpp"

#include <GLFW/glfw3.h>

#include <csignal>
#include <thread>

#include "ui/sandbox.hpp"
#include "ui/settings_keeper.hpp"

namespace orbitlab::ui {
namespace {

std::atomic<bool> is_stopping = false;

/// What is looked after between frames, a few times a second.
constexpr double chore_period_s = 0.25;

void reload_plugins(Sandbox& sandbox) {
  Workbench& bench = sandbox.workbench();
  try {
    const std::optional<std::string> name = bench.session.shelf().reload_a_changed_plugin();
    if (!name) return;
    bench.scorecard.forget();
    bench.session.remake_cameras(*name);
    bench.notices.say("Reloaded " + *name);
    std::fprintf(stderr, "orbitlab: reloaded %s\n", name->c_str());
  } catch (const std::exception& error) {
    bench.notices.warn(error.what());
  }
  sandbox.ask_for_frames();
}

void do_chores(Sandbox& sandbox) {
  Workbench& bench = sandbox.workbench();
  const std::size_t notice_count = bench.notices.shown().size();
  bench.notices.attempt([&] { bench.session.flush_recording(); });
  if (bench.notices.shown().size() != notice_count || bench.notices.expire())
    sandbox.ask_for_frames();
  reload_plugins(sandbox);
}

void sleep_until(double time_s) {
  std::this_thread::sleep_for(std::chrono::duration<double>(time_s - glfwGetTime()));
}

}  // namespace

void catch_stop_signals() {
  for (const int number : {SIGINT, SIGTERM}) {
    std::signal(number, [](int caught) {
      is_stopping = true;
      if (caught == SIGINT) std::signal(SIGINT, SIG_DFL);
    });
  }
}

void run_until_closed(Sandbox& sandbox, SettingsKeeper& keeper) {
  // Where the display does not pace the frames, this does.
  constexpr double shortest_frame_s = 1.0 / 240;
  constexpr double waiting_frame_s = 1.0 / 15;
  // Long enough for a tooltip to be due.
  constexpr double quiet_s = 0.4;
  double next_chores_s = 0;
  double last_frame_s = 0;
  bool is_settled = false;
  while (!is_stopping && glfwWindowShouldClose(sandbox.window()) == 0) {
    glfwPollEvents();
    const double now_s = glfwGetTime();
    if (now_s >= next_chores_s) {
      next_chores_s = now_s + chore_period_s;
      do_chores(sandbox);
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
      keeper.save(sandbox.workbench());
      if (ImGui::IsAnyItemHovered() || ImGui::GetCurrentContext()->HoverItemDelayId != 0) {
        for (int i = 0; i < 3; ++i) sandbox.frame();
      }
    } else {
      glfwWaitEventsTimeout(chore_period_s);
    }
  }
  // Input that came just before the signal still counts.
  glfwPollEvents();
  for (int i = 0; i < 30 && sandbox.has_unhandled_input(); ++i) sandbox.frame();
}

std::optional<files::Image> picture_at_end(Sandbox& sandbox) {
  lab::Session& session = sandbox.workbench().session;
  if (lab::Player* player = session.command_player()) player->seek(player->script().length());
  while (session.is_busy() && session.player() != nullptr) {
    if (is_stopping) return std::nullopt;
    session.tick(glfwGetTime());
  }
  while (sandbox.wants_frame()) {
    if (is_stopping) return std::nullopt;
    sandbox.frame();
    if (sandbox.is_only_waiting()) sleep_until(glfwGetTime() + 0.05);
  }
  return sandbox.picture();
}

}  // namespace orbitlab::ui
