// The drags that keep the eye where it is: look and roll.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

class Look : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(All, Look, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Look, TurnsTowardThePointerByThePixelInAnyViewport) {
  // 0.5 rad to the right, and 0.3 rad down.
  const glm::dvec3 ahead(std::sin(0.5) * std::cos(0.3), -std::sin(0.3),
                         -std::cos(0.5) * std::cos(0.3));
  const Pose expected{.eye = {0, 0, 5}, .target = glm::dvec3(0, 0, 5) + 5.0 * ahead};
  for (const Viewport& viewport : {Viewport{}, Viewport{200, 1500}}) {
    const auto looked = exact(with(GetParam(), "look_speed=2,rotate_speed=7"), setup_in(viewport));
    drag(*looked, {10, 10}, {85, 55}, DragKind::look);
    EXPECT_TRUE(alike(shown(*looked), expected, 1e-12));
    const auto rotated =
        exact(with(GetParam(), "rotate_about=eye,rotate_speed=2,look_speed=7"), setup_in(viewport));
    drag(*rotated, {10, 10}, {85, 55});
    EXPECT_TRUE(alike(shown(*rotated), expected, 1e-12));
    EXPECT_TRUE(rotated->capabilities().first_person);
  }
}

TEST_P(Look, AddsNoRollAndKeepsTheEyeInAnyWorld) {
  const World world{.up = glm::normalize(glm::dvec3(1, -2, 2))};
  View start = seen_from({}, world, {30, 20});
  start.pose.up += 0.4 * basis_of(start.pose).right;
  const auto camera = exact(GetParam(), {.view = start, .world = world});
  const double roll = roll_deg(basis_of(shown(*camera)), world.up).value();
  camera->handle(Event::press(DragKind::look, middle_px));
  for (int i = 1; i <= 3000; ++i) {
    move_to(*camera, middle_px + 200.0 * glm::dvec2(std::cos(i * 0.1), std::sin(i * 0.1)));
  }
  EXPECT_NEAR(roll_deg(basis_of(shown(*camera)), world.up).value(), roll, 1e-9);
  EXPECT_TRUE(near(shown(*camera).eye, start.pose.eye, 1e-10));
}

TEST(LookInFloat, NeitherRollNorTheEyeCreeps) {
  const Pose start{.eye = {100, 20, 5}, .target = {100, 20, 0}};
  const auto camera = camera_of("fly", setup_at(start));
  camera->handle(Event::press(DragKind::rotate, middle_px));
  for (int i = 1; i <= 100'000; ++i) {
    camera->handle(Event::move(middle_px + glm::dvec2(0.37 * i, 100 * std::sin(i * 0.01))));
  }
  EXPECT_TRUE(near(shown(*camera).eye, start.eye, 0x1p-16)) << "two last places of 100";
  EXPECT_LT(std::abs(tilt_deg(basis_of(shown(*camera)), {0, 1, 0})), 1e-12);
}

TEST_P(Look, StopsShortOfThePolesAndComesBackAtOnce) {
  for (const double down : {1.0, -1.0}) {
    const auto camera = exact(GetParam());
    camera->handle(Event::press(DragKind::look, middle_px));
    move_to(*camera, {400, 300 + 2000 * down});
    EXPECT_NEAR(turn_deg(shown(*camera)), 89.9, 1e-9);
    move_to(*camera, {400, 300 + 1970 * down});
    EXPECT_NEAR(turn_deg(shown(*camera)), 89.9 - to_deg(0.1), 1e-9);
  }
}

TEST_P(Look, ComesDownFromATopView) {
  const auto camera = exact(GetParam());
  camera->handle(Event::axis_view(AxisView::top));
  drag(*camera, middle_px, {400, 150}, DragKind::look);
  const glm::dvec3 ahead(0, -std::cos(0.5), -std::sin(0.5));
  EXPECT_TRUE(alike(shown(*camera), {{0, 5, 0}, glm::dvec3(0, 5, 0) + 5.0 * ahead}, 1e-9));
}

TEST(LookUpsideDown, StillGoesTowardThePointer) {
  for (const char* spec : {"orbit:poles=over", "trackball"}) {
    const auto camera = exact(spec, setup_at({.up = {0, -1, 0}}));
    drag(*camera, middle_px, {430, 330}, DragKind::look);
    EXPECT_LT(pixel(*camera, {0, 0, 0}).x, 350) << spec;
    EXPECT_LT(pixel(*camera, {0, 0, 0}).y, 250) << spec;
  }
}

