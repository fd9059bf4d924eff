#include "model/textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "model/image_decoding.hpp"
#include "model/model_files.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

struct AlphaRange {
  std::uint8_t lowest = 255;
  std::uint8_t highest = 0;
};

AlphaRange alpha_range_of(const TextureImage& image) {
  AlphaRange range;
  for (std::size_t i = 3; i < image.rgba.size(); i += 4) {
    range = {std::min(range.lowest, image.rgba[i]), std::max(range.highest, image.rgba[i])};
  }
  return range;
}

/// A mask that has no alpha of its own counts by its grey. It is stretched over the image.
void take_alpha_from(const TextureImage& mask, TextureImage& image) {
  const std::size_t channel = alpha_range_of(mask).lowest < 255 ? 3 : 1;
  const glm::vec<2, std::size_t> from_px(mask.size_px);
  const glm::vec<2, std::size_t> to_px(image.size_px);
  for (std::size_t y = 0; y < to_px.y; ++y) {
    const std::size_t row_start = y * from_px.y / to_px.y * from_px.x;
    for (std::size_t x = 0; x < to_px.x; ++x) {
      image.rgba[4 * (y * to_px.x + x) + 3] =
          mask.rgba[4 * (row_start + x * from_px.x / to_px.x) + channel];
    }
  }
}

}  // namespace

const TextureSet::Entry& TextureSet::add(const std::string& key,
                                         const std::function<TextureImage()>& decode) {
  const auto [place, is_new] = entries_.try_emplace(key);
  Entry& entry = place->second;
  if (!is_new) return entry;
  try {
    const auto [lowest, highest] = alpha_range_of(images_.emplace_back(decode()));
    entry = {.index = images_.size() - 1,
             .least_alpha = 2 * lowest < highest ? static_cast<float>(highest) / 510 : 0,
             .is_transparent = highest == 0};
  } catch (const Error& error) {
    entry.failure = error.what();
  } catch (const std::bad_alloc&) {
    entry.failure = "there is not enough memory";
  }
  return entry;
}

const TextureSet::Entry& TextureSet::load(const std::string& key,
                                          const std::function<std::string()>& read) {
  return add(key, [&] { return decoded_image(read(), pixels_left_); });
}

const TextureSet::Entry& TextureSet::load_file(const std::filesystem::path& path) {
  return load("file " + path.string(), [&] { return read_named_file(path); });
}

const TextureSet::Entry& TextureSet::load_masked(const std::filesystem::path& colors,
                                                 const std::filesystem::path& mask) {
  return add(fmt::format("masked {}\n{}", colors.string(), mask.string()), [&] {
    const TextureImage alpha = decoded_image(read_named_file(mask), pixels_left_);
    TextureImage image =
        colors.empty()
            ? TextureImage{alpha.size_px, std::vector<std::uint8_t>(alpha.rgba.size(), 255)}
            : decoded_image(read_named_file(colors), pixels_left_);
    take_alpha_from(alpha, image);
    return image;
  });
}

std::string texture_warning(std::string_view name, std::string_view cause) {
  return fmt::format("a plain colour stands in for the texture {}: {}", name, cause);
}

}  // namespace orbitlab::app
