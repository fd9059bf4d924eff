#include "lab/camera_shelf.hpp"

#include <fmt/format.h>

#include "lab/built_in.hpp"
#include "lab/log_view.hpp"

namespace orbitlab::lab {

CameraShelf::CameraShelf(std::span<const std::filesystem::path> plugin_paths)
    : registry_(built_in_cameras()) {
  for (const std::filesystem::path& path : plugin_paths) {
    const RegistryEntry& entry = plugins_.emplace_back(path).entry();
    if (registry_.find(entry.name()) != nullptr || entry.name() == log_camera_name) {
      throw Error(
          fmt::format("{}: there is already a camera named '{}'; export it under another name",
                      path.string(), entry.name()));
    }
    registry_.add(entry);
  }
}

std::vector<Spec> CameraShelf::plugin_specs() const {
  std::vector<Spec> specs;
  specs.reserve(plugins_.size());
  for (const files::Plugin& plugin : plugins_) specs.push_back(plugin.entry().defaults);
  return specs;
}

std::vector<Spec> CameraShelf::line_up(std::span<const std::string> spec_texts) const {
  std::vector<Spec> specs;
  for (const std::string& text : spec_texts) specs.push_back(registry_.parse(text));
  if (!specs.empty()) return specs;
  specs = default_line_up();
  for (Spec& spec : plugin_specs()) specs.push_back(std::move(spec));
  return specs;
}

std::optional<std::string> CameraShelf::reload_a_changed_plugin() {
  for (files::Plugin& plugin : plugins_) {
    if (!plugin.reload_if_changed()) continue;
    registry_.add(plugin.entry());
    return plugin.entry().name();
  }
  return std::nullopt;
}

}  // namespace orbitlab::lab
