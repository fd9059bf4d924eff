#include "core/image.hpp"

#include <fmt/format.h>
#include <png.h>

#include "core/errors.hpp"
#include "core/output_file.hpp"

namespace orbitlab::app {

std::string png_bytes(const Image& image) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = static_cast<png_uint_32>(image.width_px);
  png.height = static_cast<png_uint_32>(image.height_px);
  png.format = PNG_FORMAT_RGB;
  if (image.width_px <= 0 || image.height_px <= 0 ||
      image.rgb.size() != std::size_t{3} * png.width * png.height) {
    throw MachineError(fmt::format("{} bytes are no picture of {} x {} pixels", image.rgb.size(),
                                   image.width_px, image.height_px));
  }
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgb.data(), 0, nullptr) == 0) {
    throw MachineError(fmt::format("cannot make a PNG: {}", png.message));
  }
  bytes.resize(size);
  return bytes;
}

void write_png(const std::filesystem::path& path, const Image& image) {
  write_file(path, OutputKind::picture, png_bytes(image));
}

}  // namespace orbitlab::app
