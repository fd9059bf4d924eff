// The plug-ins that this folder builds.
#pragma once

#include <cstdlib>
#include <string>

namespace orbitlab::testing {

inline std::string plugin_path(const std::string& name) {
  return ORBITLAB_BINARY_DIR "/plugins/" + name + ".so";
}

/// While this lives, by_hand.cpp has that fault.
class PluginFault {
 public:
  explicit PluginFault(const char* fault) { setenv("BY_HAND_FAULT", fault, 1); }
  PluginFault(const PluginFault&) = delete;
  PluginFault& operator=(const PluginFault&) = delete;
  ~PluginFault() { unsetenv("BY_HAND_FAULT"); }
};

}  // namespace orbitlab::testing
