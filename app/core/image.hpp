#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace orbitlab::app {

struct Image {
  int width_px = 0;
  int height_px = 0;
  std::vector<std::uint8_t> rgb{};  ///< The top row first.
};

/// Atomic. Throws MachineError.
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace orbitlab::app
