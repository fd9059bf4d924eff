// A user's own camera, from a shared library.
#pragma once

#include <chrono>

#include "orbitlab/registry.hpp"
#include "platform/files.hpp"

namespace orbitlab::app {

class Plugin {
 public:
  /// Throws Error, with the file and the cause.
  explicit Plugin(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Its code stays loaded for as long as a copy of the entry, or a camera made from it, lives.
  [[nodiscard]] const RegistryEntry& entry() const { return entry_; }

  /// Cheap enough to call a few times a second. True if the file had changed and `entry` is new.
  /// Throws Error, once for each change, if the new file is no good; the old code then stays.
  bool reload_if_changed();

 private:
  std::filesystem::path path_;
  platform::FileStamp tried_;  ///< The build that was last loaded, or refused.
  RegistryEntry entry_;
  platform::FileStamp seen_;  ///< The newest build, which may still be being written.
  std::chrono::steady_clock::time_point seen_since_;
};

}  // namespace orbitlab::app
