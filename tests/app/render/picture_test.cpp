#include "orbitlab/navigation/projection.hpp"
#include "render/backdrop.hpp"
#include "render/island/island.hpp"
#include "studio.hpp"

namespace orbitlab::testing {
namespace {

using Picture = Studio;
using app::render::Shot;

/// Where the column passes from sky to sea, to a fraction of a pixel.
double horizon_y_px(const app::Image& image, int x) {
  const auto red = [&](int y) { return color_at(image, {x, y}).r; };
  int row = 1;
  for (int y = 1; y + 1 < image.height_px; ++y) {
    if (red(y - 1) - red(y + 1) > red(row - 1) - red(row + 1)) row = y;
  }
  return row + static_cast<double>(red(row) - red(row + 1)) / (red(row - 1) - red(row + 1));
}

TEST_F(Picture, TheHorizonTiltsWithTheRollInBothProjections) {
  for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
    for (const double roll_deg : {0.0, 1.0, -12.0, 25.0}) {
      Shot shot = rolled_shot(roll_deg);
      shot.view.lens.projection = projection;
      const app::Image image = picture(shot);
      const double left_px = horizon_y_px(image, 4);
      const double right_px = horizon_y_px(image, 315);
      EXPECT_NEAR(glm::degrees(std::atan2(right_px - left_px, 311)), roll_deg, 0.15);
      EXPECT_NEAR((left_px + right_px) / 2, 100, 0.5);
    }
  }
}

TEST_F(Picture, ItIsTheSameForEveryWorldUp) {
  const auto picture_for = [&](const glm::dvec3& up, bool grid = true) {
    const World world{.up = up};
    return picture({.view = seen_from({}, world, {30, 15}), .world = world, .grid = grid});
  };
  const app::Image expected = picture_for({0, 1, 0});
  for (const glm::dvec3& up : {glm::dvec3(0, 0, 1), glm::dvec3(0, 0, -1), glm::dvec3(1, 0, 0),
                               glm::dvec3(-1, 0, 0), glm::dvec3(0, -3, 0)}) {
    EXPECT_LT(differing_pixels(picture_for(up), expected, 8), 30) << up.x << up.y << up.z;
  }
  // The grid lies under the axis-aligned bounds, which are looser for a slanted up.
  EXPECT_LT(differing_pixels(picture_for({1, 2, 3}, false), picture_for({0, 1, 0}, false), 8), 30);
}

TEST_F(Picture, FarFromTheOriginEqualsAtTheOrigin) {
  const auto picture_at = [&](const glm::dvec3& center) {
    renderer.show(red_ramp(1, center));
    return picture({.view = {.pose = {.eye = center + glm::dvec3(1.03, 2.01, 4), .target = center}},
                    .grid = false});
  };
  EXPECT_EQ(differing_pixels(picture_at({408201.58, 4080928.02, 0}), picture_at({0, 0, 0}), 2), 0);
}

TEST_F(Picture, AModelAndItsGridLookAlikeAtEverySize) {
  const auto picture_at = [&](float size) {
    renderer.show(red_ramp(size));
    return picture({.view = {.pose = {.eye = glm::dvec3(1, 2, 4) * double{size}}}});
  };
  const app::Image expected = picture_at(1);
  for (const float size : {1e-6F, 1e-2F, 1e3F, 1e12F}) {
    EXPECT_LT(differing_pixels(picture_at(size), expected, 8), 10) << size;
  }
}

TEST_F(Picture, AModelCoversItsProjectionWithSoftEdges) {
  renderer.show(red_ramp());
  Shot shot = rolled_shot(20);
  shot.view.lens.projection = Projection::orthographic;
  const app::Image image = picture(shot);
  const glm::ivec3 inside = color_at(image, {160, 100});
  renderer.show(red_ramp(1, {0, 0, 1000}));
  shot.view.pose.eye.x = shot.view.pose.target.x = 1000;
  const int touched = differing_pixels(image, picture(shot), 30);
  int filled = 0;
  for (int i = 0; i < 320 * 200; ++i) filled += color_at(image, {i % 320, i / 320}) == inside;
  const double side_px = 2 * 200 / visible_height(shot.view);
  EXPECT_NEAR((touched + filled) / 2.0, side_px * side_px, side_px);
  EXPECT_GT(touched - filled, 2 * side_px);
}

TEST_F(Picture, AFlatModelIsLitFromEverySideAndTheGridNeverHidesIt) {
  renderer.show(red_ramp());
  for (const Direction direction : {Direction{0, 0}, {180, 0}, {20, 60}, {10, -60}, {200, -50}}) {
    Shot shot{.view = seen_from({}, {}, direction)};
    const app::Image with_grid = picture(shot);
    shot.grid = false;
    const app::Image without = picture(shot);
    EXPECT_GT(differing_pixels(with_grid, without, 4), 500);
    for (int x = 140; x < 180; ++x) {
      EXPECT_TRUE(is_red(color_at(with_grid, {x, 100})));
      EXPECT_EQ(color_at(with_grid, {x, 100}), color_at(without, {x, 100}));
    }
  }
}

TEST_F(Picture, ASinglePointIsARoundDot) {
  renderer.show(red_points({{0, 0, 0}}));
  const app::Image image = picture({});
  EXPECT_TRUE(is_red(color_at(image, {160, 100})));
  EXPECT_TRUE(is_red(color_at(image, {158, 100})));
  EXPECT_FALSE(is_red(color_at(image, {157, 97})));
}

TEST_F(Picture, TheGhostShowsADegreeOfDriftAndNothingWithoutAny) {
  const app::Image plain = picture({});
  Shot shot{.ghost = View{}, .ghost_color = {1, 0, 1}};
  EXPECT_EQ(differing_pixels(picture(shot), plain), 0);
  shot.ghost = rolled_shot(1).view;
  const app::Image haunted = picture(shot);
  EXPECT_GT(differing_pixels(haunted, plain, 80), 600);
  // Its horizon is 155.5 · tan 1° = 2.7 px lower there.
  const glm::ivec3 line = color_at(haunted, {315, 102});
  EXPECT_GT(line.r - line.g, 180);
}

TEST_F(Picture, NothingIsLeftOverFromOtherPictures) {
  const app::Image expected = picture({});
  renderer.show(red_ramp(3));
  picture({.ghost = rolled_shot(40).view}, {.width_px = 500, .height_px = 400});
  renderer.pick({}, studio_viewport, {100, 100});
  renderer.show_built_in();
  EXPECT_EQ(differing_pixels(picture({}), expected), 0);
}

TEST_F(Picture, TheBuiltInSceneFillsTheFirstViewAndStaysSmall) {
  const app::Model island = app::render::island_model();
  EXPECT_LT(island.triangle_indices.size() / 3, 4000U);
  glm::dvec2 low = studio_viewport.size_px();
  glm::dvec2 high(0);
  for (const app::Vertex& vertex : island.vertices) {
    const glm::dvec2 pixel_px = *pixel_of({}, studio_viewport, vertex.position);
    low = glm::min(low, pixel_px);
    high = glm::max(high, pixel_px);
  }
  EXPECT_GT(std::min(low.x, low.y), 5);
  EXPECT_LT(high.x, 315);
  EXPECT_LT(high.y, 195);
  EXPECT_GT(high.y - low.y, 150);
}

TEST(Grid, CellsHaveRoundSizes) {
  EXPECT_DOUBLE_EQ(app::render::grid_cell_size(3.5), 1);
  EXPECT_DOUBLE_EQ(app::render::grid_cell_size(0.1), 0.02);
  EXPECT_DOUBLE_EQ(app::render::grid_cell_size(2000), 500);
}

TEST_F(Picture, AStepBetweenParallelFacesIsDrawnAsAnEdgeAndAPlaneHasNone) {
  app::Model stepped = red_points({{-1, -1, 0},
                                   {1, -1, 0},
                                   {1, 1, 0},
                                   {-1, 1, 0},  //
                                   {0, -1, 0.3},
                                   {1, -1, 0.3},
                                   {1, 1, 0.3},
                                   {0, 1, 0.3}});
  stepped.point_indices.clear();
  stepped.triangle_indices = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
  for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
    Shot shot{.view = {.lens = {.projection = projection}}, .grid = false};
    Shot without = shot;
    without.edges = false;
    renderer.show(red_ramp());
    EXPECT_EQ(differing_pixels(picture(shot), picture(without), 2), 0);
    renderer.show(stepped);
    const auto darkest_by_the_step = [](const app::Image& image) {
      return std::min(color_at(image, {159, 100}).r, color_at(image, {160, 100}).r);
    };
    EXPECT_LT(darkest_by_the_step(picture(shot)), 0.8 * darkest_by_the_step(picture(without)));
    EXPECT_EQ(color_at(picture(shot), {150, 100}), color_at(picture(without), {150, 100}));
  }
}

TEST_F(Picture, APlainBackgroundIsOneColourAboveAndBelowTheHorizon) {
  renderer.show(red_ramp());
  const app::Image image = picture({.grid = false, .plain_background = true});
  const glm::ivec3 gap = glm::abs(color_at(image, {2, 2}) - color_at(image, {317, 197}));
  EXPECT_LE(std::max({gap.r, gap.g, gap.b}), 2);
  EXPECT_TRUE(is_red(color_at(image, {160, 100})));
}

}  // namespace
}  // namespace orbitlab::testing
