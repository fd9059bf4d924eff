// A camera's orientation as a quaternion, and the angles that are measured on it.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "orbitlab/view.hpp"

namespace orbitlab::app::diagnosis {

/// The rotation from camera space (x right, y up, z back) to world space. The pose must be valid.
glm::dquat orientation_of(const Pose& pose);

/// The shortest rotation from `from` to `to`, as its axis times its angle, in the camera space of
/// `from`. So x is pitch, y is yaw and z is roll.
glm::dvec3 turn_between_rad(const glm::dquat& from, const glm::dquat& to);

/// The tilt: the signed angle by which the camera's right axis leaves the horizontal plane.
double tilt_rad_of(const glm::dquat& orientation, const glm::dvec3& unit_up);

}  // namespace orbitlab::app::diagnosis
