// One run of one probe: its progress, and the ways in which it can end.
#pragma once

#include <stdexcept>

#include "orbitlab/camera.hpp"
#include "orbitlab/measure/probe_result.hpp"

namespace orbitlab::detail {

/// How far a camera has been driven.
struct ProbeMoment {
  std::uint64_t steps = 0;
  std::uint64_t events = 0;  ///< Without frames.
  Event last_event{};        ///< Not a frame.
};

struct ProbeFinding {
  std::optional<double> value{};
  std::optional<ProbeMoment> failure{};  ///< Empty if the probe holds.
  std::string note{};
};

/// Ends a probe as not measured.
class CannotMeasure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The caller asked to stop. Unlike CannotMeasure, no probe ever catches this.
class ProbeCancelled : public std::exception {};

/// Thrown by a camera that is gone for good, such as a plug-in whose process crashed. Its text is a
/// whole sentence.
class CameraFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Ends a probe as failed: the camera gave no pose, threw, or did not come to rest.
class CameraBreakdown : public std::runtime_error {
 public:
  CameraBreakdown(const std::string& cause, const ProbeMoment& when)
      : std::runtime_error(cause), moment(when) {}

  ProbeMoment moment;
};

class ProbeRun {
 public:
  ProbeRun(const CameraFactory& factory, const ProbeOptions& options, double usual_steps)
      : factory_(&factory), options_(&options), usual_steps_(usual_steps) {}

  [[nodiscard]] const CameraFactory& factory() const { return *factory_; }

  /// The caller's, with an `up` along the line of sight replaced: that is for `degenerate` to try.
  [[nodiscard]] Setup setup() const {
    Setup usable = options_->setup;
    Pose& pose = usable.view.pose;
    if (are_parallel(pose.up, pose.eye - pose.target)) pose.up = basis_of(pose).up;
    return usable;
  }

  /// Counts a step of any camera. Throws ProbeCancelled.
  void count_step() {
    constexpr std::uint64_t steps_per_poll = 64;
    if (steps_++ % steps_per_poll != 0 || !options_->progress) return;
    if (!options_->progress(std::min(static_cast<double>(steps_) / usual_steps_, 0.99))) {
      throw ProbeCancelled();
    }
  }

  template <class Step>
  void report(const Step& step) const {
    if (options_->on_step) options_->on_step(step);
  }

  /// Whether a camera of this run threw CameraFailure. A stuck one costs seconds each time that it
  /// is met, so no more are then made than the result needs.
  [[nodiscard]] bool has_lost_a_camera() const { return has_lost_a_camera_; }
  void lose_a_camera() { has_lost_a_camera_ = true; }

  /// For a probe that goes on after it has failed. Only the first call counts.
  void fail(ProbeFinding& finding, const ProbeMoment& moment) {
    if (!finding.failure) finding.failure = first_failure_ = moment;
  }

  [[nodiscard]] ProbeFinding finding_of(const CameraBreakdown& breakdown) const {
    if (!first_failure_) return {.failure = breakdown.moment, .note = breakdown.what()};
    return {.failure = first_failure_,
            .note = "it fails, and later, at event " + std::to_string(breakdown.moment.events) +
                    ", " + breakdown.what()};
  }

 private:
  const CameraFactory* factory_;
  const ProbeOptions* options_;
  double usual_steps_;
  std::uint64_t steps_ = 0;
  bool has_lost_a_camera_ = false;
  std::optional<ProbeMoment> first_failure_;
};

}  // namespace orbitlab::detail
