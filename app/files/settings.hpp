// What comes back on the next start: a versioned JSON file, as docs/sandbox.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "orbitlab/saved_view.hpp"

namespace orbitlab::files {

inline constexpr int settings_version = 1;

struct SavedCamera {
  std::string spec{};
  std::optional<SavedView> view{};

  bool operator==(const SavedCamera&) const = default;
};

/// The switches and the layout of the window. Lengths are in pixels at a display scale of 1.
struct Preferences {
  int selected_camera = 1;  ///< From 0. The second of the usual four is one that rolls.
  bool single_view = false;
  bool link_speeds = false;
  bool show_ghost = false;
  bool show_trail = true;
  bool show_grid = true;
  bool orbit_about_pick = false;
  std::string bindings = "default";
  std::string tab = "plots";
  int window_width_px = 1400;
  int window_height_px = 880;
  int sidebar_width_px = 304;
  int dock_height_px = 0;  ///< 0 until the user has dragged it: a share of the window.

  bool operator==(const Preferences&) const = default;
};

struct Settings {
  std::vector<SavedCamera> cameras{};
  std::string model{};  ///< Empty for the built-in scene.
  glm::dvec3 world_up{0, 1, 0};
  Preferences preferences{};

  bool operator==(const Settings&) const = default;
};

std::string settings_text(const Settings& settings);
/// Throws Error for damaged text or a newer version. What is missing takes its default.
Settings parse_settings(std::string_view bytes);

/// In the platform's usual place. Nothing if the environment names no home.
std::optional<std::filesystem::path> settings_path();

struct LoadedSettings {
  std::optional<Settings> settings{};  ///< Nothing on a first start, or after a bad file.
  std::string message{};               ///< What was wrong, and where that file is now.
  bool may_save = true;                ///< False if a bad file could not be moved out of the way.
};

/// A file that cannot be read is set aside under a new name, never overwritten.
LoadedSettings load_settings(const std::filesystem::path& path);
/// Atomic. Throws MachineError.
void save_settings(const std::filesystem::path& path, const Settings& settings);

/// `folder/stem-N.extension` for the least N that is free.
std::filesystem::path unused_path(const std::filesystem::path& folder, const std::string& stem,
                                  const std::string& extension);

}  // namespace orbitlab::files
