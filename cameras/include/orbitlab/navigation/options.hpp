// The options that `orbit`, `trackball` and `cartesian` share. Each is also a spec key.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <cstdint>
#include <limits>

#include "orbitlab/detail/rounding.hpp"

namespace orbitlab {

enum class PanMode : std::uint8_t {
  grab,    ///< The target's plane follows the pointer.
  fixed,   ///< 0.005 scene radii per pixel.
  ground,  ///< The level plane through the target follows the pointer.
};

enum class ZoomMode : std::uint8_t {
  proportional,  ///< A notch scales the distance by 0.9.
  linear,        ///< A notch takes 0.25 scene radii off the distance.
  fov,           ///< A notch scales tan(fov/2) by 0.9, within 1° to 150°. The eye stays.
};

enum class SmoothingMode : std::uint8_t {
  exponential,  ///< The gap to the goal shrinks as exp(-t / smoothing).
  spring,       ///< A critically damped spring with ω = 2 / smoothing. It starts gently too.
};

/// How far a rotate drag turns `orbit` and `cartesian` at `rotate_speed` 1.
enum class RotateUnit : std::uint8_t {
  pixel,     ///< 1/300 rad per pixel.
  height,    ///< A full turn per height of the viewport.
  viewport,  ///< A full turn per width of the viewport across, and per height up and down.
};

enum class RotateAbout : std::uint8_t {
  target,
  eye,  ///< First-person: a rotate drag is a look.
};

enum class FlyMode : std::uint8_t {
  fly,
  walk,  ///< A travel keeps its height.
};

struct NavigationOptions {
  double rotate_speed = 1;
  RotateAbout rotate_about = RotateAbout::target;
  bool invert_x = false;
  bool invert_y = false;

  double pan_speed = 1;
  PanMode pan_mode = PanMode::grab;

  double zoom_speed = 1;
  ZoomMode zoom_mode = ZoomMode::proportional;
  bool zoom_to_cursor = false;
  bool zoom_through = false;

  double look_speed = 1;
  double fly_speed = 1;  ///< In scene radii a second.
  FlyMode fly_mode = FlyMode::fly;

  double min_distance = 0.001;  ///< In scene radii.
  double max_distance = 1e6;    ///< In scene radii.
  /// The least height to which input takes the eye: along the world's up, in world units.
  double floor = -std::numeric_limits<double>::infinity();
  /// The furthest that input may move the target from where the view was last set, in scene radii.
  double pan_limit = std::numeric_limits<double>::infinity();

  double smoothing = 0;  ///< Time constant, in seconds.
  SmoothingMode smoothing_mode = SmoothingMode::exponential;
  double inertia = 0;      ///< Time constant, in seconds.
  double auto_rotate = 0;  ///< In degrees a second. Positive turns as a drag to the right does.

  /// A float camera rounds what it stores to this many bits (8 to 24): a spec's `precision=bN`.
  int stored_bits = detail::float_bits;
};

namespace detail {

/// What a notch of a proportional zoom multiplies the distance by, at speed 1.
inline constexpr double notch_factor = 0.9;
/// What a notch of a linear zoom takes off it, in scene radii.
inline constexpr double linear_notch_radii = 0.25;

}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
