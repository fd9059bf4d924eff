#include <glm/gtc/matrix_transform.hpp>

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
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
  expect_same_matrix(projection_matrix({}, {}, clip, {.depth_range = DepthRange::zero_to_one}),
                     glm::perspectiveRH_ZO(pi / 4, 4.0 / 3, 0.5, 40.0));
  const View flat{.lens = {.projection = Projection::orthographic}};
  const double y = 5 * std::tan(pi / 8);
  const double x = y * 4 / 3;
  expect_same_matrix(projection_matrix(flat, {}, clip), glm::orthoRH_NO(-x, x, -y, y, 0.5, 40.0));
  expect_same_matrix(projection_matrix(flat, {}, clip, {.depth_range = DepthRange::zero_to_one}),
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

TEST(Projection, OtherConventionsAreThoseOfGlm) {
  const double aspect = 4.0 / 3;
  const auto ours = [](double far_depth, const Conventions& conventions, const View& view = {}) {
    return projection_matrix(view, {}, {.near_depth = 0.5, .far_depth = far_depth}, conventions);
  };
  const Conventions direct3d{.depth_range = DepthRange::zero_to_one, .left_handed = true};
  expect_same_matrix(view_matrix(askew_pose, {}, direct3d),
                     glm::lookAtLH(askew_pose.eye, askew_pose.target, askew_pose.up));
  expect_same_matrix(ours(40, direct3d), glm::perspectiveLH_ZO(pi / 4, aspect, 0.5, 40.0));
  expect_same_matrix(ours(40, {.reversed_z = true}),
                     glm::perspectiveRH_NO(pi / 4, aspect, 40.0, 0.5));
  expect_same_matrix(ours(endless, {}), glm::infinitePerspective(pi / 4, aspect, 0.5));
  const View flat{.lens = {.projection = Projection::orthographic}};
  const double y = 5 * std::tan(pi / 8);
  const double x = y * aspect;
  expect_same_matrix(ours(40, direct3d, flat), glm::orthoLH_ZO(-x, x, -y, y, 0.5, 40.0));
  expect_same_matrix(ours(40, {.reversed_z = true, .flipped_y = true}, flat),
                     glm::orthoRH_NO(-x, x, y, -y, 40.0, 0.5));

  // With no far plane, reversed depth is near / depth exactly, which is the point of it.
  const glm::mat4 modern =
      ours(endless, {.depth_range = DepthRange::zero_to_one, .reversed_z = true});
  EXPECT_EQ(modern[2], glm::vec4(0, 0, 0, -1));
  EXPECT_EQ(modern[3], glm::vec4(0, 0, 0.5, 0));
}

TEST(Projection, PickingAgreesWithTheMatricesUnderEveryConvention) {
  const glm::dvec3 point(1.5, 1, 0.2);
  for (unsigned mix = 0; mix < 64; ++mix) {
    SCOPED_TRACE(mix);
    const auto has = [mix](unsigned bit) { return (mix >> bit & 1U) != 0; };
    const Conventions conventions{
        .depth_range = has(0) ? DepthRange::zero_to_one : DepthRange::minus_one_to_one,
        .reversed_z = has(1),
        .flipped_y = has(2),
        .left_handed = has(3)};
    const ClipPlanes clip{.near_depth = 1, .far_depth = has(4) ? endless : 20};
    const View view{
        .pose = askew_pose,
        .lens = {.projection = has(5) ? Projection::orthographic : Projection::perspective}};
    const glm::dvec3 at = drawn_at(projection_matrix(view, {}, clip, conventions),
                                   view_matrix(view.pose, {}, conventions), point);
    // Where clip-space y points down, so does the framebuffer's.
    const glm::dvec2 at_px(at.x, conventions.flipped_y ? 600 - at.y : at.y);
    const auto picked = [&](double buffer_depth) {
      return point_at_depth(view, {}, clip, at_px, buffer_depth, conventions);
    };
    EXPECT_TRUE(near_px(pixel_of(view, {}, point, conventions).value(), at_px, 1e-3));
    // A float matrix spreads its rounding over an endless orthographic lens's 5,500 units.
    EXPECT_TRUE(near(picked(has(0) ? at.z : (at.z + 1) / 2).value(), point,
                     has(4) && has(5) ? 1e-3 : 1e-5));
    EXPECT_FALSE(picked(conventions.reversed_z ? 0 : 1));
    const glm::dvec3 nearest = picked(conventions.reversed_z ? 1 : 0).value();
    EXPECT_NEAR(basis_of(view.pose).to_local(nearest - view.pose.eye).z, -1, 1e-12);
    const Ray ray = picking_ray(view, {}, at_px, conventions);
    EXPECT_TRUE(
        near(ray.origin + ray.unit_direction * glm::length(point - ray.origin), point, 1e-5));
  }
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

TEST(PickingRay, HasAheadOfItTheGroundThatAnOrthographicLensDrawsBehindItsEye) {
  const View view{.pose = {.eye = {0, 1, 5}}, .lens = {.projection = Projection::orthographic}};
  const Ray ray = picking_ray(view, {}, {400, 550});
  const double along = -ray.origin.y / ray.unit_direction.y;
  const glm::dvec3 ground = ray.origin + ray.unit_direction * along;
  EXPECT_GT(along, 0);
  EXPECT_GT(ground.z, view.pose.eye.z);
  EXPECT_TRUE(near_px(pixel_of(view, {}, ground).value(), {400, 550}, 1e-6));
}

}  // namespace
}  // namespace orbitlab::testing
