// A renderer with no display, and ways to measure its pictures.
#pragma once

#include <gtest/gtest.h>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "render/context.hpp"
#include "render/scene_renderer.hpp"
#include "support/graphics.hpp"

namespace orbitlab::testing {

inline constexpr Viewport studio_viewport{.width_px = 320, .height_px = 200};

inline app::render::Context software_context() {
  use_software_gl();
  return {app::render::Display::none, {64, 64}, "test"};
}

class Studio : public ::testing::Test {
 protected:
  void TearDown() override { EXPECT_FALSE(app::render::report_gl_errors("the test")); }

  app::Image picture(const app::render::Shot& shot, const Viewport& viewport = studio_viewport) {
    target.resize(viewport.size_px());
    renderer.draw(shot, target);
    return target.read();
  }

  app::render::Context context = software_context();
  app::render::SceneRenderer renderer;
  app::render::RenderTarget target;
};

inline glm::ivec3 color_at(const app::Image& image, const glm::ivec2& pixel_px) {
  const std::size_t i = 3 * static_cast<std::size_t>(pixel_px.y * image.width_px + pixel_px.x);
  return {image.rgb.at(i), image.rgb.at(i + 1), image.rgb.at(i + 2)};
}

/// Those where a channel differs by more than `tolerance`.
inline int differing_pixels(const app::Image& a, const app::Image& b, int tolerance = 0) {
  int count = 0;
  for (int y = 0; y < a.height_px; ++y) {
    for (int x = 0; x < a.width_px; ++x) {
      const glm::ivec3 gap = glm::abs(color_at(a, {x, y}) - color_at(b, {x, y}));
      if (std::max({gap.r, gap.g, gap.b}) > tolerance) ++count;
    }
  }
  return count;
}

/// Pure red, which the backdrop never is.
inline bool is_red(const glm::ivec3& color) { return color.r > 80 && color.r > 3 * color.b; }

/// Red points at `offsets` from `origin`.
inline app::Model red_points(const std::vector<glm::vec3>& offsets,
                             const glm::dvec3& origin = glm::dvec3(0)) {
  const glm::dvec3 first = origin + glm::dvec3(offsets.front());
  app::Model model{.origin = origin, .bounds = {.min = first, .max = first}};
  for (const glm::vec3& offset : offsets) {
    model.point_indices.push_back(static_cast<std::uint32_t>(model.vertices.size()));
    model.vertices.push_back({.position = offset, .color = {255, 0, 0, 255}});
    model.bounds.min = glm::min(model.bounds.min, origin + glm::dvec3(offset));
    model.bounds.max = glm::max(model.bounds.max, origin + glm::dvec3(offset));
  }
  return model;
}

/// A red square of side 2 · `half` about `center`, on the slope z = x / 2.
inline app::Model red_ramp(float half = 1, const glm::dvec3& center = glm::dvec3(0)) {
  app::Model model = red_points({{-half, -half, -half / 2},
                                 {half, -half, half / 2},
                                 {half, half, half / 2},
                                 {-half, half, -half / 2}},
                                center);
  model.point_indices.clear();
  model.triangle_indices = {0, 1, 2, 0, 2, 3};
  return model;
}

inline app::render::Shot rolled_shot(double roll_deg) {
  const double roll_rad = glm::radians(roll_deg);
  return {.view = {.pose = {.up = {-std::sin(roll_rad), std::cos(roll_rad), 0}}}};
}

}  // namespace orbitlab::testing
