// Plug-ins as their authors make them: outside the tree, against the installed package.
#include <gmock/gmock.h>

#include <csignal>

#include "core/json.hpp"
#include "outside.hpp"
#include "support/sandbox_window.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;

Words installed_command(Words arguments) {
  arguments.insert(arguments.begin(), installed_prefix() + "/bin/orbitlab");
  return arguments;
}

TEST(ExamplePlugin, ItsBugFailsHorizonAndTheRunningSandboxTakesTheMend) {
  const Scratch scratch;
  std::filesystem::copy(ORBITLAB_SOURCE_DIR "/cameras/examples/plugin", scratch.path("source"));
  ASSERT_TRUE(configures(scratch.path("source"), scratch.path("build"),
                         {"-DCMAKE_PREFIX_PATH=" + installed_prefix()}));
  const Words build{ORBITLAB_CMAKE, "--build", scratch.path("build")};
  ASSERT_TRUE(succeeds(build));
  const std::string plugin = scratch.path("build/my_camera.so");
  const auto requiring = [&](const char* probes) {
    return installed_command(
        {"score", "--plugin", plugin, "--camera", "my-camera", "--require", probes});
  };
  const Outcome buggy = run(requiring("pole,pan,zoom,degenerate,horizon"));
  EXPECT_EQ(buggy.code, 1);
  EXPECT_THAT(buggy.err, ::testing::MatchesRegex("orbitlab: my-camera: horizon fails[^\n]*\n"));

  Desktop desktop;
  SandboxWindow sandbox(
      desktop, installed_command({"--fresh", "--size", "1280x800", "--plugin", plugin, "--camera",
                                  "my-camera", "--eye", "0,0,5", "--target", "0,0,0", "--report",
                                  scratch.path("report.json")}));
  sandbox.act(sandbox.over("view 1") + "mousedown 1 mousemove_relative 100 0 mouseup 1");

  std::string source = read_file(scratch.path("source/my_camera.hpp"));
  const std::string bug = "yaw_axis = up()";
  ASSERT_THAT(source, HasSubstr(bug));
  scratch.write("source/my_camera.hpp",
                source.replace(source.find(bug), bug.size(), "yaw_axis = world_up"));
  ASSERT_TRUE(succeeds(build));
  ASSERT_TRUE(eventually([&] {
    return sandbox.program().err().find("orbitlab: reloaded my-camera\n") != std::string::npos;
  })) << sandbox.program().err();

  // Down and then sideways, which tilted the old code by 8.7°.
  sandbox.act("mousedown 1 mousemove_relative 0 100 mousemove_relative 100 0 mouseup 1");
  const Outcome ended = sandbox.program().stop(SIGTERM);
  ASSERT_EQ(ended.code, 0) << ended.err;
  const auto camera = app::Json::parse(read_file(scratch.path("report.json"))).at("cameras").at(0);
  EXPECT_NEAR(camera.at("tilt_deg").get<double>(), 0, 1e-4);
  // 100 px are 0.4 rad. Half of the azimuth is from before the reload.
  EXPECT_NEAR(camera.at("eye").at(0).get<double>(), -5 * std::cos(0.4) * std::sin(0.8), 1e-4);
  EXPECT_NEAR(camera.at("eye").at(1).get<double>(), 5 * std::sin(0.4), 1e-4);

  EXPECT_TRUE(succeeds(requiring("horizon,loop,retrace,pole,event_split,degenerate,rounding")));
}

TEST(PluginInterface, IsPlainC) {
  const Scratch scratch;
  const std::string source = scratch.write("lift.c", R"(
    #include <stdlib.h>
    #include <orbitlab/plugin_abi.h>

    static void* create(int32_t twin) { return twin ? NULL : calloc(1, sizeof(OrbitlabView)); }
    static int32_t handle(void* camera, const OrbitlabEvent* event) {
      if (event->kind == ORBITLAB_EVENT_WHEEL) ((OrbitlabView*)camera)->eye[1] += event->notches;
      return 1;
    }
    static int32_t get(void* camera, OrbitlabView* view) { *view = *(OrbitlabView*)camera; return 1; }
    static int32_t set(void* camera, const OrbitlabView* view) { *(OrbitlabView*)camera = *view; return 1; }

    const OrbitlabPlugin* orbitlab_plugin(void) {
      static const OrbitlabPlugin plugin = {
          .size = sizeof(OrbitlabPlugin), .version = ORBITLAB_PLUGIN_VERSION, .name = "lift",
          .create = create, .destroy = free, .handle = handle, .get_view = get, .set_view = set};
      return &plugin;
    })");
  ASSERT_TRUE(succeeds({ORBITLAB_CXX, "-x", "c", "-std=c99", "-pedantic", "-Wall", "-Werror",
                        "-shared", "-fPIC", "-I" + installed_prefix() + "/include", source, "-o",
                        scratch.path("lift.so")}));
  const Outcome outcome = run(
      installed_command({"replay", scratch.write("wheel.csv", "event,x,y,amount\nwheel,0,0,3\n"),
                         "--json", "--plugin", scratch.path("lift.so"), "--camera", "lift"}));
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  const auto camera = app::Json::parse(outcome.out).at("cameras").at(0);
  EXPECT_EQ(camera.at("eye"), app::Json::array({0, 3, 5}));
  EXPECT_TRUE(camera.at("drift_deg").is_null()) << "it has no twin";
}

}  // namespace
}  // namespace orbitlab::testing
