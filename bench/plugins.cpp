// What it costs that a plug-in runs in a process of its own.
#include "app/plugin/samples/plugins.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "figures.hpp"
#include "host/library.hpp"
#include "orbitlab/detail/plugin_values.hpp"
#include "playback/fast_forward.hpp"
#include "playback/replay.hpp"
#include "support/process.hpp"

namespace orbitlab::bench {
namespace {

/// A library's camera called in this process, with no host between.
class LoadedCamera final : public Camera {
 public:
  LoadedCamera(const OrbitlabPlugin& plugin, std::int32_t is_twin)
      : plugin_(plugin), camera_(plugin.create(is_twin), plugin.destroy) {}

  [[nodiscard]] View view() const override {
    OrbitlabView view = detail::to_abi(View{});
    plugin_.get_view(camera_.get(), &view);
    return detail::from_abi(view);
  }

  bool set_view(const View& view) override {
    const OrbitlabView given = detail::to_abi(view);
    return plugin_.set_view(camera_.get(), &given) > 0;
  }

 protected:
  void on_event(const Event& event) override {
    const OrbitlabEvent given = detail::to_abi(event);
    plugin_.handle(camera_.get(), &given);
  }

 private:
  OrbitlabPlugin plugin_;
  std::unique_ptr<void, void (*)(void*)> camera_;
};

void run_library(benchmark::State& state, const std::string& name, std::uint64_t events) {
  const std::filesystem::path path = testing::plugin_path("my_camera");
  app::CameraCatalog catalog(std::vector{path});
  const OrbitlabPlugin plugin = app::host::load_library(path);
  catalog.add({.defaults = Spec("loaded", {}), .factory = [plugin](const Spec&) {
                 return CameraFactory{
                     .make = [plugin] { return std::make_unique<LoadedCamera>(plugin, 0); },
                     .make_twin = [plugin] { return std::make_unique<LoadedCamera>(plugin, 1); }};
               }});
  const app::Script script = app::Script::of_gesture(parse_gesture("wander"), {});
  const app::LineUp line_up(catalog, {{catalog.parse(name)}}, {}, {},
                            app::PluginCameras::in_background);
  for ([[maybe_unused]] auto iteration : state) {
    app::FastForward run(line_up.copies(), script, events);
    run.wait();
    if (!run.statuses().front().metrics.drift_deg) state.SkipWithError("the camera broke down");
  }
}

constexpr const char* replayed_gesture = "wander:events=100000";

std::string template_path(const std::string& file) {
  return ORBITLAB_SOURCE_DIR "/cameras/examples/program/" + file;
}

void run_replay(benchmark::State& state, const std::string& file, const std::string& name) {
  for ([[maybe_unused]] auto iteration : state) {
    const testing::Outcome outcome = testing::orbitlab(
        {"replay", replayed_gesture, "--plugin", template_path(file), "--camera", name});
    if (outcome.code != 0) state.SkipWithError(outcome.err);
  }
}

/// The lines of that replay, read from a file and answered into another.
void run_from_file(benchmark::State& state, const std::string& file, const std::string& program) {
  const testing::Scratch folder;
  std::string lines;
  app::Clock clock;
  Gesture(replayed_gesture).play([&](const Event& event) {
    clock.advance(event);
    const char* name = event.kind == EventKind::press ? "rotate" : "move";
    lines += event.kind == EventKind::frame
                 ? fmt::format(R"({{"event": "frame", "time": {}}})", clock.now_s())
                 : fmt::format(R"({{"event": "{}", "time": {}, "x": {}, "y": {}}})", name,
                               clock.now_s(), event.position_px.x, event.position_px.y);
    lines += '\n';
  });
  const std::string input = folder.write("lines", lines);
  for ([[maybe_unused]] auto iteration : state) {
    const testing::Outcome outcome = testing::run(
        {"sh", "-c", R"(exec "$0" "$1" <"$2" >"$2.out")", program, template_path(file), input});
    if (outcome.code != 0) state.SkipWithError(outcome.err);
  }
}

[[maybe_unused]] const bool has_plugin_benchmarks = [] {
  for (const int millions : {1, 10}) {
    const std::string hosted = fmt::format("plugin_hosted_{}m", millions);
    const std::string loaded = fmt::format("plugin_loaded_{}m", millions);
    const auto events = static_cast<std::uint64_t>(millions) * 1'000'000;
    benchmark::RegisterBenchmark(hosted, run_library, "my-camera", events)->UseRealTime();
    benchmark::RegisterBenchmark(loaded, run_library, "loaded", events)->UseRealTime();
    const Figure figure(
        fmt::format("fast-forward, a library plug-in, {} million: against one process", millions),
        hosted, loaded, 2);
  }
  for (const auto& [program, file, name] :
       {std::array<std::string, 3>{"python3", "camera.py", "my-python-orbit"},
        {"node", "camera.mjs", "my-js-orbit"}}) {
    benchmark::RegisterBenchmark("plugin_replay_" + program, run_replay, file, name)->UseRealTime();
    benchmark::RegisterBenchmark("plugin_file_" + program, run_from_file, file, program)
        ->UseRealTime();
    const Figure figure("replay, " + file + ": against the same lines from a file",
                        "plugin_replay_" + program, "plugin_file_" + program, 2);
  }
  return true;
}();

}  // namespace
}  // namespace orbitlab::bench
