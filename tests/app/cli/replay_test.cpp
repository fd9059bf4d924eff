#include <numbers>

#include "support/report.hpp"
#include "support/text.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* reference_drag = "event,x,y\nrotate,400,300\nmove,500,250\n";

void expect_eye(const Report& camera, const glm::dvec3& expected) {
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), expected), 3e-6) << camera.dump();
}

TEST(Replay, ACircleGivesTheReferenceValuesAndEveryField) {
  const Report report = replayed({"circle"});
  EXPECT_EQ(report["events"], 362);
  EXPECT_THAT(specs_in(report), ElementsAre("orbit", "trackball", "cartesian", "three-trackball"));
  const Report& trackball = report["cameras"][1];
  EXPECT_NEAR(number_in(trackball, "geometric_roll_deg"), 19.50156, 1e-5);
  for (const char* key :
       {"eye", "target", "up", "fov_deg", "roll_deg", "tilt_deg", "upside_down", "start_roll_deg",
        "rounding_roll_deg", "drift_deg", "distance_drift", "basis_error", "net_rotation_deg"}) {
    EXPECT_FALSE(trackball.at(key).is_null()) << key;
  }
  EXPECT_THAT(orbitlab({"replay", "circle"}).out,
              HasSubstr("trackball has rolled 19.5°: geometry 19.5°"));
}

TEST(Replay, EightBitsRollCartesianByRoundingAndOrbitNotAtAll) {
  const Report cameras = replayed({"circle:laps=100", "--camera", "cartesian:precision=b8",
                                   "--camera", "orbit:precision=b8"})["cameras"];
  EXPECT_GT(std::abs(number_in(cameras[0], "rounding_roll_deg")), 2);
  EXPECT_LT(std::abs(number_in(cameras[1], "rounding_roll_deg")), 1e-12);
  for (const Report& camera : cameras)
    EXPECT_LT(std::abs(number_in(camera, "geometric_roll_deg")), 1e-9);
}

TEST(Replay, RollIsNullAtAPole) {
  EXPECT_TRUE(replayed({"pole", "--camera", "orbit"})["cameras"][0]["roll_deg"].is_null());
}

TEST(Replay, FramesAreImpliedOnlyInATraceWithNone) {
  const Scratch folder;
  const Words three{"--camera", "three-trackball:precision=f64"};
  const auto eye_after = [&](const std::string& text) {
    return replayed({folder.write("t.csv", text), three[0], three[1]})["cameras"][0];
  };
  expect_eye(eye_after(reference_drag), {-1.233787, -0.616894, 4.805956});
  expect_eye(eye_after("event,x,y\nframe,,\nrotate,400,300\nmove,500,250\n"), {0, 0, 5});
}

TEST(Replay, FlagsSetTheStart) {
  const Scratch folder;
  const std::string quarter_turn =
      folder.write("t.csv", "x,y\n0,0\n" + std::to_string(150 * std::numbers::pi) + ",0\n");
  const Report camera = replayed({quarter_turn, "--camera", "orbit", "--world-up", "0,0,1", "--eye",
                                  "1,-5,0", "--target", "1,0,0", "--fov", "30"})["cameras"][0];
  expect_eye(camera, {-4, 0, 0});
  EXPECT_EQ(camera["fov_deg"], 30);
  expect_eye(replayed({quarter_turn, "--camera", "orbit", "--eye", "-5,0,0"})["cameras"][0],
             {0, 0, -5});
}

TEST(Replay, ALogStartsAtItsFirstPoseAndItsOtherPosesAreNotApplied) {
  const Scratch folder;
  const std::string log =
      folder.write("log.csv",
                   "event,x,y,amount,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n"
                   "resize,800,600,,10,0,0,0,0,0,0,1,0\n"
                   "wheel,0,0,1,7,7,7,0,0,0,0,1,0\n");
  expect_eye(replayed({log})["cameras"][0], {9, 0, 0});
  expect_eye(replayed({log, "--eye", "0,0,20"})["cameras"][0], {0, 0, 18});
}

