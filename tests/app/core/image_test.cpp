#include "core/image.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include "core/errors.hpp"
#include "support/scratch.hpp"

namespace orbitlab::testing {
namespace {

TEST(Image, APngReadsBackPixelForPixel) {
  app::Image image{.width_px = 3, .height_px = 2};
  for (int i = 0; i < 18; ++i) image.rgb.push_back(static_cast<std::uint8_t>(15 * i));
  const Scratch scratch;
  app::write_png(scratch.path("a.png"), image);

  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  ASSERT_NE(png_image_begin_read_from_file(&png, scratch.path("a.png").c_str()), 0);
  EXPECT_EQ(png.width, 3U);
  EXPECT_EQ(png.height, 2U);
  std::vector<std::uint8_t> rgb(PNG_IMAGE_SIZE(png));
  ASSERT_NE(png_image_finish_read(&png, nullptr, rgb.data(), 0, nullptr), 0);
  EXPECT_EQ(rgb, image.rgb);
}

TEST(Image, AFailedWriteLeavesTheOldFile) {
  const Scratch scratch;
  const std::string path = scratch.write("a.png", "old");
  EXPECT_THROW(app::write_png(path, {.width_px = 2, .height_px = 2, .rgb = {1, 2, 3}}),
               app::MachineError);
  EXPECT_THROW(app::write_png(path + "/b.png", {.width_px = 1, .height_px = 1, .rgb = {1, 2, 3}}),
               app::MachineError);
  EXPECT_EQ(read_file(path), "old");
}

}  // namespace
}  // namespace orbitlab::testing
