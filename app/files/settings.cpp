#include "files/settings.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

#include "files/action.hpp"
#include "files/errors.hpp"
#include "files/json.hpp"
#include "files/output_file.hpp"
#include "files/text_source.hpp"

namespace orbitlab::files {
namespace {

constexpr std::size_t most_settings_bytes = 1U << 20U;
constexpr int most_settings_depth = 16;

template <class Prefs, class Visit>
void each_preference(Prefs& preferences, const Visit& visit) {
  visit("selected_camera", preferences.selected_camera);
  visit("single_view", preferences.single_view);
  visit("link_speeds", preferences.link_speeds);
  visit("show_ghost", preferences.show_ghost);
  visit("show_trail", preferences.show_trail);
  visit("show_grid", preferences.show_grid);
  visit("orbit_about_pick", preferences.orbit_about_pick);
  visit("bindings", preferences.bindings);
  visit("tab", preferences.tab);
  visit("window_width_px", preferences.window_width_px);
  visit("window_height_px", preferences.window_height_px);
  visit("sidebar_width_px", preferences.sidebar_width_px);
  visit("dock_height_px", preferences.dock_height_px);
}

/// Leaves `value` as it is if the key is missing or null.
template <class Value>
void read_setting(const Json& object, const char* key, Value& value) {
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return;
  if constexpr (std::is_same_v<Value, bool>) {
    if (!found->is_boolean()) throw Error(fmt::format("'{}' must be true or false", key));
    value = found->get<bool>();
  } else if constexpr (std::is_same_v<Value, int>) {
    const double number = found->is_number() ? found->get<double>() : -1;
    if (!(number >= 0 && number <= 1e6) || number != std::trunc(number)) {
      throw Error(fmt::format("'{}' must be a whole number from 0 to 1000000", key));
    }
    value = static_cast<int>(number);
  } else {
    if (!found->is_string()) throw Error(fmt::format("'{}' must be a string", key));
    value = found->get<std::string>();
  }
}

Json parse_settings_json(std::string_view bytes) {
  if (bytes.size() > most_settings_bytes) throw Error("it is larger than 1 MiB");
  std::string text;
  for (TextSource source = TextSource::of_bytes(bytes); source.append_to(text);) {
  }
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > most_settings_depth) throw Error("it is nested more than 16 deep");
    return true;
  };
  try {
    return Json::parse(text, limit_depth, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Error("it is not JSON:" + std::string(message.substr(message.find(']') + 1, 160)));
  }
}

std::vector<SavedCamera> read_saved_cameras(const Json& list) {
  if (!list.is_array() || list.size() > most_cameras) {
    throw Error(fmt::format("'cameras' must be a list of {} at most", most_cameras));
  }
  std::vector<SavedCamera> cameras;
  for (const Json& entry : list) {
    SavedCamera& camera = cameras.emplace_back();
    std::string view;
    read_setting(entry, "spec", camera.spec);
    read_setting(entry, "view", view);
    if (camera.spec.empty()) throw Error("each of 'cameras' needs a 'spec'");
    if (!view.empty()) camera.view = parse_saved_view(view);
  }
  return cameras;
}

glm::dvec3 read_world_up(const Json& list) {
  const auto is_number = [](const Json& value) { return value.is_number(); };
  if (list.is_array() && list.size() == 3 && std::all_of(list.begin(), list.end(), is_number)) {
    const glm::dvec3 up(list[0].get<double>(), list[1].get<double>(), list[2].get<double>());
    if (is_valid(World{.up = up})) return up;
  }
  throw Error("'world_up' must be three numbers, not all zero");
}

std::string read_settings_bytes(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) throw Error("it is not a plain file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw Error("it cannot be opened");
  std::string bytes(most_settings_bytes + 1, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  return bytes;
}

std::optional<std::filesystem::path> folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !std::filesystem::path(value).is_absolute()) return std::nullopt;
  return value;
}

}  // namespace

std::string settings_text(const Settings& settings) {
  Json cameras = Json::array();
  for (const SavedCamera& camera : settings.cameras) {
    Json entry{{"spec", camera.spec}};
    if (camera.view) entry["view"] = to_text(*camera.view);
    cameras.push_back(std::move(entry));
  }
  Json json{{"version", settings_version},
            {"cameras", std::move(cameras)},
            {"model", settings.model},
            {"world_up", json_of(settings.world_up)}};
  each_preference(settings.preferences,
                  [&](const char* key, const auto& value) { json[key] = value; });
  return json_text(json);
}

Settings parse_settings(std::string_view bytes) {
  const Json json = parse_settings_json(bytes);
  int version = 0;
  read_setting(json, "version", version);
  if (version == 0) throw Error("it has no 'version'");
  if (version > settings_version) {
    throw Error(fmt::format("it has version {}, from a newer orbitlab; this one reads version {}",
                            version, settings_version));
  }
  Settings settings;
  if (json.contains("cameras")) settings.cameras = read_saved_cameras(json["cameras"]);
  if (json.contains("world_up")) settings.world_up = read_world_up(json["world_up"]);
  read_setting(json, "model", settings.model);
  each_preference(settings.preferences,
                  [&](const char* key, auto& value) { read_setting(json, key, value); });
  return settings;
}

std::optional<std::filesystem::path> settings_path() {
#if defined(_WIN32)
  std::optional<std::filesystem::path> folder = folder_in("APPDATA");
#else
#if defined(__APPLE__)
  constexpr const char* under_home = "Library/Application Support";
#else
  constexpr const char* under_home = ".config";
#endif
  std::optional<std::filesystem::path> folder = folder_in("XDG_CONFIG_HOME");
  if (const auto home = folder_in("HOME"); home && !folder) folder = *home / under_home;
#endif
  if (!folder) return std::nullopt;
  return *folder / "orbitlab" / "settings.json";
}

LoadedSettings load_settings(const std::filesystem::path& path) {
  std::error_code failure;
  if (!std::filesystem::exists(path, failure)) return {};
  try {
    return {.settings = parse_settings(read_settings_bytes(path))};
  } catch (const Error& error) {
    const std::string cause = fmt::format("{} was not read: {}.", path.string(), error.what());
    const std::filesystem::path aside = unused_path(path.parent_path(), "settings-unread", ".json");
    std::filesystem::rename(path, aside, failure);
    if (failure) {
      return {.message = cause + " It is left as it is, and no settings will be saved.",
              .may_save = false};
    }
    return {.message = fmt::format("{} It is kept as {}.", cause, aside.filename().string())};
  }
}

void save_settings(const std::filesystem::path& path, const Settings& settings) {
  std::error_code failure;
  std::filesystem::create_directories(path.parent_path(), failure);
  if (failure) {
    throw MachineError(
        fmt::format("cannot make {}: {}", path.parent_path().string(), failure.message()));
  }
  write_file(path, settings_text(settings));
}

std::filesystem::path unused_path(const std::filesystem::path& folder, const std::string& stem,
                                  const std::string& extension) {
  for (int number = 1;; ++number) {
    std::filesystem::path path = folder / fmt::format("{}-{}{}", stem, number, extension);
    std::error_code ignored;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) return path;
  }
}

}  // namespace orbitlab::files
