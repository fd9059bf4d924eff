// A user's own camera, from a shared library.
#pragma once

#include <filesystem>
#include <memory>

#include "orbitlab/registry.hpp"

namespace orbitlab::app {

class Plugin {
 public:
  /// Throws Error, with the file and the cause.
  explicit Plugin(const std::filesystem::path& path);
  Plugin(Plugin&&) noexcept;
  Plugin& operator=(Plugin&&) noexcept;
  ~Plugin();

  [[nodiscard]] const std::filesystem::path& path() const;
  /// Its code stays loaded for as long as a copy of the entry, or a camera made from it, lives.
  [[nodiscard]] const RegistryEntry& entry() const;

  /// Cheap enough to call a few times a second. True if the file had changed and `entry` is new.
  /// Throws Error, once for each change, if the new file is no good; the old code then stays.
  bool reload_if_changed();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace orbitlab::app
