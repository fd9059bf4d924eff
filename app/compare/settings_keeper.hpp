#pragma once

#include <utility>

#include "compare/settings.hpp"

namespace orbitlab::app {

/// In the platform's usual place. Nothing if the environment names no home.
std::optional<std::filesystem::path> settings_path();

/// `folder/stem-N.extension` for the least N that is free.
std::filesystem::path unused_path(const std::filesystem::path& folder, const std::string& stem,
                                  std::string_view extension);

/// What the command line has set, and the settings must therefore not take.
struct ThisRunOnly {
  bool cameras = false;
  bool scene = false;  ///< The model, the world's up and the views.
};

/// Reads the settings at the start, and later writes only what this window has changed, so that
/// several windows can share the file. It never throws: what goes wrong becomes a message.
class SettingsKeeper {
 public:
  /// Without a path it neither reads nor writes. A file that cannot be read is set aside under a
  /// new name, never overwritten.
  explicit SettingsKeeper(const std::optional<std::filesystem::path>& path, bool may_write = true);

  /// As they were at the start: the defaults, if there were none to read.
  [[nodiscard]] const Settings& loaded() const { return loaded_; }
  [[nodiscard]] bool may_write() const { return may_write_; }
  /// What the user has not yet been told.
  std::vector<std::string> take_messages() { return std::exchange(messages_, {}); }

  [[nodiscard]] const std::vector<std::string>& recent_line_ups() const { return recent_; }
  void remember_line_up(const std::filesystem::path& path);

  /// These came from flags, so they are not to be saved unless they change.
  void take_as_unchanged(const Preferences& preferences) { base_.preferences = preferences; }
  /// If another window has changed the cameras or the scene too, its line-up is kept as a file.
  void save(const Settings& mine, ThisRunOnly excluded = {});
  /// Keeps a line-up beside the settings as `stem-N.orbitlab`, and lists it among the recent ones.
  void set_aside(const LineUpFile& line_up, const std::string& stem);
  /// The same for tuning that is in no other file. Each call replaces the last one's.
  void rescue(const LineUpFile& line_up);
  /// Empty if nothing has been rescued.
  [[nodiscard]] const std::filesystem::path& rescue_path() const { return rescue_path_; }

 private:
  Settings read();
  void write(const Settings& mine, ThisRunOnly excluded);
  std::filesystem::path write_aside(const LineUpFile& line_up, const std::string& stem);
  template <class Write>
  void in_folder(const Write& write);

  std::filesystem::path path_;
  bool may_write_;
  Settings loaded_;
  Settings base_;  ///< What this window last read or wrote: whatever differs from it is a change.
  std::vector<std::string> recent_;
  std::vector<std::string> newly_recent_;
  std::filesystem::path rescue_path_;
  LineUpFile rescued_;
  std::vector<std::string> messages_;
  bool has_warned_ = false;
};

}  // namespace orbitlab::app
