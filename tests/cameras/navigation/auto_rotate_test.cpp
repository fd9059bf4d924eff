#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

class AutoRotate : public ::testing::TestWithParam<std::string> {
 protected:
  static std::unique_ptr<Camera> make(const std::string& keys = "pan_speed=1",
                                      const orbitlab::Setup& setup = {}) {
    return exact(with(GetParam(), "auto_rotate=30," + keys), setup);
  }
  static Pose gone_round_by(double angle_deg) {
    return seen_from({}, {}, {.azimuth_deg = -angle_deg}).pose;
  }
};
INSTANTIATE_TEST_SUITE_P(All, AutoRotate, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(AutoRotate, GoesRoundTheWorldsUpByTheSecond) {
  const World world{.up = {1, -2, 3}};
  for (const int rate_hz : {4, 30, 144}) {
    const auto camera =
        make("smoothing=0.2", {.view = seen_from({}, world, {10, 40}), .world = world});
    for (int i = 1; i <= 2 * rate_hz; ++i) camera->handle(Event::frame().at(1.0 * i / rate_hz));
    EXPECT_TRUE(alike(shown(*camera), seen_from({}, world, {-50, 40}).pose, 1e-9)) << rate_hz;
    EXPECT_TRUE(camera->is_moving());
    EXPECT_FALSE(camera->is_settling());
  }
}

TEST_P(AutoRotate, TurnsAsADragToTheRightDoesAndWaitsForADrag) {
  const auto camera = make();
  frames(*camera, 60);
  EXPECT_TRUE(alike(shown(*camera), gone_round_by(30), 1e-9));
  camera->handle(Event::press(DragKind::rotate, middle_px));
  EXPECT_FALSE(camera->is_moving());
  frames(*camera, 60);
  EXPECT_TRUE(alike(shown(*camera), gone_round_by(30), 1e-9));
  move_to(*camera, {450, 300});
  const double dragged_deg = turn_deg(shown(*camera));
  EXPECT_GT(dragged_deg, 39);
  camera->handle(Event::release());
  frames(*camera, 60);
  EXPECT_TRUE(alike(shown(*camera), gone_round_by(dragged_deg + 30), 1e-9));
}

TEST_P(AutoRotate, DoesNotLeapWhenTheClockIsFirstSeenOrAfterBeingOff) {
  const auto camera = make();
  camera->handle(Event::frame().at(86'400.5));
  camera->handle(Event::frame().at(86'400.75));
  camera->set_parameter("auto_rotate", 0);
  EXPECT_FALSE(camera->is_moving());
  camera->set_parameter("auto_rotate", 30);
  camera->handle(Event::frame().at(90'000));
  EXPECT_TRUE(alike(shown(*camera), gone_round_by(7.5), 1e-9));
}

TEST_P(AutoRotate, CountsAGapBetweenFramesAsAQuarterSecond) {
  const auto camera = make();
  for (int i = 1; i <= 60; ++i) camera->handle(Event::frame().at(i / 60.0));
  camera->handle(Event::frame().at(11));
  EXPECT_TRUE(alike(shown(*camera), gone_round_by(37.5), 1e-9));
}

TEST_P(AutoRotate, LeavesATransitionToATopViewLevel) {
  const auto camera = make("pan_speed=1", {.view = seen_from({}, {}, {70, 10})});
  camera->handle(Event::axis_view(AxisView::top, 0.3));
  for (int i = 0; i < 30; ++i) {
    camera->handle(Event::frame());
    ASSERT_LT(std::abs(tilt_deg(basis_of(shown(*camera)), {0, 1, 0})), 1e-9) << i;
  }
}

TEST_P(AutoRotate, LetsSmoothingSettleMeanwhile) {
  const auto camera = make("smoothing=0.1");
  camera->handle(Event::wheel(middle_px, 1));
  frames(*camera, 6);
  EXPECT_TRUE(camera->is_settling());
  EXPECT_NEAR(distance_of(shown(*camera)), 4.5 + 0.5 * std::exp(-1), 1e-9);
  EXPECT_NEAR(turn_deg(shown(*camera)), 3, 1e-9);
  frames(*camera, 90);
  EXPECT_FALSE(camera->is_settling());
}

TEST_P(AutoRotate, DoesNotMakeAHalfTurnChangeItsWayRound) {
  for (const double tilt : {0.0, 0.3}) {
    const auto camera = make("pan_speed=1", setup_at({.up = {tilt, 1, 0}}));
    camera->handle(Event::axis_view(AxisView::back, 1));
    for (int i = 0; i < 60; ++i) {
      const Pose before = shown(*camera);
      camera->handle(Event::frame());
      // A smoothstep peaks at 1.5 times its mean speed.
      ASSERT_LE(turn_deg(shown(*camera), before), (1.5 * 180 + 30) / 60) << i;
    }
  }
}

TEST_P(AutoRotate, GoesRoundTheTargetWhateverThePivotOrRoundAFirstPersonEye) {
  const auto camera = make();
  camera->handle(Event::pivot(glm::dvec3(1, 0.5, 0)));
  frames(*camera, 60);
  EXPECT_TRUE(alike(shown(*camera), gone_round_by(30), 1e-9));
  const auto first_person = make("rotate_about=eye");
  frames(*first_person, 180);
  EXPECT_TRUE(alike(shown(*first_person), {{0, 0, 5}, {5, 0, 5}}, 1e-9));
}

TEST(AutoRotateOfOrbit, TurnsBackAtAnAzimuthLimit) {
  const auto camera = exact("orbit:auto_rotate=10,min_azimuth_deg=-30,max_azimuth_deg=30");
  for (const double azimuth_deg : {-10, 20, -30, 20}) {
    frames(*camera, 5 * 60);
    EXPECT_TRUE(alike(shown(*camera), seen_from({}, {}, {azimuth_deg}).pose, 1e-9)) << azimuth_deg;
  }
  camera->set_parameter("min_azimuth_deg", 20);
  camera->set_parameter("max_azimuth_deg", 20);
  camera->set_view(seen_from({}, {}, {90}));
  frames(*camera, 8 * 60);
  EXPECT_TRUE(alike(shown(*camera), seen_from({}, {}, {20}).pose, 1e-9));
  EXPECT_FALSE(camera->is_moving()) << "it has no room to turn";
}

}  // namespace
}  // namespace orbitlab::testing
