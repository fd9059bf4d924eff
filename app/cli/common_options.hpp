// The flags that several commands share.
#pragma once

#include <filesystem>

#include "lab/camera_shelf.hpp"
#include "lab/setup_flags.hpp"

namespace orbitlab::cli {

struct CommonOptions {
  std::vector<std::string> camera_specs;
  std::vector<std::filesystem::path> plugins;
  lab::SetupFlags setup;
  bool json = false;
};

}  // namespace orbitlab::cli
