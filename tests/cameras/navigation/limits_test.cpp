// The floor, the pan limit, and what every limit does with a pose that begins outside it.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

/// Five units from the origin and 30° up, so at a height of 2.5.
const Pose raised_pose{.eye = {0, 2.5, 2.5 * std::numbers::sqrt3}};

class Limit : public ::testing::TestWithParam<std::string> {
 protected:
  static std::unique_ptr<Camera> make(const std::string& keys, const Pose& pose = raised_pose) {
    return exact(with(GetParam(), keys), setup_at(pose));
  }
  static double roll_of(const Camera& camera) {
    return roll_deg(basis_of(shown(camera)), camera.world().up).value();
  }
};
INSTANTIATE_TEST_SUITE_P(All, Limit, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Limit, APanSlidesAlongTheFloor) {
  const auto camera = make("floor=0", {});
  drag(*camera, middle_px, {500, 100}, DragKind::pan);
  EXPECT_TRUE(alike(shown(*camera), {{-0.690356, 0, 5}, {-0.690356, 0, 0}}, 1e-6));
  const auto in_float = camera_of("orbit:min_elevation_deg=0,floor=0");
  drag(*in_float, middle_px, {400, 100}, DragKind::pan);
  EXPECT_NEAR(shown(*in_float).eye.y, 0, 1e-6);
}

TEST_P(Limit, ATurnStopsOnTheFloorWithItsTargetAndComesBackAtOnce) {
  for (const std::string& spec : {GetParam(), std::string("textbook")}) {
    const auto camera = exact(with(spec, "floor=1"), setup_at(raised_pose));
    camera->handle(Event::press(DragKind::rotate, middle_px));
    move_to(*camera, {400, 100});
    EXPECT_TRUE(alike(shown(*camera), {.eye = {0, 1, std::sqrt(24)}}, 1e-12)) << spec;
    move_to(*camera, {400, 110});
    EXPECT_GT(shown(*camera).eye.y, 1.1) << spec;
  }
}

TEST_P(Limit, AMoveThatWouldPassUnderTheTargetStaysOnItsSide) {
  const auto camera = make("floor=0,rotate_speed=4");
  drag(*camera, middle_px, {400, 110});
  EXPECT_TRUE(alike(shown(*camera), {}, 1e-12));
}

TEST_P(Limit, TheFloorTakesOnlyElevationFromATurn) {
  const Pose rolled{.eye = raised_pose.eye, .up = {0.3, 1, 0}};
  const auto held = make("floor=2", rolled);
  const auto free = exact(GetParam(), setup_at(rolled));
  for (Camera* camera : {held.get(), free.get()}) drag(*camera, middle_px, {520, 150});
  const glm::dvec3 eye = shown(*free).eye;
  ASSERT_LT(eye.y, 1.5);
  const glm::dvec2 outward = glm::normalize(glm::dvec2(eye.x, eye.z)) * std::sqrt(21);
  EXPECT_TRUE(near(shown(*held).eye, {outward.x, 2, outward.y}, 1e-12));
  EXPECT_NEAR(roll_of(*held), roll_of(*free), 1e-10);
}

TEST_P(Limit, APivotKeepsItsPixelOnTheFloor) {
  const glm::dvec3 pivot(1, 0.5, -0.5);
  const auto camera = make("floor=1.5");
  const glm::dvec2 pivot_px = pixel(*camera, pivot);
  camera->handle(Event::pivot(pivot));
  drag(*camera, middle_px, {470, 120});
  EXPECT_NEAR(shown(*camera).eye.y, 1.5, 1e-12);
  EXPECT_TRUE(near_px(pixel(*camera, pivot), pivot_px, 1e-9));
}

