// Random values for property tests. They may be called only inside `rc::check`.
#pragma once

#include <rapidcheck.h>

#include "cameras/driving.hpp"

namespace orbitlab::testing {

inline int any_below(int count) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}
inline double any_in(double low, double high) {
  return std::lerp(low, high, any_below(1 << 20) * 0x1p-20);
}
inline double any_of(std::initializer_list<double> values) {
  return values.begin()[any_below(static_cast<int>(values.size()))];
}
inline glm::dvec3 any_vector(double most) {
  return {any_in(-most, most), any_in(-most, most), any_in(-most, most)};
}
inline glm::dvec3 any_direction() {
  const double z = any_in(-1, 1);
  const double angle_rad = any_in(-pi, pi);
  return {std::sqrt(1 - z * z) * glm::dvec2(std::cos(angle_rad), std::sin(angle_rad)), z};
}
inline glm::dvec2 any_pixel() { return {std::round(any_in(-200, 1000)), any_in(-200, 800)}; }
inline DragKind any_drag() { return static_cast<DragKind>(std::max(0, any_below(5) - 2)); }

inline Setup any_setup() {
  const glm::dvec3 target = any_vector(3);
  return {.view = {.pose = {.eye = target + any_direction() * any_in(1, 20),
                            .target = target,
                            .up = any_direction() * any_in(0.1, 10)},
                   .lens = {.fov_deg = any_in(5, 140),
                            .projection = static_cast<Projection>(any_below(2))}},
          .viewport = {.width_px = any_in(100, 2000), .height_px = any_in(100, 2000)},
          .world = {.up = any_below(2) == 0 ? glm::dvec3(0, 1, 0) : any_direction(),
                    .scene_radius = any_in(0.5, 2)}};
}

}  // namespace orbitlab::testing
