#pragma once

#include <filesystem>
#include <string>

namespace orbitlab::app::platform {

/// A shared library, loaded from a private copy: the file may then be rebuilt or deleted. The copy
/// has no name on disk once the constructor is done.
class SharedLibrary {
 public:
  /// `bytes` are those of the file at `path`. Throws Error with the cause, but not the path, or
  /// std::system_error if no copy can be written.
  SharedLibrary(const std::filesystem::path& path, std::string bytes);
  SharedLibrary(const SharedLibrary&) = delete;
  SharedLibrary& operator=(const SharedLibrary&) = delete;
  ~SharedLibrary();

  /// Null if there is none.
  [[nodiscard]] void* symbol(const char* name) const;

 private:
  void* handle_ = nullptr;
};

}  // namespace orbitlab::app::platform
