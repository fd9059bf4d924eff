// A polygon is cut as a fan if it can be. Otherwise it loses one ear at a time: a convex corner
// whose triangle holds no other corner. Both are judged as seen along its mean normal.
#include "model/polygons.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace orbitlab::app {
namespace {

/// Positive if the way through the three points turns left.
double turn_of(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/// Drops the axis that is nearest to the polygon's normal, so that its outline runs anticlockwise.
class PolygonView {
 public:
  PolygonView(std::span<const std::uint32_t> corners, std::span<const glm::dvec3> positions)
      : corners_(corners), positions_(positions) {
    const glm::dvec3& first = positions[corners[0]];
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
      normal += glm::cross(positions[corners[i - 1]] - first, positions[corners[i]] - first);
    }
    const glm::dvec3 size = glm::abs(normal);
    const int dropped = size.x > std::max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
    axes_ = {(dropped + 1) % 3, (dropped + 2) % 3};
    if (normal[dropped] < 0) std::swap(axes_.x, axes_.y);
  }

  glm::dvec2 operator[](std::size_t corner) const {
    const glm::dvec3& position = positions_[corners_[corner]];
    return {position[axes_.x], position[axes_.y]};
  }

 private:
  std::span<const std::uint32_t> corners_;
  std::span<const glm::dvec3> positions_;
  glm::ivec2 axes_{};
};

void cut_off_ears(std::span<const std::uint32_t> corners, const PolygonView& view,
                  std::vector<std::uint32_t>& triangles) {
  struct Link {
    glm::dvec2 place;
    std::size_t before;
    std::size_t after;
    bool is_ear = false;
  };
  const std::size_t count = corners.size();
  std::vector<Link> ring;
  ring.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    ring.push_back({view[i], (i + count - 1) % count, (i + 1) % count});
  }
  const auto judge = [&](Link& link) {
    const glm::dvec2 a = ring[link.before].place;
    const glm::dvec2 b = link.place;
    const glm::dvec2 c = ring[link.after].place;
    link.is_ear = turn_of(a, b, c) > 0 || a == b || b == c;
    if (a == b || b == c) return;
    for (std::size_t i = ring[link.after].after; link.is_ear && i != link.before;
         i = ring[i].after) {
      const glm::dvec2& p = ring[i].place;
      // The cut that leads to a hole passes its two ends twice.
      link.is_ear = turn_of(c, a, p) < 0 || turn_of(a, b, p) < 0 || turn_of(b, c, p) < 0 ||
                    p == a || p == b || p == c;
    }
  };
  std::ranges::for_each(ring, judge);
  std::size_t at = 0;
  for (std::size_t left = count; left >= 3; --left) {
    // An outline that crosses itself may have no ear. Then any corner goes.
    for (std::size_t tried = 0; tried < left && !ring[at].is_ear; ++tried) at = ring[at].after;
    const Link ear = ring[at];
    triangles.insert(triangles.end(), {corners[ear.before], corners[at], corners[ear.after]});
    ring[ear.before].after = ear.after;
    ring[ear.after].before = ear.before;
    judge(ring[ear.before]);
    judge(ring[ear.after]);
    at = ear.after;
  }
}

}  // namespace

void cut_into_triangles(std::span<const std::uint32_t> corners,
                        std::span<const glm::dvec3> positions,
                        std::vector<std::uint32_t>& triangles) {
  const PolygonView view(corners, positions);
  for (std::size_t i = 2; i < corners.size(); ++i) {
    // A fan serves only if each of its triangles faces the way that the polygon does.
    if (turn_of(view[0], view[i - 1], view[i]) < 0) return cut_off_ears(corners, view, triangles);
  }
  for (std::size_t i = 2; i < corners.size(); ++i) {
    triangles.insert(triangles.end(), {corners[0], corners[i - 1], corners[i]});
  }
}

}  // namespace orbitlab::app
