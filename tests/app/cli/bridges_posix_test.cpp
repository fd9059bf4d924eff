// The bridges to the JavaScript libraries, through the program. matplotlib and VTK are too large to
// install for a test. tests/browser compares the bridges with a real Chromium.
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "support/report.hpp"
#include "trace/trace.hpp"

namespace orbitlab::testing {
namespace {

std::string bridge_of(const std::string& spec) {
  return ORBITLAB_SOURCE_DIR "/cameras/bridges/" + spec.substr(0, spec.find(':')) + ".mjs";
}

Report bridged(const std::string& spec, Words arguments) {
  arguments.insert(arguments.end(), {"--plugin", bridge_of(spec), "--camera", spec});
  return replayed(arguments)["cameras"][0];
}

/// Plays `rows` from 5 in front of (1, 2, 3), with z up, and then three seconds of frames.
Report bridged_rows(const std::string& spec, const std::string& rows) {
  std::string trace = "event,x,y,amount\n" + rows;
  for (int frame = 0; frame < 180; ++frame) trace += "frame,,,\n";
  const Scratch scratch;
  return bridged(spec, {scratch.write("rows.csv", trace), "--world-up", "0,0,1", "--eye", "1,-3,3",
                        "--target", "1,2,3"});
}

/// Plays `rows`, which have times, from 5 in front of the origin.
Report bridged_timed_rows(const std::string& spec, const std::string& rows) {
  const Scratch scratch;
  return bridged(spec, {scratch.write("rows.csv", "time,event,x,y,amount\n" + rows)});
}

/// How far a drag to the right has turned a camera that began on the z axis.
double turn_rad_of(const Report& camera) {
  const glm::dvec3 back = vector_in(camera, "eye") - vector_in(camera, "target");
  return std::atan2(-back.x, back.z);
}

/// The last answer of FlyControls to `lines` of the protocol.
Report flown(const std::string& lines) {
  const Scratch scratch;
  const Outcome outcome = run({"sh", "-c", R"(node "$0" < "$1")", bridge_of("real-three-fly"),
                               scratch.write("lines.json", lines)});
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  return Report::parse(outcome.out.substr(outcome.out.rfind('{')));
}

std::string frames_of_a_second(int hz) {
  std::string lines;
  for (int frame = 1; frame <= hz; ++frame) {
    lines += R"({"event": "frame", "time": )" + std::to_string(1.0 * frame / hz) + "}\n";
  }
  return lines;
}

/// The turn of OrbitControls and of camera-controls, in a viewport 600 px high.
constexpr double orbit_rad_per_px = 2 * std::numbers::pi / 600;

TEST(Bridges, ThreeJsRepeatsWhatWasRecordedWithoutThem) {
  const std::pair<const char*, const char*> recordings[] = {
      {"orbit", "real-three-orbit:rotate_speed=0.7,pan_speed=1.5"},
      // The recording gave it every move, and its damping takes a step at each.
      {"orbit_damped", "real-three-orbit:rotate_speed=0.6,enable_damping=true,merge_input=false"},
      {"trackball_damped", "real-three-trackball:rotate_speed=3,dynamic_damping_factor=0.3"}};
  for (const auto& [name, spec] : recordings) {
    const std::string path =
        ORBITLAB_SOURCE_DIR "/tests/app/diagnosis/three_logs/" + std::string(name) + ".csv";
    const app::Trace log = app::read_trace(path);
    const Pose last = log.observed_pose(log.size() - 1).value();
    const Report camera = bridged(spec, {path});
    const glm::dvec3 target = vector_in(camera, "target");
    EXPECT_LT(glm::distance(vector_in(camera, "eye") - target, last.eye - last.target), 2e-6)
        << name;
    // The recording had no renderer, so a pan during a damped turn read a matrix one update old.
    if (std::string_view(name) == "orbit_damped") continue;
    EXPECT_LT(glm::distance(target, last.target), 2e-6) << name;
  }
}

TEST(Bridges, TurntablesTurnAtTheirRatesAboutTheWorldsUp) {
  // Babylon drops the last 1e-6 rad/ms of its speed, which would have gone on for 1/6 s.
  const std::tuple<const char*, double, double> turntables[] = {
      {"real-three-orbit", orbit_rad_per_px, 1e-9},
      {"real-camera-controls:azimuth_rotate_speed=0.5", orbit_rad_per_px / 2, 1e-9},
      {"real-babylon", 0.01, 5 * 2e-4}};
  for (const auto& [spec, rad_per_px, tolerance] : turntables) {
    const Report camera =
        bridged_rows(spec, "rotate,400,300,\nmove,460,300,\nframe,,,\nrelease,,,\n");
    const glm::dvec3 eye(1 - 5 * std::sin(60 * rad_per_px), 2 - 5 * std::cos(60 * rad_per_px), 3);
    EXPECT_LT(glm::distance(vector_in(camera, "eye"), eye), tolerance) << camera.dump();
  }
}

TEST(Bridges, ArcballControlsZoomsAndPansAboutATargetOffTheOrigin) {
  const Report camera =
      bridged_rows("real-three-arcball",
                   "wheel,400,300,1.25\nframe,,,\npan,400,300,\nmove,400,0,\nrelease,,,\n");
  // 125 px of wheel divide the distance by 1.1, and the pan is half the height of the picture.
  const double distance = 5 / 1.1;
  const glm::dvec3 target(1, 2, 3 - distance * std::tan(std::numbers::pi / 8));
  EXPECT_LT(glm::distance(vector_in(camera, "target"), target), 1e-9) << camera.dump();
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), target - glm::dvec3(0, distance, 0)), 1e-9);
}

