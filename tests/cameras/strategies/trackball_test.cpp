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

TEST(Trackball, TheBallIsWhereItsCentreSaysEvenUnderInversion) {
  const std::string spec = "trackball:center_x=0.25,center_y=0.75";
  for (const auto& [keys, way] : {std::pair("", 1), {",invert_x=true,invert_y=true", -1}}) {
    const auto camera = exact(spec + keys);
    EXPECT_EQ(camera->ball()->center_px, glm::dvec2(200, 450));
    drag(*camera, {200, 450}, {350, 450});
    EXPECT_TRUE(near(shown(*camera).eye, {-2.5 * way, 0, 5 * std::sqrt(0.75)}, 1e-12)) << keys;
  }
}

TEST(Trackball, APointOfABallInPerspectiveStaysUnderThePointer) {
  for (const double fov_deg : {20.0, 45.0, 80.0}) {
    const auto camera = exact("three-arcball", {.view = {.lens = {.fov_deg = fov_deg}}});
    const double radius = 0.67 * 5 * std::tan(to_rad(fov_deg / 2));
    const glm::dvec3 point = radius * glm::normalize(glm::dvec3(0.3, -0.2, 1));
    drag(*camera, pixel(*camera, point), {330, 190});
    EXPECT_TRUE(near_px(pixel(*camera, point), {330, 190}, 1e-9)) << fov_deg;
    // The outline is where a ray grazes the ball.
    const double k = radius / 5;
    const glm::dvec3 rim = radius * glm::dvec3(std::sqrt(1 - k * k), 0, k);
    camera->set_view({.lens = {.fov_deg = fov_deg}});
    EXPECT_NEAR(400 + camera->ball()->radii_px.x, pixel(*camera, rim).x, 1e-9);
  }
}

TEST(Trackball, ABallInPerspectiveHasTheCamerasLensOrItsOwn) {
  const auto after_drag = [](const std::string& spec, const Lens& lens) {
    const auto camera = exact(spec);
    camera->set_lens(lens);
    drag(*camera, middle_px, {520, 300});
    return turn_deg(shown(*camera));
  };
  const double wide_deg = after_drag("three-arcball", {.fov_deg = 70});
  EXPECT_LT(wide_deg, after_drag("three-arcball", {}) - 5);
  EXPECT_EQ(after_drag("three-arcball:ball_fov_deg=70", {}), wide_deg);
  EXPECT_NEAR(after_drag("three-arcball", {.projection = Projection::orthographic}),
              to_deg(std::asin(120 / (0.67 * 300))), 1e-9);
}

TEST(Trackball, ANewLensInMidDragMakesNoJump) {
  const auto camera = exact("three-arcball");
  camera->handle(Event::press(DragKind::rotate, middle_px));
  move_to(*camera, {520, 300});
  const Pose before = shown(*camera);
  camera->set_lens({.fov_deg = 90});
  move_to(*camera, {521, 300});
  EXPECT_LT(turn_deg(shown(*camera), before), 0.4);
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
