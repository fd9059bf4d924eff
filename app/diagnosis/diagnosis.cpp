#include "diagnosis/diagnosis.hpp"

#include "diagnosis/driven_log.hpp"
#include "diagnosis/examine.hpp"
#include "diagnosis/explanation.hpp"
#include "diagnosis/findings.hpp"
#include "diagnosis/next_gesture.hpp"
#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app {
namespace {

Diagnosis diagnose_log(const Trace& log, const Registry& registry, const DiagnoseOptions& options,
                       bool is_driven) {
  ProgressMeter progress(options.progress);
  diagnosis::Evidence evidence = diagnosis::examine(log, registry, options, progress);
  evidence.is_driven = is_driven;
  Diagnosis result{.verdict = evidence.verdict,
                   .fits = evidence.fits(),
                   .setup = evidence.log.setup(),
                   .is_world_up_guessed = evidence.is_world_up_guessed(),
                   .is_mirrored = log.form().is_mirrored,
                   .corrected_log = evidence.corrected_trace,
                   .explanation = explanation_of(evidence),
                   .findings = findings_of(evidence),
                   .next_gesture = next_gesture_of(evidence)};
  for (const diagnosis::FoundCause& found : evidence.moves.causes) {
    result.causes.push_back(found.cause);
  }
  result.setup.world.up = evidence.horizon.unit_up;
  if (evidence.closest) {
    result.closest = evidence.closest->candidate.spec;
    result.closest_error_deg = evidence.closest->max_error_deg;
    result.setup = evidence.closest->setup;
  }
  if (!evidence.stats.has_up_along_sight() && !evidence.moves.shows(Cause::up_not_logged)) {
    result.roll_deg = roll_deg(basis_of(evidence.stats.last.pose), result.setup.world.up);
  }
  progress.reach(1);
  return result;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::none: return "none";
    case Verdict::geometry: return "geometry";
    case Verdict::rounding: return "rounding";
    case Verdict::unexplained: break;
  }
  return "unexplained";
}

std::string_view name_of(Cause cause) {
  switch (cause) {
    case Cause::stale_axis: return "stale_axis";
    case Cause::fixed_pitch_axis: return "fixed_pitch_axis";
    case Cause::view_axis_in_world: return "view_axis_in_world";
    case Cause::axis_not_unit: return "axis_not_unit";
    case Cause::pointer_not_reset: return "pointer_not_reset";
    case Cause::ignored_moves: return "ignored_moves";
    case Cause::up_not_logged: break;
  }
  return "up_not_logged";
}

Diagnosis diagnose(const Trace& log, const Registry& registry, const DiagnoseOptions& options) {
  return diagnose_log(log, registry, options, /*is_driven=*/false);
}

Diagnosis diagnose_camera(const Spec& spec, const Registry& registry, DiagnoseOptions options) {
  const Setup setup = options.flags.setup();
  const Trace log = diagnosis::driven_log(*registry.factory(spec).make(), setup, spec.name());
  // Pass on only what the log lacks. Its start pose is the one that the camera really took.
  options.flags = {.world_up = setup.world.up,
                   .fov_deg = setup.view.lens.fov_deg,
                   .scene_radius = setup.world.scene_radius};
  return diagnose_log(log, registry, options, /*is_driven=*/true);
}

}  // namespace orbitlab::app
