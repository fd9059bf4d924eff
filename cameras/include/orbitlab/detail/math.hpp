#pragma once

#include "orbitlab/detail/compiler.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>
#include <type_traits>

namespace orbitlab::detail {

template <class T>
using Vec2 = glm::vec<2, T>;
template <class T>
using Vec3 = glm::vec<3, T>;

/// Stored numbers are read out in this type, so that reading them adds no error of its own.
template <class T>
using Wide = std::common_type_t<T, double>;

inline constexpr double pi = std::numbers::pi;

constexpr double to_rad(double angle_deg) { return angle_deg * (pi / 180); }
constexpr double to_deg(double angle_rad) { return angle_rad * (180 / pi); }

template <class T>
bool is_finite(const Vec3<T>& v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

template <class T>
T largest_component(const Vec3<T>& v) {
  return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

/// Like glm::normalize, for vectors whose squared length would overflow or underflow.
inline glm::dvec3 unit(const glm::dvec3& v) {
  const glm::dvec3 scaled = v / largest_component(v);
  return scaled / glm::length(scaled);
}

/// Into (-π, π].
template <class T>
T wrapped_rad(T angle_rad) {
  constexpr T half_turn = std::numbers::pi_v<T>;
  if (angle_rad > -half_turn && angle_rad <= half_turn) return angle_rad;
  const T wrapped = std::remainder(angle_rad, 2 * half_turn);
  return wrapped == -half_turn ? half_turn : wrapped;
}

}  // namespace orbitlab::detail
