// The keys that `orbit`, `trackball` and `cartesian` share.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

class SharedKey : public ::testing::TestWithParam<std::string> {
 protected:
  static std::unique_ptr<Camera> make(const std::string& keys, double scene_radius = 1) {
    return exact(with(GetParam(), keys), {.world = {.scene_radius = scene_radius}});
  }
  static Pose dragged(const std::string& keys, const glm::dvec2& from_px, const glm::dvec2& to_px,
                      DragKind kind = DragKind::rotate) {
    const auto camera = make(keys, 2);
    drag(*camera, from_px, to_px, kind);
    return shown(*camera);
  }
};
INSTANTIATE_TEST_SUITE_P(All, SharedKey, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(SharedKey, RotateSpeedScalesTheAngle) {
  const double plain_rad = GetParam() == "trackball" ? std::asin(1.0 / 3) : 1.0 / 3;
  for (const double speed : {0.0, 0.5, 1.0, 2.0, 3.0}) {
    const Pose pose = dragged("rotate_speed=" + std::to_string(speed), middle_px, {500, 300});
    EXPECT_NEAR(std::atan2(-pose.eye.x, pose.eye.z), speed * plain_rad, 1e-12);
  }
}

TEST_P(SharedKey, InversionMirrorsRotationAlone) {
  const auto plain = [](const glm::dvec2& from_px, const glm::dvec2& to_px) {
    return dragged("invert_x=false", from_px, to_px);
  };
  EXPECT_EQ(dragged("invert_x=true", {450, 320}, {550, 200}), plain({350, 320}, {250, 200}));
  EXPECT_EQ(dragged("invert_y=true", {450, 320}, {550, 200}), plain({450, 280}, {550, 400}));
  for (const DragKind kind : {DragKind::pan, DragKind::zoom}) {
    EXPECT_EQ(dragged("invert_x=true,invert_y=true", middle_px, {500, 200}, kind),
              dragged("invert_x=false", middle_px, {500, 200}, kind));
  }
}

TEST_P(SharedKey, PanModesAndSpeed) {
  EXPECT_TRUE(
      near(dragged("pan_mode=fixed,pan_speed=3", middle_px, {500, 250}, DragKind::pan).target,
           {-3, -1.5, 0}, 1e-12));
  const auto camera = make("pan_speed=2");
  camera->set_view({.pose = {.eye = {0, 7, 0}, .up = {1, 0, 1}}, .lens = {.fov_deg = 80}});
  drag(*camera, middle_px, {500, 250}, DragKind::pan);
  EXPECT_TRUE(near_px(pixel(*camera, {0, 0, 0}), {600, 200}, 1e-9)) << "also on a pole";
}

TEST_P(SharedKey, ZoomModesAndSpeed) {
  const auto after = [](const std::string& keys, double count) {
    const auto camera = make(keys, 2);
    camera->handle(Event::wheel(middle_px, count));
    return camera->view();
  };
  EXPECT_NEAR(distance_of(after("zoom_speed=3", 0.5).pose), 5 * std::pow(0.9, 1.5), 1e-12);
  EXPECT_NEAR(distance_of(after("zoom_mode=linear,zoom_speed=3", -1).pose), 6.5, 1e-12);
  const View narrowed = after("zoom_mode=fov", 2);
  EXPECT_NEAR(std::tan(to_rad(narrowed.lens.fov_deg / 2)), 0.81 * std::tan(pi / 8), 1e-12);
  EXPECT_TRUE(alike(narrowed.pose, {}, 1e-12));
  EXPECT_EQ(after("zoom_mode=fov", 1000).lens.fov_deg, 1);
  EXPECT_EQ(after("zoom_mode=fov", -1000).lens.fov_deg, 150);
  EXPECT_NEAR(distance_of(dragged("zoom_speed=1", middle_px, {777, 220}, DragKind::zoom)), 5 * 0.81,
              1e-12);
}

TEST_P(SharedKey, DistanceLimitsAreInSceneRadii) {
  for (const std::string mode : {"zoom_mode=proportional", "zoom_mode=linear"}) {
    const auto camera = make(mode + ",min_distance=0.5,max_distance=4", 3);
    notches(*camera, 100);
    EXPECT_TRUE(near(shown(*camera).eye, {0, 0, 1.5}, 1e-12));
    notches(*camera, -100);
    EXPECT_TRUE(near(shown(*camera).eye, {0, 0, 12}, 1e-12));
  }
  const auto camera = make("zoom_speed=1");
  notches(*camera, 200);
  EXPECT_NEAR(distance_of(shown(*camera)), 0.001, 1e-15);
  notches(*camera, -400);
  EXPECT_NEAR(distance_of(shown(*camera)), 1e6, 1e-6);
}

TEST_P(SharedKey, APosePastALimitIsNotPulledBack) {
  const auto camera = make("max_distance=2");
  notches(*camera, -1);
  EXPECT_NEAR(distance_of(shown(*camera)), 5, 1e-12);
  notches(*camera, 1);
  EXPECT_NEAR(distance_of(shown(*camera)), 4.5, 1e-12);
}

TEST_P(SharedKey, ZoomToCursorHoldsAPickedSurface) {
  for (const std::string mode : {"proportional", "linear", "fov"}) {
    for (const glm::dvec3& surface : {glm::dvec3(0.4, 0.2, 2), glm::dvec3(30, -20, -200)}) {
      const auto camera = make("zoom_to_cursor=true,zoom_mode=" + mode);
      const glm::dvec2 surface_px = pixel(*camera, surface);
      for (int i = 0; i < 8; ++i) camera->handle(Event::wheel(surface_px, 1, surface));
      EXPECT_TRUE(near_px(pixel(*camera, surface), surface_px, 1e-9)) << mode;
      if (mode != "linear") continue;
      EXPECT_NEAR(shown(*camera).eye.z, 3, 1e-12) << "a fixed step, however deep the surface";
    }
  }
}

TEST_P(SharedKey, APoseOrAResizeInMidDragMakesNoJump) {
  for (const std::string& spec : {GetParam(), std::string("textbook")}) {
    const auto camera = exact(spec);
    camera->handle(Event::press(DragKind::rotate, middle_px));
    move_to(*camera, {500, 250});
    camera->set_view({});
    move_to(*camera, {501, 250});
    EXPECT_NEAR(turn_deg(shown(*camera)), 0.2, 0.02);
    const Pose before = shown(*camera);
    camera->handle(Event::resize({1400, 900}));
    move_to(*camera, {502, 250});
    EXPECT_NEAR(turn_deg(shown(*camera), before), 0.17, 0.04);
  }
}

TEST_P(SharedKey, APressEndsTheDragUnderWayAndAMoveOutsideOneDoesNothing) {
  const auto camera = make("rotate_speed=1");
  move_to(*camera, {10, 10});
  camera->handle(Event::press(DragKind::rotate, {20, 20}));
  drag(*camera, middle_px, {500, 300}, DragKind::pan);
  move_to(*camera, {10, 10});
  EXPECT_TRUE(alike(shown(*camera), {{-0.690356, 0, 5}, {-0.690356, 0, 0}}, 1e-6));
}

}  // namespace
}  // namespace orbitlab::testing
