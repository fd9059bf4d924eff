#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "model/model_builder.hpp"

namespace orbitlab::app {

/// A `map_` line of a material.
struct ObjTexture {
  std::string name{};              ///< As written. Empty if there is no such line.
  std::filesystem::path folder{};  ///< Of the file that names it.
  glm::dvec2 uv_scale{1};
  glm::dvec2 uv_offset{0};
  bool clamps = false;
};

/// Colours are in sRGB, as written.
struct ObjMaterial {
  bool is_defined = false;
  std::optional<glm::dvec3> color{};     ///< `Kd`
  std::optional<glm::dvec3> emission{};  ///< `Ke`
  std::optional<double> opacity{};       ///< `d`, or else 1 - `Tr`
  ObjTexture color_map{};
  ObjTexture emission_map{};
  ObjTexture opacity_map{};
};

/// The materials of an OBJ file, from its .mtl files. What goes wrong here is only a warning.
class ObjMaterials {
 public:
  ObjMaterials(std::filesystem::path model_path, ModelBuilder& builder)
      : model_path_(std::move(model_path)), builder_(&builder) {}

  /// Takes what follows `mtllib`: a name, which may have spaces, or several. Of two materials with
  /// one name, the first counts.
  void read_libraries(std::string_view names);
  /// A name that is not known yet gets a material with no colour, which a library may fill in.
  /// Number 0 is for faces that come before any `usemtl`.
  std::size_t index_of(std::string_view name);
  /// Gives the mesh that material's colour and finish. Returns the map that says how its texture is
  /// laid on, or null if it has none.
  const ObjTexture* paint(Mesh& mesh, std::size_t index, bool has_uvs);

 private:
  /// False if there is no such file.
  bool read_library(std::string_view name);
  void read_materials(const std::filesystem::path& path);
  /// Nothing, with a warning, if it cannot be had. Either map may be without a name.
  std::optional<TextureSet::Entry> texture_of(const ObjTexture& colors, const ObjTexture& mask,
                                              bool has_uvs);

  std::filesystem::path model_path_;
  ModelBuilder* builder_;
  std::set<std::filesystem::path> read_paths_;
  std::deque<ObjMaterial> materials_{ObjMaterial{}};
  std::unordered_map<std::string, std::size_t> indices_{{"", 0}};
  double largest_color_ = 0;
};

}  // namespace orbitlab::app
