// For `pan_mode=ground`: the level plane through the target, and the point of it under each pixel.
//
// Toward the horizon a pixel covers ever more ground, and above it there is none. So the mapping is
// exact only up to the row where a pixel covers 25 times what it does in a `grab` pan, and goes on
// linearly at that rate above it. The result depends on the pixel alone, so a drag back to where it
// began undoes itself.
#pragma once

#include "orbitlab/navigation/projection.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

class Ground {
 public:
  Ground(const View& view, const World& world, const Viewport& viewport)
      : view_(view), viewport_(viewport), basis_(basis_of(view.pose)) {
    const double sine = glm::dot(basis_.back, world.up);
    const glm::dvec3 normal = sine <= -least_sine ? -world.up : world.up;  // Seen from below.
    const glm::dvec3 across = glm::cross(normal, basis_.back);
    const bool on_pole = glm::length(across) < 1e-5;
    right_ = unit(on_pole ? basis_.right - normal * glm::dot(basis_.right, normal) : across);
    ahead_ = glm::cross(normal, right_);
    is_edge_on_ = std::abs(sine) < least_sine;
    sin_elevation_ = std::clamp(std::abs(sine), least_sine, 1.0);
  }

  /// False for an orthographic view along the ground, in which no move over it would be seen to go
  /// up or down. Such a view pans and zooms as with `grab`.
  [[nodiscard]] bool can_be_grabbed() const {
    return !is_edge_on_ || view_.lens.projection == Projection::perspective;
  }

  /// From the target to the ground under a pixel, in world units: to the right, and ahead.
  [[nodiscard]] glm::dvec2 offset_under(const glm::dvec2& pixel_px) const {
    return offset_under(pixel_px, most_gain);
  }

  /// The ground under a pixel, in world space. The highest exact row stands in for those above it.
  [[nodiscard]] glm::dvec3 point_near(const glm::dvec2& pixel_px) const {
    return view_.pose.target + to_world(offset_under(pixel_px, 0));
  }

  /// Where the pixel's ray meets the ground, in world space. Nothing near the horizon or above it.
  [[nodiscard]] std::optional<glm::dvec3> point_under(const glm::dvec2& pixel_px) const {
    const bool is_perspective = view_.lens.projection == Projection::perspective;
    if (is_edge_on_ || (is_perspective && in_target_plane(pixel_px).y > highest_exact_y())) {
      return std::nullopt;
    }
    return point_near(pixel_px);
  }

  [[nodiscard]] glm::dvec3 to_world(const glm::dvec2& right_and_ahead) const {
    return right_ * right_and_ahead.x + ahead_ * right_and_ahead.y;
  }

 private:
  /// The gain is the ground that a pixel covers, over what it covers in a `grab` pan.
  static constexpr double most_gain = 25;
  /// Ground that is seen more nearly edge-on than this (5.7°) pans as if it were seen from there.
  static constexpr double least_sine = 0.1;

  [[nodiscard]] glm::dvec2 offset_under(const glm::dvec2& pixel_px, double sky_gain) const {
    const glm::dvec2 p = in_target_plane(pixel_px);
    if (view_.lens.projection == Projection::orthographic) return {p.x, p.y / sin_elevation_};
    const double y = std::min(p.y, highest_exact_y());
    // How far the pixel's ray falls for each unit of depth.
    const double fall = sin_elevation_ - cos_elevation() * y / distance_of(view_.pose);
    return {p.x * sin_elevation_ / fall, y / fall + (p.y - y) * sky_gain};
  }

  /// The pixel's place at the target's depth, as it would be with no roll.
  [[nodiscard]] glm::dvec2 in_target_plane(const glm::dvec2& pixel_px) const {
    const glm::dvec3 seen = view_point(view_, viewport_, pixel_px, distance_of(view_.pose));
    const glm::dvec3 offset = basis_.to_world({seen.x, seen.y, 0});
    return {glm::dot(offset, right_), glm::dot(offset, glm::cross(basis_.back, right_))};
  }

  [[nodiscard]] double cos_elevation() const {
    return std::sqrt(1 - sin_elevation_ * sin_elevation_);
  }

  /// The height in the target's plane at which the gain, sin(elevation) / fall², is `most_gain`.
  [[nodiscard]] double highest_exact_y() const {
    const double least_fall = std::sqrt(sin_elevation_ / most_gain);
    return distance_of(view_.pose) * (sin_elevation_ - least_fall) /
           std::max(cos_elevation(), 1e-9);
  }

  View view_;
  Viewport viewport_;
  Basis basis_;
  glm::dvec3 right_{0};
  glm::dvec3 ahead_{0};
  double sin_elevation_ = 1;
  bool is_edge_on_ = false;
};

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
