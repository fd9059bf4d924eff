#pragma once

#include "orbitlab/spec.hpp"

namespace orbitlab::app {

/// What a plug-in says of itself in its first line, checked.
struct PluginDescription {
  Spec defaults;
  std::string summary{};
  bool has_twin = false;
  bool is_left_handed = false;

  /// Throws Error with the cause.
  static PluginDescription parse(const std::string& first_line);
};

}  // namespace orbitlab::app
