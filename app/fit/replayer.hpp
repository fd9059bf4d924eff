// Replays an excerpt's input through a candidate camera. residuals.hpp compares the result with the
// logged poses.
#pragma once

#include <span>
#include <vector>

#include "fit/excerpt.hpp"
#include "fit/replay_cameras.hpp"

namespace orbitlab::app::diagnosis {

/// The candidate's poses at the start and the end of the step that leads to a checkpoint.
struct ReplayedStep {
  Pose from{};
  Pose to{};
};

/// The cameras, the log and its statistics must outlive it.
class Replayer {
 public:
  /// Its excerpt has about the first `rotate_moves` moves of the log.
  Replayer(ReplayCameras& cameras, const Log& log, const LogStats& stats, std::size_t rotate_moves)
      : cameras_(&cameras),
        log_(&log),
        stats_(&stats),
        excerpt_(make_excerpt(log, stats, rotate_moves)) {}

  [[nodiscard]] const Log& log() const { return *log_; }
  [[nodiscard]] const LogStats& stats() const { return *stats_; }
  [[nodiscard]] const Excerpt& excerpt() const { return excerpt_; }
  [[nodiscard]] double noise_rad() const { return excerpt_.noise_rad; }

  /// The candidate's viewport and world, and its start pose. If input comes before the log's first
  /// pose, it solves for the start from which that input leads there.
  [[nodiscard]] Setup start_setup(const Candidate& candidate) const;

  /// One step for each checkpoint. The camera runs freely, and only `pose` rows set its pose. With
  /// `sets_logged_poses`, so does each checkpoint that shows its roll.
  [[nodiscard]] std::vector<ReplayedStep> replay(const Candidate& candidate,
                                                 bool sets_logged_poses = false) const;

  /// Replays all of `log`, and not only the excerpt. Returns for each candidate the largest angle
  /// between its orientation and the logged one.
  [[nodiscard]] std::vector<double> max_errors_deg(std::span<const Candidate> candidates,
                                                   const Log& log) const;

 private:
  [[nodiscard]] Pose solve_start_pose(const Candidate& candidate, Setup setup) const;

  ReplayCameras* cameras_;
  const Log* log_;
  const LogStats* stats_;
  Excerpt excerpt_;
};

}  // namespace orbitlab::app::diagnosis
