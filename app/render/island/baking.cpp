// The sun and the sky are split into a few dozen parallel lights. Each has a small depth map, which
// says what it reaches. Their sum at the corners of the facets is all the lighting there is.
#include "render/island/baking.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <limits>

#include "core/helpers.hpp"

namespace orbitlab::app::render {
namespace {

constexpr float baked_radius = 2.3F;  // Holds the whole scene.
constexpr float display_gamma = 2.2F;

struct Light {
  glm::vec3 unit_direction;  ///< Toward the light.
  glm::vec3 color;
  int map_side;
};

std::vector<Light> daylight() {
  constexpr int suns = 4;
  constexpr int skies = 28;
  std::vector<Light> lights;
  lights.reserve(suns + 2 + skies);
  for (int i = 0; i < suns; ++i) {
    lights.push_back({glm::normalize(glm::vec3(-0.62, 0.52, 0.62) + 0.09F * jitter3(i)),
                      glm::vec3(1.08, 0.86, 0.6) / float{suns}, 160});
  }
  // The sun's glint off the sea and a cool light from behind give the other sides a shape too.
  lights.push_back({glm::normalize(glm::vec3(-0.7, -0.55, 0.45)), {0.42, 0.31, 0.2}, 72});
  lights.push_back({glm::normalize(glm::vec3(0.75, 0.15, -0.65)), {0.24, 0.28, 0.38}, 72});
  // A Fibonacci spiral spreads them evenly. A face gets a quarter of the sum of such a sphere.
  for (int i = 0; i < skies; ++i) {
    const float y = 1 - (2 * static_cast<float>(i) + 1) / skies;
    const float angle_rad = 2.39996F * static_cast<float>(i);
    const glm::vec2 level =
        std::sqrt(1 - y * y) * glm::vec2(std::cos(angle_rad), std::sin(angle_rad));
    const glm::vec3 horizon =
        glm::mix(glm::vec3(0.3, 0.33, 0.5), glm::vec3(0.62, 0.46, 0.38), 0.5F - 0.5F * level.y);
    const glm::vec3 pole = y > 0 ? glm::vec3(0.36, 0.48, 0.7) : glm::vec3(0.22, 0.32, 0.44);
    lights.push_back(
        {{level.x, y, level.y}, glm::mix(horizon, pole, std::abs(y)) * (4.0F / skies), 72});
  }
  return lights;
}

/// The scene as one light sees it. Coordinates are in cells, and z grows toward the light.
class ShadowMap {
 public:
  ShadowMap(const std::vector<Facet>& facets, const Light& light)
      : side_(light.map_side),
        cell_(2 * baked_radius / static_cast<float>(side_)),
        heights_(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_),
                 std::numeric_limits<float>::lowest()) {
    const glm::vec3 across = perpendicular_to(light.unit_direction);
    axes_ = glm::mat3(across, glm::cross(light.unit_direction, across), light.unit_direction);
    for (const Facet& facet : facets) {
      const glm::vec3 first = in_cells(facet.corners[0]);
      glm::vec3 last = in_cells(facet.corners[1]);
      for (std::size_t i = 2; i < facet.corners.size(); ++i) {
        const glm::vec3 next = in_cells(facet.corners[i]);
        cover(first, last, next);
        last = next;
      }
    }
  }

  [[nodiscard]] bool reaches(const glm::vec3& point, const glm::vec3& unit_normal) const {
    // A cell's height is that of its centre, so a surface must keep clear of its own cells.
    const glm::vec3 place = in_cells(point + unit_normal * (0.75F * cell_));
    return place.z + 0.3F >= heights_[index_of(cell_at(place.x), cell_at(place.y))];
  }

 private:
  [[nodiscard]] glm::vec3 in_cells(const glm::vec3& point) const {
    return (point * axes_ + baked_radius) / cell_;
  }
  [[nodiscard]] int cell_at(float place) const {
    return std::clamp(static_cast<int>(place), 0, side_ - 1);
  }
  [[nodiscard]] std::size_t index_of(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(side_) +
           static_cast<std::size_t>(x);
  }

