#include <numbers>

#include "app/plugin/samples/plugins.hpp"
#include "support/report.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;

Report explained(const std::string& spec, const std::string& to, Words more = {}) {
  more.insert(more.begin(),
              {"explain", "--json", "--camera", spec, "--from", "400,300", "--to", to});
  const Outcome outcome = orbitlab(more);
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  return Report::parse(outcome.out).at("cameras").at(0);
}

void expect_turn(const Report& camera, double angle_deg, const glm::dvec3& unit_axis) {
  EXPECT_NEAR(number_in(camera, "angle_deg"), angle_deg, 1e-4) << camera["spec"];
  EXPECT_LT(glm::distance(vector_in(camera, "axis"), unit_axis), 1e-5) << camera["spec"];
}

constexpr double half_radian_deg = 90 / std::numbers::pi;

TEST(Explain, EachCameraTurnsByItsLaw) {
  // 150 px is half the ball's radius, or half a radian at 1/300 rad a pixel.
  expect_turn(explained("trackball", "550,300"), 30, {0, -1, 0});
  expect_turn(explained("arcball", "250,300"), 60, {0, 1, 0});
  expect_turn(explained("orbit", "550,300"), half_radian_deg, {0, -1, 0});
  expect_turn(explained("cartesian", "400,450"), half_radian_deg, {-1, 0, 0});
  // It turns a radian for half the viewport's width.
  expect_turn(explained("three-trackball", "600,300"), half_radian_deg, {0, -1, 0});
  // The long way round is the short way about the opposite axis.
  expect_turn(explained("orbit:rotate_unit=height", "850,300"), 90, {0, 1, 0});
}

TEST(Explain, TheAxisIsInWorldSpace) {
  expect_turn(explained("trackball", "400,450", {"--eye", "5,0,0"}), 30, {0, 0, 1});
  expect_turn(explained("orbit", "550,300", {"--world-up", "0,0,1"}), half_radian_deg, {0, 0, -1});
}

TEST(Explain, SmoothingCoastingAndAFrameRateChangeNothing) {
  expect_turn(explained("trackball:smoothing=2,inertia=2", "550,300"), 30, {0, -1, 0});
  for (const char* spec : {"three-trackball@30hz", "three-trackball@144hz:rotate_speed=1"}) {
    expect_turn(explained(spec, "600,300"), half_radian_deg, {0, -1, 0});
  }
}

TEST(Explain, WithNoTurnThereIsNoAxis) {
  for (const Report& camera : {explained("trackball", "400,300"), explained("orbit", "400,300"),
                               explained("bell:rotate_speed=0", "500,200", {"--eye", "1,2,3"})}) {
    EXPECT_TRUE(camera.at("axis").is_null()) << camera["spec"];
    EXPECT_EQ(camera.at("angle_deg"), 0);
  }
}

TEST(Explain, StepsHaveALabelAFormulaAndNumbers) {
  const Report camera = explained("trackball", "550,300");
  EXPECT_TRUE(camera.at("name").is_null());
  int points_on_the_ball = 0;
  for (const Report& step : camera.at("steps")) {
    EXPECT_NE(step.at("label"), "");
    EXPECT_NE(step.at("formula"), "");
    for (const auto& [name, value] : step.at("values").items()) {
      EXPECT_TRUE(value.is_number() || value.size() > 1) << name;
      if (value.size() != 3) continue;
      const glm::dvec3 vector = vector_in(step["values"], name.c_str());
      points_on_the_ball += glm::distance(vector, {0.5, 0, std::sqrt(0.75)}) < 1e-6 ? 1 : 0;
    }
  }
  EXPECT_EQ(points_on_the_ball, 1);
  EXPECT_THAT(
      orbitlab({"explain", "--from", "400,300", "--to", "550,300"}).out,
      ::testing::AllOf(HasSubstr("(0.5, 0, 0.866)"), HasSubstr("turns 30° about (0, -1, 0)")));
}

TEST(Explain, APlugInHasTheTurnAndNoSteps) {
  // The example yaws by 0.004 rad a pixel.
  const Report camera = explained("my-camera", "525,300", {"--plugin", plugin_path("my_camera")});
  expect_turn(camera, half_radian_deg, {0, -1, 0});
  EXPECT_EQ(camera.at("steps"), Report::array());
}

TEST(Explain, ABadPixelIsRefusedByItsFlag) {
  for (const char* to : {"1", "1,2,3", "a,b", "nan,0", "1e300,0"}) {
    const Outcome outcome = orbitlab({"explain", "--from", "0,0", "--to", to});
    EXPECT_EQ(outcome.code, 2) << to;
    EXPECT_THAT(outcome.err, HasSubstr("--to"));
  }
  EXPECT_THAT(orbitlab({"explain", "--to", "0,0"}).err, HasSubstr("--from"));
}

}  // namespace
}  // namespace orbitlab::testing
