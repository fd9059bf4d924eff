#include "diagnosis/diagnosis.hpp"

#include "diagnosis/examine.hpp"
#include "diagnosis/explanation.hpp"
#include "diagnosis/findings.hpp"
#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app {

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::none: return "none";
    case Verdict::geometry: return "geometry";
    case Verdict::rounding: return "rounding";
    case Verdict::unexplained: break;
  }
  return "unexplained";
}

Diagnosis diagnose(const Trace& log, const Registry& registry, const DiagnoseOptions& options) {
  ProgressMeter progress(options.progress);
  const diagnosis::Evidence evidence = diagnosis::examine(log, registry, options, progress);
  Diagnosis result{.verdict = evidence.verdict,
                   .fits = evidence.fits(),
                   .setup = evidence.log.setup(),
                   .is_mirrored = log.form().is_mirrored,
                   .corrected_log = evidence.corrected_trace,
                   .explanation = explanation_of(evidence),
                   .findings = findings_of(evidence),
                   .next_gesture = next_gesture_of(evidence)};
  result.setup.world.up = evidence.horizon.unit_up;
  if (evidence.closest) {
    result.closest = evidence.closest->candidate.spec;
    result.closest_error_deg = evidence.closest->max_error_deg;
    result.setup = evidence.closest->setup;
  }
  if (!evidence.stats.has_up_along_sight()) {
    result.roll_deg = roll_deg(basis_of(evidence.stats.last.pose), result.setup.world.up);
  }
  progress.reach(1);
  return result;
}

}  // namespace orbitlab::app
