#include "diagnosis/logging_findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Names the first invalid event and the first invalid pose.
void report_invalid_rows(const Evidence& evidence, Findings& findings) {
  const Trace& trace = evidence.log.trace();
  bool has_bad_pose = false;
  bool has_bad_event = false;
  for (std::size_t row = 0; row < trace.size() && !(has_bad_pose && has_bad_event); ++row) {
    const std::optional<Event> event = trace.event(row);
    if (!has_bad_event && event && is_degenerate(*event)) {
      has_bad_event = true;
      findings.push_back(fmt::format(
          "The input on {} is the first that is not finite, or is far out of range. Such "
          "events were passed over.",
          evidence.row_text(trace.line(row))));
    }
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (has_bad_pose || !pose || is_valid(*pose)) continue;
    has_bad_pose = true;
    const bool is_pose_finite =
        is_finite(pose->eye) && is_finite(pose->target) && is_finite(pose->up);
    findings.push_back(fmt::format(
        "The pose on {} is the first that is {}. Such poses were passed over.",
        evidence.row_text(trace.line(row)),
        is_pose_finite
            ? "not valid: its eye is on its target, or its up is zero"
            : "not finite: look for a zero vector that is normalised, or an acos beyond 1"));
  }
}

void report_correction(const Evidence& evidence, Findings& findings) {
  const Viewport& size = evidence.log.setup().viewport;
  switch (evidence.correction) {
    case Correction::none: break;
    case Correction::deltas:
      findings.emplace_back(
          "x and y hold deltas, not positions: the camera turns by the numbers themselves. They "
          "were added up. Name the columns dx and dy, or log the pointer's position.");
      break;
    case Correction::pixel_ratio:
      findings.push_back(fmt::format(
          "The resize row is in framebuffer pixels, {:g} to each of the pointer's, so the viewport "
          "was read as {:g}x{:g}. Log the size in the pointer's units: clientWidth in a browser, "
          "or the window's size in GLFW.",
          *evidence.pixel_ratio, size.width_px, size.height_px));
      break;
    case Correction::inversion:
      findings.emplace_back(
          "The logged turn is the model's, or the view's, and was not inverted to give the "
          "camera's: as it stands it seems to roll, and its inverse is level. The inverse was "
          "judged. Log that, or log the model's turn as model_qx, model_qy, model_qz and "
          "model_qw.");
      break;
  }
}

/// Reports the first mistake in the logged poses that applies, if any.
void report_pose_mistake(const Evidence& evidence, Findings& findings) {
  const TraceForm& form = evidence.log.trace().form();
  const LogStats& stats = evidence.stats;
  if (stats.never_moves()) {
    findings.emplace_back(
        "The pose never changes, although the pointer drags. If the model turns before a fixed "
        "camera, log its rotation as model_qx, model_qy, model_qz and model_qw, in place of the "
        "camera's columns. Otherwise the program logs a copy of the pose, or another camera.");
  } else if (stats.has_up_along_sight()) {
    findings.push_back(fmt::format(
        "From {} the logged up lies along the line of sight, so the log holds no roll. "
        "three.js ArcballControls leaves camera.up like that unless y is up. Log the camera's "
        "position and quaternion instead.",
        evidence.row_text(stats.up_along_sight_line)));
  } else if (form.meeting == Meeting::behind) {
    findings.push_back(fmt::format(
        "The lines of sight meet behind the eye, so the logged camera looks backward. {}",
        form.pose == PoseForm::direction ? "The direction has to point from the eye to the scene."
        : form.is_mirrored ? "It looks along its -z, as in a right-handed world: leave "
                             "--left-handed out."
                           : "It looks along its +z, as in a left-handed world: give "
                             "--left-handed."));
  } else if (stats.is_first_person()) {
    findings.push_back(fmt::format(
        "It is a first-person camera: it turns about its eye. Only its turning is compared, and "
        "not where it goes.{}",
        form.pose == PoseForm::view_matrix
            ? " If yours orbits too, the log has its world matrix: log the inverse of that."
            : ""));
  } else if (form.meeting == Meeting::nowhere) {
    findings.emplace_back(
        "The lines of sight of a drag do not meet, so no target was found, and only the turning is "
        "compared. If the camera orbits the middle of its view, check that the orientation is from "
        "camera to world, and that w is in qw.");
  }
}

