#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

double turn_from_center_deg(const std::string& spec, const glm::dvec2& moved_px) {
  const auto camera = exact(spec);
  drag(*camera, middle_px, middle_px + moved_px);
  return turn_deg(shown(*camera));
}

TEST(Trackball, EachSurfaceHasItsHeight) {
  const auto expect_height = [](const std::string& spec, double rho, double z) {
    EXPECT_NEAR(turn_from_center_deg(spec, {300 * rho, 0}), to_deg(std::atan2(rho, z)), 1e-9)
        << spec << " at " << rho;
  };
  expect_height("trackball", 0.8, 0.6);
  expect_height("trackball", 1.3, 0);
  expect_height("bell", 0.6, 0.8);
  expect_height("bell", 2, 0.25);
  // With border 1 the arc has radius 1.5, meets the sphere at 0.8 and ends at 2.
  const std::string rounded = "trackball:surface=rounded,border=1";
  expect_height(rounded, 0.8, 0.6);
  expect_height(rounded, 1.1, 0.3);
  expect_height(rounded, 2.5, 0);
}

TEST(Trackball, RadiusAndShapeSetTheBall) {
  EXPECT_NEAR(turn_from_center_deg("trackball:radius=0.5", {75, 0}), 30, 1e-9);
  EXPECT_NEAR(turn_from_center_deg("trackball:shape=ellipse", {200, 0}), 30, 1e-9);
  EXPECT_NEAR(turn_from_center_deg("trackball:shape=ellipse", {0, 150}), 30, 1e-9);
  const Ball ball = *exact("trackball:shape=ellipse,radius=0.5")->ball();
  EXPECT_EQ(ball.center_px, middle_px);
  EXPECT_EQ(ball.radii_px, glm::dvec2(200, 150));
}

TEST(Trackball, AMoveToNearlyTheOppositePointIsAccurateInFloat) {
  for (const char* spec : {"trackball", "trackball:repair=none"}) {
    const auto camera = camera_of(spec);
    drag(*camera, {800, 300}, {0, 300.5});
    EXPECT_NEAR(turn_deg(shown(*camera)), 180 - to_deg(std::atan(0.5 / 400)), 1e-4);
  }
}

TEST(Trackball, BackAtThePressedPointTheOrientationIsRestoredExactly) {
  const auto camera = camera_of("textbook:precision=b11", setup_at({.eye = {1, 2, 3}}));
  const Pose before = shown(*camera);
  camera->handle(Event::press(DragKind::rotate, {450, 320}));
  move_to(*camera, {700, 100});
  EXPECT_GT(turn_deg(shown(*camera), before), 45);
  move_to(*camera, {100, 200});
  move_to(*camera, {450, 320});
  EXPECT_EQ(shown(*camera), before);
}

TEST(Trackball, WithoutRepairTheQuaternionLeavesUnitLength) {
  const std::string gesture = "wander:events=100000";
  EXPECT_GT(*after_gesture("trackball:repair=none", gesture).basis_error, 1e-5);
  EXPECT_LT(*after_gesture("trackball", gesture).basis_error, 3e-6);
}

TEST(Trackball, TurningRepairOnMendsTheMatrixAtOnce) {
  const auto camera = camera_of("trackball:repair=none");
  SavedView saved = camera->save();
  saved.numbers[0] = 1.25;
  ASSERT_TRUE(camera->restore(saved));
  drag(*camera, middle_px, {500, 250});
  EXPECT_GT(*camera->basis_error(), 0.01);
  camera->set_parameter("repair", 0);
  EXPECT_NEAR(glm::determinant(camera->view_matrix()), 1, 1e-5);
}

TEST(Trackball, AWorldAxisReversesTheControlsOnTheFarSide) {
  const auto eye_height = [](const std::string& spec, double z) {
    const auto camera = exact(spec, setup_at({.eye = {0, 0, z}}));
    drag(*camera, middle_px, {400, 450});
    return shown(*camera).eye.y;
  };
  EXPECT_NEAR(eye_height("trackball", -5), 2.5, 1e-12);
  EXPECT_NEAR(eye_height("trackball:axis_space=world", 5), 2.5, 1e-12);
  EXPECT_NEAR(eye_height("trackball:axis_space=world", -5), -2.5, 1e-12);
}

}  // namespace
}  // namespace orbitlab::testing
