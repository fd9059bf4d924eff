// A plug-in's table of functions, and what it says of itself. Both throw Error with the cause.
#pragma once

#include <filesystem>
#include <string>

#include "orbitlab/plugin_abi.h"

namespace orbitlab::app::host {

/// A function is null if it is newer than the ABI that the plug-in was built against.
OrbitlabPlugin load_library(const std::filesystem::path& path);

/// The first line that a program plug-in like it would print.
std::string first_line_of(const OrbitlabPlugin& plugin);
std::string first_line_of_error(const std::string& cause);

/// Of bounded length, and empty for null.
std::string text_of(const char* given);

}  // namespace orbitlab::app::host
