// Statistics of a log's input and poses, gathered in one pass. They need neither a fitted camera
// nor the world's up; what depends on that is in horizon.hpp.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>

#include "log/log.hpp"

namespace orbitlab::app::diagnosis {

struct LogStats {
  // The input.
  bool has_pointer = true;  ///< False for a log of poses alone.
  bool has_resize = false;
  bool has_pans = false;
  bool has_zooms = false;
  std::optional<glm::dvec2> press_outside_viewport_px{};  ///< The first such press.

  // The rotate drags.
  std::size_t rotate_moves = 0;
  glm::dvec2 path_length_px{0};  ///< The sums of |dx| and of |dy|.
  glm::dvec2 min_px{HUGE_VAL};   ///< With `max_px`, the bounding box of the pointer.
  glm::dvec2 max_px{-HUGE_VAL};
  /// With the drags joined end to end, the path's width over its length: 0 for a straight line,
  /// and 1 for a circle.
  double path_roundness = 0;

  // The poses.
  std::size_t samples = 0;
  Sample first{};
  Sample last{};
  std::size_t pose_changes = 0;  ///< The samples whose pose the camera changed.
  double mean_noise_rad = 0;     ///< Over the samples that show their roll.
  bool has_fixed_up = true;      ///< The logged `up` never changes.
  /// The samples in which `up` changed and lies along the line of sight, and the first one's line.
  std::size_t up_along_sight_changes = 0;
  std::size_t up_along_sight_line = 0;

  // The rotation.
  std::size_t turns = 0;      ///< Between samples. Tiny ones are summed until they beat noise.
  double total_turn_rad = 0;  ///< The sum of the angles between samples.
  double total_roll_rad = 0;  ///< The same, for their parts about the line of sight.
  double max_turn_from_start_rad = 0;
  double total_sweep_rad = 0;        ///< The length of the path of the unit view direction.
  double sweep_about_eye_rad = 0;    ///< The part of that during which the eye stood still.
  bool turns_without_input = false;  ///< As a camera with damping, inertia or auto-rotation does.
  bool has_first_move_without_turn = false;  ///< In some rotate drag.
  std::optional<std::size_t> jump_line{};    ///< Of the first sudden turn with no input.
  /// The axis that is most nearly perpendicular to the camera's right axis in all samples. For a
  /// camera that stays level it is the world's up, or the opposite of that.
  glm::dvec3 level_axis{0};
  /// The sine of the largest tilt that the inverse orientations have, with y or z as the world's
  /// up, whichever gives less.
  double inverse_tilt_sine = 0;

  // The distance from the eye to the target.
  double distance_drift = 0;  ///< Its relative change outside zooms and pans: 0.01 is 1% further.
  double distance_noise = 0;  ///< How much of that drift noise could explain.

  [[nodiscard]] glm::dvec2 drag_center_px() const { return (min_px + max_px) / 2.0; }
  /// Whether there is too little rotation to tell how the camera behaves.
  [[nodiscard]] bool is_too_short() const;
  /// Whether the drags are so straight that even a camera that rolls would stay level.
  [[nodiscard]] bool is_too_straight() const;
  [[nodiscard]] bool has_enough_rotation() const { return !is_too_short() && !is_too_straight(); }
  /// Whether the pose stays the same although the pointer drags.
  [[nodiscard]] bool never_moves() const;
  /// Whether `up` follows the line of sight in most samples, so that the log holds no roll.
  [[nodiscard]] bool has_up_along_sight() const {
    return 2 * up_along_sight_changes > pose_changes;
  }
  /// Whether the camera mostly turns about its eye.
  [[nodiscard]] bool is_first_person() const { return 2 * sweep_about_eye_rad > total_sweep_rad; }
};

LogStats measure_stats(const Log& log);

}  // namespace orbitlab::app::diagnosis
