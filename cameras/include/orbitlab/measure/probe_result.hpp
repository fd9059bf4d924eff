// What a probe takes and gives. The probes themselves are in probes.hpp.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "orbitlab/event.hpp"

namespace orbitlab {

struct Probe {
  std::string name{};
  std::string question{};  ///< In plain words. The probe holds if the answer is yes.
  /// "deg", "px", "share", "ratio", "units" (the world's), or a count of "inputs" or "drags".
  std::string unit{};
  std::string bound{};  ///< When it holds, such as "< 0.01°".
  /// A trait is a matter of choice, such as a level horizon. To fail any other probe is a fault.
  bool is_trait = false;
};

/// One thing that a probe does to a camera: it sends an event, or it sets the view.
using ProbeStep = std::variant<Event, View>;

struct ProbeOptions {
  Setup setup{};
  /// Called often, with a share from 0 to 1. Returning false cancels: the result is not measured.
  std::function<bool(double)> progress{};
  /// Gets each step before the camera does. Up to the first failure, these steps take a new camera
  /// in the setup's world through the very same poses.
  std::function<void(const ProbeStep&)> on_step{};
};

struct ProbeResult {
  std::string name{};
  /// Empty if it was not measured, or if the camera broke down before there was one.
  std::optional<double> value{};
  std::string unit{};
  std::optional<bool> holds{};  ///< Empty: not measured, and `note` says why.
  std::string note{};
  /// From 1, not counting frames. A probe that judges the end of a drag names the last event.
  std::optional<std::uint64_t> first_failing_event{};
  std::string failing_event_text{};    ///< That event in words: "a move to (410, 300)".
  std::uint64_t steps_to_failure = 0;  ///< How many of the steps it takes to show the failure.

  /// A probe that was not measured has not passed.
  [[nodiscard]] bool passed() const { return holds.value_or(false); }

  bool operator==(const ProbeResult&) const = default;
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
