// Says why the camera in a log rolls, and which bugs it has, as docs/diagnose.md describes. Other
// folders need only this header. Behind it, examine.hpp measures the log (log/), looks for bugs in
// its single moves (causes.hpp) and fits cameras to it (fit/). explanation.hpp and findings.hpp put
// the result into words.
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

/// The cause of the roll.
enum class Verdict : std::uint8_t {
  none,         ///< The camera stays level.
  geometry,     ///< Its way of turning rolls it, in any precision.
  rounding,     ///< It should stay level, but rounding errors add up.
  unexplained,  ///< The log does not show the cause.
};

std::string_view name_of(Verdict verdict);

/// A common bug of hand-written cameras; see docs/common-bugs.md.
enum class Cause : std::uint8_t {
  stale_axis,
  fixed_pitch_axis,
  view_axis_in_world,
  axis_not_unit,
  pointer_not_reset,
  ignored_moves,
  up_not_logged,
};

std::string_view name_of(Cause cause);

struct DiagnoseOptions {
  SetupFlags flags{};
  std::vector<Spec> more_candidates{};  ///< To fit besides the built-in cameras.
  /// Called with the share that is done, from 0 to 1. If it returns false, `diagnose` throws Error.
  std::function<bool(double)> progress{};
};

struct Diagnosis {
  Verdict verdict = Verdict::unexplained;
  /// Empty for a sound camera, whether or not it rolls. Each has a finding at the same index.
  std::vector<Cause> causes{};
  std::optional<double> roll_deg{};  ///< Of the last valid pose, if that shows one.
  std::optional<Spec> closest{};     ///< The most similar camera. Empty if no drag turns the log's.
  std::optional<double> closest_error_deg{};  ///< Its largest error, over the whole log.
  bool fits = false;  ///< That error is small enough for findings to be read off `closest`.
  /// The fitted world up, the viewport (given or inferred) and the log's start view: `closest`
  /// replays the log from here.
  Setup setup{};
  bool is_world_up_guessed = false;  ///< Neither the user nor the log settles it.
  bool is_mirrored = false;          ///< The log is left-handed, and `setup` has z negated.
  /// Set if a mistake in logging was corrected. `closest` then replays this trace.
  std::shared_ptr<const Trace> corrected_log{};
  std::string explanation{};                  ///< The evidence, the cure, and what the cure costs.
  std::vector<std::string> findings{};        ///< Sentences on anything else that is odd.
  std::optional<std::string> next_gesture{};  ///< What to record, if this log cannot tell.
};

/// Judges by events and poses alone: `camera` rows and metric columns play no part.
/// Throws Error for a trace without a valid pose.
Diagnosis diagnose(const Trace& log, const Registry& registry, const DiagnoseOptions& options = {});

/// Drives a camera of the registry, usually a plug-in's, and diagnoses the log of that. Throws what
/// the camera throws.
Diagnosis diagnose_camera(const Spec& spec, const Registry& registry, DiagnoseOptions options = {});

}  // namespace orbitlab::app
