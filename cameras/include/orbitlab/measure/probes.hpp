// The scorecard: seventeen measurements of any Camera, with no window. In a test of your own:
//
//   const orbitlab::ProbeResult result = orbitlab::run_probe("loop", factory);
//   EXPECT_TRUE(result.passed()) << orbitlab::describe(result);
//
// `factory_of` in adapter.hpp makes the factory for a class of yours.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/measure/detail/degenerate_probe.hpp"
#include "orbitlab/measure/detail/direction_probe.hpp"
#include "orbitlab/measure/detail/drag_probes.hpp"
#include "orbitlab/measure/detail/flight_probes.hpp"
#include "orbitlab/measure/detail/pan_zoom_probes.hpp"
#include "orbitlab/measure/detail/path_probes.hpp"
#include "orbitlab/measure/detail/rounding_probe.hpp"
#include "orbitlab/measure/detail/timing_probes.hpp"
#include "orbitlab/measure/probe_result.hpp"

namespace orbitlab {
namespace detail {

struct ProbeKind {
  const char* name;
  const char* question;
  const char* unit;
  const char* bound_text;
  double bound;
  ProbeFinding (*measure)(ProbeRun&, double bound);
  double usual_steps;  ///< For progress.
  bool is_trait = false;
};

inline constexpr std::array<ProbeKind, 17> probe_kinds{{
    {"horizon", "Does the horizon stay level, however you drag?", "deg", "< 0.01°", 0.01,
     probe_horizon, 2e4, true},
    {"loop", "Does a circle of the pointer bring the view back to where it began?", "deg",
     "< 0.01°", 0.01, probe_loop, 1e3, true},
    {"retrace", "Does dragging back along the same line undo a drag?", "deg", "< 0.01°", 0.01,
     probe_retrace, 300},
    {"twist", "Can you roll the view on purpose, by dragging near the edge?", "share", "> 0.5", 0.5,
     probe_twist, 100, true},
    {"pole", "Does the view reach or pass straight-down without a jump?", "ratio", "< 2×", 2,
     probe_pole, 1500},
    {"event_split", "Does a drag end the same, however many events it arrives in?", "deg",
     "< 0.01°", 0.01, probe_event_split, 400},
    {"frame_rate", "Does a flick look and end the same at 30, 60 and 144 frames a second?", "deg",
     "< 0.1°", 0.1, probe_frame_rate, 400},
    {"aspect", "In a wide window, do drags across and up turn equally far?", "deg", "< 0.01°", 0.01,
     probe_aspect, 300},
    {"pan", "Does the scene stay under the pointer during a pan?", "px", "< 0.5 px", 0.5, probe_pan,
     100},
    {"zoom", "After zooming all the way in, is the target still ahead, and can you zoom out?",
     "units", "target ahead, and a notch out responds", 1e-6, probe_zoom, 2e3},
    {"degenerate", "Does the pose survive odd input, such as a minimised window?", "inputs", "= 0",
     0, probe_degenerate, 600},
    {"rounding", "After a million moves, is it still where a wider number type would be?", "deg",
     "< 0.1°", 0.1, probe_rounding, 2e6},
    {"direction", "Does the scene go the way that the pointer does, when you rotate and pan?",
     "drags", "= 0", 0, probe_direction, 400},
    {"twitch", "Does a slip of the hand as you let go turn the view no more than it should?", "deg",
     "< 5°", 5, probe_twitch, 150},
    {"diagonal", "Does it fly as fast along a diagonal as straight ahead?", "ratio", "< 1.01×",
     1.01, probe_diagonal, 100},
    {"travel_rate", "Does it fly as far at 30 frames a second as at 144?", "share", "< 0.001",
     0.001, probe_travel_rate, 150},
    {"regrab", "Does a new drag begin where it is pressed?", "deg", "< 0.01°", 0.01, probe_regrab,
     60},
}};

/// Throws Error, with what is allowed and the nearest match.
inline const ProbeKind& probe_kind(std::string_view name) {
  std::vector<std::string> names;
  for (const ProbeKind& kind : probe_kinds) {
    if (kind.name == name) return kind;
    names.emplace_back(kind.name);
  }
  throw_error(unknown_word_message("probe", name, names));
}

}  // namespace detail

/// In the scorecard's order.
inline std::vector<Probe> probes() {
  std::vector<Probe> all;
  all.reserve(detail::probe_kinds.size());
  for (const detail::ProbeKind& kind : detail::probe_kinds) {
    all.push_back({.name = kind.name,
                   .question = kind.question,
                   .unit = kind.unit,
                   .bound = kind.bound_text,
                   .is_trait = kind.is_trait});
  }
  return all;
}

/// Throws Error for an unknown name, an empty factory or a setup that is not valid, and lets
/// through what the options' functions throw. Whatever the camera does is a result.
inline ProbeResult run_probe(std::string_view name, const CameraFactory& factory,
                             const ProbeOptions& options = {}) {
  const detail::ProbeKind& kind = detail::probe_kind(name);
  const Setup& setup = options.setup;
  if (!factory.make) detail::throw_error("the factory has no function to make a camera");
  if (!is_valid(setup.view) || !is_valid(setup.world) || setup.viewport.is_empty() ||
      !detail::is_usable_px(setup.viewport.size_px())) {
    detail::throw_error("the pose, field of view, viewport, world up or scene radius is not valid");
  }
  ProbeResult result{.name = kind.name, .unit = kind.unit};
  detail::ProbeRun run(factory, options, kind.usual_steps);
  detail::ProbeFinding finding;
  try {
    finding = kind.measure(run, kind.bound);
  } catch (const detail::CameraBreakdown& breakdown) {
    finding = run.finding_of(breakdown);
  } catch (const detail::CannotMeasure& reason) {
    result.note = reason.what();
    return result;
  } catch (const detail::ProbeCancelled&) {
    result.note = "cancelled";
    return result;
  }
  result.value = finding.value;
  result.holds = !finding.failure;
  result.note = std::move(finding.note);
  if (finding.failure && finding.failure->events > 0) {
    result.first_failing_event = finding.failure->events;
    result.failing_event_text = detail::event_in_words(finding.failure->last_event);
    result.steps_to_failure = finding.failure->steps;
  }
  return result;
}

/// One line, such as "loop fails: 20.6° (needs < 0.01°); first failing event: 363, a release".
inline std::string describe(const ProbeResult& result) {
  if (!result.holds) return result.name + " is not measured: " + result.note;
  std::vector<std::string> parts;
  if (result.value) {
    parts.push_back(detail::quantity_text(*result.value, result.unit));
    if (!*result.holds) {
      parts.back() += std::string(" (needs ") + detail::probe_kind(result.name).bound_text + ")";
    }
  }
  if (!result.note.empty()) parts.push_back(result.note);
  if (result.first_failing_event) {
    parts.push_back("first failing event: " + std::to_string(*result.first_failing_event) + ", " +
                    result.failing_event_text);
  }
  return result.name + (*result.holds ? " holds: " : " fails: ") + detail::joined(parts, "; ");
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
