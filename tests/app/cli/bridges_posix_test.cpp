// The bridges to the JavaScript libraries, through the program. matplotlib and VTK are too large to
// install for a test.
#include <gmock/gmock.h>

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

TEST(Bridges, ThreeJsRepeatsWhatWasRecordedWithoutThem) {
  const std::pair<const char*, const char*> recordings[] = {
      {"orbit", "real-three-orbit:rotate_speed=0.7,pan_speed=1.5"},
      {"orbit_damped", "real-three-orbit:rotate_speed=0.6,enable_damping=true"},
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
  constexpr double turn_per_height = 2 * std::numbers::pi / 600;
  // Babylon drops the last 1e-6 rad/ms of its speed, which would have gone on for 1/6 s.
  const std::tuple<const char*, double, double> turntables[] = {
      {"real-three-orbit", turn_per_height, 1e-9},
      {"real-camera-controls:azimuth_rotate_speed=0.5", turn_per_height / 2, 1e-9},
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

TEST(Bridges, TheScorecardFindsTheTwitchOfArcballControls) {
  const std::string spec = "real-three-arcball";
  const Outcome outcome = orbitlab({"score", "--json", "--plugin", bridge_of(spec), "--camera",
                                    spec, "--require", "loop,twist,pan,direction"});
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  const Report probes = Report::parse(outcome.out)["cameras"][0]["probes"];
  // Its spin starts at 20 rad/s at most, and slows by 25 rad/s².
  EXPECT_NEAR(number_in(probes["twitch"], "value"), 20.0 * 20 / (2 * 25) * 180 / std::numbers::pi,
              0.3);
  EXPECT_TRUE(probes["rounding"]["holds"].is_null());
}

}  // namespace
}  // namespace orbitlab::testing
