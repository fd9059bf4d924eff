// Drives the example programs in real windows. Each prints its view when Escape ends it.
#include "cameras/driving.hpp"
#include "support/desktop.hpp"

namespace orbitlab::testing {
namespace {

/// The pose after these xdotool commands, which the program takes in order.
Pose pose_of_example(const std::string& name, const Words& commands) {
  Desktop desktop("1200x700");
  const auto program = desktop.open({ORBITLAB_BINARY_DIR "/" + name});
  for (const std::string& command : commands) desktop.xdotool(command);
  desktop.xdotool("key Escape");
  EXPECT_TRUE(eventually([&] { return program->out().ends_with('\n'); }));
  const Outcome outcome = program->wait();
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(outcome.out + outcome.err, ::testing::Not(::testing::HasSubstr("[imgui-error]")));
  return parse_saved_view(outcome.out).view.pose;
}

TEST(Example, GlfwRotatesPastItsEdgePansAndZooms) {
  const Pose pose = pose_of_example(
      "glfw_example", {"mousemove 700 300 mousedown 1 mousemove 1000 250 mouseup 1",
                       "mousemove 400 300 mousedown 3 mousemove 440 330 mouseup 3", "click 4"});
  const auto expected = camera_of("orbit");
  drag(*expected, {700, 300}, {1000, 250});
  drag(*expected, middle_px, {440, 330}, DragKind::pan);
  notches(*expected, 1);
  EXPECT_TRUE(alike(pose, shown(*expected), 1e-5));
}

TEST(Example, SdlTakesTheMouseForAFingerAndStopsOnItsFloor) {
  const Pose pose = pose_of_example(
      "sdl_touch_example", {"mousemove 600 500", "mousedown 1", "mousemove 750 100", "mouseup 1"});
  const double outward = std::sqrt(100 - 0.01);
  EXPECT_TRUE(alike(pose, {.eye = {-outward * std::sin(0.5), 0.1, outward * std::cos(0.5)}}, 1e-4));
}

TEST(Example, AViewInsideAnImGuiWindowActsAsAWindowOfItsSizeAndSharesNoInput) {
  // The view is 640 × 480 at (250, 80). Had a drag moved its window, the next would go astray.
  const Pose pose = pose_of_example(
      "imgui_example",
      {"mousemove 570 320", "mousedown 1", "mousemove 670 270", "mouseup 1", "mousemove 400 200",
       "mousedown 1", "mousemove 100 450", "mouseup 1",  // On over the panel.
       "click 4 click 4",                                // The wheel there.
       "mousedown 3", "mousemove 600 300", "mouseup 3",  // From the panel over the view.
       "click 4"});
  const auto expected = camera_of("arcball", setup_in({640, 480}));
  drag(*expected, {320, 240}, {420, 190});
  drag(*expected, {150, 120}, {-150, 370});
  notches(*expected, 1);
  EXPECT_TRUE(alike(pose, shown(*expected), 1e-5));
}

TEST(Example, TheLevelEditorSelectsOrbitsLooksAndFlies) {
  // The crate at (0, 0.5, 0) is drawn 17 px above the middle.
  const Words select{"mousemove 400 283 click 1 sleep 0.5"};
  Words orbit = select;
  orbit.emplace_back("keydown alt mousedown 1 mousemove 550 283 mouseup 1 keyup alt");
  const Pose orbited = pose_of_example("level_editor", orbit);
  EXPECT_TRUE(near(orbited.target, {0, 0.5, 0}, 1e-5));
  EXPECT_NEAR(std::atan2(orbited.eye.x, orbited.eye.z), -0.5, 1e-5);

  const Pose flown = pose_of_example("level_editor", {"mousemove 100 100 mousedown 3 sleep 0.3",
                                                      "mousemove_relative 150 0 sleep 0.3",
                                                      "keydown e sleep 0.3 keyup e mouseup 3"});
  EXPECT_NEAR(std::atan2(basis_of(flown).back.x, basis_of(flown).back.z), -0.5, 1e-5);
  EXPECT_TRUE(near({flown.eye.x, 0, flown.eye.z}, {0, 0, 16}, 1e-4));
  EXPECT_GT(flown.eye.y, 9);
}

}  // namespace
}  // namespace orbitlab::testing
