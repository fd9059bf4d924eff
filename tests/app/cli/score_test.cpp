#include <gmock/gmock.h>

#include "app/plugin/samples/plugins.hpp"
#include "core/json.hpp"
#include "support/process.hpp"
#include "support/text.hpp"
#include "trace/trace.hpp"

namespace orbitlab::testing {
namespace {

using app::Json;
using ::testing::HasSubstr;
using ::testing::Not;

Json first_camera_of(const Outcome& outcome) {
  EXPECT_NE(outcome.out, "") << outcome.err;
  return Json::parse(outcome.out).at("cameras").at(0);
}

TEST(Score, JsonHasEachCameraInOrderWithEveryProbe) {
  const Outcome outcome =
      orbitlab({"score", "--json", "--camera", "trackball", "--camera", "orbit:pan_mode=fixed"});
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_EQ(outcome.err, "") << "there is no progress off a terminal";
  const Json cameras = Json::parse(outcome.out).at("cameras");
  ASSERT_EQ(cameras.size(), 2U);
  EXPECT_EQ(cameras[1].at("spec"), "orbit:pan_mode=fixed");
  EXPECT_EQ(cameras[1].at("probes").size(), 17U);
  EXPECT_EQ(cameras[1].at("probes").at("loop").at("holds"), true);
  EXPECT_EQ(cameras[1].at("probes").at("pan").at("holds"), false);
  const Json loop = cameras[0].at("probes").at("loop");
  EXPECT_NEAR(loop.at("value").get<double>(), 20.58779, 1e-3);
  EXPECT_EQ(loop.at("unit"), "deg");
  EXPECT_EQ(loop.at("first_failing_event"), 363) << "a resize, a press, 360 moves and the release";
}

TEST(Score, RequireSetsTheExitCode) {
  const Outcome held = orbitlab({"score", "--camera", "arcball", "--require", "loop,Twist"});
  EXPECT_EQ(held.code, 0) << held.err;
  EXPECT_THAT(held.out, HasMatch("\nTraits[^\n]*\nhorizon +no, [^\n]*\nloop +yes, [^\n]*"
                                 "\ntwist +yes, 0.95 +> 0.5\n\nFaults[^\n]*\nretrace +✓"));
  const Outcome failed = orbitlab({"score", "--camera", "trackball", "--require", "twist,loop"});
  EXPECT_EQ(failed.code, 1);
  EXPECT_EQ(failed.err,
            "orbitlab: trackball: loop fails: 20.6° (needs < 0.01°); first failing event: 363, a "
            "release\n");
  const Outcome mistyped = orbitlab({"score", "--require", "horizont"});
  EXPECT_EQ(mistyped.code, 2);
  EXPECT_THAT(mistyped.err, HasSubstr("did you mean 'horizon'?"));
}

TEST(Score, WhatIsNotMeasuredDoesNotPassAndSavesNothing) {
  const Scratch scratch;
  const std::string path = scratch.write("failure.csv", "kept");
  const Outcome outcome =
      orbitlab({"score", "--json", "--plugin", plugin_path("troublesome"), "--camera",
                "trouble_some_", "--require", "rounding", "--save-failure", path});
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("rounding is not measured: there is no twin"));
  EXPECT_EQ(read_file(path), "kept");
  const Json probes = first_camera_of(outcome).at("probes");
  EXPECT_TRUE(probes.at("rounding").at("holds").is_null());
  EXPECT_TRUE(probes.at("rounding").at("value").is_null());
  EXPECT_LT(probes.at("horizon").at("first_failing_event"), 10) << "it tilts long before its NaN";
}

TEST(Score, ASavedFailureReplaysToTheSameValue) {
  const Scratch scratch;
  const std::string path = scratch.path("failure.csv");
  const Outcome scored =
      orbitlab({"score", "--json", "--camera", "three-trackball:rotate_speed=2", "--world-up",
                "0,0,1", "--eye", "1,-4,2", "--viewport", "900x500", "--require",
                "pole,loop,horizon", "--save-failure", path});
  ASSERT_EQ(scored.code, 1) << scored.err;
  const Json replayed = first_camera_of(orbitlab({"replay", path, "--json"}));
  EXPECT_EQ(replayed.at("spec"), "three-trackball:rotate_speed=2");
  EXPECT_EQ(replayed.at("net_rotation_deg"),
            first_camera_of(scored).at("probes").at("loop").at("value"));
}

TEST(Score, ASavedRoundingFailureEndsWhereTheDriftPassesTheBound) {
  const Scratch scratch;
  const std::string path = scratch.path("failure.csv");
  const Words score{"score",     "--camera", "cartesian:precision=b16",
                    "--require", "rounding", "--save-failure",
                    path};
  ASSERT_EQ(orbitlab(score).code, 1);
  const auto drift_deg = [](const std::string& trace) {
    return first_camera_of(orbitlab({"replay", trace, "--json"})).at("drift_deg").get<double>();
  };
  EXPECT_GE(drift_deg(path), 0.1);
  const std::string text = read_file(path);
  EXPECT_LT(drift_deg(scratch.write("shorter.csv", text.substr(0, text.rfind(",move,")))), 0.1);
}

TEST(Score, BesideAPluginNothingIsRequiredOfTheDefaultCameras) {
  const Outcome outcome =
      orbitlab({"score", "--plugin", plugin_path("my_camera"), "--require", "pan"});
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasMatch("three-trackball +my-camera"));
  EXPECT_THAT(outcome.out, HasMatch("\npan [^\n]*✗"));
}

