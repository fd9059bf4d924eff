// What else a log shows, besides the cause of its roll.
#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "diagnosis/evidence.hpp"
#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app::diagnosis {
namespace {

using Findings = std::vector<std::string>;

void find_bad_rows(const Trace& trace, Findings& findings) {
  bool has_bad_pose = false;
  bool has_bad_event = false;
  for (std::size_t row = 0; row < trace.size() && !(has_bad_pose && has_bad_event); ++row) {
    const Action action = trace.action(row);
    const auto* event = std::get_if<Event>(&action);
    if (!has_bad_event && event != nullptr && is_degenerate(*event)) {
      has_bad_event = true;
      findings.push_back(fmt::format(
          "The input on line {} is the first that is not finite, or is far out of range. Such "
          "events were passed over.",
          trace.line(row)));
    }
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (has_bad_pose || !pose || is_valid(*pose)) continue;
    has_bad_pose = true;
    const bool is_sound = is_finite(pose->eye) && is_finite(pose->target) && is_finite(pose->up);
    findings.push_back(fmt::format(
        "The pose on line {} is the first that is {}. Such poses were passed over.",
        trace.line(row),
        is_sound ? "not valid: its eye is on its target, or its up is zero"
                 : "not finite: look for a zero vector that is normalised, or an acos beyond 1"));
  }
}

void find_in_poses(const Evidence& evidence, Findings& findings) {
  const Survey& survey = evidence.survey;
  const Horizon& horizon = evidence.horizon;
  if (std::abs(survey.distance_drift) > std::max(1e-4, 2 * survey.distance_noise)) {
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

void find_in_candidate(const Candidate& candidate, const Survey& survey, Findings& findings) {
  const auto is = [&](const char* key, const char* choice) {
    return candidate.has(key) && candidate.spec.get_text(key) == choice;
  };
  if (is("invert_x", "true")) {
    findings.emplace_back(
        "The x axis is inverted: the scene turns against a sideways drag. If that is not meant, "
        "check the sign of dx.");
  }
  if (is("invert_y", "true")) {
    findings.emplace_back(
        "The y axis is inverted: the scene turns against a vertical drag. If that is not meant, "
        "check which way y runs; in a log it runs down.");
  }
  if (is("shape", "ellipse")) {
    findings.emplace_back(
        "The ball is elliptical: it stretches with the viewport, so a drag across and a drag up "
        "turn by different angles. Divide both x and y by the smaller side.");
  }
  if (is("axis_space", "world")) {
    findings.emplace_back(
        "The ball's axis is found in view space and used in world space, so the controls reverse "
        "on the far side. Multiply the turn on the other side of the orientation.");
  }
  if (candidate.get("smoothing") > 0 ||
      (survey.coasts && (candidate.get("inertia") > 0 || is("static_moving", "false")))) {
    findings.emplace_back("The camera is damped: it goes on turning after the pointer has moved.");
  }
}

void find_in_recording(const Evidence& evidence, Findings& findings) {
  const Log& log = evidence.log;
  const glm::dvec2 reach_px = evidence.survey.most_px - evidence.survey.least_px;
  if (std::max(reach_px.x, reach_px.y) <= 2 && evidence.survey.turned_rad > 0.5) {
    findings.emplace_back(
        "The pointer spans at most 2 units. Log x and y in pixels, not normalised.");
  }
  if (!log.knows_viewport() && evidence.closest) {
    const Viewport& size = evidence.closest->setup.viewport;
    findings.push_back(fmt::format(
        "The log has no resize row, so the viewport was {} {}x{}. If it was another size, give "
        "--viewport: the fitted speed and ball size depend on it.",
        size == Viewport{} ? "taken to be" : "fitted as", size.width_px, size.height_px));
  }
  if (log.has_late_poses()) {
    findings.emplace_back(
        "Each pose is one row late: it was printed before its event took effect. The error allows "
        "for that, and a replay does not.");
  }
  if (evidence.closest && evidence.closest->skips_stale_poses) {
    findings.emplace_back(
        "The camera moves only on frame rows, so only the poses on those were compared.");
  }
  if (const auto line = log.cut_line()) {
    findings.push_back(fmt::format(
        "The world's up changes on line {}, and only the rows before it were judged.", *line));
  }
}

}  // namespace

std::vector<std::string> findings_of(const Evidence& evidence) {
  Findings findings;
  find_bad_rows(evidence.log.trace(), findings);
  find_in_poses(evidence, findings);
  if (evidence.has_likeness() && !evidence.survey.is_too_short()) {
    find_in_candidate(evidence.closest->match.candidate, evidence.survey, findings);
  }
  find_in_recording(evidence, findings);
  return findings;
}

}  // namespace orbitlab::app::diagnosis
