#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "compare/named_spec.hpp"
#include "plugin/plugin.hpp"

namespace orbitlab::app {

/// The library's catalog, compiled once.
const Registry& built_in_cameras();

/// The cameras that are compared when none are named.
std::vector<NamedSpec> default_line_up();

/// Every camera that can be named: the built-in ones, the plug-ins that the user asked for, and any
/// of those at a frame rate of its own, such as `orbit@30hz`.
class CameraCatalog {
 public:
  /// Throws Error for a plug-in that does not load, or whose name is taken. A plug-in
  /// replaces a preset of its name.
  explicit CameraCatalog(std::span<const std::filesystem::path> plugin_paths = {});

  [[nodiscard]] const Registry& registry() const { return registry_; }
  [[nodiscard]] bool is_plugin(const Spec& spec) const;
  /// Each plug-in's camera, at its defaults.
  [[nodiscard]] std::vector<Spec> plugin_specs() const;

  /// Like Registry::parse, and adds a paced camera to the registry when it is first named.
  Spec parse(std::string_view spec_text);
  /// The cameras that `spec_texts` name. If there are none: the default line-up, then the plug-ins.
  /// Throws Error for a bad spec.
  std::vector<NamedSpec> line_up(std::span<const std::string> spec_texts);

  /// For a camera of another catalog.
  void add(RegistryEntry entry) { registry_.add(std::move(entry)); }

  /// The name of a camera whose plug-in had changed and was loaded again, if there is one.
  /// Throws Error when that fails; the old code then stays.
  std::optional<std::string> reload_a_changed_plugin();
  /// For the window, where a new camera should not wait for its program to start.
  void prepare_plugin_cameras();
  /// How often the code behind that camera has been loaded again.
  [[nodiscard]] unsigned revision_of(const Spec& spec) const;

 private:
  Registry registry_;
  std::vector<Plugin> plugins_;
  std::map<std::string, double> paced_rates_hz_;
  std::map<std::string, unsigned> revisions_;
};

}  // namespace orbitlab::app
