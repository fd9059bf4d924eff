#pragma once

#include <string>

#include "compare/compared_camera.hpp"

namespace orbitlab::app {

/// What `replay --json` prints and `--report` writes.
std::string report_json(std::uint64_t events, const std::vector<CameraStatus>& cameras);

/// A row to a camera, with its spec, pose, metrics and name.
std::string report_csv(const std::vector<CameraStatus>& cameras);

}  // namespace orbitlab::app
