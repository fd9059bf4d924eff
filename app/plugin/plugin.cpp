#include "plugin/plugin.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/helpers.hpp"
#include "core/plain_file.hpp"
#include "platform/process.hpp"
#include "plugin/breakdown.hpp"

namespace orbitlab::app {
namespace {

/// Null unless the file is a script that needs one.
const char* interpreter_of(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  if (extension == ".py") return platform::python_command();
  return extension == ".js" || extension == ".mjs" ? "node" : nullptr;
}

bool has_library_extension(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  return extension == ".so" || extension == ".dll" || extension == ".dylib";
}

std::shared_ptr<PluginBuild> open_as_library(const std::filesystem::path& path,
                                             const std::string& bytes) {
  try {
    return open_library(path, bytes);
  } catch (const PluginBreakdown& breakdown) {
    throw Error(fmt::format("{}. If the file is cut short or partly written, build it again",
                            breakdown.what()));
  }
}

/// A library may have any name, so a compiled file is tried as one first, in the host's process.
std::shared_ptr<PluginBuild> open_build(const std::filesystem::path& path) {
  constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30U;
  if (plain_file_size(path) > most_bytes)
    throw Error("at over 2 GiB, it is too large for a plug-in");
  const std::string bytes = read_bytes(path);
  const std::string file = std::filesystem::absolute(path).string();
  const char* const interpreter = interpreter_of(path);
  const bool may_be_program = !bytes.empty() && platform::is_executable(path);
  if (bytes.find('\0') == std::string::npos) {
    if (interpreter != nullptr) return open_program({interpreter, file});
    if (may_be_program) return open_program({file});
    throw Error("this is not a shared library, a .py, .js or .mjs file, or an executable program");
  }
  try {
    return open_as_library(path, bytes);
  } catch (const Error& as_library) {
    if (!may_be_program || has_library_extension(path)) throw;
    try {
      return open_program({file});
    } catch (const PluginBreakdown& as_program) {
      throw Error(
          fmt::format("as a program: {}. As a library: {}", as_program.what(), as_library.what()));
    }
  }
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
  return interpreter_of(path) != nullptr || has_library_extension(path);
}

}  // namespace orbitlab::app
