#include "orbitlab/navigation/projection.hpp"
#include "studio.hpp"

namespace orbitlab::testing {
namespace {

class Pick : public Studio {
 protected:
  /// From `point` to what is picked `offset_px` from its pixel; infinite for a miss.
  double error_at(const app::render::Shot& shot, const glm::dvec3& point,
                  const glm::dvec2& offset_px = {0, 0}) {
    const glm::dvec2 pixel_px = *pixel_of(shot.view, studio_viewport, point) + offset_px;
    const std::optional<glm::dvec3> picked = renderer.pick(shot, studio_viewport, pixel_px);
    return picked ? glm::distance(*picked, point) : HUGE_VAL;
  }
};

TEST_F(Pick, FindsAKnownPointInBothProjectionsAndFarAway) {
  for (const glm::dvec3& center : {glm::dvec3(0), glm::dvec3(408201.58, 4080928.02, 0)}) {
    renderer.show(red_ramp(1, center));
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
      const app::render::Shot shot{
          .view = {.pose = {.eye = center + glm::dvec3(1, 2, 4), .target = center, .up = {1, 3, 0}},
                   .lens = {.projection = projection}}};
      EXPECT_LT(error_at(shot, center + glm::dvec3(0.6, -0.3, 0.3)), 1e-4);
    }
  }
}

TEST_F(Pick, NothingIsCutCloseUpOrFarOff) {
  for (const float half : {0.08F, 500.0F}) {
    renderer.show(red_ramp(half));
    for (const double halves : {0.001, 0.5, 0.500001, 3.0, 1000.0}) {
      const double distance = halves * half;
      EXPECT_LT(error_at({.view = {.pose = {.eye = {0, 0, distance}}}}, {0, 0, 0}), 1e-3 * distance)
          << half << ' ' << halves;
    }
  }
}

TEST_F(Pick, SkyGroundAndGhostAreMisses) {
  renderer.show(red_ramp());
  const app::render::Shot shot{.ghost = View{.pose = {.eye = {0, 0, 1}}}};
  EXPECT_EQ(renderer.pick(shot, studio_viewport, {160, 10}), std::nullopt);
  EXPECT_EQ(renderer.pick(shot, studio_viewport, {160, 190}), std::nullopt);
  EXPECT_EQ(error_at(shot, {1, 0, 0.5}, {1, 0}), HUGE_VAL);
  EXPECT_EQ(renderer.pick(shot, studio_viewport, {NAN, 100}), std::nullopt);
  EXPECT_EQ(renderer.pick(shot, {.width_px = 0, .height_px = 0}, {0, 0}), std::nullopt);
}

TEST_F(Pick, PointsAreHitFromAFewPixelsAwayAndTheFrontOneWins) {
  renderer.show(red_points({{1, 0.5, 0}, {0, 0, 1}, {0.03, 0, -1}}));
  const double pixel = visible_height({}) / studio_viewport.height_px;
  EXPECT_LT(error_at({}, {1, 0.5, 0}, {4, -3}), pixel);
  EXPECT_EQ(error_at({}, {1, 0.5, 0}, {12, 0}), HUGE_VAL);
  EXPECT_LT(error_at({}, {0, 0, 1}, {2, 1}), pixel);
}

TEST_F(Pick, TheBuiltInSceneTurnsWithTheWorld) {
  const glm::dvec2 lighthouse_px(138, 70);
  const std::optional<glm::dvec3> y_up = renderer.pick({}, studio_viewport, lighthouse_px);
  ASSERT_TRUE(y_up);
  const app::render::Shot z_up{.view = {.pose = {.eye = {0, -5, 0}, .up = {0, 0, 1}}},
                               .world = {.up = {0, 0, 1}}};
  EXPECT_LT(error_at(z_up, {y_up->x, -y_up->z, y_up->y}), 1e-4);
  EXPECT_EQ(renderer.bounds(z_up.world).max.z, renderer.bounds({}).max.y);
}

}  // namespace
}  // namespace orbitlab::testing
