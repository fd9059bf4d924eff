// Between the cameras of a line-up and those of a file.
#pragma once

#include "compare/camera_catalog.hpp"
#include "compare/compared_camera.hpp"
#include "storage/settings.hpp"

namespace orbitlab::app {

/// A camera that has no view, or cannot take it, starts at `home`. Throws Error for a bad spec.
PlacedCamera restored_camera(CameraCatalog& catalog, const SavedCamera& saved, const Setup& home);

/// A log's camera is left out.
std::vector<SavedCamera> saved_cameras(const std::vector<PlacedCamera>& cameras);

/// Takes over those that the line-up gives.
void take_controls(const LineUpFile& line_up, Preferences& preferences);

}  // namespace orbitlab::app
