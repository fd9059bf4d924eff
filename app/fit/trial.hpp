// Plays candidates through a log, in double, and measures how far they are from it.
#pragma once

#include "fit/excerpt.hpp"
#include "fit/trial_cameras.hpp"

namespace orbitlab::app::diagnosis {

using Residuals = std::vector<double>;
using TravelMeasure = glm::dvec3 (*)(const Pose& from, const Pose& to);

double rms_of(const Residuals& residuals);

/// How a candidate does from one mark to the next. Shares are of root mean squares.
struct Agreement {
  double turn_ratio = 0;   ///< How far the log turns, over how far the candidate does.
  double missed_turn = 1;  ///< The share of the log's turning that the candidate misses.
  double missed_tilt = 1;  ///< The same for the changes of tilt.
};

/// The cameras and the excerpt must outlive it.
class Trial {
 public:
  Trial(TrialCameras& cameras, const Excerpt& excerpt) : cameras_(&cameras), excerpt_(&excerpt) {}

  [[nodiscard]] const Excerpt& excerpt() const { return *excerpt_; }

  /// The error of each turn from mark to mark, in radians. Wild ones are played down.
  [[nodiscard]] Residuals step_errors(const Candidate& candidate) const;
  /// The same, but none counts for more than `most_rad`.
  [[nodiscard]] Residuals capped_step_errors(const Candidate& candidate, double most_rad) const;
  /// The median of their sizes.
  [[nodiscard]] double median_step_error_rad(const Candidate& candidate) const;
  /// The gap at each mark when the candidate plays on its own from the start, in radians.
  [[nodiscard]] Residuals replay_errors(const Candidate& candidate) const;
  /// The error from mark to mark in what `measure` makes of the poses at the two ends.
  [[nodiscard]] Residuals travel_errors(const Candidate& candidate, TravelMeasure measure) const;
  [[nodiscard]] Agreement agreement(const Candidate& candidate) const;
  /// Whether this input changes the candidate's own tilt.
  [[nodiscard]] bool rolls(const Candidate& candidate) const;

  /// Where the candidate has to start. If input comes before the first pose, that is worked
  /// backward.
  [[nodiscard]] Setup setup_of(const Candidate& candidate) const;
  /// For each candidate, the largest gap over the whole log.
  [[nodiscard]] std::vector<double> largest_gaps_deg(std::span<const Candidate> candidates,
                                                     const Log& log) const;

 private:
  struct Leg {
    Pose from{};
    Pose to{};
  };

  /// The candidate's poses at the two ends of the way to each mark.
  [[nodiscard]] std::vector<Leg> play(const Candidate& candidate, bool resets) const;
  /// The orientation at each mark that the candidate's last turn leads to from the mark before.
  [[nodiscard]] std::vector<glm::dquat> predict_steps(const Candidate& candidate) const;
  /// The gap from that to the log at each mark. A damped turntable has two: pitch, and yaw.
  [[nodiscard]] std::vector<glm::dvec3> step_gaps_rad(const Candidate& candidate) const;

  TrialCameras* cameras_;
  const Excerpt* excerpt_;
};

}  // namespace orbitlab::app::diagnosis
