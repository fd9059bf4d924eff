#include "log/orientation.hpp"

#include <cmath>

namespace orbitlab::app::diagnosis {

glm::dquat orientation_of(const Pose& pose) {
  const Basis basis = basis_of(pose);
  return glm::quat_cast(glm::dmat3(basis.right, basis.up, basis.back));
}

glm::dvec3 turn_between_rad(const glm::dquat& from, const glm::dquat& to) {
  const glm::dquat turn = glm::conjugate(from) * to;
  const glm::dvec3 axis = glm::dvec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -1.0 : 1.0);
  const double sine = glm::length(axis);
  return sine > 0 ? axis * (2 * std::atan2(sine, std::abs(turn.w)) / sine) : glm::dvec3(0);
}

double tilt_rad_of(const glm::dquat& orientation, const glm::dvec3& unit_up) {
  const glm::dvec3 up = glm::conjugate(orientation) * unit_up;
  return std::atan2(up.x, std::sqrt(up.y * up.y + up.z * up.z));
}

}  // namespace orbitlab::app::diagnosis