TEST_P(Limit, AZoomInStopsAtTheFloorAndGoesOnFromThereWhenItIsReversed) {
  for (const char* keys :
       {"pan_mode=grab", "pan_mode=ground,zoom_to_cursor=true", "zoom_mode=linear"}) {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
      for (const bool picks : {false, true}) {
        const auto camera = camera_of(with(GetParam(), "floor=1,") + keys,
                                      {.view = {{.eye = {0, 3, 4}}, {.projection = projection}}});
        const auto surface = picks ? std::optional(glm::dvec3(0)) : std::nullopt;
        for (int i = 0; i < 400; ++i) camera->handle(Event::wheel(middle_px, 1, surface));
        EXPECT_TRUE(alike(shown(*camera), {.eye = {0, 1, 4.0 / 3}}, 1e-5)) << keys;
        for (int i = 0; i < 10; ++i) camera->handle(Event::wheel(middle_px, -1, surface));
        EXPECT_TRUE(near(shown(*camera).target, {0, 0, 0}, 1e-5)) << keys;
      }
    }
  }
}

TEST_P(Limit, ADoubleClickKeepsToTheLimitsAndAPlainFocusDoesNot) {
  const auto camera = make("pan_limit=2,max_distance=10,floor=0.5", {.eye = {0, 1, 5}});
  for (int i = 0; i < 3; ++i) camera->handle(Event::limited_focus({0, 0, -25}, 0.3));
  EXPECT_TRUE(near(camera->goal_view().pose.target, {0, 0, -2}, 1e-9));
  EXPECT_NEAR(distance_of(camera->goal_view().pose), 10, 1e-9);
  EXPECT_TRUE(camera->is_settling());
  camera->handle(Event::limited_focus({0, -1.9, 0}));
  EXPECT_TRUE(near(shown(*camera).target, {0, -1.9, 0}, 1e-9));
  EXPECT_NEAR(shown(*camera).eye.y, 0.5, 1e-9);
  camera->handle(Event::focus({0, 0, -25}));
  EXPECT_TRUE(near(shown(*camera).target, {0, 0, -25}, 1e-9));
}

TEST_P(Limit, AZoomThroughAndAZoomOutGoOnAlongTheFloor) {
  const auto inward = make("floor=2,zoom_through=true");
  inward->handle(Event::wheel(middle_px, std::log(0.5) / std::log(0.9)));
  EXPECT_TRUE(alike(shown(*inward), {{0, 2, 1.25 * std::numbers::sqrt3}, {0, 0.75, 0}}, 1e-12));
  const auto outward = make("floor=-3", {.eye = {0, -3, 4}});
  outward->handle(Event::wheel(middle_px, std::log(2) / std::log(0.9)));
  EXPECT_TRUE(alike(shown(*outward), {.eye = {0, -3, std::sqrt(91)}}, 1e-12));
}

TEST_P(Limit, TheFloorIsAlongAnyWorldUpAndHoldsWhileCoastingAndSmoothing) {
  const glm::dvec3 up = glm::normalize(glm::dvec3(1, -2, 2));
  const World world{.up = up, .scene_radius = 3};
  const auto camera = exact(with(GetParam(), "floor=-1,inertia=0.5,smoothing=0.1"),
                            {.view = seen_from({}, world, {.elevation_deg = 20}), .world = world});
  camera->handle(Event::press(DragKind::rotate, middle_px));
  for (int i = 1; i <= 8; ++i) move_to(*camera, {400, 300 - 10 * i});
  camera->handle(Event::release());
  ASSERT_GT(glm::dot(camera->goal_view().pose.eye, up), 0);
  while (camera->is_moving()) {
    camera->handle(Event::frame());
    ASSERT_GE(glm::dot(shown(*camera).eye, up), -1 - 1e-12);
  }
  EXPECT_NEAR(glm::dot(shown(*camera).eye, up), -1, 1e-12);
}

