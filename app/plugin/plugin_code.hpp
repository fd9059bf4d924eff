#pragma once

#include <atomic>

#include "orbitlab/plugin_abi.h"
#include "orbitlab/spec.hpp"
#include "platform/shared_library.hpp"

namespace orbitlab::app {

/// One build of a plug-in: its library, and what it says of itself, checked.
class PluginCode {
 public:
  /// Throws Error with the cause, but not the path.
  PluginCode(const std::filesystem::path& path, std::string bytes);

  /// A function is null if it is newer than the ABI that the plug-in was built against.
  [[nodiscard]] const OrbitlabPlugin& functions() const { return functions_; }
  [[nodiscard]] const Spec& defaults() const { return defaults_; }
  [[nodiscard]] std::string summary() const;

  /// Prints the first error of any of its cameras on stderr. Events cannot throw, and a camera that
  /// fails once is likely to fail at every frame.
  void report_error(void* camera) const;

 private:
  platform::SharedLibrary library_;
  OrbitlabPlugin functions_;
  Spec defaults_;
  mutable std::atomic<bool> has_reported_ = false;
};

}  // namespace orbitlab::app
