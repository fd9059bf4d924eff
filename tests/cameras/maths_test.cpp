// Runs the camera that opens each header in maths/. CMakeLists.txt makes a program of each.
#include "cameras/driving.hpp"
#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

Pose pose_of_sample(const std::string& law, const std::vector<glm::dvec2>& path_px) {
  Words command{built_program(law + "_sample")};
  for (const glm::dvec2& point_px : path_px) {
    command.push_back(detail::number_text(point_px.x));
    command.push_back(detail::number_text(point_px.y));
  }
  const std::vector<double> printed = detail::parse_numbers(run(command).out, 6);
  return {.eye = {printed[0], printed[1], printed[2]}, .up = {printed[3], printed[4], printed[5]}};
}

TEST(MathsSample, TheTurntablesTurnARadianIn300PixelsAndStayLevel) {
  const glm::dvec3 back(-std::sin(1) * std::cos(0.5), std::sin(0.5), std::cos(1) * std::cos(0.5));
  for (const char* law : {"orbit", "cartesian"}) {
    const Pose pose = pose_of_sample(law, {middle_px, {400, 450}, {400, 450}, {700, 450}});
    EXPECT_TRUE(alike(pose, {.eye = 5.0 * back}, 1e-5)) << law;
  }
}

TEST(MathsSample, TheTrackballRollsByTheAreaThatThePointerEncloses) {
  const Pose turned = pose_of_sample("trackball", {middle_px, {550, 300}});
  EXPECT_TRUE(alike(turned, {.eye = {-2.5, 0, 2.5 * std::sqrt(3)}}, 1e-5));
  // Round an eighth of the sphere, whose area is π/2.
  const Pose rolled =
      pose_of_sample("trackball", {middle_px, {700, 300}, {700, 300}, {400, 0}, middle_px});
  EXPECT_TRUE(alike(rolled, {.up = {1, 0, 0}}, 1e-5));
}

TEST(MathsSample, TheThreeJsCameraTurnsARadianInHalfTheWidth) {
  const Pose turned = pose_of_sample("three_trackball", {middle_px, middle_px, {800, 300}});
  EXPECT_TRUE(alike(turned, {.eye = {-5 * std::sin(1), 0, 5 * std::cos(1)}}, 1e-5));
  const Pose square =
      pose_of_sample("three_trackball", {middle_px, {600, 300}, {600, 100}, {400, 100}, middle_px});
  EXPECT_NEAR(turn_deg(square), to_deg(4 * std::asin(std::pow(std::sin(0.25), 2))), 1e-4);
}

}  // namespace
}  // namespace orbitlab::testing
