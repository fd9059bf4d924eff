#include "plugin/plugin.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/helpers.hpp"
#include "core/plain_file.hpp"
#include "platform/process.hpp"
#include "platform/shared_library.hpp"
#include "plugin/breakdown.hpp"

namespace orbitlab::app {
namespace {

/// Null unless the file is a script that needs one.
const char* interpreter_of(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  if (extension == ".py") return platform::python_command();
  return extension == ".js" || extension == ".mjs" ? "node" : nullptr;
}

std::shared_ptr<PluginBuild> open_build(const std::filesystem::path& path) {
  constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30U;
  if (plain_file_size(path) > most_bytes)
    throw Error("at over 2 GiB, it is too large for a plug-in");
  const std::string bytes = read_bytes(path);
  if (platform::is_shared_library(bytes)) return open_library(path, bytes);
  const std::string file = std::filesystem::absolute(path).string();
  if (const char* interpreter = interpreter_of(path)) return open_program({interpreter, file});
  if (!bytes.empty() && platform::is_executable(path)) return open_program({file});
  throw Error("this is not a shared library, a .py, .js or .mjs file, or an executable program");
}

std::shared_ptr<PluginBuild> first_build(const std::filesystem::path& path) {
  try {
    return open_build(path);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  } catch (const PluginBreakdown& breakdown) {
    throw Error(fmt::format("{}: {}", path.string(), breakdown.what()));
  } catch (const std::system_error& error) {
    throw MachineError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

/// `spec` may be of an earlier build. Only what it changed carries over, so that a default that was
/// edited takes effect; what the new build does not allow is dropped.
std::unique_ptr<Camera> make_plugin_camera(PluginBuild& build, const Spec& spec, bool is_twin) {
  std::unique_ptr<Camera> camera = build.make_camera(is_twin);
  for (const Parameter& parameter : spec.parameters()) {
    const double value = spec.get(parameter.key);
    const Parameter* now = build.description().defaults.find(parameter.key);
    if (value == parameter.default_value || now == nullptr || !now->allows(value)) continue;
    if (!camera->set_parameter(parameter.key, value)) {
      throw Error(spec.name() + " refuses " + parameter.key + "=" + parameter.text_of(value));
    }
  }
  return camera;
}

RegistryEntry plugin_entry(const std::shared_ptr<PluginBuild>& build) {
  const auto factory_for = [build](const Spec& spec) {
    CameraFactory factory{
        .make = [build, spec] { return make_plugin_camera(*build, spec, false); }};
    if (build->description().has_twin) {
      factory.make_twin = [build, spec] { return make_plugin_camera(*build, spec, true); };
    }
    return factory;
  };
  const PluginDescription& description = build->description();
  return {.defaults = description.defaults,
          .summary = description.summary,
          .strategy = description.defaults.name(),
          .factory = factory_for};
}

}  // namespace

Plugin::Plugin(const std::filesystem::path& path)
    : path_(path),
      tried_(platform::stamp_of(path)),
      build_(first_build(path)),
      entry_(plugin_entry(build_)) {}

bool Plugin::has_new_file() {
  constexpr std::chrono::milliseconds quiet_time(200);
  const platform::FileStamp stamp = platform::stamp_of(path_);
  // A linker removes the file, makes an empty one and fills it: wait until that is over.
  if (stamp == tried_ || stamp.size == 0) return false;
  const auto now = std::chrono::steady_clock::now();
  if (stamp != seen_) {
    seen_ = stamp;
    seen_since_ = now;
  }
  return now - seen_since_ >= quiet_time;
}

bool Plugin::reload_if_changed() {
  if (has_new_file()) {
    tried_ = seen_;
    loading_ = std::make_unique<Task<std::shared_ptr<PluginBuild>>>(
        [path = path_](const auto& /*progress*/) { return open_build(path); });
  }
  if (!loading_ || !loading_->is_ready()) return false;
  const auto loaded = std::move(loading_);
  if (platform::stamp_of(path_) != tried_) return false;
  try {
    std::shared_ptr<PluginBuild> build = loaded->take();
    const std::string& name = build->description().defaults.name();
    if (name != entry_.name()) {
      throw Error(fmt::format("its camera is now named '{}', not '{}', which needs a restart", name,
                              entry_.name()));
    }
    build_ = std::move(build);
    entry_ = plugin_entry(build_);
    return true;
  } catch (const std::exception& error) {
    throw Error(fmt::format("{}: {}; the old code stays", path_.string(), error.what()));
  }
}

bool is_plugin_path(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  return interpreter_of(path) != nullptr || extension == ".so" || extension == ".dll" ||
         extension == ".dylib";
}

}  // namespace orbitlab::app
