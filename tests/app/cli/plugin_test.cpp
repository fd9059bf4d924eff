// Plug-ins that misbehave, as a user of the commands meets them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "app/plugin/samples/plugins.hpp"
#include "support/process.hpp"
#include "support/report.hpp"
#include "support/text.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class PluginCommands : public ::testing::Test {
 protected:
  /// A drag of 100 px, a turn of the wheel, and another drag.
  [[nodiscard]] Words replaying(const std::string& plugin, const std::string& camera,
                                double amount) const {
    const std::string drag = "rotate,400,300\nmove,500,300\nrelease\n";
    const std::string trace = lifter.folder.write(
        "a.csv", fmt::format("event,x,y,amount\n{0}wheel,5,6,{1}\n{0}", drag, amount));
    return {"replay", trace, "--json", "--plugin", plugin, "--camera", camera};
  }

  /// Whether the stuck program, or the one that it started, is still running.
  [[nodiscard]] bool is_any_left() const {
    std::istringstream pids(read_file(lifter.folder.path("pids")));
    int count = 0;
    bool is_left = false;
    for (int pid = 0; pids >> pid; ++count) is_left |= is_running(pid);
    EXPECT_EQ(count, 2);
    return is_left;
  }

  Lifter lifter;
};

/// A Python camera that runs this statement for each event, and then answers.
std::string python_camera(const Scratch& folder, std::string_view statement,
                          std::string_view more_keys) {
  return folder.write("odd.py", fmt::format(R"(import sys
print('{{"orbitlab": 1, "name": "odd"}}', flush=True)
for line in sys.stdin:
    {}
    print('{{"eye": [0, 0, 5], "target": [0, 0, 0], "up": [0, 1, 0]{}}}', flush=True)
)",
                                            statement, more_keys));
}

TEST_F(PluginCommands, AFieldOfViewThatCannotBeIsReported) {
  const std::string plugin = python_camera(lifter.folder, "pass", R"(, "fov_deg": -5)");
  const Words flags{"circle:steps=4", "--plugin", plugin, "--camera", "odd"};
  EXPECT_TRUE(replayed(flags)["cameras"][0]["roll_deg"].is_null());
  Words command = flags;
  command.insert(command.begin(), "replay");
  EXPECT_THAT(orbitlab(command).out, HasSubstr("a field of view that is not between"));
}

TEST_F(PluginCommands, AScorecardQuotesNoFolderThatAPluginPrinted) {
  const std::string plugin =
      python_camera(lifter.folder, R"(if "move" in line: open("/home/ann smith/gains.txt"))", "");
  EXPECT_THAT(orbitlab({"score", "--markdown", "--plugin", plugin, "--camera", "odd"}).out,
              AllOf(HasSubstr("'gains.txt'"), ::testing::Not(HasSubstr("ann smith"))));
}

TEST_F(PluginCommands, PrintsGoToStderrAndLeaveTheJsonWhole) {
  const Outcome library = orbitlab(replaying(plugin_path("unruly"), "unruly", 1));
  EXPECT_EQ(with_plain_line_ends(library.err), "{zooming\n{zooming\n")
      << "once from the camera, and once from its twin";
  EXPECT_EQ(vector_in(Report::parse(library.out)["cameras"][0], "eye"), glm::dvec3(-2, 0, 5));
  const Outcome program = orbitlab(replaying(lifter.path, "lifter:lift=3", 1));
  EXPECT_EQ(with_plain_line_ends(program.err), "lifting\n");
  EXPECT_EQ(vector_in(Report::parse(program.out)["cameras"][0], "eye"), glm::dvec3(0, 3, 5));
}

TEST_F(PluginCommands, HalfALineDoesNotRunIntoThePrintsOfAnotherCamera) {
  const Outcome outcome = orbitlab(replaying(plugin_path("unruly"), "unruly", 12));
  std::istringstream printed(with_plain_line_ends(outcome.err));
  std::multiset<std::string> lines;
  for (std::string line; std::getline(printed, line);) lines.insert(line);
  EXPECT_THAT(lines, ::testing::ElementsAre("no line end", "no line end", "{zooming", "{zooming"));
}

TEST_F(PluginCommands, ASingletonHasItsOwnNumbersInEachColumn) {
  Words words = replaying(plugin_path("unruly"), "unruly:speed=0.02", 1);
  words.insert(words.end(), {"--camera", "unruly"});
  const Report cameras = Report::parse(orbitlab(words).out)["cameras"];
  EXPECT_EQ(vector_in(cameras[0], "eye").x, -4);
  EXPECT_EQ(vector_in(cameras[1], "eye").x, -2);
  EXPECT_EQ(cameras[0]["drift_deg"], 0);
}

