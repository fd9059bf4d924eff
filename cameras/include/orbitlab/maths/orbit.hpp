// A turntable: the camera is two angles on a sphere round its target. This is a whole camera:
//
//   #include <glm/gtc/matrix_transform.hpp>
//   using namespace orbitlab::maths;
//   glm::vec2 angles_rad = orbit_angles(glm::vec3(0, 0, 5));
//   void drag(glm::vec2 from_px, glm::vec2 to_px) {
//     angles_rad += orbit_turn(to_px - from_px, 1.0F / 300);
//   }
//   glm::mat4 view() {
//     const glm::mat3 axes = orbit_axes(angles_rad.x, angles_rad.y);
//     return glm::lookAt(5.0F * axes[2], glm::vec3(0), axes[1]);
//   }
//
// θ runs round the y axis, from +z toward +x, and φ runs down from +y. No pair of angles is a
// tilted horizon, so this camera cannot roll. The file needs only GLM and C++17.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace orbitlab::maths {

/// What a move of the pointer adds to (θ, φ). Pixels count y down. The eye goes against the
/// pointer, so that the scene seems to go with it.
template <class T>
glm::vec<2, T> orbit_turn(const glm::vec<2, T>& moved_px, T rad_per_px) {
  return -rad_per_px * moved_px;
}

/// The same, with one rate for x and another for y.
template <class T>
glm::vec<2, T> orbit_turn(const glm::vec<2, T>& moved_px, const glm::vec<2, T>& rad_per_px) {
  return -rad_per_px * moved_px;
}

/// An angle after a step, kept between two limits. One that is outside them already may come
/// nearer, and not go further out. A plain clamp would make it jump.
template <class T>
T stepped_within(T angle_rad, T step_rad, T least_rad, T most_rad) {
  const T low_rad = (std::min)(least_rad, angle_rad);
  const T high_rad = (std::max)(most_rad, angle_rad);
  return (std::min)((std::max)(angle_rad + step_rad, low_rad), high_rad);
}

/// The camera's right, up and back, as columns. The eye is at target + distance · back.
/// Unlike a look-at with the world's up, this is defined on the poles and beyond them.
template <class T>
glm::mat<3, 3, T> orbit_axes(T theta_rad, T phi_rad) {
  const T sin_theta = std::sin(theta_rad);
  const T cos_theta = std::cos(theta_rad);
  const T sin_phi = std::sin(phi_rad);
  const T cos_phi = std::cos(phi_rad);
  return {{cos_theta, 0, -sin_theta},                             // right
          {-cos_phi * sin_theta, sin_phi, -cos_phi * cos_theta},  // up
          {sin_phi * sin_theta, cos_phi, sin_phi * cos_theta}};   // back
}

/// The way back: (θ, φ) of e = eye - target.
template <class T>
glm::vec<2, T> orbit_angles(const glm::vec<3, T>& e) {
  return {std::atan2(e.x, e.z), std::atan2(std::hypot(e.x, e.z), e.y)};
}

}  // namespace orbitlab::maths
