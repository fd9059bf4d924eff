// The findings about the camera. Its bugs are in cause_findings.cpp, and the findings about the
// logging in logging_findings.cpp.
#include "diagnosis/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "compare/metric_text.hpp"
#include "diagnosis/cause_findings.hpp"
#include "diagnosis/logging_findings.hpp"
#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Whether the distance to the target drifts by more than noise could explain.
bool shows_distance_drift(const Evidence& evidence) {
  constexpr double min_drift = 1e-4;
  constexpr double min_drift_of_inferred_target = 1e-3;
  const LogStats& stats = evidence.stats;
  const TraceForm& form = evidence.log.trace().form();
  if (!form.has_pointer || stats.is_first_person()) return false;
  if (form.pose == PoseForm::look_at) {
    return std::abs(stats.distance_drift) > std::max(min_drift, 2 * stats.distance_noise);
  }
  // In other forms the target was inferred from the drags, and is trusted only if it never moved.
  // The eye of a matrix is its translation, rotated, and so has the noise of the rotation too.
  const Pose& start = stats.first.pose;
  const double size = std::max(glm::length(start.eye), distance_of(start));
  const double noise =
      evidence.log.precision().position.last_digit_at(size) + size * stats.mean_noise_rad;
  return form.has_steady_target && !stats.has_pans && !stats.has_zooms &&
         std::abs(stats.distance_drift) >
             min_drift_of_inferred_target + 10 * noise / distance_of(start);
}

/// What the poses show without any fit.
void report_pose_faults(const Evidence& evidence, Findings& findings) {
  const LogStats& stats = evidence.stats;
  const Horizon& horizon = evidence.horizon;
  // Storing the distance would only hide an axis that is not normalised.
  if (shows_distance_drift(evidence) && !evidence.moves.shows(Cause::axis_not_unit)) {
    findings.push_back(fmt::format(
        "Distance drift: with no zoom, the distance to the target changes by {:+.2g}%. Store the "
        "distance, and restore it after each move.",
        100 * stats.distance_drift));
  }
  if (horizon.flip_line) {
    findings.push_back(fmt::format(
        "A flip at a pole: on {} the picture turns over as the eye passes the world's up "
        "axis. Clamp the elevation, or turn up together with the eye.",
        evidence.row_text(*horizon.flip_line)));
  }
  if (stats.jump_line && !evidence.log.has_late_poses()) {
    findings.push_back(fmt::format(
        "On {} the camera jumps with no input. If the program set that pose, log a pose row.",
        evidence.row_text(*stats.jump_line)));
  }
  if (horizon.starts_tilted(stats.first)) {
    const std::optional<double> roll = roll_deg(basis_of(stats.first.pose), horizon.unit_up);
    findings.push_back(
        fmt::format("The log starts with a roll of {}, which is blamed on neither cause.",
                    angle_text(roll.value_or(horizon.start_tilt_deg))));
  }
  if (!horizon.tilts() && is_upside_down(basis_of(stats.last.pose), horizon.unit_up)) {
    findings.emplace_back("The camera ends level, upside down: it has gone over a pole.");
  }
}

/// A left-handed world looks like an inverted x, and a pointer with y up like an inverted y. So
/// each finding names both causes.
void report_inversions(const Evidence& evidence, Findings& findings) {
  const TraceForm& form = evidence.log.trace().form();
  if (evidence.closest_is("invert_x", "true")) {
    findings.push_back(fmt::format(
        "As the log reads, the x axis is inverted. Either {}, or the camera does turn against a "
        "sideways drag. The numbers cannot tell which.",
        form.is_mirrored ? "its world is not left-handed after all"
                         : "its world is left-handed, as in Babylon.js, Unity and Direct3D, and "
                           "needs --left-handed"));
  }
  if (evidence.closest_is("invert_y", "true")) {
    findings.push_back(fmt::format(
        "As the log reads, the y axis is inverted. Either {}, or the camera does turn against a "
        "vertical drag. The numbers cannot tell which.",
        form.has_flipped_y ? "its pointer's y runs down after all"
                           : "its pointer's y runs up, as in VTK and matplotlib, and needs "
                             "--pointer-y-up"));
  }
}

void report_unequal_speeds(const Evidence& evidence, Findings& findings) {
  constexpr double min_difference = 0.02;
  const glm::dvec2 size_px = evidence.closest->setup.viewport.size_px();
  if (evidence.closest_is("shape", "ellipse")) {
    findings.emplace_back(
        "The ball is elliptical: it stretches with the viewport, so a drag across and a drag up "
        "turn by different angles. Divide both x and y by the smaller side.");
  }
  const bool divides_by_sides = evidence.closest_is("rotate_unit", "viewport");
  const double pitch_ratio = evidence.closest_number("pitch_ratio").value_or(1) *
                             (divides_by_sides ? size_px.x / size_px.y : 1);
  if (std::abs(pitch_ratio - 1) > min_difference) {
    findings.push_back(fmt::format(
        "A drag up turns {:.3g} times as far as the same drag across{}.", pitch_ratio,
        divides_by_sides ? ", since each is divided by its own side of the viewport" : ""));
  }
}

void report_ball_faults(const Evidence& evidence, Findings& findings) {
  const glm::dvec2 size_px = evidence.closest->setup.viewport.size_px();
  if (evidence.ball_center() && !evidence.has_centered_ball() &&
      !evidence.log.trace().form().has_deltas) {
    findings.push_back(fmt::format(
        "The ball's centre is at {:.0f},{:.0f}, and the viewport's at {:.0f},{:.0f}. If that is "
        "not meant, the pointer was logged from the corner of the page, or in other units than the "
        "size.",
        evidence.ball_center()->x * size_px.x, evidence.ball_center()->y * size_px.y, size_px.x / 2,
        size_px.y / 2));
  }
}

void report_motion_without_input(const Evidence& evidence, Findings& findings) {
  if (const double rate = evidence.closest_number("auto_rotate").value_or(0); rate != 0) {
    findings.push_back(
        fmt::format("Between drags the camera turns by itself, {:.3g}° a second.", std::abs(rate)));
  }
  if (evidence.closest_is_damped()) {
    findings.push_back(
        fmt::format("The camera is damped{}: it goes on turning after the pointer has moved.",
                    evidence.closest_is("smoothing_mode", "spring") ? " by a spring" : ""));
  }
}

}  // namespace

Findings findings_of(const Evidence& evidence) {
  Findings findings = cause_findings_of(evidence);
  std::ranges::move(logging_mistakes_of(evidence), std::back_inserter(findings));
  if (!evidence.is_unusable()) report_pose_faults(evidence, findings);
  if (evidence.fits() && !evidence.stats.is_too_short() && !evidence.is_fit_unreliable() &&
      !evidence.moves.would_mislead_fit()) {
    report_inversions(evidence, findings);
    report_unequal_speeds(evidence, findings);
    report_ball_faults(evidence, findings);
    report_motion_without_input(evidence, findings);
  } else if (evidence.stats.turns_without_input && !evidence.log.has_late_poses() &&
             !evidence.is_unusable()) {
    findings.emplace_back(
        "The camera turns while the pointer rests: it is damped, coasts, or turns by itself.");
  }
  std::ranges::move(reading_notes_of(evidence), std::back_inserter(findings));
  return findings;
}

}  // namespace orbitlab::app::diagnosis