void report_cut(const Evidence& evidence, Findings& findings) {
  const std::optional<std::size_t> line = evidence.log.cut_line();
  if (!line) return;
  switch (evidence.cut_reason) {
    case CutReason::world_up:
      findings.push_back(fmt::format(
          "The world's up changes on line {}, and only the rows before it were judged.", *line));
      break;
    case CutReason::stale_target:
      findings.push_back(fmt::format(
          "The logged target is stale: the pan on line {} moves the eye and leaves the target "
          "behind, as three.js ArcballControls does with controls.target. Only the rows before it "
          "were judged. Log the camera's position and quaternion instead.",
          *line));
      break;
    case CutReason::zoom_through:
      findings.push_back(fmt::format(
          "On line {} a zoom goes through the target, and the camera turns round. Only the rows "
          "before it were judged. Give the distance a lower limit, or zoom by a factor.",
          *line));
      break;
  }
}

void report_pointer_mistakes(const Evidence& evidence, Findings& findings) {
  const TraceForm& form = evidence.log.trace().form();
  const LogStats& stats = evidence.stats;
  if (!form.has_pointer) {
    findings.emplace_back(
        "The log has poses and no pointer, so no camera could be fitted. Add the columns event, x "
        "and y.");
  }
  if (form.has_pointer && !form.has_events && evidence.closest && !evidence.fits()) {
    findings.emplace_back(
        "With no event column, the log was read as one drag with a move to each row. If it holds "
        "several drags, or the pointer was polled once a frame, log each press, move and release.");
  }
  const glm::dvec2 extent_px = stats.max_px - stats.min_px;
  // Normalised coordinates run from -1 to 1, and no camera turns half a radian in two pixels.
  const bool seems_normalized = stats.rotate_moves > 0 && std::max(extent_px.x, extent_px.y) <= 2 &&
                                stats.total_turn_rad > 0.5;
  if (seems_normalized && !form.has_doubtful_pointer) {
    findings.emplace_back("The pointer spans at most 2 units. Log it in pixels, not normalised.");
  }
  if (form.has_deltas && evidence.horizon.tilts() && !evidence.fits()) {
    findings.emplace_back(
        "Deltas do not say where the pointer is, and a ball turns by that. Each drag was taken to "
        "begin in the middle; log x and y to have a ball fitted.");
  }
  if (stats.press_outside_viewport_px && !evidence.fits()) {
    findings.push_back(fmt::format(
        "A drag begins at {:g},{:g}, outside the viewport. Measure x and y from the corner of the "
        "viewport and not of the page, in the same units as its size.",
        stats.press_outside_viewport_px->x, stats.press_outside_viewport_px->y));
  }
  // Drags that are only a little off centre are too common to be worth a finding.
  constexpr double min_suggested_ratio = 1.5;
  if (evidence.pixel_ratio >= min_suggested_ratio &&
      evidence.correction != Correction::pixel_ratio && !evidence.has_centered_ball()) {
    findings.push_back(fmt::format(
        "The drags keep to the top left of the viewport. If its size was logged in framebuffer "
        "pixels, divide that by the pixel ratio, which would be {:g}: the fitted speed depends on "
        "it.",
        *evidence.pixel_ratio));
  }
}

/// Needs a closest camera.
std::string unknown_viewport_note(const Evidence& evidence) {
  const Viewport& size = evidence.closest->setup.viewport;
  const bool is_fitted = size != Viewport{};
  const std::string middle =
      is_fitted && !evidence.fits()
          ? "is not known. Give"
          : fmt::format("was {} {}x{}. If it was another size, give",
                        is_fitted ? "fitted as" : "taken to be", size.width_px, size.height_px);
  return fmt::format(
      "The log has no resize row with a size before its first move, so the viewport {} --viewport: "
      "the fitted speed and ball size depend on it.",
      middle);
}

void report_assumptions(const Evidence& evidence, Findings& findings) {
  const Log& log = evidence.log;
  if (!log.knows_viewport() && evidence.closest) {
    findings.push_back(unknown_viewport_note(evidence));
  }
  if (log.has_late_poses()) {
    findings.emplace_back(
        "Each pose is one row late: it was printed before its event took effect. The error allows "
        "for that, and a replay does not.");
  }
  if (evidence.closest && evidence.closest->compares_only_frames) {
    findings.emplace_back(
        "The camera moves only on frame rows, so only the poses on those were compared.");
  }
}

}  // namespace

Findings logging_mistakes_of(const Evidence& evidence) {
  Findings findings;
  report_invalid_rows(evidence, findings);
  report_correction(evidence, findings);
  report_pose_mistake(evidence, findings);
  report_cut(evidence, findings);
  report_pointer_mistakes(evidence, findings);
  return findings;
}

Findings reading_notes_of(const Evidence& evidence) {
  Findings findings = evidence.log.trace().form().notes;
  report_assumptions(evidence, findings);
  return findings;
}

}  // namespace orbitlab::app::diagnosis
