// What else a log shows, besides the cause of its roll.
#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "diagnosis/evidence.hpp"
#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// A target that was worked out is only as good as the drags that show it.
bool shows_distance_drift(const Evidence& evidence) {
  const Survey& survey = evidence.survey;
  const TraceForm& form = evidence.log.trace().form();
  if (!form.has_pointer || survey.is_first_person()) return false;
  if (form.pose == PoseForm::look_at) {
    return std::abs(survey.distance_drift) > std::max(1e-4, 2 * survey.distance_noise);
  }
  // The eye of a matrix is turned out of its translation, and so has the noise of that turn too.
  const Pose& start = survey.first.pose;
  const double size = std::max(glm::length(start.eye), distance_of(start));
  const double noise = evidence.log.digits().position.step_at(size) + size * survey.usual_noise_rad;
  return form.has_steady_target && !survey.has_pans && !survey.has_zooms &&
         std::abs(survey.distance_drift) > 1e-3 + 10 * noise / distance_of(start);
}

void find_in_poses(const Evidence& evidence, Findings& findings) {
  const Survey& survey = evidence.survey;
  const Horizon& horizon = evidence.horizon;
  if (shows_distance_drift(evidence)) {
    findings.push_back(fmt::format(
        "Distance drift: with no zoom, the distance to the target changes by {:+.2g}%. Store the "
        "distance, and restore it after each move.",
        100 * survey.distance_drift));
  }
  if (horizon.flip_line) {
    findings.push_back(fmt::format(
        "A flip at a pole: on line {} the picture turns over as the eye passes the world's up "
        "axis. Clamp the elevation, or turn up together with the eye.",
        *horizon.flip_line));
  }
  if (survey.jump_line && !evidence.log.has_late_poses()) {
    findings.push_back(fmt::format(
        "On line {} the camera jumps with no input. If the program set that pose, log a pose row.",
        *survey.jump_line));
  }
  const double open_deg = std::max(level_deg, to_deg(2 * survey.first.noise_rad()));
  if (std::abs(horizon.start_tilt_deg) > open_deg) {
    const std::optional<double> roll = roll_deg(basis_of(survey.first.pose), horizon.unit_up);
    findings.push_back(
        fmt::format("The log starts with a roll of {}, which is blamed on neither cause.",
                    angle_text(roll.value_or(horizon.start_tilt_deg))));
  }
  if (!horizon.tilts && is_upside_down(basis_of(survey.last.pose), horizon.unit_up)) {
    findings.emplace_back("The camera ends level, upside down: it has gone over a pole.");
  }
}

/// A mirrored world, or a pointer that is measured from the bottom, gives the same numbers.
void find_inversions(const Evidence& evidence, Findings& findings) {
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

void find_in_candidate(const Evidence& evidence, Findings& findings) {
  const glm::dvec2 size_px = evidence.closest->setup.viewport.size_px();
  find_inversions(evidence, findings);
  if (evidence.closest_is("shape", "ellipse")) {
    findings.emplace_back(
        "The ball is elliptical: it stretches with the viewport, so a drag across and a drag up "
        "turn by different angles. Divide both x and y by the smaller side.");
  }
  const bool divides_by_sides = evidence.closest_is("rotate_unit", "viewport");
  const double pitch_ratio = evidence.closest_number("pitch_ratio").value_or(1) *
                             (divides_by_sides ? size_px.x / size_px.y : 1);
  if (std::abs(pitch_ratio - 1) > 0.02) {
    findings.push_back(fmt::format(
        "A drag up turns {:.3g} times as far as the same drag across{}.", pitch_ratio,
        divides_by_sides ? ", since each is divided by its own side of the viewport" : ""));
  }
  if (evidence.ball_center() && !evidence.has_centred_ball() &&
      !evidence.log.trace().form().has_deltas) {
    findings.push_back(fmt::format(
        "The ball's centre is at {:.0f},{:.0f}, and the viewport's at {:.0f},{:.0f}. If that is "
        "not "
        "meant, the pointer was logged from the corner of the page, or in other units than the "
        "size.",
        evidence.ball_center()->x * size_px.x, evidence.ball_center()->y * size_px.y, size_px.x / 2,
        size_px.y / 2));
  }
  if (evidence.closest_is("axis_space", "world")) {
    findings.emplace_back(
        "The ball's axis is found in view space and used in world space, so the controls reverse "
        "on the far side. Multiply the turn on the other side of the orientation.");
  }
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
  Findings findings = logging_mistakes_of(evidence);
  if (!evidence.is_void()) find_in_poses(evidence, findings);
  if (evidence.fits() && !evidence.survey.is_too_short() && !evidence.is_doubtful()) {
    find_in_candidate(evidence, findings);
  } else if (evidence.survey.coasts && !evidence.log.has_late_poses() && !evidence.is_void()) {
    findings.emplace_back(
        "The camera turns while the pointer rests: it is damped, coasts, or turns by itself.");
  }
  std::ranges::move(reading_notes_of(evidence), std::back_inserter(findings));
  return findings;
}

}  // namespace orbitlab::app::diagnosis