TEST(Bridges, APoseEndsTheCoasting) {
  for (const char* spec : {"real-three-trackball", "real-three-arcball", "real-babylon"}) {
    const Scratch scratch;
    const std::string trace = scratch.write(
        "pose.csv",
        "time,event,x,y,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n"
        "0,rotate,400,300\n0.01,move,420,300\n0.02,frame\n0.02,move,450,300\n0.02,release\n"
        "0.03,frame\n0.03,pose,,,3,0,4,0,0,0,0,1,0\n0.05,frame\n0.07,frame\n0.09,frame\n");
    EXPECT_LT(glm::distance(vector_in(bridged(spec, {trace}), "eye"), glm::dvec3(3, 0, 4)), 1e-9)
        << spec;
  }
}

TEST(Bridges, TheMovesOfAFrameAreMergedIntoOne) {
  // Damped OrbitControls make up 5% of their lag at each move that they get, and at each frame.
  const std::string spec = "real-three-orbit:enable_damping=true";
  const std::string rows =
      "0,rotate,400,300,\n0.004,move,420,300,\n0.008,move,460,300,\n0.016,frame,,,\n";
  EXPECT_NEAR(turn_rad_of(bridged_timed_rows(spec, rows)),
              60 * (1 - std::pow(0.95, 2)) * orbit_rad_per_px, 1e-9);
  EXPECT_NEAR(turn_rad_of(bridged_timed_rows(spec + ",merge_input=false", rows)),
              (20 * (1 - std::pow(0.95, 3)) + 40 * (1 - std::pow(0.95, 2))) * orbit_rad_per_px,
              1e-9);
}

TEST(Bridges, AMoveThatWaitsComesBeforeTheRelease) {
  // camera-controls takes one move to a frame, and none after the release.
  const Report camera = bridged_rows("real-camera-controls",
                                     "rotate,400,300,\nmove,420,300,\nmove,460,300,\nrelease,,,\n");
  const double turn_rad = 60 * orbit_rad_per_px;
  const glm::dvec3 eye(1 - 5 * std::sin(turn_rad), 2 - 5 * std::cos(turn_rad), 3);
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), eye), 1e-9) << camera.dump();
}

TEST(Bridges, TheNotchesOfAFrameAreAddedUp) {
  // One by one, the limit would swallow the two notches in, and leave three out.
  const Report camera =
      bridged_timed_rows("real-three-orbit:min_distance=5",
                         "0,wheel,400,300,2\n0.004,wheel,400,300,-3\n0.016,frame,,,\n");
  EXPECT_NEAR(distance_in(camera), 5 / 0.95, 1e-9);
}

