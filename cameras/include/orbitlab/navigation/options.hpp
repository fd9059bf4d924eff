// The options that `orbit`, `trackball` and `cartesian` share. Each is also a spec key.
#pragma once

#include "orbitlab/detail/option_table.hpp"

namespace orbitlab {

enum class PanMode : std::uint8_t {
  grab,   ///< The target's plane follows the pointer.
  fixed,  ///< 0.005 scene radii per pixel.
};

enum class ZoomMode : std::uint8_t {
  proportional,  ///< A notch scales the distance by 0.9.
  linear,        ///< A notch takes 0.25 scene radii off the distance.
  fov,           ///< A notch scales tan(fov/2) by 0.9, within 1° to 150°. The eye stays.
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
};

namespace detail {

/// Comes after the speeds and a strategy's own keys.
template <class Options>
void describe_navigation(OptionTable<Options>& table) {
  table.begin_group("Rotation");
  table.add(&Options::invert_x,
            {.key = "invert_x", .label = "Invert x", .help = "Sideways drags turn the other way."});
  table.add(&Options::invert_y,
            {.key = "invert_y", .label = "Invert y", .help = "Vertical drags turn the other way."});
  table.begin_group("Pan and zoom");
  table.add(&Options::pan_mode,
            {.key = "pan_mode",
             .label = "Pan mode",
             .help = "grab: the scene sticks to the pointer. fixed: the same step at any distance.",
             .choices = {"grab", "fixed"},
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
  table.add(&Options::inertia,
            {.key = "inertia",
             .label = "Inertia",
             .help = "After a release the camera coasts with this time constant.",
             .unit = "s",
             .max = 10,
             .slider_max = 2});
}

}  // namespace detail
}  // namespace orbitlab
