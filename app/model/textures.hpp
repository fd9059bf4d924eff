#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "model/model.hpp"

namespace orbitlab::app {

/// A model's textures, each decoded once.
class TextureSet {
 public:
  struct Entry {
    std::optional<std::size_t> index{};
    std::string failure{};  ///< Why there is no index.
    /// For a surface that should be blended, and can only be cut out: half of the texture's
    /// largest alpha, so that one which is faint all over stays. Zero if that would cut nothing.
    float least_alpha = 0;
    bool is_transparent = false;  ///< Its alpha is 0 all over.
  };

  /// `read` is called only for a new key. An Error that it throws becomes the entry's failure.
  const Entry& load(const std::string& key, const std::function<std::string()>& read);
  const Entry& load_file(const std::filesystem::path& path);
  /// The colours of the one picture, or white if its path is empty, with the other as their alpha.
  const Entry& load_masked(const std::filesystem::path& colors, const std::filesystem::path& mask);
  std::vector<TextureImage> take_images() { return std::move(images_); }

 private:
  const Entry& add(const std::string& key, const std::function<TextureImage()>& decode);

  std::map<std::string, Entry> entries_;
  std::vector<TextureImage> images_;
  std::uint64_t pixels_left_ = most_texture_pixels;
};

/// The warning for a texture that is not drawn. `name` goes in as it is.
std::string texture_warning(std::string_view name, std::string_view cause);

}  // namespace orbitlab::app