TEST(Bridges, TheFirstFrameAfterAPauseIsAsShortAsAnyOther) {
  // In its first 1/60 s, a notch of 100 px takes Babylon 100 / (40 × 3) nearer.
  for (const char* rows : {"0,frame,,,\n10,wheel,400,300,1\n10.016666667,frame,,,\n",
                           "0,frame,,,\n3600,wheel,400,300,1\n3600.016666667,frame,,,\n"}) {
    EXPECT_NEAR(distance_in(bridged_timed_rows("real-babylon", rows)), 5 - 100.0 / 120, 1e-6);
  }
}

TEST(Bridges, FramesGoOnThroughAPause) {
  // One move and the 30 frames of half a second.
  const Report camera = bridged_timed_rows("real-three-orbit:enable_damping=true",
                                           "0,rotate,400,300,\n0.01,move,460,300,\n0.5,frame,,,\n");
  EXPECT_NEAR(turn_rad_of(camera), 60 * (1 - std::pow(0.95, 31)) * orbit_rad_per_px, 1e-9);
}

TEST(Bridges, ADesktopLibraryGetsTheFirstMoveAtOnceAndThenOneToAPicture) {
  const std::string script = R"(
import sys
sys.path.insert(0, sys.argv[1])
from support.event_loop import EventLoop
loop = EventLoop()
kinds = "rotate move move move frame move move release rotate move move move".split()
for i, kind in enumerate(kinds):
    time_s = 1 if i == 11 else i / 1000
    print([due["x"] for due in loop.due_after({"event": kind, "time": time_s, "x": i})], end="")
)";
  const std::string folder = ORBITLAB_SOURCE_DIR "/cameras/bridges";
  const Outcome outcome = run({"python3", "-B", "-c", script, folder});
  EXPECT_EQ(outcome.out, "[0][1][][][3][][][6, 7][8][9][][10, 11]") << outcome.err;
}

TEST(Bridges, ArcballControlsTwitchesOnlyIfItGetsEveryMove) {
  const std::string spec = "real-three-arcball";
  const Outcome outcome =
      orbitlab({"score", "--json", "--plugin", bridge_of(spec), "--camera", spec, "--camera",
                spec + ":merge_input=false", "--require", "loop,twist,pan,direction"});
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  const Report cameras = Report::parse(outcome.out)["cameras"];
  // As tests/browser measures it in Chromium.
  EXPECT_NEAR(number_in(cameras[0]["probes"]["twitch"], "value"), 0, 1e-3);
  // Its spin starts at 20 rad/s at most, and slows by 25 rad/s².
  EXPECT_NEAR(number_in(cameras[1]["probes"]["twitch"], "value"),
              20.0 * 20 / (2 * 25) * 180 / std::numbers::pi, 0.3);
  EXPECT_TRUE(cameras[0]["probes"]["rounding"]["holds"].is_null());
}

TEST(Bridges, FlyControlsTravelAtFullSpeedAlongEachKeysAxis) {
  const std::string start = R"({"event": "world", "up": [0, 1, 0], "scene_radius": 2}
{"event": "travel", "time": 0, "direction": [0.5, -1, 1], "factor": 3}
)";
  const std::string stop = R"({"event": "travel", "time": 1, "direction": [0, 0, 0], "factor": 1}
{"event": "frame", "time": 2}
)";
  for (const int hz : {30, 144}) {
    std::string lines = start;
    lines += frames_of_a_second(hz);
    lines += stop;
    const Report camera = flown(lines);
    EXPECT_LT(glm::distance(vector_in(camera, "eye"), glm::dvec3(6, -6, -1)), 1e-9) << hz;
    EXPECT_LT(glm::distance(vector_in(camera, "target"), glm::dvec3(6, -6, -6)), 1e-9) << hz;
  }
}

TEST(Bridges, FlyControlsTurnAboutTheEyeWhileADragIsHeld) {
  const std::string drag = R"({"event": "set", "key": "roll_speed", "value": 0.5}
{"event": "look", "time": 0, "x": 400, "y": 300}
{"event": "move", "time": 0, "x": 600, "y": 300}
)";
  const Report camera = flown(drag + frames_of_a_second(50));
  // Half way to the edge, a frame turns by the quaternion (0, -0.25 / 50, 0, 1), normalised.
  EXPECT_NEAR(turn_rad_of(camera), 50 * 2 * std::atan(0.25 / 50), 1e-9);
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), glm::dvec3(0, 0, 5)), 1e-9);
}

}  // namespace
}  // namespace orbitlab::testing
