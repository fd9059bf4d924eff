#include <GLFW/glfw3.h>
#include <benchmark/benchmark.h>
#include <glad/glad.h>

#include <ctime>

#include "figures.hpp"
#include "ui/sandbox.hpp"

namespace orbitlab::bench {
namespace {

/// One whole frame of the window in mid-drag, with plots that are full after `events`.
void run_frames(benchmark::State& state, std::size_t cameras, std::uint64_t events) try {
  // A tilted horizon costs more to draw than a level one. These cameras, on a path that undoes
  // itself, end on the same picture however long the run was.
  const std::vector<std::string> names{"orbit", "trackball", "cartesian", "arcball"};
  app::CameraCatalog catalog;
  const std::vector<app::NamedSpec> specs = catalog.line_up(std::span(names).first(cameras));
  app::Session session(catalog, specs, {});
  app::SettingsKeeper keeper(std::nullopt);
  app::ui::Sandbox sandbox(session, keeper, {}, app::render::Display::none, glm::ivec2(1600, 900));
  session.fast_forward(app::Script::of_gesture(parse_gesture("retrace"), {}), events + 1);
  while (!session.fast_forward()->is_done())
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  session.stop_fast_forward();
  // A pixel to and fro is enough to make every viewport draw again.
  sandbox.router().on_pointer(500, 200);
  sandbox.router().on_button(GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS, 0);
  int frames = 0;
  // Processor time, of all threads. A software renderer shares out the pixels among the cores, but
  // not the vertices, so a ratio of elapsed times would depend on the number of cores.
  const auto frame_s = [&] {
    const std::clock_t start = std::clock();
    sandbox.router().on_pointer(500 + ++frames % 2, 200);
    sandbox.frame();
    glFinish();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  };
  // A software renderer's threads make single frames scatter widely, and only ever upward.
  for ([[maybe_unused]] auto iteration : state) {
    double best_s = frame_s();
    for (int i = 0; i < 60; ++i) best_s = std::min(best_s, frame_s());
    state.SetIterationTime(best_s);
  }
} catch (const std::exception& error) {
  state.SkipWithError(error.what());
}

BENCHMARK_CAPTURE(run_frames, one, 1, 10'000)
    ->Name("frame_one_view")
    ->UseManualTime()
    ->Iterations(1);
BENCHMARK_CAPTURE(run_frames, four, 4, 10'000)
    ->Name("frame_four_views")
    ->UseManualTime()
    ->Iterations(1);
BENCHMARK_CAPTURE(run_frames, late, 4, 10'000'000)
    ->Name("frame_after_10m")
    ->UseManualTime()
    ->Iterations(1);

const Figure four_views("a frame: four viewports against one", "frame_four_views", "frame_one_view",
                        1.3);
const Figure late_frame("a frame: after 10 million events against 10 thousand", "frame_after_10m",
                        "frame_four_views", 1.1);

}  // namespace
}  // namespace orbitlab::bench
