// Zooming toward surfaces, and through them.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

class Zooming : public ::testing::TestWithParam<std::string> {
 protected:
  static std::unique_ptr<Camera> make(const std::string& keys, const orbitlab::Setup& setup = {}) {
    return exact(with(GetParam(), keys), setup);
  }
  static void notches_toward(Camera& camera, int count, const glm::dvec3& point) {
    const glm::dvec2 point_px = pixel(camera, point);
    for (int i = 0; i < count; ++i) camera.handle(Event::wheel(point_px, 1, point));
  }
};
INSTANTIATE_TEST_SUITE_P(All, Zooming, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Zooming, ThePickedSurfaceStaysAhead) {
  for (const char* mode : {"linear", "proportional"}) {
    for (const glm::dvec3& point : {glm::dvec3(0, 0, 4), glm::dvec3(0.002, 0.001, 4.99)}) {
      const auto camera = camera_of(with(GetParam(), "zoom_to_cursor=true,zoom_mode=") + mode);
      notches_toward(*camera, 200, point);
      EXPECT_GT(shown(*camera).eye.z, point.z) << mode;
      EXPECT_LT(shown(*camera).eye.z, point.z + 0.002) << mode;
    }
  }
}

TEST_P(Zooming, AtTheTargetItGoesOnTowardASurfaceBehindIt) {
  const glm::dvec3 point(0, 0, -10);
  for (const auto& [mode, gap] :
       {std::pair{"proportional", 10.001 * std::pow(0.9, 20)}, {"linear", 10.001 - 5}}) {
    const auto camera = camera_of(with(GetParam(), "zoom_to_cursor=true,zoom_mode=") + mode);
    camera->handle(Event::wheel(middle_px, 200));
    notches_toward(*camera, 20, point);
    EXPECT_NEAR(glm::length(shown(*camera).eye - point), gap, 1e-4) << mode;
    EXPECT_TRUE(near(shown(*camera).target, point, 1e-4)) << "so that a pan is not dead either";
  }
}

TEST_P(Zooming, ThatSurfaceKeepsItsPixelAndThePanLimitStillHolds) {
  const glm::dvec3 point(2, 1, -10);
  const auto camera = make("zoom_to_cursor=true,min_distance=5");
  const glm::dvec2 point_px = pixel(*camera, point);
  camera->handle(Event::pivot(glm::dvec3(1, 0, 0)));
  notches_toward(*camera, 50, point);
  EXPECT_TRUE(near_px(pixel(*camera, point), point_px, 1e-9));
  EXPECT_NEAR(shown(*camera).eye.z, -5, 1e-9);
  const auto limited = make("zoom_to_cursor=true,min_distance=5,pan_limit=2");
  notches_toward(*limited, 50, {0, 0, -10});
  EXPECT_TRUE(alike(shown(*limited), {{0, 0, 3}, {0, 0, -2}}, 1e-9));
}

TEST_P(Zooming, ThroughPushesTheTargetAheadFromTheLeastDistance) {
  const auto camera = make("zoom_through=true,min_distance=1,zoom_mode=linear");
  notches(*camera, 16);
  EXPECT_TRUE(alike(shown(*camera), {.eye = {0, 0, 1}}, 1e-12));
  notches(*camera, 8);
  EXPECT_TRUE(alike(shown(*camera), {{0, 0, -1}, {0, 0, -2}}, 1e-12));
  const auto proportional = make("zoom_through=true");
  notches(*proportional, 20);
  EXPECT_TRUE(alike(shown(*proportional), {.eye = {0, 0, 5 * std::pow(0.9, 20)}}, 1e-12));
}

TEST_P(Zooming, ThroughNeverStallsInEitherDirection) {
  for (const char* keys : {"zoom_speed=1", "zoom_speed=0.3", "zoom_speed=0.1,zoom_mode=linear"}) {
    const auto camera =
        camera_of(with(GetParam(), "zoom_through=true,") + keys, {.world = {.scene_radius = 2}});
    for (int i = 0; i < 150; ++i) {
      const int way = i < 140 ? 1 : -1;
      const double before = shown(*camera).eye.z;
      notches(*camera, way);
      ASSERT_GE(way * (before - shown(*camera).eye.z), 0.05 * 2) << keys << ", notch " << i;
    }
    EXPECT_LT(shown(*camera).eye.z, -5);
    EXPECT_LT(turn_deg(shown(*camera)), 1e-4);
  }
}

TEST_P(Zooming, ThroughFollowsTheCursorPastASurfaceHoweverTheNotchesAreSplit) {
  const glm::dvec3 wall(0.5, 0.25, 2);
  const auto at_once = make("zoom_through=true,zoom_to_cursor=true");
  const auto by_steps = make("zoom_through=true,zoom_to_cursor=true");
  at_once->handle(Event::wheel(pixel(*at_once, wall), 80, wall));
  notches_toward(*by_steps, 80, wall);
  EXPECT_TRUE(alike(shown(*at_once), shown(*by_steps), 1e-9));
  const glm::dvec3 start(0, 0, 5);
  EXPECT_LT(shown(*at_once).eye.z, -2);
  EXPECT_TRUE(
      near(glm::normalize(shown(*at_once).eye - start), glm::normalize(wall - start), 1e-9));
}

TEST_P(Zooming, ThroughKeepsAnOrthographicPictureProportional) {
  const auto camera = make("zoom_through=true,min_distance=0.01",
                           {.view = {.lens = {.projection = Projection::orthographic}}});
  notches(*camera, 55);
  EXPECT_TRUE(alike(shown(*camera), {.eye = {0, 0, 5 * std::pow(0.9, 55)}}, 1e-12));
  notches(*camera, 25);
  EXPECT_NEAR(distance_of(shown(*camera)), 0.01, 1e-12);
  EXPECT_LT(shown(*camera).target.z, -1);
}

TEST_P(Zooming, ThroughGoesOnAlongTheFloor) {
  const auto camera =
      make("zoom_through=true,zoom_mode=linear,floor=1", setup_at({.eye = {0, 3, 4}}));
  notches(*camera, 40);
  EXPECT_TRUE(near(shown(*camera).eye, {0, 1, 4 - 10 * 0.8}, 1e-9));
}

TEST(ZoomOfBlender, IsOnePointTwoANotch) {
  const auto camera = exact("blender");
  notches(*camera, -1);
  EXPECT_NEAR(distance_of(shown(*camera)), 6, 1e-12);
}

}  // namespace
}  // namespace orbitlab::testing
