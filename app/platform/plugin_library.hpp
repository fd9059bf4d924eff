#pragma once

#include <filesystem>
#include <string>

namespace orbitlab::app {

/// A shared library, loaded from a private copy: the file may then be rebuilt or deleted. The copy
/// has no name on disk once the constructor is done.
class PluginLibrary {
 public:
  /// `bytes` are those of the file at `path`. Throws Error with the cause, but not the path.
  PluginLibrary(const std::filesystem::path& path, std::string bytes);
  PluginLibrary(const PluginLibrary&) = delete;
  PluginLibrary& operator=(const PluginLibrary&) = delete;
  ~PluginLibrary();

  /// Null if there is none.
  [[nodiscard]] void* symbol(const char* name) const;

 private:
  void* handle_ = nullptr;
};

}  // namespace orbitlab::app
