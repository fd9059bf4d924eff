// Between the cameras of a session and those of a settings file.
#pragma once

#include "files/settings.hpp"
#include "lab/session.hpp"

namespace orbitlab::lab {

struct RestoredCameras {
  std::vector<PlacedCamera> placed{};
  /// Such as a plug-in's, when it is not loaded. They are to be saved again, not dropped.
  std::vector<files::SavedCamera> unavailable{};
  std::vector<std::string> messages{};
};

/// A camera that has no view, or cannot take it, starts at `home`.
RestoredCameras restore_cameras(CameraShelf& shelf, const std::vector<files::SavedCamera>& saved,
                                const Setup& home);

std::vector<files::SavedCamera> saved_cameras(const std::vector<PlacedCamera>& cameras);

}  // namespace orbitlab::lab
