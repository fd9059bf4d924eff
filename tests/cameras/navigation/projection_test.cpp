#include <glm/gtc/matrix_transform.hpp>

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

const Pose askew_pose{.eye = {3, 2, -4}, .target = {1, 0.5, 1}, .up = {0.4, 1.7, 0.6}};

void expect_same_matrix(const glm::dmat4& ours, const glm::dmat4& expected) {
  for (int column = 0; column < 4; ++column)
    EXPECT_LT(glm::length(ours[column] - expected[column]), 1e-6);
}

TEST(Projection, MatricesAreThoseOfGlm) {
  expect_same_matrix(view_matrix(askew_pose),
                     glm::lookAtRH(askew_pose.eye, askew_pose.target, askew_pose.up));
  const ClipPlanes clip{.near_depth = 0.5, .far_depth = 40};
  expect_same_matrix(projection_matrix({}, {}, clip),
                     glm::perspectiveRH_NO(pi / 4, 4.0 / 3, 0.5, 40.0));
  expect_same_matrix(projection_matrix({}, {}, clip, DepthRange::zero_to_one),
                     glm::perspectiveRH_ZO(pi / 4, 4.0 / 3, 0.5, 40.0));
  const View flat{.lens = {.projection = Projection::orthographic}};
  const double y = 5 * std::tan(pi / 8);
  const double x = y * 4 / 3;
  expect_same_matrix(projection_matrix(flat, {}, clip), glm::orthoRH_NO(-x, x, -y, y, 0.5, 40.0));
  expect_same_matrix(projection_matrix(flat, {}, clip, DepthRange::zero_to_one),
                     glm::orthoRH_ZO(-x, x, -y, y, 0.5, 40.0));
}

TEST(Projection, PixelsRaysAndDepthsAgreeWithTheMatrices) {
  const glm::dvec3 point(1.5, 1, 0.2);
  const ClipPlanes clip{.near_depth = 1, .far_depth = 20};
  for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
    const View view{.pose = askew_pose, .lens = {.projection = projection}};
    const glm::dvec3 at =
        drawn_at(projection_matrix(view, {}, clip), view_matrix(view.pose), point);
    const glm::dvec2 at_px(at);
    EXPECT_TRUE(near_px(*pixel_of(view, {}, point), at_px, 1e-3));
    EXPECT_TRUE(near(*point_at_depth(view, {}, clip, at_px, (at.z + 1) / 2), point, 1e-5));
    EXPECT_FALSE(point_at_depth(view, {}, clip, at_px, 1));
    const Ray ray = picking_ray(view, {}, at_px);
    EXPECT_TRUE(
        near(ray.origin + ray.unit_direction * glm::length(point - ray.origin), point, 1e-5));
  }
  EXPECT_FALSE(pixel_of({}, {}, {0, 0, 6}));
}

TEST(Framing, TheSixAxisViewsServeEveryCameraAndWorld) {
  using enum AxisView;
  const std::map<AxisView, Pose> z_up{
      {front, {{0, -5, 0}, {}, {0, 0, 1}}}, {back, {{0, 5, 0}, {}, {0, 0, 1}}},
      {left, {{-5, 0, 0}, {}, {0, 0, 1}}},  {right, {{5, 0, 0}, {}, {0, 0, 1}}},
      {top, {{0, 0, 5}, {}, {0, 1, 0}}},    {bottom, {{0, 0, -5}, {}, {0, -1, 0}}}};
  const auto to_y_up = [](const glm::dvec3& v) { return glm::dvec3(v.x, v.z, -v.y); };
  for (const std::string& name : catalog_names()) {
    for (const auto& [side, pose] : z_up) {
      const auto camera = camera_of(name);
      camera->handle(Event::axis_view(side));
      EXPECT_TRUE(alike(shown(*camera), {to_y_up(pose.eye), {}, to_y_up(pose.up)}, 1e-6)) << name;
      camera->set_world({.up = {0, 0, 2}});
      camera->handle(Event::axis_view(side));
      EXPECT_TRUE(alike(shown(*camera), pose, 1e-6)) << name;
    }
  }
}

TEST(Framing, AnOrthographicFitTouchesTheNarrowerSides) {
  const View view =
      fitted({.lens = {.projection = Projection::orthographic}}, {400, 900}, {{1, 2, 3}, 2});
  EXPECT_TRUE(near_px(*pixel_of(view, {400, 900}, {3, 2, 3}), {400, 450}, 1e-9));
}

TEST(Framing, FocusKeepsTheOrientationAndThePointsDepth) {
  EXPECT_TRUE(alike(focused({}, {1, 2, 3}).pose, {{1, 2, 5}, {1, 2, 3}}, 1e-12));
  EXPECT_TRUE(alike(focused({}, {1, 2, 9}).pose, {{1, 2, 14}, {1, 2, 9}}, 1e-12))
      << "behind the eye";
}

}  // namespace
}  // namespace orbitlab::testing
