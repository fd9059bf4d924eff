// Reference values, closed forms, and the bounds on long runs.
#include "cameras/driving.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::testing {
namespace {

enum class Input : std::uint8_t { drag, coast, edge, circle, pan, pan_and_coast, notch };

struct Reference {
  std::vector<std::string> specs;
  Input input;
  glm::dvec3 eye;
  double roll_deg;
  double net_rotation_deg;
};

void play(MeasuredCamera& camera, Input input) {
  switch (input) {
    case Input::drag:
    case Input::coast: drag(camera, {400, 300}, {500, 250}); break;
    case Input::edge: drag(camera, {650, 300}, {750, 200}); break;
    case Input::circle: Gesture("circle").play([&](const Event& e) { camera.handle(e); }); break;
    case Input::pan:
    case Input::pan_and_coast: drag(camera, {400, 300}, {500, 250}, DragKind::pan); break;
    case Input::notch:
      camera.handle(Event::wheel(middle_px, 1));
      frames(camera, 30);
      break;
  }
  if (input == Input::coast || input == Input::pan_and_coast) frames(camera, 29);
}

TEST(Reference, EveryRowHoldsToItsDigitsInDoubleAndNearlyInFloat) {
  const std::vector<Reference> rows{
      {{"orbit", "cartesian"}, Input::drag, {-1.613304, -0.829481, 4.659314}, 0, 21.33305},
      {{"trackball"}, Input::drag, {-1.666667, -0.833333, 4.639804}, -1.67468, 21.88087},
      {{"three-trackball"}, Input::drag, {-1.233787, -0.616894, 4.805956}, -0.89632, 16.01466},
      {{"three-trackball"}, Input::coast, {-2.477716, -1.238858, -4.162470}, -49.16442, 146.35579},
      {{"three-orbit"}, Input::drag, {-3.75, -2.5, 2.165064}, 0, 66.45188},
      {{"trackball"}, Input::edge, {-2.754014, -0.421530, 4.151833}, -15.94540, 36.74845},
      {{"bell"}, Input::edge, {-1.438288, -0.611510, 4.749461}, -13.54683, 22.06428},
      {{"rounded-arcball"}, Input::edge, {-4.227175, -0.230600, 2.660416}, -31.67576, 64.65896},
      {{"orbit", "cartesian", "arcball", "trackball:anchor=press"}, Input::circle, {0, 0, 5}, 0, 0},
      {{"trackball"}, Input::circle, {0.100355, -0.586070, 4.964519}, 19.50156, 20.58779},
      {{"tumbler"}, Input::circle, {0.085619, 0.527105, 4.971401}, -18.54293, 19.47233},
      {{"three-trackball"}, Input::circle, {0.021926, 0.233030, 4.994519}, -10.75599, 11.07895},
      {{"orbit", "trackball", "cartesian"}, Input::pan, {-0.690356, -0.345178, 5}, 0, 0},
      {{"three-trackball"}, Input::pan_and_coast, {-0.936339, -0.624226, 5}, 0, 0},
      {{"three-trackball"}, Input::notch, {0, 0, 4.298881}, 0, 0}};
  for (const Reference& row : rows) {
    for (const std::string& name : row.specs) {
      for (const auto& [precision, slack] : {std::pair{"f64", 1.0}, std::pair{"f32", 100.0}}) {
        const std::string spec = with(name, std::string("precision=") + precision);
        SCOPED_TRACE(spec + " on input " + std::to_string(static_cast<int>(row.input)));
        MeasuredCamera measured = measured_of(spec);
        play(measured, row.input);
        EXPECT_TRUE(near(shown(measured.camera()).eye, row.eye, 5e-7 * slack));
        EXPECT_NEAR(*measured.metrics().roll_deg, row.roll_deg, 5e-6 * slack);
        EXPECT_NEAR(*measured.metrics().net_rotation_deg, row.net_rotation_deg, 5e-6 * slack);
      }
    }
  }
}

double loop_error_deg(const std::string& spec, const std::string& gesture) {
  return *after_gesture(with(spec, "precision=f64"), gesture).net_rotation_deg;
}

TEST(ClosedForm, ATrackballCircleLeavesItsSolidAngle) {
  for (const int radius_px : {30, 100, 240}) {
    const double rho = radius_px / 300.0;
    EXPECT_NEAR(
        loop_error_deg("trackball", "circle:steps=7200,radius=" + std::to_string(radius_px)),
        360 * (1 - std::sqrt(1 - rho * rho)), 1e-4);
  }
}

TEST(ClosedForm, TheStaticThreeTrackballOnCirclesAndSquares) {
  const std::string spec = "three-trackball:static_moving=true";
  for (const int length_px : {40, 100, 300}) {
    const double a_rad = length_px / 400.0;
    const std::string length = std::to_string(length_px);
    EXPECT_NEAR(loop_error_deg(spec, "circle:steps=7200,radius=" + length),
                360 * (std::hypot(1, a_rad) - 1), 1e-4);
    for (const char* square : {"square:steps=1,side=", "square:steps=50,side="}) {
      EXPECT_NEAR(loop_error_deg(spec, square + length),
                  to_deg(4 * std::asin(std::pow(std::sin(a_rad / 2), 2))), 1e-9);
    }
  }
}

TEST(ClosedForm, SpeedTwoIsPathIndependentOnEverySurface) {
  for (const char* surface : {"sphere", "bell", "rounded"}) {
    const std::string spec = std::string("arcball:surface=") + surface;
    for (const char* gesture : {"circle:steps=3,radius=280", "square:side=600,steps=7",
                                "eight:radius=500,steps=11", "circle:radius=350"}) {
      EXPECT_LT(loop_error_deg(spec, gesture), 1e-9) << spec << " " << gesture;
    }
  }
}

TEST(LongRun, AMillionMovesInFloatKeepTheBasisAndTheDistance) {
  for (const char* spec : {"orbit", "trackball", "arcball", "tumbler"}) {
    const Metrics metrics = after_gesture(spec, "wander:events=1000000");
    EXPECT_LT(*metrics.basis_error, 1e-5) << spec;
    EXPECT_LT(std::abs(*metrics.distance_drift), 1e-5) << spec;
  }
}

TEST(LongRun, AtEightBitsVectorsRollByRoundingAndAnglesDoNot) {
  const Metrics vectors = after_gesture("cartesian:precision=b8", "circle:laps=100");
  EXPECT_GT(std::abs(*vectors.rounding_roll_deg), 1);
  EXPECT_NEAR(*vectors.geometric_roll_deg, 0, 1e-9);
  const Metrics angles = after_gesture("orbit:precision=b8", "circle:laps=100");
  EXPECT_NEAR(*angles.rounding_roll_deg, 0, 1e-12);
  EXPECT_NEAR(*angles.geometric_roll_deg, 0, 1e-12);
  EXPECT_GT(*angles.drift_deg, 0) << "the angles themselves do drift";
}

TEST(LongRun, FloatRollIsTinyAndDoubleRollFarSmaller) {
  const double in_float = std::abs(*after_gesture("cartesian", "circle:laps=100").roll_deg);
  EXPECT_GT(in_float, 1e-6);
  EXPECT_LT(in_float, 1e-2);
  EXPECT_NEAR(*after_gesture("cartesian:precision=f64", "circle:laps=100").roll_deg, 0, 1e-10);
}

}  // namespace
}  // namespace orbitlab::testing
