#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

class GroundPan : public ::testing::TestWithParam<std::string> {
 protected:
  static std::unique_ptr<Camera> make(const View& view, const std::string& keys = "pan_speed=1",
                                      const World& world = {}) {
    return exact(with(GetParam(), "pan_mode=ground," + keys), {.view = view, .world = world});
  }
  static View from_elevation(double elevation_deg) {
    return seen_from({}, {}, {.elevation_deg = elevation_deg});
  }
};
INSTANTIATE_TEST_SUITE_P(All, GroundPan, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(GroundPan, TheGroundFollowsThePointerAndTheTargetKeepsItsHeight) {
  for (const glm::dvec3& up : {glm::dvec3(0, 1, 0), glm::normalize(glm::dvec3(1, -2, 3))}) {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
      for (const double elevation_deg : {90, 60, 25, -40}) {
        const View placed{.pose = {.eye = {1, 2, 8}, .target = {1, 2, 3}},
                          .lens = {.projection = projection}};
        View view = seen_from(placed, {.up = up}, {35, elevation_deg});
        view.pose.up += 0.3 * basis_of(view.pose).right;
        const auto camera = make(view, "pan_speed=1", {.up = up});
        if (elevation_deg == 60) camera->handle(Event::pivot(glm::dvec3(0)));
        const glm::dvec3 point = ground_under(*camera, {250, 380});
        drag(*camera, {250, 380}, {520, 230}, DragKind::pan);
        EXPECT_TRUE(near_px(pixel(*camera, point), {520, 230}, 1e-8)) << elevation_deg;
        EXPECT_NEAR(glm::dot(shown(*camera).target - placed.pose.target, up), 0, 1e-12);
      }
    }
  }
}

TEST_P(GroundPan, NearTheHorizonAndAboveItAStepIsBoundedAndCanBeUndone) {
  const double grab_per_px = 10 * std::tan(pi / 8) / 600;
  for (const double elevation_deg : {20, 5, 0, -3}) {
    const auto camera = make(from_elevation(elevation_deg));
    camera->handle(Event::press(DragKind::pan, {400, 600}));
    for (int y = 599; y >= -100; --y) {
      const double before = shown(*camera).target.z;
      camera->handle(Event::move({400, y}));
      ASSERT_GT(shown(*camera).target.z, before) << elevation_deg << "° at " << y;
      ASSERT_LE(shown(*camera).target.z - before, 25.001 * grab_per_px);
    }
    camera->handle(Event::move({400, 600}));
    EXPECT_TRUE(alike(shown(*camera), from_elevation(elevation_deg).pose, 1e-9));
  }
}

TEST_P(GroundPan, ALevelViewStillPansSideways) {
  const auto camera = make({});
  drag(*camera, middle_px, {500, 300}, DragKind::pan);
  EXPECT_TRUE(near(shown(*camera).target, {-0.690356, 0, 0}, 1e-6));
}

TEST_P(GroundPan, ItCoastsAtTheSpeedOfTheGroundAndStaysLevelAtThePanLimit) {
  const auto fling = [](Camera& camera) {
    camera.handle(Event::press(DragKind::pan, middle_px).at(0));
    for (int i = 1; i <= 10; ++i) {
      camera.handle(Event::move(middle_px + glm::dvec2(3 * i, 5 * i)).at(0.01 * i));
    }
    camera.handle(Event::release().at(0.101));
    const glm::dvec3 released = shown(camera).target;
    camera.handle(Event::frame().at(9));
    return released;
  };
  const auto free = make(from_elevation(30), "inertia=0.3");
  const glm::dvec3 released = fling(*free);
  EXPECT_TRUE(near(shown(*free).target, released * (1 + 0.3 / 0.1), 1e-9));
  const auto limited = make(from_elevation(30), "inertia=0.3,pan_limit=1");
  fling(*limited);
  EXPECT_TRUE(near(shown(*limited).target, glm::normalize(released), 1e-9));
}

TEST_P(GroundPan, AZoomToTheCursorKeepsTheTargetOnTheGround) {
  const auto camera = make(from_elevation(40), "zoom_to_cursor=true");
  const glm::dvec3 point = ground_under(*camera, {600, 150});
  notches(*camera, 7, {600, 150});
  EXPECT_TRUE(near(shown(*camera).target, point * (1 - std::pow(0.9, 7)), 1e-12));
}

TEST(GroundZoom, TheTargetKeepsItsHeightInTheSkyInEveryMode) {
  for (const std::string& spec : navigated_specs()) {
    for (const char* keys :
         {"zoom_mode=proportional", "zoom_mode=linear", "zoom_mode=fov", "zoom_through=true"}) {
      for (const double height : {1.0, 0.2}) {
        const auto camera = exact(with(spec, "pan_mode=ground,zoom_to_cursor=true,") + keys,
                                  setup_at({.eye = {0, height, 5}}));
        notches(*camera, -10, {400, 20});
        notches(*camera, 3, {100, 500});
        EXPECT_NEAR(shown(*camera).target.y, 0, 1e-9) << keys;
        EXPECT_GT(shown(*camera).eye.y, 0) << keys;
      }
    }
  }
}

TEST(GroundPanAlongTheGround, AnOrthographicPictureFollowsThePointer) {
  const auto camera =
      exact("orbit:pan_mode=ground", {.view = {.lens = {.projection = Projection::orthographic}}});
  drag(*camera, middle_px, {400, 400}, DragKind::pan);
  EXPECT_TRUE(near(shown(*camera).target, {0, 10 * std::tan(pi / 8) / 6, 0}, 1e-12));
}

}  // namespace
}  // namespace orbitlab::testing
