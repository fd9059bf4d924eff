#include "ui/settings_keeper.hpp"

#include "files/errors.hpp"
#include "lab/saved_cameras.hpp"
#include "ui/workbench.hpp"

namespace orbitlab::ui {

SettingsKeeper::SettingsKeeper(std::optional<std::filesystem::path> path) : path_(std::move(path)) {
  if (!path_) return;
  const files::LoadedSettings loaded = files::load_settings(*path_);
  written_ = loaded.settings;
  settings_ = loaded.settings.value_or(files::Settings{});
  if (!loaded.may_save) path_.reset();
  if (!loaded.message.empty()) tell(loaded.message);
}

bool SettingsKeeper::has_views() const {
  return std::ranges::any_of(
      settings_.cameras, [](const files::SavedCamera& camera) { return camera.view.has_value(); });
}

std::vector<lab::PlacedCamera> SettingsKeeper::restore_cameras(lab::CameraShelf& shelf,
                                                               const Setup& home) {
  lab::RestoredCameras restored = lab::restore_cameras(shelf, settings_.cameras, home);
  unavailable_ = std::move(restored.unavailable);
  for (std::string& message : restored.messages) tell(std::move(message));
  return std::move(restored.placed);
}

void SettingsKeeper::forget_model(const std::string& cause) {
  tell("The model from last time was not opened: " + cause);
  for (files::SavedCamera& camera : settings_.cameras) camera.view.reset();
}

void SettingsKeeper::save(Workbench& bench) {
  if (!path_) return;
  files::Settings now{.cameras = lab::saved_cameras(bench.session.own_cameras()),
                      .model = bench.documents.model_path().string(),
                      .world_up = bench.session.home().world.up,
                      .preferences = bench.preferences};
  for (const files::SavedCamera& camera : unavailable_) {
    if (now.cameras.size() < files::most_cameras) now.cameras.push_back(camera);
  }
  if (now == written_) return;
  try {
    files::save_settings(*path_, now);
    written_ = std::move(now);
  } catch (const files::MachineError& error) {
    if (!std::exchange(has_warned_, true))
      bench.notices.warn(std::string("the settings were not saved: ") + error.what());
  }
}

/// At once on stderr, since the window may never open.
void SettingsKeeper::tell(std::string message) {
  std::fprintf(stderr, "orbitlab: %s\n", message.c_str());
  messages_.push_back(std::move(message));
}

}  // namespace orbitlab::ui
