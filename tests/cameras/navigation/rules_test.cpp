// Rules that must hold where features meet, under generated keys and input. The rules for limits
// and for levelness are in mixed_keys_test.cpp.
#include "cameras/navigation/any_mix.hpp"
#include "orbitlab/navigation/input_mapper.hpp"

namespace orbitlab::testing {
namespace {

/// A drag, a notch, a frame, or a change of travel.
Event any_input_event() {
  const int choice = any_below(16);
  if (choice < 2) return Event::press(static_cast<DragKind>(any_below(5)), any_pixel());
  if (choice < 7) return Event::move(any_pixel());
  if (choice < 8) return Event::release();
  if (choice < 10) return Event::wheel(any_pixel(), any_in(-5, 8));
  if (choice < 11) return Event::travel(any_below(2) == 0 ? glm::dvec3(0) : any_vector(1));
  return Event::frame();
}

/// A camera of any mix that has had some input, and is now at rest.
std::unique_ptr<Camera> any_rested_camera(const std::string& spec) {
  RC_LOG() << spec << "\n";
  auto camera = camera_of(spec, any_setup());
  camera->set_parameter("auto_rotate", 0);
  for (int i = 0; i < 20; ++i) camera->handle(any_input_event());
  camera->handle(Event::travel({0, 0, 0}));
  camera->handle(Event::release());
  for (int i = 0; i < 5000 && camera->is_moving(); ++i) camera->handle(Event::frame());
  RC_ASSERT_FALSE(camera->is_moving());
  return camera;
}

void assert_it_stays(Camera& camera) {
  const View rested = camera.view();
  frames(camera, 100);
  RC_ASSERT(camera.view() == rested);
}

class Rules : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(All, Rules, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Rules, ACameraAtRestDoesNotMove) {
  EXPECT_TRUE(rc::check([] { assert_it_stays(*any_rested_camera(any_mix(GetParam(), "f32"))); }));
}

TEST(RulesOfThreeTrackball, ItComesToRestAndThenDoesNotMove) {
  EXPECT_TRUE(rc::check([] {
    const auto camera = any_rested_camera(
        "three-trackball:damping=" + std::to_string(any_of({0.02, 0.2, 0.9})) +
        ",min_distance=" + std::to_string(any_of({0, 8})) +
        ",precision=" + std::array{"f32", "f64", "b11"}.at(static_cast<std::size_t>(any_below(3))));
    assert_it_stays(*camera);
  }));
  const auto too_near = camera_of("three-trackball:min_distance=8");
  EXPECT_TRUE(too_near->is_moving());
  frames(*too_near, 1);
  EXPECT_FALSE(too_near->is_moving());
  EXPECT_NEAR(distance_of(shown(*too_near)), 8, 1e-6);
}

TEST_P(Rules, SettingAPivotChangesNoPixelEvenZoomedRightIn) {
  EXPECT_TRUE(rc::check([] {
    const auto camera = any_rested_camera(any_mix(GetParam(), "f32"));
    camera->set_parameter("smoothing", 0);
    camera->set_parameter("min_distance", any_of({0.001, 0.01, 0.5}));
    for (int i = 0; i < 100; ++i) camera->handle(Event::wheel(any_pixel(), 1));
    for (int i = 0; i < 4; ++i) {
      const Pose before = shown(*camera);
      const glm::dvec3 pivot = any_vector(5);
      camera->handle(Event::pivot(pivot));
      // A thousandth of the distance, or of a radian, is 0.7 px in the usual viewport.
      const double distance = distance_of(before);
      RC_ASSERT(glm::length(shown(*camera).eye - before.eye) < 1e-3 * distance);
      RC_ASSERT(to_rad(turn_deg(shown(*camera), before)) < 1e-3);
      const double size = 10 + glm::length(before.target);
      const bool has_room = distance > 0.01 * size && camera->parameter("pan_limit") == HUGE_VAL;
      if (has_room) RC_ASSERT(near(camera->pivot().value(), pivot, 1e-6 * size));
    }
  }));
}

TEST_P(Rules, FingersThatKeepTheirSpreadDoNotZoom) {
  EXPECT_TRUE(rc::check([] {
    const auto camera = any_rested_camera(any_mix(GetParam(), "f64"));
    const double height = visible_height(camera->goal_view());
    InputMapper input(*camera);
    glm::dvec2 at_px = any_pixel();
    const glm::dvec2 between_px(any_in(40, 200), any_in(-200, 200));
    input.touch_down(0, at_px, 1000);
    input.touch_down(1, at_px + between_px, 1000);
    for (int i = 1; i <= 20; ++i) {
      at_px += glm::dvec2(any_vector(20));
      input.touch_moved(0, at_px, 1000 + 0.01 * i);
      input.touch_moved(1, at_px + between_px, 1000 + 0.01 * i);
      input.frame(1000 + 0.01 * i);
    }
    RC_ASSERT(std::abs(visible_height(camera->goal_view()) / height - 1) < 1e-6);
  }));
}

TEST_P(Rules, WithNoFloorATranslateCommutesWithOtherInput) {
  EXPECT_TRUE(rc::check([] {
    const std::string spec = any_mix(GetParam(), "f64");
    const orbitlab::Setup setup = any_setup();
    RC_LOG() << spec << "\n";
    const glm::dvec3 by = any_vector(10);
    const auto early = camera_of(spec, setup);
    const auto late = camera_of(spec, setup);
    const int translate_at = any_below(30);
    for (Camera* camera : {early.get(), late.get()}) camera->set_parameter("floor", -HUGE_VAL);
    for (int i = 0; i < 30; ++i) {
      if (i == translate_at) early->handle(Event::translate(by));
      const Event event = any_input_event();
      early->handle(event);
      late->handle(event);
    }
    late->handle(Event::translate(by));
    const double size = 1 + glm::length(shown(*late).eye);
    RC_ASSERT(alike(shown(*early), shown(*late), 1e-6 * size));
    RC_ASSERT(alike(early->goal_view().pose, late->goal_view().pose, 1e-6 * size));
  }));
}

}  // namespace
}  // namespace orbitlab::testing
