#pragma once

#include <filesystem>
#include <string_view>

namespace orbitlab::app::platform {

/// Whether these are the bytes of a shared library, and not of a program or anything else.
/// Throws Error, with the cause, for a library or a compiled program that could not be loaded.
bool is_shared_library(std::string_view bytes);

/// Loads the library, which stays loaded, and gives its symbol of that name. Null if it has none.
/// Throws Error with the cause, but not the path.
void* symbol_in_library(const std::filesystem::path& path, const char* name);

}  // namespace orbitlab::app::platform