TEST_P(Limit, ATransitionBetweenTwoViewsOnTheFloorDoesNotDipUnderIt) {
  // Half way, the plain blend is 20.6 away and 25.6° down: at a height of -8.9.
  const auto camera = make("floor=-1", {.eye = {0, -1, 0.85}});
  camera->animate_to({.pose = {.eye = {0, -1, 40}}}, 1);
  frames(*camera, 30);
  EXPECT_NEAR(shown(*camera).eye.y, -1, 1e-12);
}

TEST_P(Limit, RoundingDoesNotWearTheFloorDownOrMoveTheTarget) {
  for (const char* precision : {"f32", "b11"}) {
    const auto camera =
        camera_of(with(GetParam(), "floor=1.3,precision=") + precision, setup_at(raised_pose));
    for (int i = 0; i < 300; ++i) {
      drag(*camera, middle_px, {400, 270});
      ASSERT_GE(shown(*camera).eye.y, 1.3 - 1e-12) << precision;
    }
    EXPECT_NEAR(shown(*camera).eye.y, 1.3, 0.03) << precision;
    EXPECT_EQ(shown(*camera).target, glm::dvec3(0)) << precision;
  }
}

TEST_P(Limit, APanSlidesRoundThePanLimitWhichIsInSceneRadii) {
  const auto camera = exact(
      with(GetParam(), "pan_limit=0.5,pan_mode=fixed"),
      {.view = {.pose = {.eye = {7, 0, 5}, .target = {7, 0, 0}}}, .world = {.scene_radius = 2}});
  drag(*camera, middle_px, {100, 300}, DragKind::pan);
  EXPECT_TRUE(alike(shown(*camera), {{8, 0, 5}, {8, 0, 0}}, 1e-12));
  drag(*camera, middle_px, {400, 375}, DragKind::pan);
  EXPECT_TRUE(near(shown(*camera).target, {7.8, 0.6, 0}, 1e-12));
  camera->set_view({});
  drag(*camera, middle_px, {700, 300}, DragKind::pan);
  EXPECT_TRUE(near(shown(*camera).target, {-1, 0, 0}, 1e-12)) << "from where the view was last set";
}

TEST_P(Limit, ThePanLimitHoldsForAZoomToTheCursorAndATurnAboutAPivot) {
  for (const double limit : {0.0, 0.3}) {
    const std::string keys = "zoom_to_cursor=true,pan_limit=" + std::to_string(limit);
    const auto zoomed = make(keys, {});
    notches(*zoomed, 10, {700, 300});
    EXPECT_TRUE(alike(shown(*zoomed), {{limit, 0, 5 * std::pow(0.9, 10)}, {limit, 0, 0}}, 1e-9));
    const auto turned = make(keys, {});
    const auto free = exact(GetParam());
    for (Camera* camera : {turned.get(), free.get()}) {
      camera->handle(Event::pivot(glm::dvec3(2, 0, 0)));
      drag(*camera, middle_px, {600, 300});
    }
    EXPECT_NEAR(glm::length(shown(*turned).target), limit, 1e-9);
    EXPECT_LT(turn_deg(shown(*turned), shown(*free)), 1e-10) << "the turn itself goes on";
  }
}

TEST_P(Limit, BothLimitsMeetInACorner) {
  const auto camera = make("floor=-0.6,pan_limit=1,pan_mode=fixed", {});
  drag(*camera, middle_px, {0, -100}, DragKind::pan);
  EXPECT_TRUE(near(shown(*camera).target, {0.8, -0.6, 0}, 1e-12));
}

TEST_P(Limit, ASavedViewKeepsWhatThePanLimitIsMeasuredFrom) {
  const auto original = make("pan_mode=fixed", {});
  EXPECT_FALSE(original->save().pan_center);
  drag(*original, middle_px, {250, 300}, DragKind::pan);
  original->set_world({.up = {0, 1, 1e-300}});
  SavedView saved = parse_saved_view(to_text(original->save()));
  const auto reach_from = [](const SavedView& view) {
    const auto camera = make("pan_mode=fixed,pan_limit=1");
    camera->restore(view);
    drag(*camera, middle_px, {0, 300}, DragKind::pan);
    return shown(*camera).target.x;
  };
  EXPECT_NEAR(reach_from(saved), 1, 1e-12);
  saved.pan_center.reset();
  EXPECT_NEAR(reach_from(saved), 1.75, 1e-12) << "without one, it is the saved target";
}

