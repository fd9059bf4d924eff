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

/// The bytes of a file that a model names. Throws Error with the cause: a pipe would never end.
std::string read_named_file(const std::filesystem::path& path);

/// A model's textures, each decoded once.
class TextureSet {
 public:
  struct Entry {
    std::optional<std::size_t> index{};
    std::string failure{};  ///< Why there is no index.
    /// For a surface that should be blended, and can only be cut out: half of the texture's
    /// largest alpha, so that one which is faint all over stays. Zero if that would cut nothing.
    float least_alpha = 0;
  };

  /// `read` is called only for a new key. An Error that it throws becomes the entry's failure.
  const Entry& load(const std::string& key, const std::function<std::string()>& read);
  const Entry& load_file(const std::filesystem::path& path);
  std::vector<TextureImage> take_images() { return std::move(images_); }

 private:
  std::map<std::string, Entry> entries_;
  std::vector<TextureImage> images_;
  std::uint64_t pixels_left_ = most_texture_pixels;
};

/// The warning for a texture that is not drawn. `name` goes in as it is.
std::string texture_warning(std::string_view name, std::string_view cause);

}  // namespace orbitlab::app
