// Gathers the evidence for a trace: measures it, fits cameras to it, and decides the verdict. If it
// seems to have been logged wrongly, a corrected version is examined too.
#pragma once

#include "core/progress_meter.hpp"
#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// Returns the evidence for the trace as logged or as corrected, whichever is likelier. The trace
/// and the meter must outlive it. Throws Error if the trace has no valid pose, or if cancelled.
Evidence examine(const Trace& trace, const Registry& registry, const DiagnoseOptions& options,
                 ProgressMeter& progress);

}  // namespace orbitlab::app::diagnosis
