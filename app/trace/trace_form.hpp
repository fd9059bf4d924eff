// The ways in which programs write a log. A Trace holds it in one way: look-at poses in a
// right-handed world, pixels from the top left, and seconds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "orbitlab/view.hpp"

namespace orbitlab::app {

/// What a file's numbers cannot say.
struct LogConventions {
  bool is_left_handed = false;
  bool pointer_y_is_up = false;
  std::optional<Viewport> viewport{};  ///< Until the first `resize` row.
};

/// Between a left-handed world and ours, either way. Taking z from 0 gives no -0.
inline glm::dvec3 mirrored(const glm::dvec3& v) { return {v.x, v.y, 0 - v.z}; }
inline Pose mirrored(const Pose& pose) {
  return {.eye = mirrored(pose.eye), .target = mirrored(pose.target), .up = mirrored(pose.up)};
}

enum class PoseForm : std::uint8_t {
  none,
  look_at,
  direction,
  quaternion,
  view_matrix,
  model_turn
};

/// Where the lines of sight of a drag meet, in a log that has an eye and no target.
enum class Meeting : std::uint8_t { unknown, ahead, at_eye, behind, nowhere };

/// How the file was written.
struct TraceForm {
  PoseForm pose = PoseForm::none;
  Meeting meeting = Meeting::unknown;
  bool has_steady_target = true;  ///< False if one that was worked out had to be set anew.
  bool is_mirrored = false;       ///< Its world is left-handed, and z was negated.
  bool has_events = true;
  bool has_pointer = true;
  bool has_deltas = false;  ///< Each drag was taken to begin in the middle of the viewport.
  bool has_flipped_y = false;
  bool has_doubtful_pointer = false;  ///< It is not in pixels, and could not be converted.
  /// A pose that is worked out looks exact, so the first numbers that changed are kept as they were
  /// printed: those of the orientation, and those of the eye or the translation.
  std::vector<double> turn_numbers{};
  std::vector<double> place_numbers{};
  std::vector<std::string> notes{};      ///< Sentences on what was converted, or is in doubt.
  std::optional<std::string> skipped{};  ///< A warning that counts the lines that were left out.
};

}  // namespace orbitlab::app
