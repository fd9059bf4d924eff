// A trace as the diagnosis sees it: events, and between them sightings of the camera.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "compare/setup_flags.hpp"
#include "core/progress_meter.hpp"
#include "log/digits.hpp"

namespace orbitlab::app::diagnosis {

inline bool is_move_or_frame(const Event& event) {
  return event.kind == EventKind::move || event.kind == EventKind::frame;
}

/// From camera to world. The pose must be valid.
glm::dquat orientation_of(const Pose& pose);
/// The axis times the angle that takes `from` to `to`, in the camera's own frame.
glm::dvec3 turn_between_rad(const glm::dquat& from, const glm::dquat& to);

/// A pose that the log shows, and how precisely it shows it.
struct Sighting {
  enum class Kind : std::uint8_t {
    seen,    ///< Pointer input, or time, brought the camera here.
    first,   ///< The start, or the first pose after a jump such as an axis view.
    placed,  ///< A `pose` row.
  };

  Kind kind = Kind::seen;
  std::size_t line = 0;
  Pose pose{};
  glm::dquat orientation{1, 0, 0, 0};
  /// The most that the printed digits can have turned the line of sight, and `up`.
  double sight_noise_rad = 0;
  double up_noise_rad = 0;
  /// The sine between `up` and the line of sight. Near 0 the roll cannot be read.
  double across = 1;

  [[nodiscard]] double noise_rad() const {
    return (sight_noise_rad + up_noise_rad) / std::max(across, 1e-12);
  }
  [[nodiscard]] bool is_clear() const { return across > 0.05; }
  /// The turn to another orientation, without any roll that this one is too unclear to show.
  [[nodiscard]] glm::dvec3 gap_rad(const glm::dquat& other) const;
};

struct LogVisitor {
  std::function<void(const Event&)> on_event{};
  std::function<void(const Sighting&)> on_sighting{};
  std::function<bool()> has_enough{};  ///< Optional: ends the walk early.
};

/// The trace and the meter must outlive it.
class Log {
 public:
  /// Throws Error if the trace has no valid pose, or the flags make the start invalid.
  Log(const Trace& trace, const SetupFlags& flags, ProgressMeter& progress);

  /// Invalid poses are left out, and implied frames are put in.
  void walk(const LogVisitor& visitor) const;

  /// The same log, read as if each pose was printed before its row's event took effect.
  [[nodiscard]] Log with_late_poses() const;
  /// The same log with a mistake put right, and the digits as they were printed.
  [[nodiscard]] Log with_trace(const Trace& mended, const SetupFlags& flags) const;
  /// The same log without the rows from `row` on.
  [[nodiscard]] Log ending_at(std::size_t row) const;
  /// The same log with no pose left out for being stale.
  [[nodiscard]] Log with_stale_poses() const;

  [[nodiscard]] const Trace& trace() const { return *trace_; }
  [[nodiscard]] const LogDigits& digits() const { return digits_; }
  [[nodiscard]] ProgressMeter& progress() const { return *progress_; }
  /// Its pose is the first one in the log, which may come after some input.
  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] bool knows_viewport() const { return knows_viewport_; }
  [[nodiscard]] bool knows_world_up() const { return knows_world_up_; }
  /// The start's `up` is perpendicular to the line of sight, as one that was worked out from a
  /// quaternion or a matrix is. The camera may have stored a slanted one, and turn by that.
  [[nodiscard]] bool may_hide_stored_up() const;
  [[nodiscard]] bool has_late_poses() const { return has_late_poses_; }
  /// Poses change on `frame` rows alone, so those on other rows are stale and are left out.
  [[nodiscard]] bool moves_on_frames() const { return moves_on_frames_; }
  /// The line on which the world's up changes, or `ending_at` cut it. Only the rows before it
  /// count.
  [[nodiscard]] std::optional<std::size_t> cut_line() const;

 private:
  void read_start(const SetupFlags& flags);
  void read_timing();
  [[nodiscard]] Sighting sighting_of(const Pose& pose, std::size_t row, Sighting::Kind kind) const;

  const Trace* trace_;
  ProgressMeter* progress_;
  LogDigits digits_;
  Setup setup_;
  std::size_t first_input_row_ = 0;
  std::size_t end_row_ = 0;
  bool knows_start_ = false;
  bool knows_viewport_ = false;
  bool knows_world_up_ = false;
  bool moves_on_frames_ = false;
  bool has_late_poses_ = false;
};

}  // namespace orbitlab::app::diagnosis
