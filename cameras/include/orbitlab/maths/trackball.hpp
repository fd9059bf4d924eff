// A trackball: the pointer rolls a ball that is fixed to the screen. This is a whole camera:
//
//   #include <glm/gtc/matrix_transform.hpp>
//   using namespace orbitlab::maths;
//   glm::quat q(1, 0, 0, 0);  // From camera to world.
//   glm::vec3 on_ball(glm::vec2 pointer_px) {  // In a viewport of 800 × 600.
//     return on_sphere(ball_coordinates(pointer_px, glm::vec2(400, 300), glm::vec2(1.0F / 300)));
//   }
//   void drag(glm::vec2 from_px, glm::vec2 to_px) {
//     q = glm::normalize(q * quaternion_of(ball_turn(on_ball(from_px), on_ball(to_px), 1.0F)));
//   }
//   glm::mat4 view() { return glm::translate(glm::mat4(1), {0, 0, -5}) * mat4_cast(conjugate(q)); }
//
// Points and turns are in view space: x right, y up, z toward you. Multiplying q on the right is
// what takes a turn into the world. The file needs only GLM and C++17.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace orbitlab::maths {

/// Pixels, which count y down, to ball radii from the ball's centre, with y up.
template <class T>
glm::vec<2, T> ball_coordinates(const glm::vec<2, T>& pointer_px, const glm::vec<2, T>& center_px,
                                const glm::vec<2, T>& radii_per_px) {
  return (pointer_px - center_px) * glm::vec<2, T>(radii_per_px.x, -radii_per_px.y);
}

/// The unit vector toward the point at height z over p.
template <class T>
glm::vec<3, T> lifted(const glm::vec<2, T>& p, T z) {
  const T scale = 1 / std::sqrt(glm::dot(p, p) + z * z);
  return {p.x * scale, p.y * scale, z * scale};
}

/// With ρ = |p|: z = √(1 - ρ²) inside the ball. Outside it z = 0, and a drag only rolls the view.
template <class T>
glm::vec<3, T> on_sphere(const glm::vec<2, T>& p) {
  const T rho_squared = glm::dot(p, p);
  return rho_squared < 1 ? glm::vec<3, T>(p, std::sqrt(1 - rho_squared)) : lifted(p, T{0});
}

/// Bell's surface has no rim: from ρ = 1/√2 the sphere runs into the hyperbola z = 1/(2ρ).
template <class T>
glm::vec<3, T> on_bell(const glm::vec<2, T>& p) {
  const T rho_squared = glm::dot(p, p);
  if (2 * rho_squared > 1) return lifted(p, 1 / (2 * std::sqrt(rho_squared)));
  return lifted(p, std::sqrt(1 - rho_squared));
}

/// matplotlib's surface: an arc joins the sphere to the plane, which it meets at ρ = 1 + border.
template <class T>
glm::vec<3, T> on_rounded_sphere(const glm::vec<2, T>& p, T border) {
  const auto root = [](T square) { return std::sqrt((std::max)(square, T{0})); };
  const T rho = glm::length(p);
  const T outer = 1 + border;
  if (rho >= outer) return lifted(p, T{0});
  if (rho <= 2 / (outer + 1 / outer)) return lifted(p, root(1 - glm::dot(p, p)));
  const T arc_radius = border * (1 + border / 2);
  return lifted(p, arc_radius - root(arc_radius * arc_radius - (outer - rho) * (outer - rho)));
}

/// Bell's surface as a solid in the scene, as in three.js ArcballControls. The ray from the eye
/// through p is (p·(1 - kz), z), where k is the ball's radius over the eye's distance, from 0 to
/// 1/√2. This is where it meets the surface, in ball radii: past the sphere, not a unit vector.
template <class T>
glm::vec<3, T> on_bell_in_perspective(const glm::vec<2, T>& p, T k) {
  const auto root = [](T square) { return std::sqrt((std::max)(square, T{0})); };
  const T rho = glm::length(p);
  const T slope = rho * k;
  // The sphere ends at a height and a radius of 1/√2, which is at ρ = 1/(√2 - k).
  const T z = rho * (std::sqrt(T{2}) - k) <= 1
                  ? (rho * slope + root(1 - rho * rho + slope * slope)) / (1 + slope * slope)
                  : 1 / (rho * (1 + root(1 - 2 * k / rho)));
  return {p * (1 - k * z), z};
}

/// The camera's turn when the pointer goes from a to b on the ball, as axis times angle in radians.
/// The scene is to turn about a × b, so the camera turns about b × a.
template <class T>
glm::vec<3, T> ball_turn(const glm::vec<3, T>& a, const glm::vec<3, T>& b, T speed) {
  const glm::vec<3, T> axis = glm::cross(b, a);
  const T sine = glm::length(axis);
  if (!(sine > 0)) return glm::vec<3, T>(0);
  return axis * (speed * std::atan2(sine, glm::dot(a, b)) / sine);
}

/// The same, by the distance from a to b where that is more than the angle between them. A drag
/// far out on a skirt then still turns the view.
template <class T>
glm::vec<3, T> ball_turn_by_chord(const glm::vec<3, T>& a, const glm::vec<3, T>& b, T speed) {
  const glm::vec<3, T> arc_rad = ball_turn(a, b, T{1});
  const T angle_rad = glm::length(arc_rad);
  if (!(angle_rad > 0)) return glm::vec<3, T>(0);
  return arc_rad * (speed * (std::max)(T{1}, glm::distance(a, b) / angle_rad));
}

/// (cos t/2, n sin t/2) for a turn of t about the unit axis n.
template <class T>
glm::qua<T> quaternion_of(const glm::vec<3, T>& turn_rad) {
  const T t = glm::length(turn_rad);
  if (!(t > 0)) return glm::qua<T>(1, 0, 0, 0);
  return glm::qua<T>(std::cos(t / 2), turn_rad * (std::sin(t / 2) / t));
}

/// Shoemake's arcball (1992): the same quaternion at speed 2, which needs no trigonometry.
template <class T>
glm::qua<T> arcball_quaternion(const glm::vec<3, T>& a, const glm::vec<3, T>& b) {
  return glm::qua<T>(glm::dot(a, b), glm::cross(b, a));
}

/// Half the turn of a unit quaternion, and so speed 1 from the arcball's. It needs normalising.
template <class T>
glm::qua<T> half_of(const glm::qua<T>& q) {
  const glm::vec<3, T> axis(q.x, q.y, q.z);
  // Adding 1 halves the angle. Near w = -1 that would cancel, but 1 + w = |axis|² / (1 - w).
  return glm::qua<T>(q.w > 0 ? 1 + q.w : glm::dot(axis, axis) / (1 - q.w), axis);
}

}  // namespace orbitlab::maths
