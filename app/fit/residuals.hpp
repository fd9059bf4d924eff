// The ways of measuring how far a candidate is from an excerpt. Each function replays it once.
//
// Step residuals compare each step's turn on its own, so errors do not accumulate and a rough guess
// can be improved. Replay residuals let errors accumulate, which pins down the last digits of a
// candidate that is already right.
#pragma once

#include <vector>

#include "fit/replayer.hpp"

namespace orbitlab::app::diagnosis {

using Residuals = std::vector<double>;

/// The root mean square: 0 if there are none, and infinite if any is not finite.
double rms_of(const Residuals& residuals);

/// The x, y and z of the error in each step's turn, in radians, with outliers weighted down.
Residuals step_residuals(const Candidate& candidate, const Replayer& replayer);
/// The same, but no step's error counts for more than `cap_rad`.
Residuals capped_step_residuals(const Candidate& candidate, const Replayer& replayer,
                                double cap_rad);
/// The median of the steps' errors, unweighted.
double median_step_error_rad(const Candidate& candidate, const Replayer& replayer);

/// The x, y and z of the orientation's error at each checkpoint of a free replay, in radians.
Residuals replay_residuals(const Candidate& candidate, const Replayer& replayer);

/// Measures the pan or the zoom between two poses.
using PanZoomMeasure = glm::dvec3 (*)(const Pose& from, const Pose& to);
/// For each step, the candidate's `measure` minus the log's.
Residuals pan_zoom_residuals(const Candidate& candidate, const Replayer& replayer,
                             PanZoomMeasure measure);

/// A summary of how well a candidate predicts the steps.
struct Agreement {
  double speed_ratio = 0;  ///< The log's total turn over the candidate's.
  /// The RMS error of the turns over the RMS of the logged turns: 0 is perfect, and 1 is no better
  /// than a camera that stands still.
  double turn_error_share = 1;
  double tilt_error_share = 1;  ///< The same for the changes of tilt.
};

Agreement measure_agreement(const Candidate& candidate, const Replayer& replayer);

/// Whether the excerpt's input changes the candidate's own tilt, whatever the log's camera did.
bool candidate_rolls(const Candidate& candidate, const Replayer& replayer);

}  // namespace orbitlab::app::diagnosis
