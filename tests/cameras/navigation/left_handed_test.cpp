// A camera in a left-handed world, judged by what GLM's left-handed matrices draw.
#include <glm/gtc/matrix_transform.hpp>

#include "cameras/driving.hpp"
#include "orbitlab/navigation/input_mapper.hpp"

namespace orbitlab::testing {
namespace {

class LeftHanded : public ::testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] glm::dvec2 drawn_px(const glm::dvec3& point) const {
    const Pose pose = shown(*camera);
    return glm::dvec2(drawn_at(glm::perspectiveLH_ZO(pi / 4, 4.0 / 3, 0.1, 100.0),
                               glm::lookAtLH(pose.eye, pose.target, pose.up), point));
  }
  void drag_with(Button button, const glm::dvec2& from_px, const glm::dvec2& to_px) {
    input.button_down(button, {}, from_px, 0);
    input.pointer_moved(to_px, 0);
    input.button_up(button, 0);
  }

  std::unique_ptr<Camera> camera = exact(with(GetParam(), "zoom_to_cursor=true"));
  InputMapper input{*camera, {.left_handed = true}};
  /// In the target's plane, and off its middle.
  glm::dvec3 mark{1, 0.5, 0};
};
INSTANTIATE_TEST_SUITE_P(All, LeftHanded, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(LeftHanded, TheFrontOfTheSceneGoesWithADragAndAKey) {
  drag_with(Button::left, middle_px, {430, 300});
  const double dragged_px = drawn_px({0, 0, 1}).x;
  EXPECT_GT(dragged_px, 410);
  camera->set_view({});
  input.key_down(Key::left, {}, 1);
  EXPECT_NEAR(drawn_px({0, 0, 1}).x, dragged_px, 1e-3);
}

TEST_P(LeftHanded, APanAZoomAndAPinchHoldWhatIsUnderThem) {
  const glm::dvec2 to_px = drawn_px(mark) + glm::dvec2(70, 20);
  drag_with(Button::right, drawn_px(mark), to_px);
  EXPECT_TRUE(near_px(drawn_px(mark), to_px, 1e-3));
  input.scrolled({0, 2}, {}, to_px, 1);
  EXPECT_TRUE(near_px(drawn_px(mark), to_px, 1e-3));
  input.touch_down(1, to_px - glm::dvec2(50, 0), 2);
  input.touch_down(2, to_px + glm::dvec2(50, 0), 2);
  input.touch_moved(2, to_px + glm::dvec2(150, 0), 2);
  EXPECT_TRUE(near_px(drawn_px(mark), to_px + glm::dvec2(50, 0), 1e-3));
  EXPECT_NEAR(distance_of(shown(*camera)), 5 * 0.81 / 2, 1e-9);
}

TEST_P(LeftHanded, PickGetsThePixelThatTheUserSees) {
  std::vector<glm::dvec2> asked_px;
  input.options().orbit_about_pick = true;
  input.options().pick = [&](const glm::dvec2& pixel_px) {
    asked_px.push_back(pixel_px);
    return std::nullopt;
  };
  const glm::dvec2 at_px(100, 200);
  drag_with(Button::left, at_px, middle_px);
  input.scrolled({0, 1}, {}, at_px, 1);
  input.touch_down(1, at_px, 2);
  EXPECT_EQ(asked_px, std::vector(3, at_px));
}

TEST_P(LeftHanded, AResizeDuringADragMovesNothing) {
  input.button_down(Button::right, {}, middle_px, 0);
  input.resize({1000, 600});
  input.pointer_moved(middle_px, 0);
  EXPECT_TRUE(alike(shown(*camera), {}, 1e-12));
}

TEST_P(LeftHanded, ALookAndAKeyToTheRightSendTheSceneLeft) {
  input.options().bindings = godot_bindings();
  drag_with(Button::right, middle_px, {430, 300});
  EXPECT_LT(drawn_px({0, 0, 0}).x, 350);
  camera->set_view({});
  input.button_down(Button::right, {}, middle_px, 0);
  input.key_down(Key{'D'}, {}, 0);
  input.frame(0.25);
  EXPECT_LT(drawn_px({0, 0, 0}).x, 390);
}

TEST_P(LeftHanded, TheRightAndIsometricViewsShowWhatIsOnTheRightOfTheFrontView) {
  input.options().transition_s = 0;
  const double right_x = drawn_px({1, 0, 0}).x > 400 ? 1 : -1;
  input.perform(KeyAction::view_right, 0);
  EXPECT_TRUE(near(shown(*camera).eye, {5 * right_x, 0, 0}, 1e-9));
  input.perform(KeyAction::view_left, 0);
  EXPECT_TRUE(near(shown(*camera).eye, {-5 * right_x, 0, 0}, 1e-9));
  input.perform(KeyAction::view_isometric, 0);
  EXPECT_TRUE(
      near(shown(*camera).eye, glm::dvec3(right_x, 1, 1) * (5 / std::numbers::sqrt3), 1e-9));
}

TEST(LeftHandedRoll, TheSceneGoesWithThePointer) {
  const auto camera = exact("trackball");
  InputMapper input(*camera, {.bindings = solidworks_bindings(), .left_handed = true});
  input.button_down(Button::middle, {.alt = true}, {400, 200}, 0);
  input.pointer_moved({500, 300}, 0);
  const auto top_px = pixel_of(camera->view(), {}, {0, 1, 0}, {.left_handed = true});
  EXPECT_GT(top_px.value().x, 500);
  EXPECT_NEAR(top_px->y, 300, 1e-9);
}

}  // namespace
}  // namespace orbitlab::testing
