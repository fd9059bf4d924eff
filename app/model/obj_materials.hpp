#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "model/model_builder.hpp"

namespace orbitlab::app {

struct ObjMaterial {
  std::optional<glm::dvec3> color{};  ///< Its `Kd`, in sRGB.
  std::string texture_name{};         ///< Its `map_Kd`, as written.
  std::filesystem::path texture_path{};
  glm::dvec2 uv_scale{1};
  glm::dvec2 uv_offset{0};
  bool clamps = false;
};

/// The materials of an OBJ file, from its .mtl files. What goes wrong here is only a warning.
class ObjMaterials {
 public:
  ObjMaterials(std::filesystem::path model_path, ModelBuilder& builder)
      : model_path_(std::move(model_path)), builder_(&builder) {}

  /// Takes what follows `mtllib`: a name, which may have spaces, or several.
  void read_libraries(std::string_view names);
  /// A name that is not known yet gets a material with no colour, which a library may fill in.
  std::size_t index_of(std::string_view name);
  /// Number 0 is for faces that come before any `usemtl`.
  [[nodiscard]] const ObjMaterial& at(std::size_t index) const { return materials_[index]; }

 private:
  void read_library(const std::filesystem::path& path);

  std::filesystem::path model_path_;
  ModelBuilder* builder_;
  std::set<std::filesystem::path> read_paths_;
  std::deque<ObjMaterial> materials_{ObjMaterial{}};
  std::unordered_map<std::string, std::size_t> indices_{{"", 0}};
};

}  // namespace orbitlab::app