TEST_P(Look, TheSmoothedEyeStaysWhileItCoastsWhateverThePivot) {
  const auto camera = exact(with(GetParam(), "smoothing=0.1,inertia=0.2"));
  camera->handle(Event::pivot(glm::dvec3(1, 2, 0)));
  camera->handle(Event::press(DragKind::look, middle_px));
  for (int i = 1; i <= 12; ++i) move_to(*camera, {400 + 5 * i, 300});
  camera->handle(Event::release());
  while (camera->is_moving()) {
    ASSERT_TRUE(near(shown(*camera).eye, {0, 0, 5}, 1e-9));
    camera->handle(Event::frame());
  }
  // 60 px, and then 300 px a second for 0.2 s.
  EXPECT_NEAR(turn_deg(shown(*camera)), to_deg(120.0 / 300), 1e-6);
}

TEST_P(Look, TheNextOrbitGoesRoundWhatIsNowAhead) {
  const auto camera = exact(GetParam());
  drag(*camera, middle_px, {550, 300}, DragKind::look);
  const Pose looked = shown(*camera);
  drag(*camera, middle_px, {401, 300});
  EXPECT_TRUE(near(shown(*camera).target, looked.target, 1e-12));
  EXPECT_NEAR(turn_deg(shown(*camera), looked), to_deg(1.0 / 300), 1e-5);
}

TEST_P(Look, StopsWhereTheTargetMeetsThePanLimit) {
  const auto camera = exact(with(GetParam(), "pan_limit=2"));
  // Nearly a whole turn, which would end inside the limit again.
  drag(*camera, middle_px, {400 + 1880, 300}, DragKind::look);
  EXPECT_TRUE(near(shown(*camera).eye, {0, 0, 5}, 1e-9));
  EXPECT_NEAR(turn_deg(shown(*camera)), to_deg(2 * std::asin(1.0 / 5)), 1e-9);
  EXPECT_GT(shown(*camera).target.x, 0);
}

TEST(Roll, TheSceneGoesRoundTheCentreWithThePointer) {
  for (const char* spec : {"trackball", "textbook", "tumbler", "trackball:axis_space=world"}) {
    const auto camera = exact(spec);
    camera->handle(Event::pivot(glm::dvec3(1, 1, 1)));
    const double radius_px = pixel(*camera, {1, 0, 0}).x - 400;
    drag(*camera, {500, 300}, {400 + 30, 300 - 40}, DragKind::roll);
    EXPECT_TRUE(
        near_px(pixel(*camera, {1, 0, 0}), middle_px + radius_px * glm::dvec2(0.6, -0.8), 1e-9))
        << spec;
    EXPECT_TRUE(near(shown(*camera).eye, {0, 0, 5}, 1e-12)) << spec;
  }
}

TEST(Roll, ACameraThatDoesNotTakeADragEndsTheOneBeforeAndStandsStill) {
  const std::vector<std::pair<const char*, DragKind>> ignored{
      {"orbit", DragKind::roll},
      {"cartesian", DragKind::roll},
      {"tumbler:repair=level", DragKind::roll},
      {"three-trackball", DragKind::roll},
      {"three-trackball", DragKind::look}};
  for (const auto& [spec, kind] : ignored) {
    const auto camera = exact(spec);
    camera->handle(Event::press(DragKind::pan, middle_px));
    drag(*camera, {500, 300}, {400, 200}, kind);
    EXPECT_TRUE(alike(shown(*camera), {}, 1e-12)) << spec;
  }
}

TEST(NewSides, AreTheCubesCornerAndTheNearestOfSix) {
  for (const std::string& spec : undamped_specs()) {
    const auto camera = exact(spec);
    camera->handle(Event::axis_view(AxisView::isometric));
    EXPECT_TRUE(alike(shown(*camera), {.eye = glm::dvec3(5 / std::numbers::sqrt3)}, 1e-12)) << spec;
    for (const auto& [from, to] : {std::pair<glm::dvec3, glm::dvec3>{{-4, 0, 3}, {-5, 0, 0}},
                                   {{0, 3, -4}, {0, 0, -5}},
                                   {{3, -4, 0}, {0, -5, 0}}}) {
      camera->set_view({.pose = {.eye = from}});
      camera->handle(Event::axis_view(AxisView::nearest));
      EXPECT_TRUE(near(shown(*camera).eye, to, 1e-12)) << spec;
    }
  }
}

}  // namespace
}  // namespace orbitlab::testing
