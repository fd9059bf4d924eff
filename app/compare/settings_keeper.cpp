#include "compare/settings_keeper.hpp"

#include <fmt/format.h>

#include "compare/line_up_file.hpp"
#include "core/output_file.hpp"
#include "platform/desktop.hpp"

namespace orbitlab::app {
namespace {

std::vector<SavedCamera> without_views(std::vector<SavedCamera> cameras) {
  for (SavedCamera& camera : cameras) camera.view.reset();
  return cameras;
}

/// How a value went in this window and in the file, since this window last read or wrote it.
struct Comparison {
  bool is_mine = false;  ///< This window's is to be written.
  bool clashes = false;  ///< That replaces another window's change.
};

template <class Value>
Comparison compared(const Value& base, const Value& mine, const Value& theirs) {
  return {.is_mine = mine != base || mine == theirs,
          .clashes = mine != base && theirs != base && mine != theirs};
}

void move_to_front(std::vector<std::string>& paths, const std::string& path) {
  constexpr std::size_t most_paths = 8;
  std::erase(paths, path);
  paths.insert(paths.begin(), path);
  paths.resize(std::min(paths.size(), most_paths));
}

}  // namespace

std::optional<std::filesystem::path> settings_path() {
  const std::optional<std::filesystem::path> folder = platform::settings_folder();
  return folder ? std::optional(*folder / "orbitlab" / "settings.json") : std::nullopt;
}

std::filesystem::path unused_path(const std::filesystem::path& folder, const std::string& stem,
                                  std::string_view extension) {
  for (int number = 1;; ++number) {
    std::filesystem::path path = folder / fmt::format("{}-{}{}", stem, number, extension);
    std::error_code ignored;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) return path;
  }
}

SettingsKeeper::SettingsKeeper(const std::optional<std::filesystem::path>& path, bool may_write)
    : path_(path.value_or("")), may_write_(path && may_write) {
  if (path) loaded_ = base_ = read();
  recent_ = loaded_.recent_line_ups;
}

Settings SettingsKeeper::read() {
  std::error_code failure;
  if (!std::filesystem::exists(path_, failure)) return {};
  try {
    return parse_settings(read_settings_bytes(path_));
  } catch (const Error& error) {
    const auto aside = unused_path(path_.parent_path(), "settings-unread", ".json");
    if (may_write_) std::filesystem::rename(path_, aside, failure);
    if (failure) may_write_ = false;
    messages_.push_back(fmt::format("{} was not read: {}. {}", path_.string(), error.what(),
                                    may_write_
                                        ? "It is kept as " + aside.filename().string() + "."
                                        : "It is left as it is, and no settings will be saved."));
    return {};
  }
}

void SettingsKeeper::remember_line_up(const std::filesystem::path& path) {
  newly_recent_.push_back(std::filesystem::absolute(path).lexically_normal().string());
  move_to_front(recent_, newly_recent_.back());
}

template <class Write>
void SettingsKeeper::in_folder(const Write& write) {
  if (!may_write_) return;
  try {
    std::filesystem::create_directories(path_.parent_path());
    const platform::FolderLock lock(path_.parent_path());
    write();
  } catch (const std::exception& error) {
    if (std::exchange(has_warned_, true)) return;
    messages_.push_back(std::string("the settings were not saved: ") + error.what());
  }
}

void SettingsKeeper::save(const Settings& mine, ThisRunOnly excluded) {
  in_folder([&] { write(mine, excluded); });
}

void SettingsKeeper::write(const Settings& mine, ThisRunOnly excluded) {
  const Settings theirs = read();
  if (!may_write_) return;
  const auto scene_of = [](const Settings& each) { return std::pair(each.model, each.world_up); };
  Comparison cameras;
  Comparison scene;
  if (!excluded.cameras) {
    cameras = compared(without_views(base_.cameras), without_views(mine.cameras),
                       without_views(theirs.cameras));
  }
  if (!excluded.scene) scene = compared(scene_of(base_), scene_of(mine), scene_of(theirs));
  if (theirs.cameras.empty()) {
    // The file has gone, or has never had any.
    cameras = {.is_mine = !excluded.cameras};
    scene = {.is_mine = !excluded.scene};
  }
  if (cameras.clashes || scene.clashes) {
    const auto aside = write_aside(line_up_of(theirs), "from-another-window");
    messages_.push_back(
        "Another window had changed the saved cameras too. Its line-up is kept as " +
        aside.filename().string() + ", under File.");
  }

  Settings merged = theirs;
  if (cameras.is_mine) merged.cameras = mine.cameras;
  if (scene.is_mine) std::tie(merged.model, merged.world_up) = scene_of(mine);
  // Views belong to their scene.
  const std::vector<SavedCamera>& views = scene.is_mine ? mine.cameras : theirs.cameras;
  for (std::size_t i = 0; i < merged.cameras.size(); ++i) {
    if (!cameras.is_mine && scene_of(merged) == scene_of(theirs)) break;
    merged.cameras[i].view = views.empty() ? std::nullopt : views[i < views.size() ? i : 0].view;
  }
  each_preference([&](const char* /*key*/, auto member) {
    if (mine.preferences.*member == base_.preferences.*member) return;
    merged.preferences.*member = mine.preferences.*member;
  });
  for (const std::string& path : newly_recent_) move_to_front(merged.recent_line_ups, path);
  if (merged != theirs) write_file(path_, settings_text(merged));

  if (!excluded.cameras) base_.cameras = mine.cameras;
  if (!excluded.scene) std::tie(base_.model, base_.world_up) = scene_of(mine);
  base_.preferences = mine.preferences;
  recent_ = merged.recent_line_ups;
  newly_recent_.clear();
}

std::filesystem::path SettingsKeeper::write_aside(const LineUpFile& line_up,
                                                  const std::string& stem) {
  std::filesystem::path path = unused_path(path_.parent_path(), stem, line_up_extension);
  write_line_up_file(path, line_up);
  remember_line_up(path);
  return path;
}

void SettingsKeeper::set_aside(const LineUpFile& line_up, const std::string& stem) {
  in_folder([&] { write_aside(line_up, stem); });
}

void SettingsKeeper::rescue(const LineUpFile& line_up) {
  if (line_up == rescued_) return;
  in_folder([&] {
    if (rescue_path_.empty()) {
      rescue_path_ = write_aside(line_up, "not-kept");
    } else {
      write_line_up_file(rescue_path_, line_up);
    }
    rescued_ = line_up;
  });
}

}  // namespace orbitlab::app
