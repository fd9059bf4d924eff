#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace orbitlab::app::ui {

/// A question for the file picker.
struct FileRequest {
  std::string title{};
  /// For saving: the name to offer, whose extension is added to a name without one. For opening:
  /// empty.
  std::filesystem::path new_name{};
  std::function<void(const std::filesystem::path&)> on_choice{};
};

struct FileRequests {
  std::optional<FileRequest> waiting{};
  std::filesystem::path folder = ".";  ///< Where the picker opens.
};

}  // namespace orbitlab::app::ui
