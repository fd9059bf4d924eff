#pragma once

#include <filesystem>

namespace orbitlab::app::platform {

/// Loads the library, which stays loaded, and gives its symbol of that name. Null if it has none.
/// Throws Error with the cause, but not the path.
void* symbol_in_library(const std::filesystem::path& path, const char* name);

}  // namespace orbitlab::app::platform
