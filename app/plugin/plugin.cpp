#include "plugin/plugin.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <chrono>
#include <cstring>
#include <fstream>

#include "core/errors.hpp"
#include "plugin/plugin_camera.hpp"

namespace orbitlab::app {

/// Tells one build of a file from the next.
struct PluginStamp {
  std::filesystem::file_time_type written{};
  std::uint64_t size = 0;
  std::uint64_t inode = 0;

  bool operator==(const PluginStamp&) const = default;
};

namespace {

/// All zero if there is no such file.
PluginStamp plugin_stamp(const std::filesystem::path& path) {
  struct stat status{};
  std::error_code missing;
  const auto written = std::filesystem::last_write_time(path, missing);
  if (missing || stat(path.c_str(), &status) != 0) return {};
  return {.written = written,
          .size = static_cast<std::uint64_t>(status.st_size),
          .inode = status.st_ino};
}

std::string plugin_bytes(const std::filesystem::path& path) {
  constexpr std::uintmax_t most_bytes = std::uintmax_t{2} << 30U;
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (!error && !is_regular_file(status)) throw Error("this is not a file");
  const std::uintmax_t size = error ? 0 : std::filesystem::file_size(path, error);
  if (error) throw Error("cannot read it: " + error.message());
  if (size > most_bytes) throw Error("at over 2 GiB, this is too large for a plug-in");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error(fmt::format("cannot read it: {}", std::strerror(errno)));
  std::string bytes(size, '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(size));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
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
  } catch (const MachineError& error) {
    throw MachineError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

}  // namespace

struct Plugin::State {
  std::filesystem::path path;
  PluginStamp tried;  ///< The build that was last loaded, or refused.
  RegistryEntry entry;
  PluginStamp seen{};
  std::chrono::steady_clock::time_point seen_since{};
};

Plugin::Plugin(const std::filesystem::path& path)
    : state_(std::make_unique<State>(
          State{.path = path, .tried = plugin_stamp(path), .entry = first_plugin_entry(path)})) {}

Plugin::Plugin(Plugin&&) noexcept = default;
Plugin& Plugin::operator=(Plugin&&) noexcept = default;
Plugin::~Plugin() = default;

const std::filesystem::path& Plugin::path() const { return state_->path; }
const RegistryEntry& Plugin::entry() const { return state_->entry; }

bool Plugin::reload_if_changed() {
  constexpr std::chrono::milliseconds quiet_time(200);
  State& state = *state_;
  const PluginStamp stamp = plugin_stamp(state.path);
  // A linker removes the file, makes an empty one and fills it: wait until that is over.
  if (stamp == state.tried || stamp.size == 0) return false;
  const auto now = std::chrono::steady_clock::now();
  if (stamp != state.seen) {
    state.seen = stamp;
    state.seen_since = now;
  }
  if (now - state.seen_since < quiet_time) return false;
  state.tried = stamp;
  try {
    std::string bytes = plugin_bytes(state.path);
    if (plugin_stamp(state.path) != stamp) return false;
    RegistryEntry entry = tried_plugin_entry(state.path, std::move(bytes));
    if (entry.name() != state.entry.name()) {
      throw Error(fmt::format("its camera is now named '{}', not '{}', which needs a restart",
                              entry.name(), state.entry.name()));
    }
    state.entry = std::move(entry);
    return true;
  } catch (const std::exception& error) {
    throw Error(fmt::format("{}: {}; the old code stays", state.path.string(), error.what()));
  }
}

}  // namespace orbitlab::app
