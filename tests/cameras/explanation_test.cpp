#include <glm/gtc/quaternion.hpp>

#include "cameras/driving.hpp"
#include "orbitlab/strategies/trackball.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::Pointwise;

Explanation explained(const std::string& spec, const glm::dvec2& from_px, const glm::dvec2& to_px,
                      const Pose& start = {}) {
  const auto camera = exact(spec, setup_at(start));
  camera->set_explaining(true);
  drag(*camera, from_px, to_px);
  return camera->explanation().value();
}

std::string labels_of(const Explanation& explanation) {
  std::vector<std::string> labels;
  labels.reserve(explanation.steps.size());
  for (const ExplainedStep& step : explanation.steps) labels.push_back(step.label);
  return detail::joined(labels, " / ");
}

void expect_value(const Explanation& explanation, std::size_t step, const std::string& name,
                  const std::vector<double>& numbers) {
  const std::vector<ExplainedValue>& values = explanation.steps.at(step).values;
  const auto found = std::ranges::find(values, name, &ExplainedValue::name);
  ASSERT_NE(found, values.end()) << name;
  EXPECT_THAT(found->numbers, Pointwise(DoubleNear(1e-12), numbers)) << name;
}

Basis after_turns(const Basis& basis, const Explanation& explanation) {
  glm::dquat q(1, 0, 0, 0);
  for (const ExplainedTurn& turn : explanation.turns) {
    q = glm::angleAxis(to_rad(turn.angle_deg), turn.unit_axis) * q;
  }
  return {.right = q * basis.right, .up = q * basis.up, .back = q * basis.back};
}

TEST(Explanation, OfTheTrackball) {
  const Explanation down =
      explained("trackball:rotate_speed=1.5", middle_px, {400, 450}, {.eye = {5, 0, 0}});
  EXPECT_EQ(labels_of(down),
            "Pixels / Centred and scaled / The two points on the ball / The axis in view space / "
            "The axis in world space / Angle times scale factor");
  expect_value(down, 0, "moved_px", {0, 150});
  expect_value(down, 1, "p_to", {0, -0.5});
  expect_value(down, 2, "a", {0, 0, 1});
  expect_value(down, 2, "b", {0, -0.5, std::sqrt(0.75)});
  expect_value(down, 3, "n_view", {-1, 0, 0});
  expect_value(down, 4, "n_world", {0, 0, 1});
  expect_value(down, 5, "arc_deg", {30});
  expect_value(down, 5, "angle_deg", {45});
  EXPECT_TRUE(near(down.ball.value().to, {0, -0.5, std::sqrt(0.75)}, 1e-12));
  EXPECT_TRUE(near(down.ball.value().axis, {-1, 0, 0}, 1e-12));
}

TEST(Explanation, HasAStepForEachOptionThatIsOn) {
  const Explanation rates = explained("orbit:pitch_ratio=0.5", middle_px, {430, 360});
  expect_value(rates, 1, "moved_px", {30, 30});
  expect_value(rates, 2, "d_phi_deg", {to_deg(-0.1)});
  // At 90° and half the viewport, the ball's radius is half of the eye's distance.
  const Explanation ball =
      explained("three-arcball:radius=0.5,ball_fov_deg=90,center_x=0.25", {200, 300}, {575, 300});
  expect_value(ball, 1, "c_px", {200, 300});
  expect_value(ball, 3, "k", {0.5});
  const double z = 1 - std::sqrt(0.6);
  expect_value(ball, 4, "b", {1 / (2 * z), 0, z});
  expect_value(ball, 8, "angle_deg", {to_deg(std::hypot(1 / (2 * z), 1 - z))});
}

TEST(Explanation, OfATrackballMoveThatHasNoAxis) {
  const Explanation outward = explained("trackball", {750, 300}, {790, 300});
  expect_value(outward, 3, "n_view", {0, 0, 0});
  expect_value(outward, 5, "angle_deg", {0});
  EXPECT_TRUE(outward.turns.empty());
}

TEST(Explanation, OfTheTurntableShowsWhatALimitTookOff) {
  const Explanation move = explained("blender:max_elevation_deg=30", middle_px, {625, 400});
  expect_value(move, 1, "k_deg_per_px", {0.4});
  expect_value(move, 1, "d_theta_deg", {-90});
  expect_value(move, 1, "d_phi_deg", {-40});
  expect_value(move, 2, "after_deg", {-90, 60});
  expect_value(move, 3, "e", {-5 * std::sqrt(0.75), 2.5, 0});
  ASSERT_EQ(move.turns.size(), 2U);
  EXPECT_TRUE(near(move.turns[0].unit_axis, {0, 1, 0}, 1e-12));
  EXPECT_TRUE(near(move.turns[1].unit_axis, {0, 0, 1}, 1e-12));
  EXPECT_NEAR(move.turns[1].angle_deg, -30, 1e-12);
  EXPECT_FALSE(move.ball);
}

