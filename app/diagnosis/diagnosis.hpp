// Why the camera in a log rolls, as docs/diagnose.md describes it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compare/setup_flags.hpp"
#include "orbitlab/registry.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app {

enum class Verdict : std::uint8_t { none, geometry, rounding, unexplained };

std::string_view name_of(Verdict verdict);

struct DiagnoseOptions {
  SetupFlags flags{};
  std::vector<Spec> more_candidates{};
  /// Told the share that is done, from 0 to 1. False cancels: `diagnose` then throws Error.
  std::function<bool(double)> progress{};
};

struct Diagnosis {
  Verdict verdict = Verdict::unexplained;
  std::optional<double> roll_deg{};  ///< Of the last valid pose, if that shows one.
  std::optional<Spec> closest{};     ///< Empty if the log has no rotation to fit.
  std::optional<double> closest_error_deg{};
  bool fits = false;  ///< Otherwise no finding rests on `closest`.
  /// The fitted world up, the viewport (given or inferred) and the log's start view: `closest`
  /// replays the log from here.
  Setup setup{};
  bool is_mirrored = false;  ///< The log is left-handed, and `setup` has z negated.
  /// The log with a mistake put right, if one was. `closest` then replays this one.
  std::shared_ptr<const Trace> mended_log{};
  std::string explanation{};  ///< The evidence, the cure, and what the cure costs.
  std::vector<std::string> findings{};
  std::optional<std::string> next_gesture{};  ///< What to record, if this log cannot tell.
};

/// Judges by events and poses alone: `camera` rows and metric columns play no part.
/// Throws Error for a trace without a valid pose.
Diagnosis diagnose(const Trace& log, const Registry& registry, const DiagnoseOptions& options = {});

}  // namespace orbitlab::app