TEST_F(PluginCommands, ACrashEndsAReplayWithTheEventAndWhatWasPrinted) {
  const std::string event = " at pointer event 4, the wheel at (5, 6)";
  const auto expect_breakdown = [](const Words& words, const auto& message) {
    const Outcome outcome = orbitlab(words);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err.substr(outcome.err.find("orbitlab: ")), message);
  };
  expect_breakdown(replaying(plugin_path("unruly"), "unruly", Lifter::crash),
                   HasSubstr("unruly crashed (" + bad_access + ")" + event));
  expect_breakdown(replaying(plugin_path("unruly"), "unruly", 15),
                   HasSubstr("unruly ended with exit code 3" + event));
  expect_breakdown(replaying(lifter.path, "lifter", Lifter::crash),
                   AllOf(HasSubstr("lifter ended with exit code 1" + event),
                         HasSubstr("in turn_wheel"), HasSubstr("ValueError: unlucky")));
}

TEST_F(PluginCommands, OneThatIsStuckIsEndedWithAllThatItStarted) {
  const auto start = [](Words words) {
    words.insert(words.begin(), orbitlab_path());
    return Process(words);
  };
  Process library = start(replaying(plugin_path("unruly"), "unruly", Lifter::hang));
  Process program = start(replaying(lifter.path, "lifter", Lifter::hang));
  for (const Outcome& outcome : {library.wait(), program.wait()}) {
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("stuck for 5 s"), HasSubstr("pointer event 4")));
  }
  EXPECT_TRUE(eventually([&] { return !is_any_left(); }));
}

TEST_F(PluginCommands, NoneIsLeftBehindEvenIfOrbitlabIsKilled) {
  Words words = replaying(lifter.path, "lifter", Lifter::hang);
  words.insert(words.begin(), orbitlab_path());
  Process replay(words);
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(lifter.folder.path("pids")); }));
  EXPECT_TRUE(is_any_left());
  replay.kill();
  EXPECT_TRUE(eventually([&] { return !is_any_left(); }));
}

TEST_F(PluginCommands, ABreakdownFailsThatProbeAlone) {
  std::string source = read_file(ORBITLAB_SOURCE_DIR "/cameras/examples/program/camera.py");
  const std::string reading = "    e = json.loads(line)\n";
  source.insert(source.find(reading) + reading.size(), "    assert e['event'] != 'wheel'\n");
  const Outcome outcome =
      orbitlab({"score", "--plugin", lifter.folder.write("no_wheel.py", source), "--camera",
                "my-python-orbit", "--require", "horizon,pan,zoom"});
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err.substr(outcome.err.find("orbitlab: ")),
              HasMatch("^orbitlab: my-python-orbit: zoom fails: my-python-orbit ended "
                       "with exit code 1 at [^\n]*AssertionError[^\n]*\n$"));
}

TEST_F(PluginCommands, TheTemplatesTurnAsTheySayAboutAnyWorldUp) {
  const std::string folder = ORBITLAB_SOURCE_DIR "/cameras/examples/program/";
  for (const auto& [file, name] :
       {std::pair("camera.py", "my-python-orbit"), {"camera.mjs", "my-js-orbit"}}) {
    for (const char* up : {"0,1,0", "0,0,1", "1,2,-2"}) {
      Words arguments = replaying(folder + file, std::string(name) + ":speed=0.2", 0);
      arguments.insert(arguments.end(), {"--world-up", up});
      const Report camera = Report::parse(orbitlab(arguments).out)["cameras"][0];
      EXPECT_NEAR(camera["net_rotation_deg"], 40, 1e-9) << file << " " << up;
      EXPECT_NEAR(camera["tilt_deg"], 0, 1e-9) << file << " " << up;
    }
  }
}

TEST_F(PluginCommands, OneMayTakeTheNameOfANewPreset) {
  const Variable first_line("LIFTER_FIRST_LINE", R"({"orbitlab": 1, "name": "vtk"})");
  const Outcome outcome = orbitlab(replaying(lifter.path, "vtk", 2));
  EXPECT_EQ(vector_in(Report::parse(outcome.out)["cameras"][0], "eye"), glm::dvec3(0, 2, 5));
  EXPECT_EQ(orbitlab({"score", "--plugin", lifter.path, "--require", "pan"}).code, 1)
      << "it is required of the plug-in, which does not pan";
  EXPECT_THAT(orbitlab({"list", "--plugin", lifter.path, "--plugin", lifter.path}).err,
              HasSubstr("already a camera named 'vtk'"));
}

}  // namespace
}  // namespace orbitlab::testing
