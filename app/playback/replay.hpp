#pragma once

#include <filesystem>

#include "compare/line_up.hpp"
#include "playback/script.hpp"

namespace orbitlab::app {

struct ReplayOptions {
  /// Whether the script's camera rows count.
  bool follows_camera_rows = false;
  /// If set, a log of the first camera is written here: a trace that replays like the script.
  std::filesystem::path csv{};
  /// Gets the share that is done, and returns false to cancel, which throws Error.
  std::function<bool(double)> progress{};
  /// Gets a message for each row that was refused.
  std::function<void(const std::string&)> warn{};
};

/// Plays a whole script at once, on new cameras.
LineUp replay(Script script, CameraCatalog& catalog, const std::vector<NamedSpec>& cameras,
              const ReplayOptions& options = {});

}  // namespace orbitlab::app