TEST(Replay, CameraRowsSetTheLineUpUnlessOverridden) {
  const Scratch folder;
  const std::string trace =
      folder.write("t.csv",
                   "event,x,y,amount,spec\ncamera,,,1,bell\nrotate,0,0,,\n"
                   "camera,,,1,\"orbit:rotate_speed=2,invert_x=true\"\nmove,10,0,,\n");
  EXPECT_THAT(specs_in(replayed({trace})), ElementsAre("orbit:rotate_speed=2,invert_x=true"));
  EXPECT_NEAR(number_in(replayed({trace})["cameras"][0], "net_rotation_deg"), 12 / std::numbers::pi,
              1e-4);
  EXPECT_THAT(specs_in(replayed({trace, "--camera", "maya"})), ElementsAre("maya"));
}

TEST(Replay, ARefusedPoseLeavesTheOldOne) {
  const Scratch folder;
  const std::string trace =
      folder.write("t.csv",
                   "event,x,y,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n"
                   "pose,,,3,0,0,0,0,0,0,1,0\npose,,,1,1,1,1,1,1,0,1,0\n");
  expect_eye(replayed({trace})["cameras"][0], {3, 0, 0});
  EXPECT_THAT(orbitlab({"replay", trace}).err,
              AllOf(HasSubstr("t.csv, line 3"), HasSubstr("refused")));
}

TEST(Replay, ItsCsvReplaysLikeItsInput) {
  const Scratch folder;
  const std::string csv = folder.path("out.csv");
  for (const char* spec :
       {"three-trackball", "orbit:inertia=0.2,precision=b9", "bell:precision=f64"}) {
    const Report first =
        replayed({"wander:events=200", "--camera", spec, "--csv", csv, "--eye", "1,2,3", "--up",
                  "0.1,1,0", "--fov", "60", "--viewport", "640x900", "--world-up", "0,1,1"});
    EXPECT_EQ(replayed({csv})["cameras"], first["cameras"]);
    EXPECT_EQ(replayed({csv, "--camera", spec})["cameras"], first["cameras"]);
  }
  EXPECT_THAT(read_file(csv),
              AllOf(::testing::StartsWith("# orbitlab trace 1\n"), HasSubstr("rounding_roll_deg")));
}

TEST(Commands, BadInputGetsItsCauseAndCode2) {
  const Scratch folder;
  const std::string trace = folder.write("t.csv", reference_drag);
  const std::string bad_spec =
      folder.write("spec.csv", "event,x,y,amount,spec\nmove,1,1,,\ncamera,,,1,orbid\n");
  const std::vector<std::pair<Words, std::string>> cases{
      {{"replay", "circle", "--camera", "orbid"}, "did you mean 'orbit'"},
      {{"replay", "circle", "--camera", "orbit:rotate_sped=2"}, "did you mean 'rotate_speed'"},
      {{"replay", "circle", "--camera", "orbit:rotate_speed=-1"}, "0 to 100"},
      {{"replay", "circle", "--camera", "orbit@59.9hz"}, "whole frame rate"},
      {{"replay", "cirle"}, "did you mean 'circle'"},
      {{"replay", "circle:laps=1e9"}, "at most"},
      {{"replay", folder.path("missing.csv")}, "missing.csv"},
      {{"replay", bad_spec}, "spec.csv, line 3"},
      {{"replay"}, "INPUT"},
      {{"replay", "circle", "--eye", "0,0,0"}, "same point"},
      {{"replay", "circle", "--eye", "1,2"}, "--eye"},
      {{"replay", "circle", "--up", "0,0,0"}, "--up"},
      {{"replay", "circle", "--fov", "180"}, "--fov"},
      {{"replay", "circle", "--viewport", "0x600"}, "--viewport"},
      {{"replay", "circle", "--csv", folder.path("out.csv")}, "one camera"},
      {{"replay", trace, "--camera", "orbit", "--csv", folder.path("./t.csv")}, "t.csv"},
      {{"repaly", "circle"}, "did you mean 'replay'"},
      {{"--no-such-flag"}, "--no-such-flag"},
      {{"--fresh", "--size", "big"}, "--size"},
      {{"--fresh", "--camera", "nothing"}, "unknown camera"},
      {{"--fresh", "--experiment", "poles"}, "did you mean 'pole'"},
      {{"--fresh", "--play", trace, "--record", trace}, "t.csv"},
      {{"--fresh", folder.path("missing.obj")}, "missing.obj"}};
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = orbitlab(arguments);
    EXPECT_EQ(outcome.code, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_EQ(read_file(trace), reference_drag);
  EXPECT_FALSE(std::filesystem::exists(folder.path("out.csv")));
}

#ifndef _WIN32
TEST(Commands, AFailedWriteGetsCode3AndLeavesTheOldFile) {
  const Scratch folder;
  const std::string old = folder.write("old.csv", "precious");
  const Outcome outcome = run({"sh", "-c", R"(ulimit -f 8 && exec "$0" "$@")", orbitlab_path(),
                               "replay", "circle", "--camera", "orbit", "--csv", old});
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("old.csv"));
  EXPECT_EQ(read_file(old), "precious");
  EXPECT_EQ(run({"sh", "-c", R"(exec "$0" list >/dev/full)", orbitlab_path()}).code, 3);
}
#endif

