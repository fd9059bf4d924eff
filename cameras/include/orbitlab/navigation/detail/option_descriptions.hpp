// The keys, ranges and help of the options that several strategies share. The order here is the
// order of the keys in a spec's text.
#pragma once

#include "orbitlab/detail/option_table.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

constexpr OptionText speed_text(const char* key, const char* label, const char* help) {
  return {.key = key,
          .label = label,
          .help = help,
          .unit = "×",
          .max = 100,
          .slider_min = 0.1,
          .slider_max = 10,
          .logarithmic = true};
}

/// Adds the three speeds that every strategy has, and then opens the group "Rotation".
template <class Options>
constexpr void describe_speeds(OptionTable<Options>& table) {
  table.begin_group("Speeds");
  table.add(&Options::rotate_speed, speed_text("rotate_speed", "Rotate", "How far a drag turns."));
  table.add(&Options::pan_speed, speed_text("pan_speed", "Pan", "How far a drag slides the view."));
  table.add(&Options::zoom_speed,
            speed_text("zoom_speed", "Zoom", "How far a wheel notch or a drag zooms."));
  table.begin_group("Rotation");
}

template <class Options>
constexpr void describe_distance_limits(OptionTable<Options>& table) {
  constexpr double unlimited = std::numeric_limits<double>::infinity();
  table.begin_group("Limits");
  table.add(&Options::min_distance, {.key = "min_distance",
                                     .label = "Nearest",
                                     .help = "Zooming in stops at this distance from the target.",
                                     .unit = "radii",
                                     .max = 1e12,
                                     .slider_min = 0.001,
                                     .slider_max = 10,
                                     .logarithmic = true,
                                     .upper_limit_key = "max_distance"});
  table.add(&Options::max_distance, {.key = "max_distance",
                                     .label = "Farthest",
                                     .help = "Zooming out stops at this distance from the target.",
                                     .unit = "radii",
                                     .min = 1e-9,
                                     .max = unlimited,
                                     .slider_min = 1,
                                     .slider_max = 1e6,
                                     .logarithmic = true});
}

/// For `orbit` and `cartesian`.
template <class Options>
constexpr void describe_turn_rates(OptionTable<Options>& table) {
  table.add(&Options::rotate_unit,
            {.key = "rotate_unit",
             .label = "Turn per",
             .help = "pixel: the same turn in any window. height: a full turn per window height. "
                     "viewport: per width across, and per height up.",
             .choices = {"pixel", "height", "viewport"},
             .enum_name = "RotateUnit"});
  table.add(&Options::pitch_ratio, speed_text("pitch_ratio", "Pitch ratio",
                                              "A further scale factor for vertical drags alone."));
  table.only_with("rotate_unit", "rotate_about", {"target"});
  table.only_with("pitch_ratio", "rotate_about", {"target"});
}

template <class Options>
constexpr void describe_position_limits(OptionTable<Options>& table) {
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

template <class Options>
constexpr void describe_flying(OptionTable<Options>& table) {
  table.begin_group("Flying");
  table.add(&Options::rotate_about,
            {.key = "rotate_about",
             .label = "Turn about",
             .help = "With eye, a rotate drag looks round, and W, A, S and D always travel.",
             .choices = {"target", "eye"},
             .enum_name = "RotateAbout"});
  table.add(&Options::look_speed, speed_text("look_speed", "Look", "How far a look turns."));
  OptionText fly_speed = speed_text("fly_speed", "Fly speed", "How fast a held key travels.");
  fly_speed.unit = "radii/s";
  fly_speed.slider_min = 0.01;
  table.add(&Options::fly_speed, fly_speed);
  table.add(&Options::fly_mode, {.key = "fly_mode",
                                 .label = "Fly mode",
                                 .help = "With walk, forward is along the ground.",
                                 .choices = {"fly", "walk"},
                                 .enum_name = "FlyMode"});
}

/// Adds the NavigationOptions other than the speeds. Call it after adding a strategy's own keys.
template <class Options>
constexpr void describe_navigation(OptionTable<Options>& table) {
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
  describe_position_limits(table);
  describe_flying(table);
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