  void cover(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
    const glm::vec3 u = b - a;
    const glm::vec3 v = c - a;
    const float area = u.x * v.y - u.y * v.x;
    if (area < 1e-6F) return;
    const glm::vec3 low = glm::min(a, glm::min(b, c)) + 0.5F;
    const glm::vec3 high = glm::max(a, glm::max(b, c)) - 0.5F;
    for (int y = cell_at(low.y), last_y = cell_at(high.y); y <= last_y; ++y) {
      for (int x = cell_at(low.x), last_x = cell_at(high.x); x <= last_x; ++x) {
        const float dx = static_cast<float>(x) + 0.5F - a.x;
        const float dy = static_cast<float>(y) + 0.5F - a.y;
        const float s = (dx * v.y - dy * v.x) / area;
        const float t = (u.x * dy - u.y * dx) / area;
        if (s < 0 || t < 0 || s + t > 1) continue;
        float& height = heights_[index_of(x, y)];
        height = std::max(height, a.z + s * u.z + t * v.z);
      }
    }
  }

  int side_;
  float cell_;
  glm::mat3 axes_{1};
  std::vector<float> heights_;
};

Model unlit_model(const std::vector<Facet>& facets) {
  Model model{.bounds = {.min = glm::dvec3(HUGE_VAL), .max = glm::dvec3(-HUGE_VAL)}};
  for (const Facet& facet : facets) {
    const std::vector<glm::vec3>& corners = facet.corners;
    const glm::vec3 normal =
        glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    const auto first = static_cast<std::uint32_t>(model.vertices.size());
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
      model.vertices.push_back({.position = corners[i], .normal = normal});
      model.bounds.min = glm::min(model.bounds.min, glm::dvec3(corners[i]));
      model.bounds.max = glm::max(model.bounds.max, glm::dvec3(corners[i]));
      if (i < 2) continue;
      model.triangle_indices.insert(model.triangle_indices.end(),
                                    {first, first + i - 1, first + i});
    }
  }
  return model;
}

glm::u8vec4 lit_color(const Paint& paint, float shade, const glm::vec3& light) {
  const glm::vec3 srgb(paint.srgb >> 16U, (paint.srgb >> 8U) & 255U, paint.srgb & 255U);
  const glm::vec3 gain = paint.glows ? glm::vec3(1) : glm::pow(light, glm::vec3(1 / display_gamma));
  return {glm::min(srgb * gain * (1 + paint.mottle * shade), 255.0F), 255};
}

}  // namespace

Model baked_model(const std::vector<Facet>& facets) {
  Model model = unlit_model(facets);
  const glm::vec3 bounced(0.09, 0.085, 0.1);
  std::vector<glm::vec3> received(model.vertices.size(), bounced);
  for (const Light& light : daylight()) {
    const ShadowMap map(facets, light);
    for (std::size_t i = 0; i < received.size(); ++i) {
      const Vertex& vertex = model.vertices[i];
      const float facing = glm::dot(vertex.normal, light.unit_direction);
      if (facing > 0 && map.reaches(vertex.position, vertex.normal)) {
        received[i] += light.color * facing;
      }
    }
  }
  std::size_t next = 0;
  for (const Facet& facet : facets) {
    // Half of each corner's light is its facet's mean, which keeps the look of flat faces.
    const std::size_t end = next + facet.corners.size();
    glm::vec3 mean(0);
    for (std::size_t i = next; i < end; ++i) mean += received[i];
    mean /= static_cast<float>(facet.corners.size());
    const float shade = jitter(static_cast<int>(next));
    for (; next < end; ++next) {
      model.vertices[next].color = lit_color(facet.paint, shade, (received[next] + mean) / 2.0F);
    }
  }
  return model;
}

}  // namespace orbitlab::app::render
