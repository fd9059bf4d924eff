// Low-poly shapes, for building a scene in code.
#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <vector>

namespace orbitlab::app::render {

struct Paint {
  std::uint32_t srgb = 0xffffff;
  float mottle = 0;  ///< How much the brightness varies from face to face.
  bool glows = false;
};

/// A flat convex polygon, anticlockwise from outside.
struct Facet {
  std::vector<glm::vec3> corners{};
  Paint paint{};
};

/// A circle of a turned shape. Its paint goes on the band above it.
struct Ring {
  float radius = 0;
  float y = 0;
  Paint paint{};
};

/// From -1 to 1, the same for a seed on every platform.
float jitter(int seed);
glm::vec3 jitter3(int seed);

/// Adds facets to a list, in a frame of its own.
class Sculptor {
 public:
  explicit Sculptor(std::vector<Facet>& facets) : facets_(&facets) {}

  [[nodiscard]] Sculptor at(const glm::vec3& place) const;
  [[nodiscard]] Sculptor turned(float angle_deg, const glm::vec3& axis = {0, 1, 0}) const;
  [[nodiscard]] Sculptor scaled(const glm::vec3& factors) const;

  void facet(std::vector<glm::vec3> corners, const Paint& paint) const;
  /// A facet that is seen from both sides.
  void sheet(std::vector<glm::vec3> corners, const Paint& paint) const;
  void box(const glm::vec3& low, const glm::vec3& high, const Paint& paint) const;
  /// An anticlockwise convex outline in x and y, drawn out along z.
  void prism(const std::vector<glm::vec2>& outline, float back_z, float front_z,
             const Paint& paint) const;
  /// About the y axis, from the bottom up, with one flat side to the front.
  void lathe(const std::vector<Ring>& rings, int sides) const;
  /// A thin three-sided bar.
  void rod(const glm::vec3& from, const glm::vec3& to, float radius, const Paint& paint) const;
  /// A dented icosahedron: a rock, a bush or a crown of leaves.
  void lump(const glm::vec3& center, const glm::vec3& radii, const Paint& paint) const;

 private:
  [[nodiscard]] Sculptor within(const glm::mat4& frame) const;

  std::vector<Facet>* facets_;
  glm::mat4 frame_{1};
};

}  // namespace orbitlab::app::render
