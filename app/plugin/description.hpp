#pragma once

#include "orbitlab/camera_info.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab::app {

/// What a plug-in says of itself in its first line, checked.
struct PluginDescription {
  Spec defaults;
  std::string summary{};
  bool has_twin = false;
  bool is_left_handed = false;
  Capabilities capabilities{};  ///< A program's. A library's camera is asked for its own.

  /// Throws Error with the cause.
  static PluginDescription parse(const std::string& first_line);
};

}  // namespace orbitlab::app
