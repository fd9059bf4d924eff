// A log is a trace that also holds the poses of the user's camera. `Log` reads one as a stream of
// input events and pose samples. The rest of this folder measures that stream, and fit/ replays it
// through other cameras.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "compare/setup_flags.hpp"
#include "core/progress_meter.hpp"
#include "log/precision.hpp"
#include "log/sample.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app::diagnosis {

inline bool is_move_or_frame(const Event& event) {
  return event.kind == EventKind::move || event.kind == EventKind::frame;
}

struct LogVisitor {
  std::function<void(const Event&)> on_event{};
  std::function<void(const Sample&)> on_sample{};
  std::function<bool()> is_done{};  ///< Optional. It is asked before each row, and true stops.
};

/// A view of a trace, cheap to copy. The trace and the progress meter must outlive it.
class Log {
 public:
  /// Throws Error if the trace has no valid pose, or the flags make the start invalid.
  Log(const Trace& trace, const SetupFlags& flags, ProgressMeter& progress);

  /// Gives the visitor the events and samples in order. It skips invalid poses and, if the trace
  /// has no `frame` rows, adds a frame after each move and wheel event. Throws Error if cancelled.
  void visit(const LogVisitor& visitor) const;

  /// A copy that reads each row's pose as logged before that row's event took effect.
  [[nodiscard]] Log with_late_poses() const;
  /// A copy that reads `corrected`, which has the same rows. It keeps this log's precision, since
  /// the corrected poses were computed and look exact.
  [[nodiscard]] Log with_trace(const Trace& corrected, const SetupFlags& flags) const;
  [[nodiscard]] Log with_world_up(const glm::dvec3& unit_up) const;
  /// A copy without the rows from `row` on.
  [[nodiscard]] Log cut_at(std::size_t row) const;
  /// A copy that gives a sample for every row with a pose, even if `moves_only_on_frames`.
  [[nodiscard]] Log with_all_poses() const;

  [[nodiscard]] const Trace& trace() const { return *trace_; }
  [[nodiscard]] const LogPrecision& precision() const { return precision_; }
  [[nodiscard]] ProgressMeter& progress() const { return *progress_; }
  /// The viewport, the world and the start view. Unless a flag gives the pose, it is the first one
  /// in the log, which may come after some input.
  [[nodiscard]] const Setup& setup() const { return setup_; }
  /// Whether the log or a flag gives the viewport. If not, `setup` has the default.
  [[nodiscard]] bool knows_viewport() const { return knows_viewport_; }
  /// The same for the world's up.
  [[nodiscard]] bool knows_world_up() const { return knows_world_up_; }
  /// Whether the start's `up` is perpendicular to the line of sight. It always is if it was derived
  /// from a quaternion or a matrix, so the camera itself may have stored another `up`.
  [[nodiscard]] bool starts_with_perpendicular_up() const;
  [[nodiscard]] bool has_late_poses() const { return has_late_poses_; }
  /// Whether the pose changes on `frame` rows and never on `move` rows. The poses on all but
  /// `frame` rows are then out of date, and `visit` skips them.
  [[nodiscard]] bool moves_only_on_frames() const { return moves_only_on_frames_; }
  /// The line of the first row that is left out, because of `cut_at` or because the world's up
  /// changes there. Empty if the whole trace is read.
  [[nodiscard]] std::optional<std::size_t> cut_line() const;

 private:
  /// Reads the rows before the first input into `setup_`, and sets `first_input_row_`. Returns the
  /// start pose, if those rows have one.
  std::optional<Pose> read_rows_before_input();
  /// Throws Error if there is none.
  [[nodiscard]] Pose first_valid_pose_after_input() const;
  void cut_at_world_up_change();
  [[nodiscard]] bool pose_changes_only_on_frames() const;
  [[nodiscard]] Sample make_sample(const Pose& pose, std::size_t row, Sample::Kind kind) const;

  const Trace* trace_;
  ProgressMeter* progress_;
  LogPrecision precision_;
  Setup setup_;
  std::size_t first_input_row_ = 0;
  std::size_t end_row_ = 0;
  bool knows_start_ = false;  ///< The pose in `setup_` is from before any input.
  bool knows_viewport_ = false;
  bool knows_world_up_ = false;
  bool moves_only_on_frames_ = false;
  bool has_late_poses_ = false;
};

}  // namespace orbitlab::app::diagnosis
