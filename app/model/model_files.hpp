// The files that a model names: materials, textures and buffers.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace orbitlab::app {

/// A model may come from anybody, so it reaches only what can have come with it: its own folder and
/// below, a folder `textures` beside that one, and the folders that the user allows.
class ModelFiles {
 public:
  ModelFiles(const std::filesystem::path& model,
             const std::vector<std::filesystem::path>& allowed_folders);

  /// The real path of what a file in `folder` names. If that is not there or is out of reach, as a
  /// path on its author's machine is, a file of that name in `folder` or beside the model stands
  /// in. Throws Error with the cause for a file that is out of reach. The result may not exist.
  std::filesystem::path find(const std::filesystem::path& folder, std::string_view name);
  /// The same from the model's folder.
  std::filesystem::path find(std::string_view name) { return find(folder_, name); }

  /// The files that `find` gave.
  [[nodiscard]] std::vector<std::filesystem::path> found() const {
    return {found_.begin(), found_.end()};
  }
  /// The folders of the files that `find` refused.
  [[nodiscard]] std::vector<std::filesystem::path> withheld_folders() const {
    return {withheld_folders_.begin(), withheld_folders_.end()};
  }

 private:
  [[nodiscard]] bool is_in_reach(const std::filesystem::path& real_path) const;

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> reached_folders_;
  std::set<std::filesystem::path> found_;
  std::set<std::filesystem::path> withheld_folders_;
};

/// The bytes of such a file. Throws Error with the cause: a pipe would never end.
std::string read_named_file(const std::filesystem::path& path);

}  // namespace orbitlab::app
