// Probes as the window and the commands show them.
#pragma once

#include <string>
#include <vector>

#include "files/action.hpp"
#include "orbitlab/camera.hpp"
#include "orbitlab/measure/probe_result.hpp"

namespace orbitlab::lab {

/// What the probe does to that camera, with its resizes, poses and frames, cut off at
/// `most_actions`. Steps that a trace cannot hold are left out. Throws Error for an unknown probe.
std::vector<files::Action> probe_actions(std::string_view probe, const CameraFactory& factory,
                                         const Setup& setup, std::size_t most_actions);

/// Short, for a table's cell, and without a mark for passing or failing.
std::string probe_value_text(const ProbeResult& result);

}  // namespace orbitlab::lab
