#pragma once

#include <utility>

#include "storage/settings.hpp"

namespace orbitlab::app {

/// In the platform's usual place. Nothing if the environment names no home.
std::optional<std::filesystem::path> settings_path();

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
  [[nodiscard]] const ModelPlaces& model_places() const { return model_places_; }
  void remember_model(const std::filesystem::path& expected, const std::filesystem::path& model);

  /// These came from flags, so they are not to be saved unless they change.
  void take_as_unchanged(const Preferences& preferences) { base_.preferences = preferences; }
  /// If another window has changed the cameras or the scene too, its line-up is kept as a file.
  void save(const Settings& mine, ThisRunOnly excluded = {});
  /// Keeps a line-up beside the settings as `stem-N.orbitlab`, and lists it among the recent ones.
  /// Returns the file, or an empty path if it was not written.
  std::filesystem::path set_aside(const LineUpFile& line_up, const std::string& stem);
  /// The same for a line-up that is still being tuned: each call replaces the last one's file.
  std::filesystem::path rescue(const LineUpFile& line_up);
  /// The next rescue is of another line-up, and gets a file of its own.
  void end_rescue() { rescue_path_.clear(); }
  /// The file that the next rescue would replace, if any.
  [[nodiscard]] const std::filesystem::path& rescue_path() const { return rescue_path_; }

 private:
  Settings read();
  void write(const Settings& mine, ThisRunOnly excluded);
  std::filesystem::path write_aside(const LineUpFile& line_up, const std::string& stem);
  /// Says whether it was written.
  template <class Write>
  bool in_folder(const Write& write);

  std::filesystem::path path_;
  bool may_write_;
  Settings loaded_;
  Settings base_;  ///< What this window last read or wrote: whatever differs from it is a change.
  std::vector<std::string> recent_;
  std::vector<std::string> newly_recent_;
  ModelPlaces model_places_;
  ModelPlaces new_model_places_;
  std::filesystem::path rescue_path_;
  LineUpFile rescued_;
  std::vector<std::string> messages_;
  bool has_warned_ = false;
};

}  // namespace orbitlab::app
