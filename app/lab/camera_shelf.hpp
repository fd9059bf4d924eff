#pragma once

#include <filesystem>
#include <span>

#include "files/plugin.hpp"

namespace orbitlab::lab {

/// Every camera that can be named: the built-in ones, and the plug-ins that the user asked for.
class CameraShelf {
 public:
  /// Throws Error for a plug-in that does not load, or whose name is taken.
  explicit CameraShelf(std::span<const std::filesystem::path> plugin_paths = {});

  [[nodiscard]] const Registry& registry() const { return registry_; }
  [[nodiscard]] bool has_plugins() const { return !plugins_.empty(); }
  /// Each plug-in's camera, at its defaults.
  [[nodiscard]] std::vector<Spec> plugin_specs() const;

  /// The cameras that `spec_texts` name. If there are none: the default line-up, then the plug-ins.
  /// Throws Error for a bad spec.
  [[nodiscard]] std::vector<Spec> line_up(std::span<const std::string> spec_texts) const;

  /// For a camera that is made at run time, such as a log's.
  void add(RegistryEntry entry) { registry_.add(std::move(entry)); }

  /// The name of a camera whose plug-in had changed and was loaded again, if there is one.
  /// Throws Error when that fails; the old code then stays.
  std::optional<std::string> reload_a_changed_plugin();

 private:
  Registry registry_;
  std::vector<files::Plugin> plugins_;
};

}  // namespace orbitlab::lab
