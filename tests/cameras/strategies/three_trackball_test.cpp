// What the recordings of three.js do not show.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

TEST(ThreeTrackball, KeepsUpAsItIsGiven) {
  EXPECT_EQ(shown(*exact("three-trackball", setup_at({.up = {3, 4, 7}}))).up, glm::dvec3(3, 4, 7));
}

TEST(ThreeTrackball, MovesOnceAFrameHoweverLongTheFrameIs) {
  for (const double frame_s : {0.001, 1.0}) {
    const auto camera = exact("three-trackball");
    camera->handle(Event::press(DragKind::rotate, middle_px));
    camera->handle(Event::move({440, 300}));
    EXPECT_EQ(shown(*camera), Pose{});
    EXPECT_TRUE(camera->is_moving());
    camera->handle(Event::frame().at(frame_s));
    camera->handle(Event::frame().at(2 * frame_s));
    EXPECT_NEAR(to_rad(turn_deg(shown(*camera))), 0.1 * (1 + std::sqrt(0.8)), 1e-12);
  }
}

TEST(ThreeTrackball, ReportsRestWhenWhatIsLeftIsRoundingAndThenStandsStill) {
  for (const DragKind kind : {DragKind::rotate, DragKind::pan, DragKind::zoom}) {
    const auto camera = exact("three-trackball");
    drag(*camera, middle_px, {500, 250}, kind);
    for (int i = 0; i < 300 && camera->is_moving(); ++i) camera->handle(Event::frame());
    EXPECT_FALSE(camera->is_moving());
    const Pose at_rest = shown(*camera);
    frames(*camera, 200);
    EXPECT_EQ(shown(*camera), at_rest);
  }
}

TEST(ThreeTrackball, ComesToRestInFloatToo) {
  const auto camera = camera_of("three-trackball");
  for (const DragKind kind : {DragKind::rotate, DragKind::pan, DragKind::zoom})
    drag(*camera, middle_px, {500, 250}, kind);
  frames(*camera, 200);
  EXPECT_FALSE(camera->is_moving());
}

TEST(ThreeTrackball, LostFocusCountsTheLastMoveAndLeavesNoCoasting) {
  const auto camera = exact("three-trackball");
  camera->handle(Event::press(DragKind::rotate, middle_px));
  camera->handle(Event::move({440, 300}));
  camera->handle(Event::cancel());
  frames(*camera, 30);
  EXPECT_NEAR(to_rad(turn_deg(shown(*camera))), 0.1, 1e-12);
}

TEST(ThreeTrackball, APoseStopsItAndAResizeAddsNoMotion) {
  const auto camera = exact("three-trackball");
  camera->handle(Event::press(DragKind::rotate, middle_px));
  move_to(*camera, {500, 250});
  camera->set_view({});
  camera->handle(Event::resize({2000, 900}));
  move_to(*camera, {510, 250});
  EXPECT_NEAR(to_rad(turn_deg(shown(*camera))), 0.01, 1e-12);
}

TEST(ThreeTrackball, LimitsAreInSceneRadii) {
  const auto camera =
      exact("three-trackball:min_distance=1,max_distance=3", {.world = {.scene_radius = 2}});
  notches(*camera, 50);
  EXPECT_NEAR(distance_of(shown(*camera)), 2, 1e-12);
  notches(*camera, -50);
  EXPECT_NEAR(distance_of(shown(*camera)), 6, 1e-12);
}

TEST(ThreeTrackball, AViewThatWasSavedAtALimitIsRestoredAtRest) {
  for (const char* spec :
       {"three-trackball:min_distance=7.3", "three-trackball:max_distance=1.7"}) {
    for (int i = 1; i <= 20; ++i) {
      const auto camera = camera_of(spec, setup_at({.eye = {0.1 * i, 1, 4}}));
      EXPECT_TRUE(camera->is_moving());
      camera->handle(Event::frame());
      const auto copy = camera_of(spec);
      ASSERT_TRUE(copy->restore(camera->save()));
      EXPECT_FALSE(copy->is_moving()) << spec << " " << i;
    }
  }
}

TEST(ThreeTrackball, AnAbsurdWheelDoesNotJamTheZoom) {
  const auto camera = camera_of("three-trackball");
  camera->handle(Event::wheel(middle_px, 1e60));
  frames(*camera, 300);
  notches(*camera, 1);
  EXPECT_NEAR(distance_of(shown(*camera)), 5 * 0.97, 1e-5);
}

}  // namespace
}  // namespace orbitlab::testing
