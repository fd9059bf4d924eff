// One pose from a log, with bounds on the error that printing it has added. That error is called
// noise throughout the diagnosis.
#pragma once

#include <cstddef>
#include <cstdint>

#include "log/orientation.hpp"

namespace orbitlab::app::diagnosis {

struct Sample {
  /// How the camera got to this pose.
  enum class Kind : std::uint8_t {
    motion,    ///< From the previous sample, through pointer input or the passing of time.
    start,     ///< It is the log's first pose, or the first after a jump such as an axis view.
    pose_row,  ///< The program set it, and logged a `pose` row.
  };

  Kind kind = Kind::motion;
  std::size_t line = 0;  ///< In the log's file, from 1.
  Pose pose{};
  glm::dquat orientation{1, 0, 0, 0};
  double direction_noise_rad = 0;  ///< Of the line of sight.
  double up_noise_rad = 0;         ///< Of the logged `up`.
  /// The sine of the angle between the logged `up` and the line of sight. The error of the roll is
  /// inversely proportional to it. It nears 0 when a camera with a fixed `up` nears a pole.
  double up_sine = 1;

  /// Whether the camera moved here by itself, and was not put here.
  [[nodiscard]] bool follows_previous() const { return kind == Kind::motion; }
  /// Whether `up` is far enough from the line of sight, about 3°, for the roll to be trusted.
  [[nodiscard]] bool shows_roll() const { return up_sine > 0.05; }
  /// The noise of the whole orientation, roll included.
  [[nodiscard]] double noise_rad() const;
  /// The rotation from this orientation to `other`, as `turn_between_rad` gives it. If the sample
  /// does not show its roll, as much roll as noise could explain is left out.
  [[nodiscard]] glm::dvec3 turn_to_rad(const glm::dquat& other) const;
};

}  // namespace orbitlab::app::diagnosis
