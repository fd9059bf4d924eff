// The options that `orbit`, `trackball` and `cartesian` share. Each is also a spec key.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/detail/option_table.hpp"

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

/// For `orbit` and `cartesian`, at speed 1.
enum class RotateUnit : std::uint8_t {
  pixel,     ///< 1/300 rad per pixel.
  height,    ///< A full turn per height of the viewport.
  viewport,  ///< A full turn per width of the viewport across, and per height up and down.
};

struct NavigationOptions {
  double rotate_speed = 1;
  double pan_speed = 1;
  double zoom_speed = 1;
  bool invert_x = false;
  bool invert_y = false;
  PanMode pan_mode = PanMode::grab;
  ZoomMode zoom_mode = ZoomMode::proportional;
  double min_distance = 0.001;  ///< In scene radii.
  double max_distance = 1e6;    ///< In scene radii.
  bool zoom_to_cursor = false;
  double smoothing = 0;  ///< Time constant, in seconds.
  double inertia = 0;    ///< Time constant, in seconds.
  /// A float camera rounds what it stores to this many bits (8 to 24): a spec's `precision=bN`.
  int stored_bits = detail::float_bits;
  /// The least height to which input takes the eye: along the world's up, in world units.
  double floor = -std::numeric_limits<double>::infinity();
  /// How far input takes the target from where the view was last set, in scene radii.
  double pan_limit = std::numeric_limits<double>::infinity();
  bool zoom_through = false;
  double auto_rotate = 0;  ///< In degrees a second. Positive turns as a drag to the right does.
  SmoothingMode smoothing_mode = SmoothingMode::exponential;
};

namespace detail {

/// What a notch of a proportional zoom multiplies the distance by, at speed 1.
inline constexpr double notch_factor = 0.9;

template <class Options>
ORBITLAB_DETAIL_COLD void describe_travel_limits(OptionTable<Options>& table) {
  constexpr double unlimited = std::numeric_limits<double>::infinity();
  table.begin_group("Limits");
  table.add(&Options::floor, {.key = "floor",
                              .label = "Floor",
                              .help = "The eye stays above this height, in world units.",
                              .min = -unlimited,
                              .max = 1e12,
                              .slider_min = -10,
                              .slider_max = 10});
  table.add(&Options::pan_limit,
            {.key = "pan_limit",
             .label = "Pan limit",
             .help = "The target stays this near to where the view was last set.",
             .unit = "radii",
             .max = unlimited,
             .slider_min = 0.1,
             .slider_max = 100,
             .logarithmic = true});
}

/// Comes after the speeds and a strategy's own keys.
template <class Options>
ORBITLAB_DETAIL_COLD void describe_navigation(OptionTable<Options>& table) {
  table.begin_group("Rotation");
  table.add(&Options::invert_x,
            {.key = "invert_x", .label = "Invert x", .help = "Sideways drags turn the other way."});
  table.add(&Options::invert_y,
            {.key = "invert_y", .label = "Invert y", .help = "Vertical drags turn the other way."});
  table.begin_group("Pan and zoom");
  table.add(&Options::pan_mode, {.key = "pan_mode",
                                 .label = "Pan mode",
                                 .help = "grab: the scene sticks to the pointer. fixed: the same "
                                         "step at any distance. ground: as a map.",
                                 .choices = {"grab", "fixed", "ground"},
                                 .enum_name = "PanMode"});
  table.add(
      &Options::zoom_mode,
      {.key = "zoom_mode",
       .label = "Zoom mode",
       .help = "A notch takes off a share of the distance, a fixed length, or narrows the lens.",
       .choices = {"proportional", "linear", "fov"},
       .enum_name = "ZoomMode"});
  describe_distance_limits(table);
  table.only_with("min_distance", "zoom_mode", {"proportional", "linear"});
  table.only_with("max_distance", "zoom_mode", {"proportional", "linear"});
  table.begin_group("Pan and zoom");
  table.add(&Options::zoom_to_cursor,
            {.key = "zoom_to_cursor",
             .label = "To cursor",
             .help = "Zooming keeps the point under the pointer on its pixel."});
  table.begin_group("Feel");
  table.add(&Options::smoothing,
            {.key = "smoothing",
             .label = "Smoothing",
             .help = "The picture eases toward the input with this time constant.",
             .unit = "s",
             .max = 10,
             .slider_max = 0.5});
  table.add(&Options::smoothing_mode,
            {.key = "smoothing_mode",
             .label = "Smooth by",
             .help = "exponential: it starts at once and slows. spring: it also starts gently.",
             .choices = {"exponential", "spring"},
             .enum_name = "SmoothingMode"});
  table.add(&Options::inertia,
            {.key = "inertia",
             .label = "Inertia",
             .help = "After a release the camera coasts with this time constant.",
             .unit = "s",
             .max = 10,
             .slider_max = 2});
  table.add(&Options::auto_rotate,
            {.key = "auto_rotate",
             .label = "Auto-rotate",
             .help = "Between drags, the camera goes round the world's up at this rate.",
             .unit = "°/s",
             .min = -3600,
             .max = 3600,
             .slider_min = -90,
             .slider_max = 90});
  table.begin_group("Pan and zoom");
  table.add(&Options::zoom_through,
            {.key = "zoom_through",
             .label = "Zoom through",
             .help = "Zooming in does not stop at the target, but pushes it ahead."});
  table.only_with("zoom_through", "zoom_mode", {"proportional", "linear"});
  describe_travel_limits(table);
}

}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
