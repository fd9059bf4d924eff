#include "cameras/driving.hpp"
#include "orbitlab/navigation/input_mapper.hpp"

namespace orbitlab::testing {
namespace {

class Touch : public ::testing::TestWithParam<std::string> {
 protected:
  /// Two fingers, which move by turns as a toolkit reports them: 100 px apart about (300, 350) at
  /// first, and 250 px apart about (480, 260) at last.
  static void spread_and_slide(InputMapper& input) {
    input.touch_down(7, {250, 350}, 0);
    input.touch_down(3, {350, 350}, 0);
    for (int i = 1; i <= 10; ++i) {
      input.touch_moved(7, glm::mix(glm::dvec2(250, 350), {355, 260}, i / 10.0), 0.01 * i);
      input.touch_moved(3, glm::mix(glm::dvec2(350, 350), {605, 260}, i / 10.0), 0.01 * i);
      input.frame(0.01 * i);
    }
  }

  static void expect_the_scene_under_the_fingers(Camera& camera, InputMapper& input) {
    const double per_px = visible_height(camera.view()) / 600;
    spread_and_slide(input);
    input.frame(60);
    EXPECT_TRUE(near_px(pixel(camera, glm::dvec3(-150, -50, 0) * per_px), {355, 260}, 1e-6));
    EXPECT_TRUE(near_px(pixel(camera, glm::dvec3(-50, -50, 0) * per_px), {605, 260}, 1e-6));
    EXPECT_LT(turn_deg(shown(camera)), 1e-10);
  }
};
INSTANTIATE_TEST_SUITE_P(All, Touch, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Touch, OneFingerRotatesAndCoastsAsTheMouseDoes) {
  const auto touched = exact(with(GetParam(), "inertia=0.2"));
  const auto clicked = exact(with(GetParam(), "inertia=0.2"));
  InputMapper finger(*touched);
  InputMapper mouse(*clicked);
  EXPECT_TRUE(finger.touch_down(0, middle_px, 0));
  mouse.button_down(Button::left, {}, middle_px, 0);
  finger.touch_moved(0, {450, 280}, 0.05);
  mouse.pointer_moved({450, 280}, 0.05);
  finger.touch_up(0, 0.06);
  mouse.button_up(Button::left, 0.06);
  EXPECT_TRUE(touched->is_moving());
  finger.frame(1);
  mouse.frame(1);
  EXPECT_EQ(shown(*touched), shown(*clicked));
}

TEST_P(Touch, TheSceneStaysUnderTwoFingers) {
  for (const char* keys : {"zoom_speed=1", "zoom_to_cursor=true", "zoom_speed=3,smoothing=0.1",
                           "zoom_mode=fov", "zoom_through=true,inertia=0.3"}) {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
      SCOPED_TRACE(keys);
      const auto camera =
          exact(with(GetParam(), keys), {.view = {.lens = {.projection = projection}}});
      InputMapper input(*camera);
      expect_the_scene_under_the_fingers(*camera, input);
    }
  }
}

TEST_P(Touch, SoItDoesWhenTheMapperCannotSeeTheCamera) {
  for (const char* keys : {"zoom_to_cursor=false", "zoom_to_cursor=true"}) {
    const auto camera = exact(with(GetParam(), keys));
    InputMapper input([&](const Event& event) { camera->handle(event); });
    expect_the_scene_under_the_fingers(*camera, input);
  }
}

TEST_P(Touch, TheGroundStaysUnderTheirMidpoint) {
  for (const char* keys : {"zoom_to_cursor=false", "zoom_to_cursor=true"}) {
    const auto camera =
        exact(with(GetParam(), "pan_mode=ground,") + keys, setup_at({.eye = {0, 3, 4}}));
    const glm::dvec3 point = ground_under(*camera, {300, 350});
    InputMapper input(*camera);
    spread_and_slide(input);
    EXPECT_TRUE(near_px(pixel(*camera, point), {480, 260}, 1e-6)) << keys;
    EXPECT_NEAR(distance_of(shown(*camera)), 2, 1e-9);
    EXPECT_NEAR(shown(*camera).target.y, 0, 1e-9);
  }
}

TEST_P(Touch, APinchAtTheZoomLimitOnlyPans) {
  const auto camera = exact(with(GetParam(), "min_distance=5,max_distance=5"));
  InputMapper input(*camera);
  spread_and_slide(input);
  EXPECT_TRUE(near_px(pixel(*camera, {0, 0, 0}), middle_px + glm::dvec2(180, -90), 1e-6));
}

TEST_P(Touch, AFingerThatJoinsOrLeavesMovesNothing) {
  const auto camera = exact(with(GetParam(), "inertia=0.3"));
  InputMapper input(*camera);
  std::array<glm::dvec2, 3> fingers_px{{{300, 300}, {600, 200}, {200, 500}}};
  double now_s = 0;
  // Whichever finger steers now goes on from where it is, at the usual rate.
  const auto expect_no_jump = [&](const std::function<void()>& change, std::uint64_t steering) {
    const Pose before = shown(*camera);
    change();
    input.frame(now_s += 0.2);
    EXPECT_EQ(shown(*camera), before);
    input.touch_moved(steering, fingers_px.at(steering) += glm::dvec2(1, 0), now_s += 0.01);
    EXPECT_NE(shown(*camera), before);
    EXPECT_TRUE(alike(shown(*camera), before, 0.03));
    input.touch_moved(steering, fingers_px.at(steering) += glm::dvec2(20, 10), now_s += 0.01);
  };
  expect_no_jump([&] { input.touch_down(0, fingers_px[0], now_s); }, 0);
  expect_no_jump([&] { input.touch_down(1, fingers_px[1], now_s); }, 1);
  expect_no_jump(
      [&] {
        input.touch_down(2, {0, 0}, now_s);
        input.touch_moved(2, fingers_px[2], now_s);
      },
      0);
  expect_no_jump([&] { input.touch_up(0, now_s); }, 2);
  expect_no_jump([&] { input.touch_up(2, now_s); }, 1);
  input.touch_up(1, now_s);
  EXPECT_FALSE(input.is_dragging());
}

TEST_P(Touch, TheFingerThatLeavesLastTurnsNothing) {
  const auto camera = exact(with(GetParam(), "inertia=0.3"));
  InputMapper input(*camera);
  spread_and_slide(input);
  const Pose pinched = shown(*camera);
  input.touch_up(7, 0.1);
  input.touch_moved(3, {625, 260}, 0.12);
  input.touch_up(3, 0.133);
  input.frame(1);
  EXPECT_EQ(shown(*camera), pinched);
  EXPECT_FALSE(input.is_dragging());
}

TEST_P(Touch, FingersThatSlideAlongTheirLineDoNotZoomAtALimit) {
  for (const char* keys :
       {"max_distance=5", "min_distance=5", "max_distance=5.1,zoom_mode=linear"}) {
    for (const bool sees_camera : {true, false}) {
      for (const double step_px : {10.0, -10.0}) {
        const auto camera = exact(with(GetParam(), keys));
        InputMapper input = sees_camera
                                ? InputMapper(*camera)
                                : InputMapper([&](const Event& each) { camera->handle(each); });
        input.touch_down(0, {350, 300}, 0);
        input.touch_down(1, {450, 300}, 0);
        for (int i = 1; i <= 40; ++i) {
          input.touch_moved(0, {350 + step_px * i, 300}, 0.01 * i);
          input.touch_moved(1, {450 + step_px * i, 300}, 0.01 * i + 1e-5);
          input.frame(0.01 * i + 0.005);
        }
        EXPECT_NEAR(distance_of(shown(*camera)), 5, 1e-9) << keys << sees_camera;
      }
    }
  }
}

TEST_P(Touch, TwoTapsFocusAndATapAfterADragDoesNot) {
  const auto camera = exact(GetParam());
  InputMapper input(
      *camera, {.pick = [](const glm::dvec2&) { return glm::dvec3(1, 0, 0); }, .transition_s = 0});
  const auto touch = [&](const glm::dvec2& at_px, double way_px, double time_s) {
    input.touch_down(0, at_px, time_s);
    input.touch_moved(0, at_px + glm::dvec2(way_px, 0), time_s + 0.02);
    input.touch_up(0, time_s + 0.05);
  };
  touch(middle_px, 50, 0);
  touch(middle_px, 0, 0.2);
  EXPECT_EQ(shown(*camera).target, glm::dvec3(0));
  const Pose before = shown(*camera);
  touch({409, 306}, 3, 0.4);
  EXPECT_TRUE(near(shown(*camera).target, {1, 0, 0}, 1e-12));
  EXPECT_LT(turn_deg(shown(*camera), before), 1e-10);
}

TEST(TouchTwist, RollsTheSceneUnderBothFingersIfItIsBound) {
  const auto camera = exact("trackball");
  const double per_px = visible_height(camera->view()) / 600;
  InputMapper input(*camera);
  input.options().bindings.twist_rolls = true;
  input.touch_down(0, {450, 300}, 0);
  input.touch_down(1, {550, 300}, 0);
  input.touch_moved(1, {540, 420}, 0);
  input.touch_moved(0, {430, 280}, 0);
  EXPECT_TRUE(near_px(pixel(*camera, {50 * per_px, 0, 0}), {430, 280}, 1e-6));
  EXPECT_TRUE(near_px(pixel(*camera, {150 * per_px, 0, 0}), {540, 420}, 1e-6));
}

TEST_P(Touch, FingersAndButtonsDoNotMixAndLostFocusLiftsThemAll) {
  const auto camera = exact(GetParam());
  InputMapper input(*camera);
  input.button_down(Button::left, {}, middle_px, 0);
  EXPECT_FALSE(input.touch_down(1, {10, 10}, 0));
  input.button_up(Button::left, 0);
  EXPECT_FALSE(input.touch_down(1, {std::nan(""), 10}, 1));
  EXPECT_TRUE(input.touch_down(1, {10, 10}, 1));
  EXPECT_FALSE(input.button_down(Button::right, {}, middle_px, 1));
  input.pointer_moved({500, 300}, 1);
  input.focus_lost(1);
  input.touch_moved(1, {200, 200}, 2);
  EXPECT_TRUE(alike(shown(*camera), {}, 1e-12));
  EXPECT_FALSE(input.is_dragging());
}

TEST(TouchOfAnyCamera, IsOnlyDragsAndTheWheel) {
  const auto camera = exact("three-trackball:static_moving=true");
  InputMapper input(*camera);
  input.touch_down(0, {300, 300}, 0);
  input.touch_down(1, {390, 300}, 0);
  input.touch_moved(1, {400, 300}, 0);
  input.frame(0);
  // The spread grows by 1/0.9: one notch at zoom speed 1, which is 2.5% here. The midpoint moves 5
  // px.
  EXPECT_NEAR(distance_of(shown(*camera)), 5 * (1 - 0.025), 1e-9);
  EXPECT_NEAR(shown(*camera).target.x, -0.3 * 4.875 * 5 / 800, 1e-9);
}

}  // namespace
}  // namespace orbitlab::testing
