#include "compare/camera_catalog.hpp"

#include <fmt/format.h>

#include "compare/log_camera.hpp"
#include "compare/paced_camera.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

std::string unpaced_name(const std::string& name) { return name.substr(0, name.find('@')); }

}  // namespace

std::vector<NamedSpec> default_line_up() {
  std::vector<NamedSpec> cameras;
  for (const char* name : {"orbit", "trackball", "cartesian", "three-trackball"}) {
    cameras.push_back({built_in_cameras().parse(name)});
  }
  return cameras;
}

CameraCatalog::CameraCatalog(std::span<const std::filesystem::path> plugin_paths)
    : registry_(built_in_cameras()) {
  for (const std::filesystem::path& path : plugin_paths) {
    Plugin plugin(path);
    const RegistryEntry& entry = plugin.entry();
    const RegistryEntry* rival = registry_.find(entry.name());
    if (entry.name() == log_camera_name || (rival != nullptr && !rival->is_preset())) {
      throw Error(
          fmt::format("{}: there is already a camera named '{}'; export it under another name",
                      path.string(), entry.name()));
    }
    registry_.add(entry);
    plugins_.push_back(std::move(plugin));
  }
}

bool CameraCatalog::is_plugin(const Spec& spec) const {
  return std::ranges::any_of(plugins_, [&](const Plugin& plugin) {
    return plugin.entry().name() == unpaced_name(spec.name());
  });
}

std::vector<Spec> CameraCatalog::plugin_specs() const {
  std::vector<Spec> specs;
  specs.reserve(plugins_.size());
  for (const Plugin& plugin : plugins_) specs.push_back(plugin.entry().defaults);
  return specs;
}

Spec CameraCatalog::parse(std::string_view spec_text) {
  const std::string name = lowercase(trimmed(spec_text.substr(0, spec_text.find(':'))));
  const std::size_t at = name.find('@');
  if (at != std::string::npos && registry_.find(name) == nullptr) {
    const Spec base = registry_.parse(unpaced_name(name));
    const auto rate_hz = name.ends_with("hz")
                             ? parse_number(name.substr(at + 1, name.size() - at - 3))
                             : std::nullopt;
    // One spelling for each whole rate, so that no trace can fill the registry without end.
    if (!rate_hz || !(*rate_hz >= 1 && *rate_hz <= 1000) ||
        name != base.name() + "@" + number_text(std::round(*rate_hz)) + "hz") {
      throw Error("expected a whole frame rate from @1hz to @1000hz in " + in_quotes(name));
    }
    registry_.add(paced_entry(registry_.entry_of(base), name, *rate_hz));
    paced_rates_hz_[name] = *rate_hz;
  }
  return registry_.parse(spec_text);
}

std::vector<NamedSpec> CameraCatalog::line_up(std::span<const std::string> spec_texts) {
  std::vector<NamedSpec> cameras;
  for (const std::string& text : spec_texts) cameras.push_back({parse(text)});
  if (!cameras.empty()) return cameras;
  cameras = default_line_up();
  for (Spec& spec : plugin_specs()) cameras.push_back({std::move(spec)});
  return cameras;
}

std::optional<std::string> CameraCatalog::reload_a_changed_plugin() {
  for (Plugin& plugin : plugins_) {
    if (!plugin.reload_if_changed()) continue;
    const RegistryEntry& entry = plugin.entry();
    registry_.add(entry);
    for (const auto& [name, rate_hz] : paced_rates_hz_) {
      if (unpaced_name(name) == entry.name()) registry_.add(paced_entry(entry, name, rate_hz));
    }
    ++revisions_[entry.name()];
    return entry.name();
  }
  return std::nullopt;
}

void CameraCatalog::prepare_plugin_cameras() {
  for (Plugin& plugin : plugins_) plugin.prepare_a_camera();
}

unsigned CameraCatalog::revision_of(const Spec& spec) const {
  const auto found = revisions_.find(unpaced_name(spec.name()));
  return found == revisions_.end() ? 0 : found->second;
}

}  // namespace orbitlab::app
