// How three.js TrackballControls turns: about the screen axis that lies across the pointer's move.
// Despite its name there is no ball. This is a whole camera, in a viewport of 800 × 600:
//
//   #include <glm/gtc/matrix_transform.hpp>
//   using namespace orbitlab::maths;
//   EyeAndUp<float> camera{{0, 0, 5}, {0, 1, 0}};
//   void drag(glm::vec2 from_px, glm::vec2 to_px) {
//     const glm::vec2 size_px(800, 600);
//     const glm::vec2 m = three_coordinates(to_px, size_px) - three_coordinates(from_px, size_px);
//     if (m == glm::vec2(0)) return;
//     camera = turned(camera, three_axis(camera, m), three_angle_rad(m, 1.0F));
//   }
//   glm::mat4 view() { return glm::lookAt(camera.e, glm::vec3(0), camera.up); }
//
// three.js does this once a frame, for all the moves since the last one. The file needs only
// eye_and_up.hpp, GLM and C++17.
#pragma once

#include <glm/vec2.hpp>

#include "eye_and_up.hpp"

namespace orbitlab::maths {

/// Pixels, which count y down, to half widths of the viewport from its centre, with y up.
template <class T>
glm::vec<2, T> three_coordinates(const glm::vec<2, T>& pointer_px, const glm::vec<2, T>& size_px) {
  return glm::vec<2, T>(2 * pointer_px.x - size_px.x, size_px.y - 2 * pointer_px.y) / size_px.x;
}

/// The unit axis, in world space, for a move m in those coordinates. m must not be zero.
template <class T>
glm::vec<3, T> three_axis(const EyeAndUp<T>& camera, const glm::vec<2, T>& m) {
  const glm::vec<3, T> up = glm::normalize(camera.up);
  const glm::vec<3, T> right = right_of<T>({camera.e, up});
  const glm::vec<3, T> move_in_world = right * m.x + up * m.y;
  return glm::normalize(glm::cross(move_in_world, camera.e));
}

/// At speed 1, a radian for a move of half the viewport's width.
template <class T>
T three_angle_rad(const glm::vec<2, T>& m, T speed) {
  return speed * glm::length(m);
}

/// A frame with no move repeats the last turn, by this smaller angle. The frame's length plays no
/// part, which is why the camera coasts differently on different displays.
template <class T>
T three_damped_rad(T last_angle_rad, double damping) {
  return last_angle_rad * std::sqrt(static_cast<T>(1 - damping));
}

}  // namespace orbitlab::maths
