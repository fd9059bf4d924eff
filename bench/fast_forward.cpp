#include "playback/fast_forward.hpp"

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "compare/camera_catalog.hpp"
#include "compare/line_up.hpp"
#include "figures.hpp"

namespace orbitlab::bench {
namespace {

constexpr std::uint64_t million_events = 1'000'000;

/// The same events into the float camera alone.
void run_bare(benchmark::State& state, const Spec& spec) {
  for ([[maybe_unused]] auto iteration : state) {
    const std::unique_ptr<Camera> camera = app::built_in_cameras().factory(spec).make();
    Gesture("wander:events=1000000").play([&](const Event& event) { camera->handle(event); });
    benchmark::DoNotOptimize(camera->view_matrix());
  }
}

double heap_in_use_kib() {
#ifdef __GLIBC__
  return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1024;
#else
  return std::numeric_limits<double>::quiet_NaN();
#endif
}

struct Forward {
  std::vector<app::NamedSpec> specs;
  std::uint64_t events = million_events;
  int runs = 1;
  unsigned threads = 0;  ///< 0 is all cores.
  bool reports_heap = false;
};

void run_forward(benchmark::State& state, const Forward& forward) {
  app::CameraCatalog catalog;
  const app::Script script = app::Script::of_gesture(parse_gesture("wander"), {});
  for ([[maybe_unused]] auto iteration : state) {
    for (int i = 0; i < forward.runs; ++i) {
      const double before_kib = heap_in_use_kib();
      const app::LineUp line_up(catalog, forward.specs, {});
      app::FastForward run(line_up.copies(), script, forward.events, forward.threads);
      run.wait();
      if (forward.reports_heap) state.counters["heap_kib"] = heap_in_use_kib() - before_kib;
    }
  }
}

void add_forward(const std::string& name, const Forward& forward) {
  benchmark::RegisterBenchmark(name, run_forward, forward)->UseRealTime();
}

[[maybe_unused]] const bool has_forward_benchmarks = [] {
  const std::vector<app::NamedSpec> all = app::default_line_up();
  for (const app::NamedSpec& camera : all) {
    const Spec& spec = camera.spec;
    const std::string& name = spec.name();
    benchmark::RegisterBenchmark("forward_bare_" + name, run_bare, spec)->UseRealTime();
    add_forward("forward_" + name, {.specs = {camera}, .threads = 1});
    const Figure figure("fast-forward, " + name + ": against the bare camera", "forward_" + name,
                        "forward_bare_" + name, 3);
  }
  add_forward("forward_one_core", {.specs = all, .threads = 1});
  add_forward("forward_1m_events", {.specs = all, .reports_heap = true});
  add_forward("forward_10m_events",
              {.specs = all, .events = 10 * million_events, .threads = 1, .reports_heap = true});
  // Both sides take equally long, on one core. The best of several short runs would be luckier than
  // a long one, and a second core is not always free.
  add_forward("forward_ten_runs", {.specs = all, .runs = 10, .threads = 1});
  const Figure cores("fast-forward, four cameras: all cores against one", "forward_1m_events",
                     "forward_one_core", 1 / 1.7);
  const Figure length("fast-forward: 10 million events against ten runs of 1 million",
                      "forward_10m_events", "forward_ten_runs", 1.1);
  return true;
}();

}  // namespace
}  // namespace orbitlab::bench
