#pragma once

#include "compare/settings_keeper.hpp"
#include "ui/state/camera_editor.hpp"
#include "ui/state/file_request.hpp"
#include "ui/state/scene.hpp"

namespace orbitlab::app::ui {

/// How the line-up of this run came about.
struct LineUpOrigin {
  ThisRunOnly this_run_only{};
  std::filesystem::path file{};  ///< The one that the command line named.
  /// Saved cameras that could not be made, such as a plug-in's. They are saved again as they were.
  std::vector<SavedCamera> unavailable{};
};

/// Where the user's line-up is kept: in a file of its own, and in the settings.
class LineUpDocument {
 public:
  LineUpDocument(Session& session, Scene& scene, Preferences& preferences, SettingsKeeper& keeper,
                 Notices& notices)
      : session_(&session),
        scene_(&scene),
        preferences_(&preferences),
        keeper_(&keeper),
        notices_(&notices) {}

  /// Call once, when all the flags have had their effect.
  void begin(LineUpOrigin origin);

  /// Empty if there is none yet.
  [[nodiscard]] const std::filesystem::path& file() const { return files_[number_]; }
  /// Each line-up that was opened in this run has a number, by which an undo returns to its file.
  [[nodiscard]] unsigned number() const { return number_; }
  void return_to(unsigned number) { number_ = number; }
  /// Whether more than the views differs from that file.
  [[nodiscard]] bool is_modified() const;
  [[nodiscard]] const std::vector<std::string>& recent_files() const {
    return keeper_->recent_line_ups();
  }

  /// Throws Error with the file and the cause, and the present cameras stay.
  void open(const std::filesystem::path& path);
  /// Asks where, if there is no file yet, if something else has changed it, or if the cameras on
  /// show are not the user's own.
  void save(FileRequests& requests);
  void ask_where_to_save(FileRequests& requests);
  void save_as(const std::filesystem::path& path);
  void restore_defaults();

  /// Whether flags have set something that the next start will not have.
  [[nodiscard]] bool is_for_this_run() const;
  void keep_for_next_start();
  void save_settings();

 private:
  /// A file as this window last read or wrote it.
  struct Known {
    std::string bytes;
    LineUpFile set_up;
  };

  [[nodiscard]] LineUpFile present() const;
  /// The same, but a model that its file names and that is missing here is still named.
  [[nodiscard]] LineUpFile present_for_file() const;
  void show(const LineUpFile& line_up);
  void begin_another();
  void adopt(const std::filesystem::path& path);

  Session* session_;
  Scene* scene_;
  Preferences* preferences_;
  SettingsKeeper* keeper_;
  Notices* notices_;
  LineUpOrigin origin_;
  std::vector<NamedSpec> first_cameras_;
  std::vector<std::filesystem::path> files_{1};  ///< By number.
  unsigned number_ = 0;
  std::map<std::filesystem::path, Known> known_;
};

}  // namespace orbitlab::app::ui