TEST(Explanation, OfTheCartesianCamera) {
  const Explanation move = explained("cartesian", middle_px, {400 + 150 * pi, 300 + 50 * pi});
  EXPECT_EQ(labels_of(move), "Pixels / Scaled to angles / Yaw / Pitch");
  expect_value(move, 1, "yaw_deg", {-90});
  expect_value(move, 2, "e", {-5, 0, 0});
  expect_value(move, 3, "n", {0, 0, 1});
  expect_value(move, 3, "e", {-5 * std::sqrt(0.75), 2.5, 0});
}

TEST(Explanation, OfThreeJsTakesTheMovesOfAFrameAsOne) {
  const auto camera = exact("three-trackball:rotate_speed=2");
  camera->set_explaining(true);
  camera->handle(Event::press(DragKind::rotate, middle_px));
  camera->handle(Event::move({410, 200}));
  camera->handle(Event::move({520, 140}));
  EXPECT_FALSE(camera->explanation()) << "it has not turned yet";
  frames(*camera, 3);
  const Explanation move = camera->explanation().value();
  EXPECT_EQ(move.from_px, middle_px);
  expect_value(move, 1, "m", {0.3, 0.4});
  expect_value(move, 2, "n_world", {0.8, -0.6, 0});
  expect_value(move, 3, "angle_deg", {to_deg(1)});
}

TEST(Explanation, TheTurnsAddUpToWhatTheCameraDid) {
  std::vector<std::string> specs = catalog_names();
  // A new strategy need not explain itself. The next test shows that the first four do.
  std::erase_if(specs, [](const std::string& spec) {
    const auto camera = camera_of(spec);
    camera->set_explaining(true);
    drag(*camera, middle_px, {410, 310});
    return !camera->explanation();
  });
  specs.insert(
      specs.end(),
      {"trackball:axis_space=world,shape=ellipse,rotate_speed=0.7", "textbook:invert_x=true",
       "orbit:invert_y=true,smoothing=0.2", "orbit:min_azimuth_deg=20,max_azimuth_deg=40",
       "cartesian:yaw_axis=camera,repair=level", "orbit:floor=1", "trackball:floor=1",
       "tumbler:floor=1", "vtk:single_turn=true,pitch_ratio=0.3", "matplotlib:invert_y=true",
       "trackball:surface=perspective,rotate_speed=2"});
  const orbitlab::Setup setup{.view = {.pose = {.eye = {3, -4, 2}, .up = {0.2, 0, -1}}},
                              .world = {.up = {0, 0.1, 1}}};
  for (const std::string& spec : specs) {
    for (const auto& [precision, tolerance_deg] : {std::pair{"f64", 1e-10}, {"f32", 1e-4}}) {
      const auto camera = camera_of(with(spec, "precision=") + precision, setup);
      camera->set_explaining(true);
      glm::dvec2 from_px(300, 200);
      Basis before = basis_of(camera->goal_view().pose);
      camera->handle(Event::press(DragKind::rotate, from_px));
      for (const glm::dvec2& to_px : {glm::dvec2(420, 260), {421, 260}, {780, 590}, {100, -90}}) {
        move_to(*camera, to_px);
        const Basis after = basis_of(camera->goal_view().pose);
        const Explanation explanation = camera->explanation().value();
        EXPECT_EQ(explanation.from_px, from_px) << spec;
        EXPECT_EQ(explanation.to_px, to_px) << spec;
        EXPECT_LT(angle_between_deg(after_turns(before, explanation), after), tolerance_deg)
            << spec;
        if (camera->parameter("anchor") == static_cast<double>(Anchor::press)) continue;
        before = after;
        from_px = to_px;
      }
    }
  }
}

TEST(Explanation, IsOfTheLastRotateMoveWhileItIsSwitchedOn) {
  for (const std::string& spec : undamped_specs()) {
    MeasuredCamera measured = measured_of(spec);
    measured.handle(Event::press(DragKind::rotate, middle_px));
    move_to(measured, {410, 300});
    measured.set_explaining(true);
    EXPECT_FALSE(measured.camera().explanation()) << spec;
    move_to(measured, {420, 300});
    drag(measured, middle_px, {300, 300}, DragKind::pan);
    measured.set_parameter("rotate_speed", 0);
    const Explanation explanation = measured.camera().explanation().value();
    EXPECT_EQ(explanation.from_px, glm::dvec2(410, 300)) << spec;
    EXPECT_GT(std::abs(explanation.turns.at(0).angle_deg), 1) << "at the speed of that time";
    measured.set_explaining(false);
    EXPECT_FALSE(measured.camera().explanation()) << spec;
  }
}

}  // namespace
}  // namespace orbitlab::testing
