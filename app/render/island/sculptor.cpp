#include "render/island/sculptor.hpp"

#include <algorithm>
#include <array>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>

#include "core/helpers.hpp"
#include "orbitlab/pose.hpp"

namespace orbitlab::app::render {

float jitter(int seed) {
  auto bits = static_cast<std::uint32_t>(seed) + 1;
  for (int round = 0; round < 3; ++round) bits = (bits ^ (bits >> 15U)) * 0x9e3779b1U;
  return static_cast<float>(bits >> 8U) / (1U << 23U) - 1;
}

glm::vec3 jitter3(int seed) {
  return {jitter(3 * seed), jitter(3 * seed + 1), jitter(3 * seed + 2)};
}

Sculptor Sculptor::within(const glm::mat4& frame) const {
  Sculptor inner = *this;
  inner.frame_ = frame;
  return inner;
}

Sculptor Sculptor::at(const glm::vec3& place) const {
  return within(glm::translate(frame_, place));
}

Sculptor Sculptor::turned(float angle_deg, const glm::vec3& axis) const {
  return within(glm::rotate(frame_, glm::radians(angle_deg), axis));
}

Sculptor Sculptor::scaled(const glm::vec3& factors) const {
  return within(glm::scale(frame_, factors));
}

void Sculptor::facet(std::vector<glm::vec3> corners, const Paint& paint) const {
  // Bands that end in a point repeat a corner.
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  if (corners.front() == corners.back()) corners.pop_back();
  if (corners.size() < 3) return;
  for (glm::vec3& corner : corners) corner = frame_ * glm::vec4(corner, 1);
  facets_->push_back({.corners = std::move(corners), .paint = paint});
}

void Sculptor::sheet(std::vector<glm::vec3> corners, const Paint& paint) const {
  facet(corners, paint);
  std::ranges::reverse(corners);
  facet(std::move(corners), paint);
}

void Sculptor::box(const glm::vec3& low, const glm::vec3& high, const Paint& paint) const {
  prism({{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}, low.z, high.z, paint);
}

void Sculptor::prism(const std::vector<glm::vec2>& outline, float back_z, float front_z,
                     const Paint& paint) const {
  std::vector<glm::vec3> front;
  std::vector<glm::vec3> back;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const glm::vec2& a = outline[i];
    const glm::vec2& b = outline[(i + 1) % outline.size()];
    facet({{a, front_z}, {a, back_z}, {b, back_z}, {b, front_z}}, paint);
    front.emplace_back(a, front_z);
    back.emplace_back(outline[outline.size() - 1 - i], back_z);
  }
  facet(std::move(front), paint);
  facet(std::move(back), paint);
}

void Sculptor::lathe(const std::vector<Ring>& rings, int sides) const {
  const auto corner = [sides](const Ring& ring, int side) {
    const float angle_rad = glm::two_pi<float>() * (static_cast<float>(side % sides) + 0.5F) /
                            static_cast<float>(sides);
    return glm::vec3(ring.radius * std::sin(angle_rad), ring.y, ring.radius * std::cos(angle_rad));
  };
  for (std::size_t i = 0; i + 1 < rings.size(); ++i) {
    const Ring& low = rings[i];
    const Ring& high = rings[i + 1];
    for (int side = 0; side < sides; ++side) {
      facet({corner(low, side), corner(low, side + 1), corner(high, side + 1), corner(high, side)},
            low.paint);
    }
  }
}

void Sculptor::rod(const glm::vec3& from, const glm::vec3& to, float radius,
                   const Paint& paint) const {
  const glm::vec3 along = to - from;
  const glm::vec3 side = perpendicular_to(glm::normalize(glm::dvec3(along)));
  const glm::mat3 axes(side, along, glm::normalize(glm::cross(side, along)));
  within(at(from).frame_ * glm::mat4(axes)).lathe({{radius, 0, paint}, {radius, 1}}, 3);
}

void Sculptor::lump(const glm::vec3& center, const glm::vec3& radii, const Paint& paint) const {
  // An icosahedron is two poles and a zigzag of ten corners at a latitude of ±atan(1/2).
  const int seed = 12 * static_cast<int>(facets_->size());
  const float spin_rad = 3 * jitter(seed);
  const auto dented = [&](int index, const glm::vec3& direction) {
    return center + radii * (direction + 0.14F * jitter3(seed + index));
  };
  std::array<glm::vec3, 10> zigzag{};
  for (int i = 0; i < 10; ++i) {
    const float angle_rad = spin_rad + glm::two_pi<float>() * static_cast<float>(i) / 10;
    const glm::vec3 direction(std::sin(angle_rad), i % 2 == 0 ? 0.5 : -0.5, std::cos(angle_rad));
    zigzag[static_cast<std::size_t>(i)] = dented(i, glm::normalize(direction));
  }
  const glm::vec3 top = dented(10, {0, 0.92, 0});
  const glm::vec3 bottom = dented(11, {0, -0.92, 0});
  for (std::size_t i = 0; i < zigzag.size(); i += 2) {
    const auto next = [&](std::size_t step) { return zigzag[(i + step) % zigzag.size()]; };
    facet({top, next(0), next(2)}, paint);
    facet({next(0), next(1), next(2)}, paint);
    facet({next(1), next(3), next(2)}, paint);
    facet({bottom, next(3), next(1)}, paint);
  }
}

}  // namespace orbitlab::app::render