TEST(Commands, ListHelpAndVersion) {
  const Report list = Report::parse(orbitlab({"list", "--json"}).out);
  EXPECT_EQ(list["cameras"][0]["name"], "orbit");
  EXPECT_EQ(list["cameras"][0]["parameters"][0]["default"], 1);
  EXPECT_EQ(list["presets"][0]["stands_for"], "orbit:poles=over,pan_mode=fixed,zoom_mode=linear");
  EXPECT_EQ(list["gestures"].size(), 6);
  EXPECT_THAT(orbitlab({"list"}).out,
              AllOf(HasSubstr("damping=0.2"), HasSubstr("rounded-arcball"), HasSubstr("laps=1")));
  EXPECT_THAT(orbitlab({"--help"}).out, HasSubstr("Examples:"));
  EXPECT_THAT(orbitlab({"replay", "--help"}).out, HasSubstr("--csv"));
  EXPECT_THAT(orbitlab({"--version"}).out, HasMatch("^orbitlab [0-9.]+\n$"));
}

TEST(Replay, ATraceWithNoFramesTravelsAllTheWayAndSoDoesItsCopy) {
  const Scratch folder;
  const std::string trace = folder.write("flight.csv",
                                         "time,event,x,y,details\n"
                                         "0,travel,,,\"direction=0,0,1 factor=2\"\n"
                                         "3,travel,,,\"direction=0,0,0\"\n"
                                         "4,look,400,300,\n"
                                         "4,move,550,300,\n"
                                         "5,translate,,,\"by=1,2,3\"\n");
  const std::string copy = folder.path("copy.csv");
  const Report flown = replayed({trace, "--camera", "walk", "--csv", copy})["cameras"][0];
  expect_eye(flown, {1, 2, 2});
  EXPECT_NEAR(number_in(flown, "net_rotation_deg"), 90 / std::numbers::pi, 1e-4);
  EXPECT_EQ(replayed({copy})["cameras"][0], flown);
  expect_eye(replayed({trace, "--camera", "three-trackball"})["cameras"][0], {1, 2, 8});
  expect_eye(replayed({trace, "--camera", "orbit", "--left-handed"})["cameras"][0], {1, 2, -4});
}

TEST(Replay, ATravelWithoutItsDirectionOrWithAnEndlessGapIsRefused) {
  const Scratch folder;
  const auto error_for = [&](const std::string& rows) {
    const Outcome outcome =
        orbitlab({"replay", folder.write("t.csv", "time,event,details\n" + rows)});
    EXPECT_EQ(outcome.code, 2);
    return outcome.err;
  };
  EXPECT_THAT(error_for("0,travel,\n"), AllOf(HasSubstr("line 2"), HasSubstr("direction=")));
  EXPECT_THAT(error_for("0,travel,\"direction=0,0,1\"\n1e12,release,\n"),
              AllOf(HasSubstr("line 3"), HasSubstr("over an hour")));
}

}  // namespace
}  // namespace orbitlab::testing
