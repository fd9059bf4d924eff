#include "model/textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "core/plain_file.hpp"
#include "model/image_decoding.hpp"
#include "model/limits.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

float least_alpha_for(const TextureImage& image) {
  std::uint8_t lowest = 255;
  std::uint8_t highest = 0;
  for (std::size_t i = 3; i < image.rgba.size(); i += 4) {
    lowest = std::min(lowest, image.rgba[i]);
    highest = std::max(highest, image.rgba[i]);
  }
  return 2 * lowest < highest ? static_cast<float>(highest) / 510 : 0;
}

}  // namespace

std::string read_named_file(const std::filesystem::path& path) {
  check_file_size(plain_file_size(path));
  return read_bytes(path);
}

const TextureSet::Entry& TextureSet::load(const std::string& key,
                                          const std::function<std::string()>& read) {
  const auto [place, is_new] = entries_.try_emplace(key);
  Entry& entry = place->second;
  if (!is_new) return entry;
  try {
    images_.push_back(decoded_image(read(), pixels_left_));
    entry = {.index = images_.size() - 1, .least_alpha = least_alpha_for(images_.back())};
  } catch (const Error& error) {
    entry.failure = error.what();
  } catch (const std::bad_alloc&) {
    entry.failure = "there is not enough memory";
  }
  return entry;
}

const TextureSet::Entry& TextureSet::load_file(const std::filesystem::path& path) {
  return load("file " + path.lexically_normal().string(), [&] { return read_named_file(path); });
}

std::string texture_warning(std::string_view name, std::string_view cause) {
  return fmt::format("a plain colour stands in for the texture {}: {}", name, cause);
}

}  // namespace orbitlab::app
