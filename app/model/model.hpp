#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/ext/vector_uint4_sized.hpp>
#include <optional>
#include <string>
#include <vector>

#include "orbitlab/error.hpp"
#include "orbitlab/navigation/framing.hpp"

namespace orbitlab::app {

struct Vertex {
  glm::vec3 position{0};   ///< From the model's `origin`.
  glm::vec3 normal{0};     ///< Unit, or zero where each face keeps its own: at a sharp edge.
  glm::u8vec4 color{255};  ///< sRGB. Alpha serves only to cut out.
};

struct TextureImage {
  glm::ivec2 size_px{0};
  std::vector<std::uint8_t> rgba{};  ///< sRGB, with the top row first.
};

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

/// What a surface has besides its vertices' colours.
struct Finish {
  std::optional<std::size_t> texture_index{};  ///< Its colours multiply the vertices'.
  std::array<TextureWrap, 2> wraps{};          ///< Along u and v.
  bool is_pixelated = false;                   ///< Magnified with no blending.
  float least_alpha = 0;                       ///< What has less is cut out.

  friend bool operator==(const Finish&, const Finish&) = default;
  friend std::partial_ordering operator<=>(const Finish&, const Finish&) = default;
};

/// A stretch of a model's `triangle_indices`.
struct FinishedRun {
  std::size_t first_index = 0;
  std::size_t index_count = 0;
  Finish finish{};
};

/// A whole file as one mesh, with its node transforms applied.
struct Model {
  /// Keeps the floats of a model far from the world's origin small.
  glm::dvec3 origin{0};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> triangle_indices{};
  std::vector<std::uint32_t> point_indices{};  ///< Drawn without faces.
  Bounds bounds{};                             ///< In world space.

  /// In order. The triangles before the first have their vertices' colours alone.
  std::vector<FinishedRun> finished_runs{};
  std::vector<TextureImage> textures{};
  /// One to a vertex, if there are textures. (0, 0) is a texture's top left corner.
  std::vector<glm::vec2> uvs{};

  /// The axis, from 0 for x, that is up in most files of its format, if there is one.
  std::optional<int> usual_up_axis{};
  /// What was left out, and why. Each begins with the file's name.
  std::vector<std::string> warnings{};
  /// The real paths of the materials, textures and buffers that came from other files.
  std::vector<std::filesystem::path> named_files{};
  /// It names files in these too, which are out of its reach and were not read.
  std::vector<std::filesystem::path> withheld_folders{};
};

/// A model cannot be opened without files that are out of its reach.
class FilesWithheld : public Error {
 public:
  FilesWithheld(const std::string& message, std::vector<std::filesystem::path> folders)
      : Error(message), folders_(std::move(folders)) {}
  [[nodiscard]] const std::vector<std::filesystem::path>& folders() const { return folders_; }

 private:
  std::vector<std::filesystem::path> folders_;
};

/// Gets the share that is done, from 0 to 1, and returns false to cancel.
using LoadProgress = std::function<bool(double)>;

/// By its extension.
bool is_model_path(const std::filesystem::path& path);

/// OBJ, STL, PLY, glTF or GLB. Throws Error, with the file and the cause; also when cancelled.
/// It may read from the `asset_folders` too; see ModelFiles.
Model load_model(const std::filesystem::path& path, const LoadProgress& progress = {},
                 const std::vector<std::filesystem::path>& asset_folders = {});

}  // namespace orbitlab::app
