// The real program in a real window that nobody touches. One frame on the software renderer takes
// tens of milliseconds of processor time, so a figure far below that also shows that none was
// drawn.
#include <benchmark/benchmark.h>

#include <thread>

#include "figures.hpp"
#include "support/sandbox_window.hpp"

namespace orbitlab::bench {
namespace {

constexpr std::chrono::seconds idle_span(5);

double processor_s(int pid) {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("the program's processor time cannot be read");
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

void idle_window(benchmark::State& state) try {
  testing::Desktop desktop;
  const testing::Scratch folder;
  const testing::Environment settings{{"XDG_CONFIG_HOME", folder.folder()}};
  // The test hatch would wake the program, so it only finds the place to drag on a first run.
  const std::string view =
      testing::SandboxWindow(desktop, {testing::orbitlab_path()}, settings).over("view 1");
  const auto program = desktop.open({testing::orbitlab_path()}, settings);
  desktop.xdotool(view + "mousedown 1 mousemove_relative 50 20 mouseup 1");
  std::this_thread::sleep_for(2 * idle_span);  // For the damped camera to come to rest.
  for ([[maybe_unused]] auto iteration : state) {
    const double before_s = processor_s(program->pid());
    std::this_thread::sleep_for(idle_span);
    state.SetIterationTime(processor_s(program->pid()) - before_s);
  }
} catch (const std::exception& error) {
  state.SkipWithError(error.what());
}

void idle_span_passing(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) std::this_thread::sleep_for(idle_span);
}

BENCHMARK(idle_window)->UseManualTime()->Iterations(1)->Repetitions(1);
BENCHMARK(idle_span_passing)->Iterations(1)->Repetitions(1);

const Figure idle_figure("the idle window: processor time against time passed", "idle_window",
                         "idle_span_passing", 0.01);

}  // namespace
}  // namespace orbitlab::bench
