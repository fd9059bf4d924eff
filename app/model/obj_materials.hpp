#pragma once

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
  /// One that is not known has no colour.
  const ObjMaterial& named(const std::string& name) { return materials_[name]; }

 private:
  void read_library(const std::filesystem::path& path);

  std::filesystem::path model_path_;
  ModelBuilder* builder_;
  std::set<std::filesystem::path> read_paths_;
  std::unordered_map<std::string, ObjMaterial> materials_;
};

}  // namespace orbitlab::app
