// The events that move the whole camera: travel and translate.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

/// From time 0, and then a stop.
void travel_for(Camera& camera, const glm::dvec3& direction, int seconds, int hz = 60,
                double factor = 1) {
  camera.handle(Event::travel(direction, factor).at(0));
  for (int i = 1; i <= seconds * hz; ++i) camera.handle(Event::frame().at(1.0 * i / hz));
  camera.handle(Event::travel({0, 0, 0}));
}

const Pose looking_down{.eye = {0, 3, 4}};

class Travel : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(All, Travel, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Travel, GoesInSceneRadiiASecondAtAnyFrameRate) {
  for (const int hz : {4, 30, 144}) {
    const auto camera = exact(with(GetParam(), "fly_speed=0.5"),
                              {.view = {.pose = looking_down}, .world = {.scene_radius = 10}});
    travel_for(*camera, {0, 0, 1}, 2, hz, 3);
    EXPECT_TRUE(alike(shown(*camera), translated(looking_down, {0, -18, -24}), 1e-10)) << hz;
    EXPECT_FALSE(camera->is_moving());
  }
}

TEST_P(Travel, IsNoFasterAlongADiagonalAndSlowerForAShortDirection) {
  const auto way_of = [](const glm::dvec3& direction) {
    const auto camera = exact(GetParam(), setup_at(looking_down));
    travel_for(*camera, direction, 1);
    return shown(*camera).target;
  };
  EXPECT_TRUE(near(way_of({1, 0, 1}), glm::dvec3(1, -0.6, -0.8) / std::numbers::sqrt2, 1e-12));
  // Up is the world's, so it is not perpendicular to the way back.
  EXPECT_TRUE(near(way_of({0, 1, -1}), glm::normalize(glm::dvec3(0, 1.6, 0.8)), 1e-12));
  EXPECT_TRUE(near(way_of({0.25, 0, 0}), {0.25, 0, 0}, 1e-12));
}

TEST_P(Travel, AWalkKeepsItsHeightAndItsSpeedEvenLookingStraightDown) {
  for (const Pose& pose : {looking_down, Pose{.eye = {0, 5, 0}, .up = {0, 0, -1}}}) {
    const auto camera = exact(with(GetParam(), "fly_mode=walk"), setup_at(pose));
    travel_for(*camera, {0, 1, 1}, 1);
    EXPECT_TRUE(near(shown(*camera).target, {0, 0, -1}, 1e-12));
  }
}

TEST_P(Travel, CountsAGapAsAQuarterSecondAndGoesOnThroughDrags) {
  const auto camera = exact(GetParam());
  camera->handle(Event::travel({0, 1, 0}).at(1000));
  EXPECT_TRUE(camera->is_moving());
  EXPECT_FALSE(camera->is_settling());
  camera->handle(Event::press(DragKind::look, middle_px).at(1000.125));
  camera->handle(Event::cancel().at(1010));
  camera->handle(Event::frame().at(1010.125));
  EXPECT_TRUE(near(shown(*camera).target, {0, 0.5, 0}, 1e-12));
}

TEST_P(Travel, SlidesAlongTheFloorAndStopsAtThePanLimit) {
  const auto floored = exact(with(GetParam(), "floor=1.5"), setup_at(looking_down));
  travel_for(*floored, {0, 0, 1}, 5);
  EXPECT_TRUE(near(shown(*floored).eye, {0, 1.5, 0}, 1e-9));
  const auto fenced = exact(with(GetParam(), "pan_limit=2"));
  travel_for(*fenced, {1, 0, 0}, 5);
  EXPECT_TRUE(near(shown(*fenced).target, {2, 0, 0}, 1e-9));
}

TEST_P(Travel, TheSmoothedPictureLagsAlikeAtAnyFrameRate) {
  for (const int hz : {10, 144}) {
    const auto camera = exact(with(GetParam(), "smoothing=0.5"));
    travel_for(*camera, {1, 0, 0}, 1, hz);
    EXPECT_NEAR(shown(*camera).eye.x, 1 - 0.5 * (1 - std::exp(-2)), 1e-9) << hz;
  }
}

TEST_P(Travel, ASlowFlightInFloatArrivesAndDoesNotTurn) {
  // Each frame's way is a ninth of the last place of 1000.
  const Pose far = translated(looking_down, {1000, 0, 0});
  const auto camera = camera_of(with(GetParam(), "fly_speed=0.001"), setup_at(far));
  const Pose start = shown(*camera);
  travel_for(*camera, {1, 0, 0}, 100, 144);
  EXPECT_NEAR(shown(*camera).eye.x, 1000.1, 0x1p-14);
  EXPECT_LT(turn_deg(shown(*camera), start), 1e-9);
}

TEST(TravelOfAnother, GoesOnAfterASwitchOfStrategy) {
  MeasuredCamera first = measured_of("three-trackball");
  first.handle(Event::travel({1, 0, 0}, 2));
  frames(first, 60);
  EXPECT_EQ(shown(first.camera()), Pose{});
  MeasuredCamera second = first.continued_by(app::built_in_cameras().factory("orbit"));
  frames(second, 60);
  EXPECT_NEAR(shown(second.camera()).target.x, 2, 1e-6);
}

TEST(Translate, DisturbsNoFlickTransitionOrMeasurement) {
  for (const char* spec : {"orbit:inertia=0.3,smoothing=0.1,auto_rotate=20,pan_limit=0.5",
                           "textbook:inertia=0.3,smoothing=0.1,smoothing_mode=spring",
                           "cartesian:inertia=0.3", "three-trackball"}) {
    MeasuredCamera still = measured_of(with(spec, "precision=f64"));
    MeasuredCamera carried = measured_of(with(spec, "precision=f64"));
    glm::dvec3 sum(0);
    const auto give = [&](Event event) {
      still.handle(event);
      if (event.point) *event.point += sum;
      carried.handle(event);
      carried.handle(Event::translate({0.3, -0.1, 0.2}));
      sum += glm::dvec3(0.3, -0.1, 0.2);
      ASSERT_TRUE(alike(shown(carried.camera()), translated(shown(still.camera()), sum), 1e-9))
          << spec;
    };
    give(Event::focus({1, 0, 0}, 0.3));
    give(Event::pivot(glm::dvec3(0.5, 0.5, 0)));
    give(Event::press(DragKind::rotate, middle_px));
    for (int i = 1; i <= 60; ++i) {
      give(i < 10 ? Event::move({400 + 10 * i, 300 + 3 * i}) : Event::release());
      give(Event::frame());
    }
    EXPECT_GT(still.metrics().net_rotation_deg.value(), 15) << spec;
    EXPECT_NEAR(*carried.metrics().net_rotation_deg, *still.metrics().net_rotation_deg, 1e-8);
    EXPECT_TRUE(alike(carried.start_view().pose, translated(still.start_view().pose, sum), 1e-9));
  }
}

TEST(Translate, InFloatItStaysWithWhatItFollows) {
  for (const std::string& spec : undamped_specs()) {
    const auto camera = camera_of(spec, setup_at(looking_down));
    const Pose start = shown(*camera);
    for (int i = 0; i < 100'000; ++i) camera->handle(Event::translate({1e-3, 1e-8, -1e-4}));
    EXPECT_TRUE(alike(shown(*camera), translated(start, {100, 1e-3, -10}), 0x1p-16)) << spec;
  }
}

}  // namespace
}  // namespace orbitlab::testing