TEST(Score, APluginsFailureOpensWithAndWithoutThePlugin) {
  const Scratch scratch;
  const std::string path = scratch.path("failure.csv");
  const Words camera{"--plugin", plugin_path("troublesome"), "--camera", "trouble_some_"};
  const auto with_camera = [&](Words words) {
    words.insert(words.end(), camera.begin(), camera.end());
    return orbitlab(words);
  };
  const Outcome scored = with_camera({"score", "--require", "degenerate", "--save-failure", path});
  ASSERT_EQ(scored.code, 1);
  EXPECT_THAT(scored.err, HasSubstr("the pose is not finite after a move of no length"));
  EXPECT_THAT(read_file(path), Not(HasSubstr("trouble")));

  const app::Trace log = app::read_trace(path);
  EXPECT_TRUE(is_valid(log.observed_pose(log.size() - 2).value()));
  EXPECT_FALSE(is_valid(log.observed_pose(log.size() - 1).value()));
  EXPECT_TRUE(first_camera_of(with_camera({"replay", path, "--json"})).at("eye").at(0).is_null());
  EXPECT_EQ(first_camera_of(orbitlab({"replay", path, "--json"})).at("spec"), "orbit");
}

TEST(Score, AFailureIsNeverWrittenOverAPlugin) {
  const Scratch scratch;
  const std::string bytes = read_file(plugin_path("my_camera"));
  const std::string plugin = scratch.write("camera.so", bytes);
  std::filesystem::create_hard_link(plugin, scratch.path("failure.csv"));
  const Outcome outcome = orbitlab({"score", "--plugin", plugin, "--require", "horizon",
                                    "--save-failure", scratch.path("failure.csv")});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_TRUE(read_file(plugin) == bytes);
}

TEST(Score, AWriteThatFailsIsTheMachinesFault) {
  const Scratch scratch;
  const Outcome outcome =
      orbitlab({"score", "--plugin", plugin_path("troublesome"), "--camera", "trouble_some_",
                "--require", "loop", "--save-failure", scratch.path("no/such/folder.csv")});
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("folder.csv"));
}

TEST(Score, ASavedFailureDoesNotTurnByItself) {
  const Scratch scratch;
  const std::string path = scratch.path("failure.csv");
  orbitlab(
      {"score", "--camera", "bell:auto_rotate=30", "--require", "loop", "--save-failure", path});
  EXPECT_THAT(read_file(path), HasSubstr(",\"bell\","));
}

TEST(Score, APluginsNameStaysTextInMarkdown) {
  const Outcome outcome = orbitlab(
      {"score", "--markdown", "--plugin", plugin_path("troublesome"), "--camera", "trouble_some_"});
  EXPECT_THAT(outcome.out, ::testing::StartsWith("| Probe | `trouble_some_` | Holds |\n| --- |"));
  EXPECT_THAT(outcome.out, HasSubstr("\n| `pan` | – not measured | < 0.5 px |\n"));
  EXPECT_THAT(outcome.out, HasSubstr("\n- `pan` (`trouble_some_`): the camera does not pan.\n"));
}

}  // namespace
}  // namespace orbitlab::testing
