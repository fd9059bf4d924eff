// Short ways to make and drive cameras in tests.
#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "compare/camera_catalog.hpp"
#include "orbitlab/measure/measured_camera.hpp"

namespace orbitlab {

void PrintTo(const Pose& pose, std::ostream* out);
void PrintTo(const View& view, std::ostream* out);

namespace testing {

using detail::pi;
using detail::to_deg;
using detail::to_rad;

inline constexpr glm::dvec2 middle_px{400, 300};

/// `spec` with further keys, such as "precision=f64".
std::string with(const std::string& spec, const std::string& keys);

std::unique_ptr<Camera> camera_of(const std::string& spec, const Setup& setup = {});
MeasuredCamera measured_of(const std::string& spec, const Setup& setup = {});
/// In f64, in which the closed forms hold to many digits.
std::unique_ptr<Camera> exact(const std::string& spec, const Setup& setup = {});

Setup setup_at(const Pose& pose);
Setup setup_in(const Viewport& viewport);

/// The three that share their navigation, in the forms that store different numbers.
std::vector<std::string> navigated_specs();
/// Those, and the three.js port without its damping.
std::vector<std::string> undamped_specs();
std::vector<std::string> catalog_names();
/// A spec as the name of a test.
std::string test_name(const ::testing::TestParamInfo<std::string>& info);

/// Metrics after a gesture, from the default setup.
Metrics after_gesture(const std::string& spec, const std::string& gesture);

template <class AnyCamera>
void frames(AnyCamera& camera, int count) {
  for (int i = 0; i < count; ++i) camera.handle(Event::frame());
}

/// A move and a frame.
template <class AnyCamera>
void move_to(AnyCamera& camera, const glm::dvec2& to_px) {
  camera.handle(Event::move(to_px));
  camera.handle(Event::frame());
}

/// A press, one move, one frame and a release.
template <class AnyCamera>
void drag(AnyCamera& camera, const glm::dvec2& from_px, const glm::dvec2& to_px,
          DragKind kind = DragKind::rotate) {
  camera.handle(Event::press(kind, from_px));
  move_to(camera, to_px);
  camera.handle(Event::release());
}

/// One notch at a time, with a frame after each. A negative count zooms out.
void notches(Camera& camera, int count, const glm::dvec2& pointer_px = middle_px);

inline Pose shown(const Camera& camera) { return camera.view().pose; }
inline double turn_deg(const Pose& a, const Pose& b = {}) {
  return angle_between_deg(basis_of(a), basis_of(b));
}
/// Where the camera now draws a point.
glm::dvec2 pixel(const Camera& camera, const glm::dvec3& point);
/// The point under a pixel of the level plane through the target.
glm::dvec3 ground_under(const Camera& camera, const glm::dvec2& pixel_px);
/// Where a point is drawn through the float matrices that a renderer gets: x, y in pixels, and
/// clip-space depth.
glm::dvec3 drawn_at(const glm::mat4& projection, const glm::mat4& view, const glm::dvec3& point);

::testing::AssertionResult near(const glm::dvec3& a, const glm::dvec3& b, double tolerance);
::testing::AssertionResult near_px(const glm::dvec2& a, const glm::dvec2& b, double tolerance_px);
/// The eyes, the targets and the screen-up vectors.
::testing::AssertionResult alike(const Pose& a, const Pose& b, double tolerance);

/// What the Error that `action` throws says.
std::string error_of(const std::function<void()>& action);

}  // namespace testing
}  // namespace orbitlab
