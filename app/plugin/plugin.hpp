// A user's own camera, from a shared library or a program.
#pragma once

#include <chrono>

#include "core/task.hpp"
#include "orbitlab/registry.hpp"
#include "platform/files.hpp"
#include "plugin/plugin_build.hpp"

namespace orbitlab::app {

class Plugin {
 public:
  /// Throws Error, with the file and the cause.
  explicit Plugin(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Each of its cameras is a process, and throws PluginBreakdown if that fails. A factory throws
  /// Error if the plug-in makes no camera, or refuses a value.
  [[nodiscard]] const RegistryEntry& entry() const { return entry_; }

  /// Never waits, and is cheap enough to call a few times a second. True if the file had changed
  /// and `entry` is new. Throws Error, once for each change, if the new file is no good.
  bool reload_if_changed();
  /// So that the next camera is there at once, even if its program is slow to start.
  void prepare_a_camera() { build_->prepare_a_camera(); }

 private:
  /// Whether the file has changed, and is no longer being written.
  bool has_new_file();

  std::filesystem::path path_;
  platform::FileStamp tried_;  ///< The build that was last loaded, or refused.
  std::shared_ptr<PluginBuild> build_;
  RegistryEntry entry_;
  platform::FileStamp seen_;  ///< The newest build, which may still be being written.
  std::chrono::steady_clock::time_point seen_since_;
  std::unique_ptr<Task<std::shared_ptr<PluginBuild>>> loading_;
};

/// Whether a file of that name is code, which only --plugin may run.
bool is_plugin_path(const std::filesystem::path& path);

}  // namespace orbitlab::app
