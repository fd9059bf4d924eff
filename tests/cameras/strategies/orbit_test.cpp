#include "orbitlab/strategies/orbit.hpp"

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

double elevation_deg(const Camera& camera) {
  const glm::dvec3 eye = shown(camera).eye;
  return to_deg(std::atan2(eye.y, std::hypot(eye.x, eye.z)));
}

double azimuth_deg(const Camera& camera) {
  return to_deg(std::atan2(shown(camera).eye.x, shown(camera).eye.z));
}

TEST(Orbit, TheClampKeepsItsMarginAtEveryPrecision) {
  const Spec defaults = app::built_in_cameras().parse("orbit");
  for (const std::string& precision : defaults.find("precision")->choices) {
    for (const double margin_deg : {0.1, 7.0}) {
      const auto camera = camera_of("orbit:precision=" + precision +
                                    ",pole_margin_deg=" + std::to_string(margin_deg));
      for (const double way : {1, -1}) {
        drag(*camera, middle_px, {400, 300 + way * 2000});
        EXPECT_LE(way * elevation_deg(*camera), 90 - margin_deg + 1e-12) << precision;
        EXPECT_GT(way * elevation_deg(*camera), 89 - margin_deg) << precision;
        EXPECT_NEAR(azimuth_deg(*camera), 0, 1e-9) << precision;
      }
    }
  }
}

TEST(Orbit, ADragThatBeginsUpsideDownStillFollowsThePointer) {
  const auto camera = exact("orbit:poles=over");
  camera->handle(Event::press(DragKind::rotate, middle_px));
  move_to(*camera, {400, 300 + 300 * pi});
  const glm::dvec3 near_point(0, 0, -1);
  move_to(*camera, {430, 300 + 300 * pi});
  const double reversed_px = pixel(*camera, near_point).x;
  EXPECT_LT(reversed_px, 390) << "the yaw keeps its sense until the release";
  drag(*camera, middle_px, {460, 300});
  EXPECT_NEAR(pixel(*camera, near_point).x, 800 - reversed_px, 1e-9);
}

TEST(Orbit, LevelsATiltedPoseAndKeepsItUpsideDownOnlyIfItGoesOver) {
  const auto setup = setup_at({.eye = {3, 0, 4}, .up = {0.4, -1, 0}});
  EXPECT_TRUE(alike(shown(*exact("orbit", setup)), {.eye = {3, 0, 4}}, 1e-12));
  EXPECT_TRUE(
      alike(shown(*exact("orbit:poles=over", setup)), {.eye = {3, 0, 4}, .up = {0, -1, 0}}, 1e-12));
}

TEST(Orbit, ClampingAnUpsideDownCameraKeepsTheEyeAndTheTarget) {
  const auto camera = exact("orbit:poles=over", setup_at({.eye = {3, 1, 4}, .up = {0, -1, 0}}));
  camera->handle(Event::pivot(glm::dvec3(1, 0.5, 0)));
  const auto restored = exact("orbit");
  ASSERT_TRUE(restored->restore(camera->save()));
  camera->set_parameter("poles", 0);
  for (Camera* each : {camera.get(), restored.get()}) {
    EXPECT_TRUE(alike(shown(*each), {.eye = {3, 1, 4}}, 1e-12));
    drag(*each, middle_px, {400, 301});
    EXPECT_TRUE(alike(shown(*each), {.eye = {3, 1, 4}}, 0.03));
  }
}

TEST(Orbit, TakesItsAzimuthFromUpWithinRoundingOfAPole) {
  const Pose top{.eye = {1e-6, 5, -1e-6}, .up = {-1, 0, 0}};
  EXPECT_TRUE(alike(shown(*camera_of("orbit", setup_at(top))), top, 2e-6));
}

TEST(Orbit, LimitsOnElevationAndAzimuth) {
  const auto camera = exact(
      "orbit:min_elevation_deg=-10,max_elevation_deg=40,min_azimuth_deg=-30,max_azimuth_deg=75");
  drag(*camera, middle_px, {2400, 2300});
  EXPECT_NEAR(elevation_deg(*camera), 40, 1e-9);
  EXPECT_NEAR(azimuth_deg(*camera), -30, 1e-9);
  drag(*camera, middle_px, {-1600, -1700});
  EXPECT_NEAR(elevation_deg(*camera), -10, 1e-9);
  EXPECT_NEAR(azimuth_deg(*camera), 75, 1e-9);
  const auto behind =
      exact("orbit:min_azimuth_deg=170,max_azimuth_deg=200", setup_at({.eye = {0, 0, -5}}));
  drag(*behind, middle_px, {0, 300});
  EXPECT_NEAR(azimuth_deg(*behind), -160, 1e-9);
}

TEST(Orbit, PresetsTurnAtTheirRates) {
  const auto blender = exact("blender");
  drag(*blender, middle_px, {500, 300});
  EXPECT_NEAR(azimuth_deg(*blender), -40, 1e-9);
  const auto by_height = exact("orbit:rotate_unit=height", setup_in({800, 1000}));
  drag(*by_height, middle_px, {500, 300});
  EXPECT_NEAR(azimuth_deg(*by_height), -36, 1e-9);
}

TEST(Orbit, ThetaStaysWithinAHalfTurn) {
  const auto camera = exact("orbit");
  drag(*camera, middle_px, {400 + 3000, 300});
  EXPECT_NEAR(camera->stored_numbers()[0].values[0], 4 * pi - 10, 1e-12);
}

TEST(Orbit, ThreePlainCallsKeepToTheLimitsAndRefreshTheMatrix) {
  OrbitCamera<double> camera;
  const auto expect_view = [&](const Pose& pose) {
    EXPECT_TRUE(alike(shown(camera), pose, 1e-12));
    EXPECT_TRUE(near(glm::dvec3(camera.view_matrix()[3]), glm::dvec3(view_matrix(pose)[3]), 1e-6));
  };
  expect_view({});
  camera.rotate(pi / 2, 0);
  camera.zoom(2);
  expect_view({.eye = {3, 0, 0}});
  camera.pan(1, 2);
  expect_view({{3, 2, -1}, {0, 2, -1}});
  camera.rotate(std::nan(""), 0);
  camera.pan(std::nan(""), 0);
  camera.zoom(100);
  expect_view({{0.001, 2, -1}, {0, 2, -1}});
  camera.pan(-1, -2);
  camera.rotate(0, -10);
  EXPECT_NEAR(elevation_deg(camera), 89.9, 1e-9);
}

TEST(Orbit, TypedOptionsAreChecked) {
  OrbitOptions options;
  options.rotate_speed = -1;
  EXPECT_THAT(error_of([&] { const OrbitCamera<double> camera(options); }),
              ::testing::HasSubstr("rotate_speed=-1"));
  OrbitCamera<double> camera;
  options = {};
  options.stored_bits = 3;
  EXPECT_THAT(error_of([&] { camera.set_options(options); }),
              ::testing::HasSubstr("stored_bits=3"));
  EXPECT_EQ(camera.options().stored_bits, 24);
}

}  // namespace
}  // namespace orbitlab::testing
