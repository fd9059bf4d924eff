// Where files lie, relative to one another. Links are resolved, and nothing here throws.
#pragma once

#include <algorithm>
#include <filesystem>

namespace orbitlab::app {

/// Absolute, and with every link resolved as far as the path exists. Empty if that fails.
inline std::filesystem::path real_path_of(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

/// The folder that holds that name, which may itself be a link to somewhere else.
inline std::filesystem::path real_folder_of(const std::filesystem::path& path) {
  std::error_code ignored;
  return real_path_of(std::filesystem::absolute(path, ignored).parent_path());
}

/// Whether `path` is in `folder` or below it. Both must be real paths.
inline bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

inline bool is_plain_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

}  // namespace orbitlab::app
