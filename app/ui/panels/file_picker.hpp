#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/file_request.hpp"

namespace orbitlab::app::ui {

/// A modal window that asks which file to open, or where to save one.
class FilePicker {
 public:
  /// It opens when a request is waiting.
  void draw(FileRequests& requests, Commands& commands);

 private:
  struct Entry {
    std::string name;
    bool is_folder = false;
  };

  [[nodiscard]] bool saves() const { return !request_.new_name.empty(); }
  void enter(const std::filesystem::path& folder);
  std::optional<std::filesystem::path> draw_entries();
  /// The file that the request is to get, unless something is in the way.
  std::optional<std::filesystem::path> accepted(std::filesystem::path path);

  FileRequest request_;
  std::filesystem::path folder_;
  std::string typed_;
  std::string problem_;
  std::filesystem::path to_replace_;  ///< The file that the user has been warned of.
  std::vector<Entry> entries_;
  bool wants_focus_ = false;
};

}  // namespace orbitlab::app::ui
