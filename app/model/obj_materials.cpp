#include "model/obj_materials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/helpers.hpp"
#include "core/plain_file.hpp"
#include "model/limits.hpp"
#include "model/text_lines.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

bool is_plain_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

/// A name may be a path on the author's machine. Then the file is looked for in `folder` itself.
std::filesystem::path path_named_in(const std::filesystem::path& folder, std::string_view written) {
  std::string name(written);
  std::erase(name, '"');
  std::ranges::replace(name, '\\', '/');
  const std::filesystem::path path = folder / name;
  const std::filesystem::path beside = folder / path.filename();
  return !is_plain_file(path) && is_plain_file(beside) ? beside : path;
}

/// Takes the options before a texture's name. Each has one value, or up to three numbers.
void take_texture_options(TextLines& lines, ObjMaterial& material) {
  const auto is_at_number = [&] {
    const std::string_view rest = lines.rest();
    const std::size_t end = rest.find_first_not_of("+-.0123456789eE");
    return end > 0 && end < rest.size() && (rest[end] == ' ' || rest[end] == '\t');
  };
  while (lines.rest().starts_with('-') && lines.rest().find_first_of(" \t") < lines.rest().size()) {
    const std::string_view option = lines.take_word();
    if (option != "-s" && option != "-o" && option != "-t" && option != "-mm") {
      const bool is_on = lines.take_word() == "on";
      if (option == "-clamp") material.clamps = is_on;
      continue;
    }
    glm::dvec3 values(option == "-s" ? 1 : 0);
    for (int i = 0; i < 3 && is_at_number(); ++i) values[i] = lines.number_of(lines.take_word());
    if (option == "-s") material.uv_scale = values;
    if (option == "-o") material.uv_offset = values;
  }
}

/// One number is a grey. The spectral and XYZ forms are not read.
std::optional<glm::dvec3> take_material_color(TextLines& lines) {
  lines.drop_comment();
  const std::string_view first = lines.take_word();
  if (first == "spectral" || first == "xyz") return std::nullopt;
  glm::dvec3 color(lines.number_of(first));
  for (int i = 1; i < 3 && !lines.rest().empty(); ++i)
    color[i] = lines.number_of(lines.take_word());
  return color / full_color_value(std::max({color.r, color.g, color.b}));
}

}  // namespace

void ObjMaterials::read_libraries(std::string_view names) {
  const std::filesystem::path folder = model_path_.parent_path();
  std::vector<std::filesystem::path> paths{path_named_in(folder, names)};
  if (!is_plain_file(paths.front())) {
    for (const std::string_view name : split(names, ' '))
      paths.push_back(path_named_in(folder, name));
  }
  std::erase_if(paths, [](const auto& path) { return !is_plain_file(path); });
  // The two files are often renamed together.
  if (const auto twin = std::filesystem::path(model_path_).replace_extension(".mtl");
      paths.empty() && is_plain_file(twin)) {
    paths.push_back(twin);
  }
  if (paths.empty()) {
    builder_->warn(fmt::format("its material file {} is missing", in_quotes(names)));
  }
  for (const std::filesystem::path& path : paths) {
    try {
      if (read_paths_.insert(path.lexically_normal()).second) read_library(path);
    } catch (const Error& error) {
      builder_->meter().check_for_cancel();
      builder_->warn(fmt::format("its material file {} was not read to its end: {}",
                                 in_quotes(path.filename().string()), error.what()));
    }
  }
}

std::size_t ObjMaterials::index_of(std::string_view name) {
  const auto [place, is_new] = indices_.try_emplace(std::string(name), materials_.size());
  if (is_new) materials_.emplace_back();
  return place->second;
}

void ObjMaterials::read_library(const std::filesystem::path& path) {
  check_file_size(plain_file_size(path));
  TextLines lines(path, builder_->meter(), 0);
  ObjMaterial* material = nullptr;
  while (lines.next_continued_line()) {
    const std::string keyword = lowercase(lines.take_word());
    if (keyword == "newmtl") material = &materials_[index_of(lines.rest())];
    if (material == nullptr) continue;
    if (keyword == "kd") material->color = take_material_color(lines);
    if (keyword != "map_kd") continue;
    take_texture_options(lines, *material);
    material->texture_name = lines.rest();
    material->texture_path = path_named_in(path.parent_path(), lines.rest());
  }
}

}  // namespace orbitlab::app
