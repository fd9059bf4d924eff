#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>

namespace orbitlab::app::platform {

/// A path below the folder that a variable names. Nothing unless that is an absolute one.
inline std::optional<std::filesystem::path> folder_in(const char* variable,
                                                      const char* below = "") {
  const char* value = std::getenv(variable);
  if (value == nullptr || !std::filesystem::path(value).is_absolute()) return std::nullopt;
  return std::filesystem::path(value) / below;
}

}  // namespace orbitlab::app::platform
