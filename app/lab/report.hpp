#pragma once

#include <string>

#include "lab/entrant.hpp"

namespace orbitlab::lab {

/// What `replay --json` prints and `--report` writes.
std::string report_json(std::uint64_t events, const std::vector<CameraStatus>& cameras);

/// A row to a camera, with its pose and metrics.
std::string report_csv(const std::vector<CameraStatus>& cameras);

/// The pose with the basis's own `up`, as reports give it.
Pose reported_pose(const Pose& pose);

}  // namespace orbitlab::lab
