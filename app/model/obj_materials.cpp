#include "model/obj_materials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/helpers.hpp"
#include "core/paths.hpp"
#include "core/plain_file.hpp"
#include "model/limits.hpp"
#include "model/text_lines.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

/// Options come before the name. Each has one value, or up to three numbers.
ObjTexture take_texture(TextLines& lines, const std::filesystem::path& folder) {
  ObjTexture texture{.folder = folder};
  const auto is_at_number = [&] {
    const std::string_view rest = lines.rest();
    const std::size_t end = rest.find_first_not_of("+-.0123456789eE");
    return end > 0 && end < rest.size() && (rest[end] == ' ' || rest[end] == '\t');
  };
  while (lines.rest().starts_with('-') && lines.rest().find_first_of(" \t") < lines.rest().size()) {
    const std::string_view option = lines.take_word();
    if (option != "-s" && option != "-o" && option != "-t" && option != "-mm") {
      const bool is_on = lines.take_word() == "on";
      if (option == "-clamp") texture.clamps = is_on;
      continue;
    }
    glm::dvec3 values(option == "-s" ? 1 : 0);
    for (int i = 0; i < 3 && is_at_number(); ++i) values[i] = lines.number_of(lines.take_word());
    if (option == "-s") texture.uv_scale = values;
    if (option == "-o") texture.uv_offset = values;
  }
  texture.name = lines.rest();
  return texture;
}

/// One number is a grey. The spectral and XYZ forms are not read.
std::optional<glm::dvec3> take_material_color(TextLines& lines) {
  lines.drop_comment();
  const std::string_view first = lines.take_word();
  if (first == "spectral" || first == "xyz") return std::nullopt;
  glm::dvec3 color(lines.number_of(first));
  for (int i = 1; i < 3 && !lines.rest().empty(); ++i)
    color[i] = lines.number_of(lines.take_word());
  return color;
}

double take_opacity(TextLines& lines) {
  const std::string_view word = lines.take_word();
  return lines.number_of(word == "-halo" ? lines.take_word() : word);
}

}  // namespace

void ObjMaterials::read_libraries(std::string_view names) {
  if (read_library(names)) return;
  bool has_any = false;
  for (const std::string_view name : split(names, ' ')) has_any |= read_library(name);
  // The two files are often renamed together.
  if (has_any || read_library(model_path_.stem().string() + ".mtl")) return;
  builder_->warn(fmt::format("its material file {} is missing", in_quotes(names)));
}

bool ObjMaterials::read_library(std::string_view name) {
  std::filesystem::path path;
  try {
    path = builder_->files().find(name);
    if (!is_plain_file(path)) return false;
    if (read_paths_.insert(path).second) read_materials(path);
  } catch (const Error& error) {
    builder_->meter().check_for_cancel();
    builder_->warn(fmt::format("its material file {} was not read{}: {}", in_quotes(name),
                               path.empty() ? "" : " to its end", error.what()));
  }
  return true;
}

std::size_t ObjMaterials::index_of(std::string_view name) {
  const auto [place, is_new] = indices_.try_emplace(std::string(name), materials_.size());
  if (is_new) materials_.emplace_back();
  return place->second;
}

void ObjMaterials::read_materials(const std::filesystem::path& path) {
  check_file_size(plain_file_size(path));
  TextLines lines(path, builder_->meter(), 0);
  const std::filesystem::path folder = path.parent_path();
  ObjMaterial* material = nullptr;
  while (lines.next_continued_line()) {
    const std::string keyword = lowercase(lines.take_word());
    if (keyword == "newmtl") {
      material = &materials_[index_of(lines.rest())];
      if (std::exchange(material->is_defined, true)) material = nullptr;
    }
    if (material == nullptr) continue;
    if (keyword == "kd") {
      material->color = take_material_color(lines);
      largest_color_ =
          std::max(largest_color_, largest_component(material->color.value_or(glm::dvec3(0))));
    }
    if (keyword == "ke") material->emission = take_material_color(lines);
    if (keyword == "d") material->opacity = take_opacity(lines);
    if (keyword == "tr" && !material->opacity) material->opacity = 1 - take_opacity(lines);
    if (keyword == "map_kd") material->color_map = take_texture(lines, folder);
    if (keyword == "map_ke") material->emission_map = take_texture(lines, folder);
    if (keyword == "map_d") material->opacity_map = take_texture(lines, folder);
  }
}

std::optional<TextureSet::Entry> ObjMaterials::texture_of(const ObjTexture& colors,
                                                          const ObjTexture& mask, bool has_uvs) {
  if (colors.name.empty() && mask.name.empty()) return std::nullopt;
  builder_->meter().check_for_cancel();
  const auto path_of = [&](const ObjTexture& map) {
    return map.name.empty() ? std::filesystem::path()
                            : builder_->files().find(map.folder, map.name);
  };
  try {
    if (!has_uvs) throw Error("its faces have no texture coordinates");
    TextureSet& textures = builder_->textures();
    const TextureSet::Entry& entry = mask.name.empty()
                                         ? textures.load_file(path_of(colors))
                                         : textures.load_masked(path_of(colors), path_of(mask));
    if (!entry.index) throw Error(entry.failure);
    return entry;
  } catch (const Error& error) {
    builder_->warn(mask.name.empty() ? texture_warning(in_quotes(colors.name), error.what())
                                     : fmt::format("it is drawn without the mask {}: {}",
                                                   in_quotes(mask.name), error.what()));
    return std::nullopt;
  }
}

const ObjTexture* ObjMaterials::paint(Mesh& mesh, std::size_t index, bool has_uvs) {
  const ObjMaterial& material = materials_[index];
  const auto is_black = [](const std::optional<glm::dvec3>& color) {
    return color.value_or(glm::dvec3(0)) == glm::dvec3(0);
  };
  const bool only_glows = is_black(material.color) && material.color_map.name.empty() &&
                          (!is_black(material.emission) || !material.emission_map.name.empty());
  const ObjTexture& map = only_glows ? material.emission_map : material.color_map;
  std::optional<glm::dvec3> color = only_glows ? material.emission : material.color;
  // Some programs write black beside a texture that is to stand in its place.
  if (!map.name.empty() && is_black(color)) color.reset();
  if (color) {
    // A light may be brighter than 1. Other colours above 1 run to 255, if any of them is far
    // above.
    const double largest = largest_component(*color);
    const double full = largest <= 1 ? 1 : only_glows ? largest : full_color_value(largest_color_);
    mesh.color = color_bytes(*color / full);
  }

  const ObjTexture& mask = material.opacity_map;
  std::optional<TextureSet::Entry> texture;
  if (!mask.name.empty()) texture = texture_of(map, mask, has_uvs);
  // Beside a mask, some programs write an opacity of 0 that the mask is to replace.
  mesh.is_transparent = texture ? texture->is_transparent : material.opacity.value_or(1) <= 0;
  if (!texture) texture = texture_of(map, {}, has_uvs);
  if (!texture) return nullptr;
  if (!color && !map.name.empty()) mesh.color = glm::u8vec4(255);
  const ObjTexture& layout = map.name.empty() ? mask : map;
  const TextureWrap wrap = layout.clamps ? TextureWrap::clamp : TextureWrap::repeat;
  mesh.finish = {
      .texture_index = texture->index, .wraps = {wrap, wrap}, .least_alpha = texture->least_alpha};
  return &layout;
}

}  // namespace orbitlab::app
