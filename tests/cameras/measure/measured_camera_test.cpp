#include "cameras/driving.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::testing {
namespace {

CameraFactory factory_of(const std::string& spec) { return app::built_in_cameras().factory(spec); }

void circle(MeasuredCamera& measured) {
  Gesture("circle").play([&](const Event& event) { measured.handle(event); });
}

Pose rolled_by(double angle_deg) {
  return {.up = {-std::sin(to_rad(angle_deg)), std::cos(to_rad(angle_deg)), 0}};
}

TEST(Metrics, RollTiltAndUpsideDown) {
  for (const double angle_deg : {0.0, 1e-9, 30.0, -100.0, 180.0}) {
    const Metrics metrics =
        measured_of("cartesian:precision=f64", setup_at(rolled_by(angle_deg))).metrics();
    EXPECT_NEAR(*metrics.roll_deg, angle_deg, 1e-12);
    EXPECT_NEAR(*metrics.tilt_deg, to_deg(std::asin(std::sin(to_rad(angle_deg)))), 1e-12);
    EXPECT_EQ(metrics.upside_down, std::abs(angle_deg) > 90);
    EXPECT_EQ(metrics.start_roll_deg, metrics.roll_deg);
    EXPECT_NEAR(turn_deg(rolled_by(angle_deg)), std::abs(angle_deg), 1e-12);
  }
}

TEST(Metrics, ThereIsNoRollWithinADegreeOfAPole) {
  for (const double elevation_deg : {88.9, 89.1, -89.1}) {
    const Metrics metrics =
        measured_of("orbit", {.view = seen_from({}, {}, {20, elevation_deg})}).metrics();
    EXPECT_EQ(metrics.roll_deg.has_value(), elevation_deg == 88.9);
    EXPECT_EQ(metrics.rounding_roll_deg.has_value(), elevation_deg == 88.9);
    EXPECT_NEAR(*metrics.tilt_deg, 0, 1e-12);
  }
}

TEST(Metrics, OverTheTopIsLevelAndUpsideDown) {
  const Metrics metrics = after_gesture("maya", "pole");
  EXPECT_TRUE(metrics.upside_down);
  EXPECT_NEAR(std::abs(*metrics.roll_deg), 180, 1e-9);
  EXPECT_NEAR(*metrics.tilt_deg, 0, 1e-9);
  EXPECT_NEAR(*metrics.rounding_roll_deg, 0, 1e-9);
}

TEST(Metrics, RoundingRollIsUndefinedWhenOnlyOneOfTheTwoIsUpsideDown) {
  const Metrics metrics =
      after_gesture("orbit:poles=over,precision=b8", "pole:length=600,steps=600");
  EXPECT_TRUE(metrics.roll_deg && metrics.geometric_roll_deg);
  EXPECT_FALSE(metrics.rounding_roll_deg);
  EXPECT_NEAR(*metrics.drift_deg, to_deg(2), 1e-9);
}

TEST(Metrics, BasisErrorIsOfTheStoredNumbers) {
  const auto port = exact("three-trackball", setup_at({.up = {0, 0.8, 0.6}}));
  EXPECT_NEAR(*port->basis_error(), 0.6, 1e-15);
  port->set_view({.pose = {.up = {0, 2, 0}}});
  EXPECT_NEAR(*port->basis_error(), 3, 1e-15);
  EXPECT_EQ(after_gesture("orbit:precision=b8", "circle").basis_error, 0);
}

TEST(Twin, IsTheSameCameraInDouble) {
  for (const std::string& name : catalog_names()) {
    MeasuredCamera measured = measured_of(name + ":precision=b11");
    const auto in_double = exact(name);
    ASSERT_TRUE(in_double->restore(measured.camera().save()));
    Gesture("eight").play([&](const Event& event) {
      measured.handle(event);
      in_double->handle(event);
    });
    const Pose pose = measured.camera().goal_view().pose;
    const Pose twin = in_double->goal_view().pose;
    const Metrics metrics = measured.metrics();
    EXPECT_EQ(measured.twin()->view(), in_double->view()) << name;
    EXPECT_EQ(metrics.geometric_roll_deg, roll_deg(basis_of(twin), {0, 1, 0}));
    EXPECT_NEAR(*metrics.rounding_roll_deg, *metrics.roll_deg - *metrics.geometric_roll_deg, 1e-12);
    EXPECT_EQ(metrics.drift_deg, turn_deg(pose, twin));
    EXPECT_EQ(metrics.distance_drift, distance_of(pose) / distance_of(twin) - 1);
  }
}

TEST(Twin, OfDoubleIsLongDoubleWhereThatIsWider) {
  const Metrics metrics = after_gesture("tumbler:precision=f64", "circle:laps=10");
  ASSERT_EQ(metrics.drift_deg.has_value(), detail::long_double_is_wider);
  if (!metrics.drift_deg) return;
  EXPECT_GT(*metrics.drift_deg, 0);
  EXPECT_LT(*metrics.drift_deg, 1e-10);
}

TEST(Twin, WithoutOneItsMetricsAreEmpty) {
  MeasuredCamera measured({.make = factory_of("trackball").make});
  circle(measured);
  const Metrics metrics = measured.metrics();
  EXPECT_NEAR(*metrics.roll_deg, 19.50156, 1e-3);
  EXPECT_FALSE(metrics.geometric_roll_deg || metrics.rounding_roll_deg || metrics.drift_deg ||
               metrics.distance_drift);
}

TEST(MeasuredCamera, WhateverSetsAPoseStartsWithNoDrift) {
  const View view{.pose = {{1.1, 2.2, 3.3}, {0.1, 0.2, 0.3}, {0.3, 1, 0}}};
  for (const std::string& name : catalog_names()) {
    for (const char* precision : {":precision=b8", ":precision=b12", ":precision=f32"}) {
      MeasuredCamera measured = measured_of(name + precision);
      const auto expect_fresh = [&](const auto& set_a_pose) {
        drag(measured, middle_px, {477, 311});
        set_a_pose();
        const Metrics metrics = measured.metrics();
        EXPECT_LT(*metrics.drift_deg, 1e-9) << name << precision;
        EXPECT_NEAR(*metrics.distance_drift, 0, 1e-12) << name << precision;
        EXPECT_EQ(metrics.net_rotation_deg, 0);
        EXPECT_EQ(metrics.start_roll_deg, metrics.roll_deg);
      };
      expect_fresh([&] { measured.set_view(view); });
      expect_fresh([&] { measured.restore({.view = view, .pivot = glm::dvec3(1, 0, 0)}); });
      expect_fresh([&] { measured.handle(Event::axis_view(AxisView::bottom)); });
      expect_fresh([&] { measured.handle(Event::fit({}, 0.3)); });
      expect_fresh([&] { measured.set_world({.up = {0, 0, 1}}); });
      expect_fresh([&] { measured = measured.continued_by(factory_of(name + ":precision=b10")); });
    }
  }
}

TEST(MeasuredCamera, SlidersResizesAndTheLensKeepWhatHasAccumulated) {
  for (const std::string& name : catalog_names()) {
    MeasuredCamera measured = measured_of(name + ":precision=b11");
    circle(measured);
    measured.handle(Event::cancel());
    const Metrics before = measured.metrics();
    EXPECT_TRUE(measured.set_parameter("rotate_speed", 3));
    EXPECT_FALSE(measured.set_parameter("rotate_speed", -3));
    EXPECT_FALSE(measured.set_parameter("precision", 1));
    EXPECT_TRUE(measured.set_world({.scene_radius = 2}));
    EXPECT_FALSE(measured.set_view({.pose = {.up = {0, 0, 0}}}));
    measured.handle(Event::resize({640, 480}));
    measured.handle(Event::toggle_projection());
    EXPECT_EQ(measured.metrics(), before) << name;
    EXPECT_EQ(measured.twin()->parameter("rotate_speed"), 3);
  }
}

TEST(MeasuredCamera, ASwitchInMidDragKeepsTheViewAndTheDrag) {
  for (const std::string& from : undamped_specs()) {
    for (const std::string& to : undamped_specs()) {
      SCOPED_TRACE(::testing::Message() << from << " to " << to);
      MeasuredCamera first = measured_of(from, setup_at(rolled_by(20)));
      first.handle(Event::press(DragKind::rotate, {300, 350}));
      move_to(first, middle_px);
      const Pose before = shown(first.camera());
      MeasuredCamera second = first.continued_by(factory_of(to));
      const Pose taken = shown(second.camera());
      EXPECT_TRUE(near(taken.eye, before.eye, 1e-5));
      EXPECT_NEAR(*second.metrics().roll_deg, to == "orbit" ? 0 : *first.metrics().roll_deg, 1e-4);
      move_to(second, {400, 303});
      EXPECT_NEAR(to_rad(turn_deg(shown(second.camera()), taken)),
                  to.starts_with("three") ? 0.0075 : 0.01, 1e-5);
      EXPECT_LT(*second.metrics().drift_deg, 1e-4);
    }
  }
}

TEST(MeasuredCamera, ASwitchToOrbitLevelsOverTheTransition) {
  MeasuredCamera tilted = measured_of("trackball", setup_at(rolled_by(40)));
  tilted.handle(Event::frame().at(500));
  MeasuredCamera level = tilted.continued_by(factory_of("orbit"), 1);
  for (const auto& [time_s, expected_deg] : {std::pair{500.0, 40}, {500.5, 20}, {501.0, 0}}) {
    level.handle(Event::frame().at(time_s));
    EXPECT_NEAR(*roll_deg(basis_of(shown(level.camera())), {0, 1, 0}), expected_deg, 1e-4);
    EXPECT_NEAR(*level.metrics().roll_deg, 0, 1e-9) << "metrics read the goal";
  }
}

TEST(MeasuredCamera, ARestoredOneRepeatsItsOriginalBitForBit) {
  for (const std::string& name : catalog_names()) {
    MeasuredCamera original = measured_of(name + ":precision=b16");
    original.handle(Event::pivot(glm::dvec3(1, 0.5, 0)));
    circle(original);
    const SavedView saved = parse_saved_view(to_text(original.camera().save()));
    MeasuredCamera fresh = measured_of(name + ":precision=b16", setup_at({.eye = {9, 8, 7}}));
    for (MeasuredCamera* each : {&original, &fresh}) {
      ASSERT_TRUE(each->restore(saved));
      circle(*each);
    }
    EXPECT_EQ(fresh.camera().save(), original.camera().save()) << name;
    EXPECT_EQ(fresh.metrics(), original.metrics()) << name;
  }
}

TEST(MeasuredCamera, SaysWhyASetupIsRefused) {
  EXPECT_THAT(error_of([] { measured_of("orbit", setup_at({.eye = {0, 0, 0}})); }),
              ::testing::HasSubstr("not valid"));
  EXPECT_THAT(error_of([] {
                measured_of("cartesian:precision=b8", setup_at({{1001, 0, 0}, {1000, 0, 0}}));
              }),
              ::testing::HasSubstr("precision"));
}

}  // namespace
}  // namespace orbitlab::testing
