#include <gmock/gmock.h>

#include "core/json.hpp"
#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;

const std::string three_logs = ORBITLAB_SOURCE_DIR "/tests/app/diagnosis/three_logs/";

app::Json diagnosed(Words arguments) {
  arguments.insert(arguments.begin(), {"diagnose", "--json"});
  const Outcome outcome = orbitlab(arguments);
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  return app::Json::parse(outcome.out);
}

TEST(DiagnoseCommand, PrintsJson) {
  const app::Json json = diagnosed({three_logs + "orbit_z_up_limited.csv"});
  EXPECT_EQ(json.at("verdict"), "none");
  EXPECT_NEAR(json.at("roll_deg").get<double>(), 0, 1e-9);
  EXPECT_EQ(json.at("closest"), "three-orbit:rotate_speed=0.5,min_elevation_deg=0");
  EXPECT_LT(json.at("closest_error_deg").get<double>(), 0.01);
  EXPECT_EQ(json.at("fits"), true);
  EXPECT_EQ(json.at("world_up"), app::Json({0, 0, 1}));
  EXPECT_EQ(json.at("viewport"), app::Json({1000, 500}));
  EXPECT_EQ(json.at("start").at("eye"), app::Json({2, -6, 3}));
  EXPECT_THAT(json.at("explanation").get<std::string>(), HasSubstr("never tilts"));
  EXPECT_EQ(json.at("findings"), app::Json::array());
  EXPECT_EQ(json.at("causes"), app::Json::array());
  EXPECT_EQ(json.at("world_up_is_guess"), false);
  EXPECT_TRUE(json.at("next_gesture").is_null());
}

TEST(DiagnoseCommand, PrintsText) {
  const Outcome outcome = orbitlab({"diagnose", three_logs + "trackball_damped.csv"});
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("^verdict +geometry\n"));
  EXPECT_THAT(outcome.out, HasSubstr("\n- The camera is damped"));
  EXPECT_THAT(outcome.out, HasSubstr(" (a guess)\n"));
}

TEST(DiagnoseCommand, AGivenWorldUpWins) {
  const app::Json json = diagnosed({three_logs + "orbit.csv", "--world-up", "0,0,2"});
  EXPECT_EQ(json.at("world_up"), app::Json({0, 0, 1}));
  EXPECT_NE(json.at("verdict"), "none");
}

TEST(DiagnoseCommand, ALeftHandedLogIsSpokenOfInItsOwnCoordinates) {
  // Read as left-handed, and with y up, a right-handed log has both of its axes inverted.
  const app::Json json = diagnosed({three_logs + "orbit_z_up_limited.csv", "--left-handed",
                                    "--pointer-y-up", "--world-up", "0,0,1"});
  EXPECT_EQ(json.at("verdict"), "none");
  EXPECT_EQ(json.at("world_up"), app::Json({0, 0, 1}));
  EXPECT_EQ(json.at("start").at("eye"), app::Json({2, -6, 3}));
  EXPECT_THAT(json.at("findings").dump(), HasSubstr("not left-handed after all"));
  EXPECT_THAT(json.at("findings").dump(), HasSubstr("y runs down after all"));
}

TEST(DiagnoseCommand, SkippedLinesAreCountedOnStderrWhereverALogIsRead) {
  const Scratch scratch;
  const std::string log =
      scratch.write("log.jsonl",
                    "{\"event\": \"pointerdown\", \"x\": 1, \"y\": 2, \"pos\": [1, 2, 3], "
                    "\"q\": [0, 0, 0, 1]}\nProcess finished\n");
  for (const char* command : {"diagnose", "replay"}) {
    const Outcome outcome = orbitlab({command, log, "--json"});
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.err, HasSubstr("log.jsonl: skipped 1 line"));
    EXPECT_TRUE(app::Json::accept(outcome.out));
  }
}

TEST(DiagnoseCommand, APlugInNeedsNoLog) {
  const std::string examples = ORBITLAB_SOURCE_DIR "/cameras/examples/program/";
  const std::string buggy = examples + "buggy_camera.py";
  const app::Json sound = diagnosed({"--plugin", examples + "camera.py"});
  EXPECT_EQ(sound.at("verdict"), "none");
  EXPECT_EQ(sound.at("causes"), app::Json::array());
  EXPECT_THAT(orbitlab({"diagnose", "--plugin", buggy}).out,
              ::testing::ContainsRegex("bugs +stale_axis\n"));
  for (const std::string bug :
       {"stale_axis", "fixed_pitch_axis", "view_axis_in_world", "axis_not_unit",
        "pointer_not_reset", "ignored_moves", "up_not_logged"}) {
    const app::Json json = diagnosed({"--plugin", buggy, "--camera", "buggy:bug=" + bug});
    EXPECT_EQ(json.at("causes"), app::Json::array({bug}));
    EXPECT_THAT(json.at("findings").at(0).get<std::string>(), HasSubstr("On event ")) << bug;
  }
  EXPECT_EQ(diagnosed({"--plugin", buggy, "--camera", "buggy:bug=none"}).at("causes"),
            app::Json::array());
}

TEST(DiagnoseCommand, WithNoLogItNeedsExactlyOneCamera) {
  const Outcome none = orbitlab({"diagnose"});
  EXPECT_EQ(none.code, 2);
  EXPECT_THAT(none.err, HasSubstr("needs a LOG"));
  const Outcome two = orbitlab({"diagnose", "--camera", "orbit", "--camera", "bell"});
  EXPECT_EQ(two.code, 2);
  EXPECT_THAT(two.err, HasSubstr("one camera"));
}

TEST(DiagnoseCommand, BadInputIsExitCodeTwo) {
  const Scratch scratch;
  const Outcome no_poses = orbitlab({"diagnose", scratch.write("drag.csv", "x,y\n1,2\n")});
  EXPECT_EQ(no_poses.code, 2);
  EXPECT_THAT(no_poses.err, HasSubstr("drag.csv: it has no poses"));
  EXPECT_EQ(orbitlab({"diagnose", scratch.path("missing.csv")}).code, 2);
  EXPECT_EQ(orbitlab({"diagnose", three_logs + "orbit.csv", "--camera", "orbt"}).code, 2);
}

}  // namespace
}  // namespace orbitlab::testing
