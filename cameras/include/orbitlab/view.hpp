// The values that a camera takes and gives, besides events.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <cstdint>

#include "orbitlab/pose.hpp"

namespace orbitlab {

enum class Projection : std::uint8_t { perspective, orthographic };

/// An orthographic lens shows what the perspective one shows in the target's plane. So switching
/// keeps the framing, and zooming works alike in both.
struct Lens {
  double fov_deg = 45;  ///< Vertical.
  Projection projection = Projection::perspective;

  bool operator==(const Lens&) const = default;
};

struct View {
  Pose pose{};
  Lens lens{};

  bool operator==(const View&) const = default;
};

/// In the units of the pointer: window units, not framebuffer pixels.
struct Viewport {
  double width_px = 800;
  double height_px = 600;

  [[nodiscard]] glm::dvec2 size_px() const { return {width_px, height_px}; }
  [[nodiscard]] glm::dvec2 center_px() const { return size_px() / 2.0; }
  [[nodiscard]] bool is_empty() const { return !(width_px > 0 && height_px > 0); }
  bool operator==(const Viewport&) const = default;
};

struct World {
  glm::dvec3 up{0, 1, 0};
  double scene_radius = 1;  ///< The unit of distance limits, `fixed` pans and `linear` zooms.

  bool operator==(const World&) const = default;
};

/// All that a camera needs to know before its first event.
struct Setup {
  View view{};
  Viewport viewport{};
  World world{};
};

inline bool is_valid(const Lens& lens) { return lens.fov_deg > 0 && lens.fov_deg < 180; }
inline bool is_valid(const View& view) { return is_valid(view.pose) && is_valid(view.lens); }
inline bool is_valid(const World& world) {
  return detail::is_finite(world.up) && world.up != glm::dvec3(0) &&
         std::isfinite(world.scene_radius) && world.scene_radius > 0;
}

namespace detail {
inline double tan_half_fov(const Lens& lens) { return std::tan(to_rad(lens.fov_deg) / 2); }
inline double fov_deg_of(double tan_half) { return to_deg(2 * std::atan(tan_half)); }
}  // namespace detail

/// How much of the target's plane is seen from bottom to top, in world units.
inline double visible_height(const View& view) {
  return 2 * distance_of(view.pose) * detail::tan_half_fov(view.lens);
}

/// The axes of the front view: `up` is the world's, and `back` points to azimuth 0.
inline Basis basis_of(const World& world) {
  const glm::dvec3 up = detail::unit(world.up);
  const glm::dvec3 right = detail::perpendicular_to(up);
  return {.right = right, .up = up, .back = glm::cross(right, up)};
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