TEST_P(Limit, FromUnderTheFloorTheEyeMayRiseAndNotSink) {
  const auto camera = make("floor=4,pan_mode=fixed", {});
  drag(*camera, middle_px, {400, 250});
  drag(*camera, middle_px, {400, 250}, DragKind::pan);
  EXPECT_TRUE(alike(shown(*camera), {}, 1e-12));
  drag(*camera, middle_px, {400, 400}, DragKind::pan);
  EXPECT_NEAR(shown(*camera).eye.y, 0.5, 1e-12);
}

TEST_P(Limit, FromBeyondThePanLimitTheTargetMayComeBackAndNotGoOn) {
  const auto camera = make("pan_mode=fixed", {});
  drag(*camera, middle_px, {0, 300}, DragKind::pan);
  camera->set_parameter("pan_limit", 1);
  drag(*camera, middle_px, {300, 300}, DragKind::pan);
  EXPECT_NEAR(shown(*camera).target.x, 2, 1e-12);
  drag(*camera, middle_px, {500, 300}, DragKind::pan);
  EXPECT_NEAR(shown(*camera).target.x, 1.5, 1e-12);
}

TEST(OrbitLimit, TheFirstDragFromOutsideDoesNotJump) {
  struct Row {
    const char* keys;
    AxisView side;
    glm::dvec2 inward_px;
  };
  for (const Row& row : {Row{"min_elevation_deg=0", AxisView::bottom, {0, 1}},
                         Row{"max_elevation_deg=-20", AxisView::front, {0, -1}},
                         Row{"pole_margin_deg=40", AxisView::top, {0, -1}},
                         Row{"min_azimuth_deg=-10,max_azimuth_deg=10", AxisView::right, {1, 0}}}) {
    const auto turn_of = [&](const glm::dvec2& by_px) {
      const auto camera = exact(with("orbit", row.keys));
      camera->handle(Event::axis_view(row.side));
      const Pose before = shown(*camera);
      drag(*camera, middle_px, middle_px + by_px);
      return turn_deg(shown(*camera), before);
    };
    EXPECT_NEAR(turn_of(row.inward_px), to_deg(1.0 / 300), 1e-10) << row.keys;
    EXPECT_NEAR(turn_of({row.inward_px.y, row.inward_px.x}), to_deg(1.0 / 300), 1e-10) << row.keys;
    EXPECT_NEAR(turn_of(-row.inward_px), 0, 1e-10) << row.keys;
  }
}

TEST(OrbitLimit, TheUsualPoleMarginIsTooSmallToBeAJump) {
  for (const AxisView side : {AxisView::top, AxisView::bottom}) {
    const auto camera = exact("orbit");
    camera->handle(Event::axis_view(side));
    drag(*camera, middle_px, {401, 300});
    EXPECT_NEAR(std::abs(shown(*camera).eye.y), 5 * std::cos(to_rad(0.1)), 1e-12);
  }
}

TEST(OrbitLimit, AnElevationLimitHoldsAgainstThePoleMargin) {
  for (const double sign : {1.0, -1.0}) {
    const auto camera = exact(sign > 0 ? "orbit:pole_margin_deg=20,min_elevation_deg=80"
                                       : "orbit:pole_margin_deg=20,max_elevation_deg=-80",
                              {.view = seen_from({}, {}, {.elevation_deg = 85 * sign})});
    drag(*camera, middle_px, {400, 300 - 200 * sign});
    EXPECT_NEAR(shown(*camera).eye.y, 5 * std::sin(to_rad(80 * sign)), 1e-9);
  }
}

}  // namespace
}  // namespace orbitlab::testing
