#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace orbitlab::app {

struct Image {
  int width_px = 0;
  int height_px = 0;
  std::vector<std::uint8_t> rgb{};  ///< The top row first.
};

/// These throw MachineError. A write that fails leaves the old file whole.
std::string png_bytes(const Image& image);
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace orbitlab::app
