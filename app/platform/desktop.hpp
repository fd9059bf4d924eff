// What the sandbox asks of the system that it runs on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace orbitlab::app::platform {

/// Where programs keep their settings. Nothing if the environment names no home.
std::optional<std::filesystem::path> settings_folder();

/// An installed font with Chinese, Japanese and Korean characters, if there is one.
std::optional<std::filesystem::path> east_asian_font();

/// Keeps the OpenGL libraries loaded until the program ends, even when GLFW lets go of them.
void keep_opengl_loaded();

/// While one lives, another program that wants one for the same folder waits. Where the file system
/// has no locks, it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::intptr_t handle_;
};

}  // namespace orbitlab::app::platform
