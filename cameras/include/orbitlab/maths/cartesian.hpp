// A camera with no angles stored: each move turns its eye and up vectors. This is a whole camera:
//
//   #include <glm/gtc/matrix_transform.hpp>
//   using namespace orbitlab::maths;
//   EyeAndUp<float> camera{{0, 0, 5}, {0, 1, 0}};
//   void drag(glm::vec2 from_px, glm::vec2 to_px) {
//     const glm::vec3 world_up(0, 1, 0);
//     const glm::vec2 turn_rad = -(to_px - from_px) / 300.0F;
//     camera = yaw_then_pitch(camera, world_up, turn_rad.x, turn_rad.y);
//     camera.up = level_up(glm::normalize(camera.e), camera.up, world_up);
//   }
//   glm::mat4 view() { return glm::lookAt(camera.e, glm::vec3(0), camera.up); }
//
// Yawing about the world's up makes it a turntable, which rolls only by rounding. Yawing about its
// own up makes it tumble freely. The file needs only eye_and_up.hpp, GLM and C++17.
#pragma once

#include "eye_and_up.hpp"

namespace orbitlab::maths {

/// One move: a turn about the yaw axis, and then one about the right axis that this leaves.
template <class T>
EyeAndUp<T> yaw_then_pitch(const EyeAndUp<T>& camera, const glm::vec<3, T>& unit_yaw_axis,
                           T yaw_rad, T pitch_rad) {
  const EyeAndUp<T> yawed = turned(camera, unit_yaw_axis, yaw_rad);
  return turned(yawed, right_of(yawed), pitch_rad);
}

/// The two as a single turn, about the axis in the screen's plane that lies across the move.
template <class T>
EyeAndUp<T> yaw_with_pitch(const EyeAndUp<T>& camera, T yaw_rad, T pitch_rad) {
  const glm::vec<3, T> axis = right_of(camera) * pitch_rad + glm::normalize(camera.up) * yaw_rad;
  return turned(camera, glm::normalize(axis), glm::length(glm::vec<2, T>(pitch_rad, yaw_rad)));
}

/// `up`, made unit and perpendicular to `back` = unit(e) again. That mends what rounding did to
/// lengths and right angles, but any roll stays.
template <class T>
glm::vec<3, T> perpendicular_up(const glm::vec<3, T>& back, const glm::vec<3, T>& up) {
  return glm::cross(back, glm::normalize(glm::cross(up, back)));
}

/// The up with no roll: it is made anew from the world's, and is upside down if `up` was.
template <class T>
glm::vec<3, T> level_up(const glm::vec<3, T>& back, const glm::vec<3, T>& up,
                        const glm::vec<3, T>& world_up) {
  const glm::vec<3, T> right = glm::cross(world_up, back);
  // Next to a pole the world's up gives no direction, and the stored one has to serve.
  if (!(glm::dot(right, right) > static_cast<T>(1e-8))) return perpendicular_up(back, up);
  const bool is_upside_down = glm::dot(right, glm::cross(up, back)) < 0;
  return glm::cross(back, glm::normalize(is_upside_down ? -right : right));
}

}  // namespace orbitlab::maths
