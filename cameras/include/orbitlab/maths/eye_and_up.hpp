// A camera that is stored as two vectors, and how they are turned. cartesian.hpp and
// three_trackball.hpp build on it. The file needs only GLM and C++17.
#pragma once

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace orbitlab::maths {

template <class T>
struct EyeAndUp {
  glm::vec<3, T> e;  ///< eye - target.
  glm::vec<3, T> up;
};

template <class T>
glm::vec<3, T> right_of(const EyeAndUp<T>& camera) {
  return glm::normalize(glm::cross(camera.up, camera.e));
}

/// Both vectors after a right-handed turn of t about the unit axis n, by Rodrigues' formula.
template <class T>
EyeAndUp<T> turned(const EyeAndUp<T>& camera, const glm::vec<3, T>& n, T t_rad) {
  const T sin_t = std::sin(t_rad);
  const T cos_t = std::cos(t_rad);
  const auto turn = [&](const glm::vec<3, T>& v) {
    return v * cos_t + glm::cross(n, v) * sin_t + n * (glm::dot(n, v) * (1 - cos_t));
  };
  return {turn(camera.e), turn(camera.up)};
}

}  // namespace orbitlab::maths
