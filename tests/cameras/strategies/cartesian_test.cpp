#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

TEST(Cartesian, MakesUpPerpendicularWhenAPoseIsSet) {
  EXPECT_TRUE(
      near(shown(*exact("cartesian", setup_at({.up = {3, 4, 7}}))).up, {0.6, 0.8, 0}, 1e-15));
}

TEST(Cartesian, YawsAboutTheWorldsUpOrItsOwn) {
  const auto eye_after = [](const std::string& spec) {
    const auto camera = exact(spec, setup_at({.eye = {0, 3, 4}}));
    drag(*camera, middle_px, {400 + 150 * pi, 300});
    return shown(*camera).eye;
  };
  EXPECT_TRUE(near(eye_after("cartesian"), {-4, 3, 0}, 1e-12));
  EXPECT_TRUE(near(eye_after("cartesian:yaw_axis=camera"), {-5, 0, 0}, 1e-12));
}

TEST(Cartesian, ASingleTurnIsAboutTheAxisAcrossTheMove) {
  const auto camera = exact("tumbler:single_turn=true");
  drag(*camera, middle_px, middle_px + glm::dvec2(0.6, 0.8) * (150 * pi));
  EXPECT_TRUE(near(shown(*camera).eye, {-3, 4, 0}, 1e-12));
}

TEST(TurnRates, XAndYMayDiffer) {
  const auto expect_turns = [](const std::string& spec, const glm::dvec2& turns_deg) {
    for (const int axis : {0, 1}) {
      const auto camera = exact(spec, setup_in({1000, 400}));
      glm::dvec2 to_px = middle_px;
      to_px[axis] += 50;
      drag(*camera, middle_px, to_px);
      EXPECT_NEAR(turn_deg(shown(*camera)), turns_deg[axis], 1e-9) << spec;
    }
  };
  for (const std::string name : {"orbit", "cartesian", "tumbler"}) {
    expect_turns(name + ":pitch_ratio=0.5", {to_deg(1.0 / 6), to_deg(1.0 / 12)});
    expect_turns(name + ":rotate_unit=height", {45, 45});
    expect_turns(name + ":rotate_unit=viewport,pitch_ratio=0", {18, 0});
  }
  expect_turns("vtk", {10, 25});
}

TEST(Cartesian, RenormalisingMendsLengthsAndLevellingAlsoTheHorizon) {
  const auto repaired = [](const std::string& repair) {
    return after_gesture("cartesian:precision=b11,repair=" + repair, "circle:laps=100");
  };
  constexpr double last_place = 0x1p-10;
  const Metrics none = repaired("none");
  EXPECT_GT(*none.basis_error, 10 * last_place);
  for (const Metrics& metrics : {repaired("renormalize"), repaired("level")}) {
    EXPECT_LT(*metrics.basis_error, 2 * last_place);
    EXPECT_LT(std::abs(*metrics.distance_drift), last_place);
  }
  EXPECT_LT(std::abs(*repaired("level").tilt_deg), to_deg(last_place));
  EXPECT_GT(std::abs(*repaired("renormalize").tilt_deg), to_deg(last_place));
}

TEST(Cartesian, LevellingCuresGeometricRollToo) {
  const std::string spec = "cartesian:yaw_axis=camera,repair=level";
  EXPECT_NEAR(*after_gesture(spec, "circle").roll_deg, 0, 1e-4);
  EXPECT_FALSE(camera_of(spec)->capabilities().holds_roll);
}

}  // namespace
}  // namespace orbitlab::testing
