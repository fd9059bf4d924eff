#include <GLFW/glfw3.h>
#include <benchmark/benchmark.h>
#include <glad/glad.h>

#include "figures.hpp"
#include "lab/built_in.hpp"
#include "ui/sandbox.hpp"

namespace orbitlab::bench {
namespace {

/// One whole frame of the window in mid-drag, with plots that are full after `events`.
void run_frames(benchmark::State& state, std::size_t cameras, std::uint64_t events) try {
  std::vector<Spec> specs = lab::default_line_up();
  specs.erase(specs.begin() + static_cast<std::ptrdiff_t>(cameras), specs.end());
  lab::CameraShelf shelf;
  lab::Session session(shelf, specs, {});
  ui::Sandbox sandbox(session, {}, {}, render::Display::none, glm::ivec2(1600, 900));
  session.fast_forward(lab::Script::of_gesture(parse_gesture("wander"), {}), events);
  while (!session.fast_forward()->is_done())
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  session.stop_fast_forward();
  // A pixel to and fro is enough to make every viewport draw again.
  sandbox.router().on_pointer(500, 200);
  sandbox.router().on_button(GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS, 0);
  int frames = 0;
  const auto frame = [&] {
    sandbox.router().on_pointer(500 + ++frames % 2, 200);
    sandbox.frame();
    glFinish();
  };
  for (int i = 0; i < 4; ++i) frame();
  for ([[maybe_unused]] auto iteration : state) frame();
} catch (const std::exception& error) {
  state.SkipWithError(error.what());
}

BENCHMARK_CAPTURE(run_frames, one, 1, 10'000)
    ->Name("frame_one_view")
    ->UseRealTime()
    ->Iterations(30);
BENCHMARK_CAPTURE(run_frames, four, 4, 10'000)
    ->Name("frame_four_views")
    ->UseRealTime()
    ->Iterations(30);
BENCHMARK_CAPTURE(run_frames, late, 4, 10'000'000)
    ->Name("frame_after_10m")
    ->UseRealTime()
    ->Iterations(30);

const Figure four_views("a frame: four viewports against one", "frame_four_views", "frame_one_view",
                        1.3);
const Figure late_frame("a frame: after 10 million events against 10 thousand", "frame_after_10m",
                        "frame_four_views", 1);

}  // namespace
}  // namespace orbitlab::bench
