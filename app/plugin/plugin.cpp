#include "plugin/plugin.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/plain_file.hpp"
#include "plugin/plugin_camera.hpp"

namespace orbitlab::app {
namespace {

std::string plugin_bytes(const std::filesystem::path& path) {
  constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30U;
  if (plain_file_size(path) > most_bytes)
    throw Error("at over 2 GiB, it is too large for a plug-in");
  return read_bytes(path);
}

/// Makes one camera of each kind, so that a build which cannot is refused now and not later.
RegistryEntry tried_plugin_entry(const std::filesystem::path& path, std::string bytes) {
  RegistryEntry entry = plugin_entry(std::make_shared<const PluginCode>(path, std::move(bytes)));
  const CameraFactory factory = entry.factory(entry.defaults);
  factory.make();
  if (factory.make_twin) factory.make_twin();
  return entry;
}

RegistryEntry first_plugin_entry(const std::filesystem::path& path) {
  try {
    return tried_plugin_entry(path, plugin_bytes(path));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  } catch (const std::system_error& error) {
    throw MachineError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

}  // namespace

Plugin::Plugin(const std::filesystem::path& path)
    : path_(path), tried_(platform::stamp_of(path)), entry_(first_plugin_entry(path)) {}

bool Plugin::reload_if_changed() {
  constexpr std::chrono::milliseconds quiet_time(200);
  const platform::FileStamp stamp = platform::stamp_of(path_);
  // A linker removes the file, makes an empty one and fills it: wait until that is over.
  if (stamp == tried_ || stamp.size == 0) return false;
  const auto now = std::chrono::steady_clock::now();
  if (stamp != seen_) {
    seen_ = stamp;
    seen_since_ = now;
  }
  if (now - seen_since_ < quiet_time) return false;
  tried_ = stamp;
  try {
    std::string bytes = plugin_bytes(path_);
    if (platform::stamp_of(path_) != stamp) return false;
    RegistryEntry entry = tried_plugin_entry(path_, std::move(bytes));
    if (entry.name() != entry_.name()) {
      throw Error(fmt::format("its camera is now named '{}', not '{}', which needs a restart",
                              entry.name(), entry_.name()));
    }
    entry_ = std::move(entry);
    return true;
  } catch (const std::exception& error) {
    throw Error(fmt::format("{}: {}; the old code stays", path_.string(), error.what()));
  }
}

}  // namespace orbitlab::app
