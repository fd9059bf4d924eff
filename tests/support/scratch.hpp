#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace orbitlab::testing {

/// A new, empty folder that goes when this does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::string path(std::string_view name) const { return (folder_ / name).string(); }
  [[nodiscard]] std::ptrdiff_t entry_count() const;
  /// Makes the folders on the way, and returns the path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

/// Empty if there is no such file.
std::string read_file(const std::filesystem::path& path);

}  // namespace orbitlab::testing
