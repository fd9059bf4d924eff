#pragma once

#include <filesystem>

namespace orbitlab::app::host {

/// Loads the library, prints its first line, and carries out the calls on stdin until that ends.
void serve_library(const std::filesystem::path& path);

}  // namespace orbitlab::app::host
