// The flags that several commands share.
#pragma once

#include <filesystem>

#include "compare/camera_catalog.hpp"
#include "compare/setup_flags.hpp"

namespace orbitlab::app::cli {

struct CommonOptions {
  std::vector<std::string> camera_specs;
  std::vector<std::filesystem::path> plugins;
  std::filesystem::path line_up;
  std::vector<std::filesystem::path> asset_folders;
  SetupFlags setup;
  bool json = false;
};

}  // namespace orbitlab::app::cli
