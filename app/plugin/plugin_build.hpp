#pragma once

#include <filesystem>
#include <memory>

#include "orbitlab/camera.hpp"
#include "plugin/description.hpp"

namespace orbitlab::app {

/// One version of a plug-in's file. Any thread may use it.
class PluginBuild {
 public:
  virtual ~PluginBuild() = default;

  [[nodiscard]] virtual const PluginDescription& description() const = 0;
  /// At its defaults, in a process of its own. The camera throws PluginBreakdown.
  [[nodiscard]] virtual std::unique_ptr<Camera> make_camera(bool is_twin) = 0;
  /// Where a process is slow to start, starts the next camera's now. It does not wait.
  virtual void prepare_a_camera() {}
};

/// These run the plug-in, to hear its first line. They throw Error or PluginBreakdown, with the
/// cause but not the path. `bytes` are those of the file, which may then be rebuilt or deleted.
std::shared_ptr<PluginBuild> open_library(const std::filesystem::path& path,
                                          const std::string& bytes);
std::shared_ptr<PluginBuild> open_program(std::vector<std::string> command);

}  // namespace orbitlab::app
