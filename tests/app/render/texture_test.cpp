#include "studio.hpp"

namespace orbitlab::testing {
namespace {

class Textured : public Studio {
 protected:
  /// The ramp in one colour.
  static app::Model plain_ramp(const glm::u8vec3& color) {
    app::Model model = red_ramp();
    for (app::Vertex& vertex : model.vertices) vertex.color = {color, 255};
    return model;
  }

  /// The white ramp, with the texture upright on it `repeats` times each way.
  static app::Model ramp_with(app::TextureImage image, float repeats = 1, app::Finish finish = {}) {
    app::Model model = plain_ramp({255, 255, 255});
    model.textures = {std::move(image)};
    model.uvs = {{0, repeats}, {repeats, repeats}, {repeats, 0}, {0, 0}};
    finish.texture_index = 0;
    model.finished_runs = {{.index_count = 6, .finish = finish}};
    return model;
  }

  app::Image picture_of(const app::Model& model) {
    renderer.show(model);
    return picture({.grid = false});
  }

  static constexpr glm::ivec2 upper_px{160, 75};
  static constexpr glm::ivec2 lower_px{160, 125};
  /// Red above, and clear blue below.
  app::TextureImage flag{.size_px = {1, 2}, .rgba = {255, 0, 0, 255, 0, 0, 255, 0}};
};

TEST_F(Textured, ATexelLooksLikeAVertexOfItsColorAndMultipliesInLinearLight) {
  app::Model model = ramp_with({.size_px = {1, 1}, .rgba = {188, 90, 20, 255}});
  EXPECT_EQ(differing_pixels(picture_of(model), picture_of(plain_ramp({188, 90, 20})), 2), 0);
  // sRGB encodes 0.5 as 188 and 0.25 as 137.
  for (app::Vertex& vertex : model.vertices) vertex.color.r = 188;
  EXPECT_EQ(differing_pixels(picture_of(model), picture_of(plain_ramp({137, 90, 20})), 2), 0);
}

TEST_F(Textured, FineStripesFromAfarAreTheirMeanInLinearLight) {
  const app::Model stripes =
      ramp_with({.size_px = {2, 1}, .rgba = {0, 0, 0, 255, 255, 255, 255, 255}}, 1234);
  EXPECT_EQ(differing_pixels(picture_of(stripes), picture_of(plain_ramp({188, 188, 188})), 3), 0);
}

TEST_F(Textured, TheTopRowIsAtVZeroAndWrapsAsAsked) {
  const app::Image upright = picture_of(ramp_with(flag, 1, {.is_pixelated = true}));
  EXPECT_TRUE(is_red(color_at(upright, upper_px)));
  EXPECT_FALSE(is_red(color_at(upright, lower_px)));
  // With two repeats, v is about 1.75 here.
  const auto is_red_low_down = [&](app::TextureWrap wrap) {
    const app::Finish finish{.wraps = {app::TextureWrap::repeat, wrap}, .is_pixelated = true};
    return is_red(color_at(picture_of(ramp_with(flag, 2, finish)), {160, 136}));
  };
  EXPECT_FALSE(is_red_low_down(app::TextureWrap::repeat));
  EXPECT_TRUE(is_red_low_down(app::TextureWrap::mirror));
}

TEST_F(Textured, WhatIsCutOutIsNeitherSeenNorPicked) {
  const app::Image whole = picture_of(ramp_with(flag));
  EXPECT_TRUE(renderer.pick({}, studio_viewport, lower_px));
  const app::Image cut = picture_of(ramp_with(flag, 1, {.least_alpha = 0.5}));
  EXPECT_FALSE(renderer.pick({}, studio_viewport, lower_px));
  EXPECT_TRUE(renderer.pick({}, studio_viewport, upper_px));
  const app::Image empty = picture_of(ramp_with(flag, 1, {.least_alpha = 2}));
  EXPECT_EQ(color_at(cut, upper_px), color_at(whole, upper_px));
  EXPECT_EQ(color_at(cut, lower_px), color_at(empty, lower_px));
  EXPECT_NE(color_at(cut, lower_px), color_at(whole, lower_px));
}

TEST_F(Textured, ATextureThatTheDriverRefusesLeavesAPlainColor) {
  constexpr int too_wide_px = 1 << 17;
  const app::Image image =
      picture_of(ramp_with({.size_px = {too_wide_px, 1},
                            .rgba = std::vector<std::uint8_t>(std::size_t{4} * too_wide_px)}));
  EXPECT_EQ(renderer.lost_texture_count(), 1U);
  EXPECT_EQ(differing_pixels(image, picture_of(plain_ramp({255, 255, 255})), 1), 0);
}

}  // namespace
}  // namespace orbitlab::testing
