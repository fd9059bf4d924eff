#include <benchmark/benchmark.h>

#include "app/diagnosis/hand_cameras.hpp"
#include "figures.hpp"

namespace orbitlab::bench {
namespace {

/// Two drags, each with a rest after it: 1,000 rows.
app::Trace log_of(const std::string& spec) {
  std::vector<Event> events;
  for (const char* drag : {"circle:steps=125,laps=2", "wander:events=200"}) {
    std::ranges::copy(app::log_maker::gesture(drag), std::back_inserter(events));
    events.insert(events.end(), 48, Event::frame());
  }
  return app::parse_trace(app::log_maker::log_of(spec, events), "log.csv");
}

/// What any search has to do for each of its trials.
void replay_a_thousand_times(benchmark::State& state) {
  const app::Trace log = log_of("trackball");
  const CameraFactory factory = app::built_in_cameras().factory("trackball:precision=f64");
  for ([[maybe_unused]] auto iteration : state) {
    for (int replay = 0; replay < 1000; ++replay) {
      const std::unique_ptr<Camera> camera = factory.make();
      for (std::size_t row = 0; row < log.size(); ++row) {
        camera->handle(std::get<Event>(log.action(row)));
        benchmark::DoNotOptimize(camera->view());
      }
    }
  }
}

/// Three drags of a ball that logs a constant `up`: 1,000 rows. No candidate matches it, and its
/// moves are compared with the most laws.
app::Trace log_with_a_bug() {
  using namespace app::log_maker;
  return app::parse_trace(hand_log({.law = laws::ball, .reports_world_up = true}, 0, 331),
                          "log.csv");
}

void run_diagnosis(benchmark::State& state, const std::function<app::Trace()>& make_log) {
  const app::Trace log = make_log();
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(app::diagnose(log, app::built_in_cameras()));
  }
}

[[maybe_unused]] const bool has_diagnosis_benchmarks = [] {
  benchmark::RegisterBenchmark("diagnose_baseline", replay_a_thousand_times)->UseRealTime();
  const auto add_log = [](const std::string& kind, const char* label,
                          const std::function<app::Trace()>& make_log) {
    benchmark::RegisterBenchmark("diagnose_" + kind, run_diagnosis, make_log)->UseRealTime();
    const Figure figure(label, "diagnose_" + kind, "diagnose_baseline", 20);
  };
  const auto add = [&](const std::string& kind, const char* label, const char* spec) {
    add_log(kind, label, [spec] { return log_of(spec); });
  };
  add("plain", "diagnose 1,000 rows: a turntable", "three-orbit:rotate_speed=0.7");
  add("ball", "diagnose 1,000 rows: a ball off the middle", "bell:radius=0.8,center_x=0.45");
  add("damped", "diagnose 1,000 rows: a spring", "camera-controls:rotate_speed=0.5");
  // The fit tries smoothing and inertia only one at a time, so this takes the whole search.
  add("inexact", "diagnose 1,000 rows: no exact fit", "trackball:smoothing=0.1,inertia=0.3");
  add_log("bug", "diagnose 1,000 rows: a bug", log_with_a_bug);
  return true;
}();

}  // namespace
}  // namespace orbitlab::bench
