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

void run_forward(benchmark::State& state, const std::vector<app::NamedSpec>& specs,
                 std::uint64_t events, unsigned threads, bool reports_heap) {
  app::CameraCatalog catalog;
  const app::Script script = app::Script::of_gesture(parse_gesture("wander"), {});
  for ([[maybe_unused]] auto iteration : state) {
    const double before_kib = heap_in_use_kib();
    const app::LineUp line_up(catalog, specs, {});
    app::FastForward run(line_up.copies(), script, events, threads);
    run.wait();
    if (reports_heap) state.counters["heap_kib"] = heap_in_use_kib() - before_kib;
  }
}

void add_forward(const std::string& name, const std::vector<app::NamedSpec>& specs,
                 std::uint64_t events, unsigned threads, bool reports_heap = false) {
  benchmark::RegisterBenchmark(name, run_forward, specs, events, threads, reports_heap)
      ->UseRealTime();
}

[[maybe_unused]] const bool has_forward_benchmarks = [] {
  const std::vector<app::NamedSpec> all = app::default_line_up();
  for (const app::NamedSpec& camera : all) {
    const Spec& spec = camera.spec;
    const std::string& name = spec.name();
    benchmark::RegisterBenchmark("forward_bare_" + name, run_bare, spec)->UseRealTime();
    add_forward("forward_" + name, {camera}, million_events, 1);
    const Figure figure("fast-forward, " + name + ": against the bare camera", "forward_" + name,
                        "forward_bare_" + name, 3);
  }
  add_forward("forward_one_core", all, million_events, 1);
  add_forward("forward_1m_events", all, million_events, 0, true);
  add_forward("forward_10m_events", all, 10 * million_events, 0, true);
  const Figure cores("fast-forward, four cameras: all cores against one", "forward_1m_events",
                     "forward_one_core", 1 / 1.7);
  const Figure length("fast-forward: 10 million events against 1 million", "forward_10m_events",
                      "forward_1m_events", 11);
  return true;
}();

}  // namespace
}  // namespace orbitlab::bench
