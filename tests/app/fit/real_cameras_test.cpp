// The fit and the presets, against what real_logs/record.py recorded of the real libraries.
#include <gmock/gmock.h>

#include <numbers>

#include "app/diagnosis/log_maker.hpp"

namespace orbitlab::app::log_maker {
namespace {

Trace real_log(const std::string& name) {
  return read_trace(ORBITLAB_SOURCE_DIR "/tests/app/fit/real_logs/" + name + ".csv");
}

/// How a preset, with no fitting, does on its namesake's log.
struct Likeness {
  double largest_gap_deg = 0;
  double largest_turn_deg = 0;
  double last_gap_deg = 0;
  double last_distance_ratio = 1;
};

Likeness likeness_of(const std::string& preset, const glm::dvec3& world_up = {0, 1, 0}) {
  const Trace log = real_log(preset);
  const Pose start = *log.observed_pose(0);
  const auto camera = built_in_cameras().factory(preset).make();
  camera->set_up({.view = {.pose = start}, .world = {.up = world_up}});
  Likeness likeness;
  for (std::size_t row = 0; row < log.size(); ++row) {
    const Event event = std::get<Event>(log.action(row));
    camera->handle(event);
    if (log.has(EventKind::frame) && event.kind != EventKind::frame) continue;
    const Pose real = *log.observed_pose(row);
    const Pose ours = camera->view().pose;
    likeness.last_gap_deg = angle_between_deg(basis_of(real), basis_of(ours));
    likeness.last_distance_ratio = distance_of(ours) / distance_of(real);
    likeness.largest_gap_deg = std::max(likeness.largest_gap_deg, likeness.last_gap_deg);
    likeness.largest_turn_deg =
        std::max(likeness.largest_turn_deg, angle_between_deg(basis_of(real), basis_of(start)));
  }
  EXPECT_GT(likeness.largest_turn_deg, 45) << preset;
  return likeness;
}

TEST(Presets, TheUndampedOnesFollowTheirNamesakes) {
  // VTK makes its first yaw about the up that it was given, which here is slanted.
  for (const auto& [likeness, most_deg] : {std::pair(likeness_of("vtk"), 0.1),
                                           {likeness_of("three-arcball"), 0.001},
                                           {likeness_of("matplotlib", {0, 0, 1}), 0.001}}) {
    EXPECT_LT(likeness.largest_gap_deg, most_deg);
    EXPECT_NEAR(likeness.last_distance_ratio, 1, 1e-5);
  }
}

TEST(Presets, TheDampedOnesStayWithinAFrameAndEndInTheSamePlace) {
  for (const char* preset : {"babylon", "camera-controls"}) {
    const Likeness likeness = likeness_of(preset);
    EXPECT_LT(likeness.largest_gap_deg, 0.05 * likeness.largest_turn_deg) << preset;
    EXPECT_LT(likeness.last_gap_deg, 0.1) << preset;
    EXPECT_NEAR(likeness.last_distance_ratio, 1, 1e-3) << preset;
  }
}

TEST(FitOfRealCameras, EachPresetIsFoundForItsNamesake) {
  for (const char* preset : {"vtk", "matplotlib", "three-arcball", "babylon", "camera-controls"}) {
    EXPECT_EQ(diagnose(real_log(preset), built_in_cameras()).closest->text(), preset);
  }
}

TEST(FitOfRealCameras, OtherSettingsAndWindowsAreFound) {
  // matplotlib's axes are a square of 0.77 of the figure's height.
  const std::vector<std::tuple<const char*, const char*, double>> logs{
      {"vtk-terrain", "orbit", 0.5},
      {"matplotlib-azel", "cartesian", 300 * std::numbers::pi / (0.77 * 500)},
      {"matplotlib-sphere", "matplotlib", 1},
      {"matplotlib-trackball", "three-trackball", 320 * (2 / 0.667) / (0.77 * 480)},
      {"three-arcball-wide", "three-arcball", 1.5},
      {"three-trackball", "three-trackball", 2}};
  for (const auto& [name, closest, speed] : logs) {
    SCOPED_TRACE(name);
    const Trace log = real_log(name);
    const Diagnosis diagnosis = diagnose(log, built_in_cameras());
    EXPECT_EQ(diagnosis.closest->name(), closest);
    EXPECT_NEAR(diagnosis.closest->get("rotate_speed"), speed, 1e-3);
    EXPECT_LT(replay_gap_deg(log, diagnosis), 0.01);
  }
}

TEST(FitOfRealCameras, MovesDroppedAtAPoleAddNoKey) {
  // VTK's Terrain turns 180° to the viewport's width or height.
  const Diagnosis diagnosis = diagnose(real_log("vtk-terrain-poles"), built_in_cameras());
  EXPECT_EQ(diagnosis.closest->text(), "orbit:rotate_speed=0.5,rotate_unit=viewport");
}

TEST(FitOfRealCameras, AStoredUpThatTheLogHidesIsPutInTheStart) {
  const Diagnosis diagnosis = diagnose(real_log("three-trackball"), built_in_cameras());
  EXPECT_EQ(diagnosis.setup.view.pose.up, glm::dvec3(0, 1, 0));
}

TEST(FitOfRealCameras, DampingAtEachMoveDoesNotBendTheSpeed) {
  const Diagnosis diagnosis = diagnose(real_log("three-orbit-damped"), built_in_cameras());
  EXPECT_EQ(diagnosis.closest->name(), "three-orbit");
  EXPECT_EQ(diagnosis.closest->get("rotate_speed"), 0.5);
  // 5% goes at each update: 60 a second at rest, and up to 105 in a drag.
  EXPECT_GT(diagnosis.closest->get("smoothing"), 0.9 * -1 / (105 * std::log(0.95)));
  EXPECT_LT(diagnosis.closest->get("smoothing"), -1 / (60 * std::log(0.95)));
}

}  // namespace
}  // namespace orbitlab::app::log_maker
