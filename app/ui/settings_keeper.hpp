#pragma once

#include "files/settings.hpp"
#include "lab/stage.hpp"

namespace orbitlab::ui {

class Workbench;

/// Reads the settings at the start, and writes them when they have changed.
class SettingsKeeper {
 public:
  /// Without a path it does neither.
  explicit SettingsKeeper(std::optional<std::filesystem::path> path);

  /// The defaults, if there were none to read.
  [[nodiscard]] const files::Settings& settings() const { return settings_; }
  [[nodiscard]] bool has_views() const;
  /// What the user should be told about the saved settings.
  [[nodiscard]] const std::vector<std::string>& messages() const { return messages_; }

  /// Those that can be made. The others are saved again as they were.
  std::vector<lab::PlacedCamera> restore_cameras(lab::CameraShelf& shelf, const Setup& home);
  /// The saved model did not open, so the views of it mean nothing.
  void forget_model(const std::string& cause);

  /// A failure is a warning, given once.
  void save(Workbench& bench);

 private:
  void tell(std::string message);

  std::optional<std::filesystem::path> path_;
  files::Settings settings_;
  std::optional<files::Settings> written_;
  std::vector<files::SavedCamera> unavailable_;
  std::vector<std::string> messages_;
  bool has_warned_ = false;
};

}  // namespace orbitlab::ui
