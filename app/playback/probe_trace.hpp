// Probes as the window and the commands show them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "orbitlab/camera.hpp"
#include "orbitlab/measure/probe_result.hpp"
#include "trace/action.hpp"

namespace orbitlab::app {

/// What the probe does to that camera, with its resizes, poses and frames, cut off at
/// `most_actions`. Throws Error for an unknown probe.
std::vector<Action> probe_actions(std::string_view probe, const CameraFactory& factory,
                                  const Setup& setup, std::size_t most_actions);

/// Writes the probe's steps up to `failure`'s first failing event. With a `camera_row` the trace
/// names its camera. Without one, for a camera that whoever opens the trace may not have, it is a
/// log of that camera's poses, unless that would be very long. Throws MachineError.
void write_failure_trace(const std::filesystem::path& path, const ProbeResult& failure,
                         const CameraFactory& factory, const Setup& setup,
                         const std::optional<std::string>& camera_row);

/// Short, for a table's cell, and without a mark for passing or failing.
std::string probe_value_text(const ProbeResult& result);

}  // namespace orbitlab::app
