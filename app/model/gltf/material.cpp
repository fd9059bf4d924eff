// A surface's colour is the product of its material's, its vertices' and its texture's. The first
// two are linear in the file, and sRGB in a Mesh.
#include "model/gltf/material.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

#include "core/helpers.hpp"

namespace orbitlab::app::gltf {
namespace {

glm::u8vec4 srgb_bytes(const glm::dvec4& linear, bool keeps_alpha) {
  return color_bytes(glm::convertLinearToSRGB(glm::dvec3(linear)), keeps_alpha ? linear.a : 1);
}

TextureWrap wrap_of(const Json& code) {
  if (code == 33071) return TextureWrap::clamp;
  return code == 33648 ? TextureWrap::mirror : TextureWrap::repeat;
}

/// An extension may offer a picture of another kind, in place of the usual one or beside it.
const Json& image_index_of(const Json& texture) {
  if (texture.contains("source")) return texture["source"];
  const Json& webp = extension(texture, "EXT_texture_webp");
  const Json& others = member(texture, "extensions");
  return member(webp.is_null() && !others.empty() ? others.front() : webp, "source");
}

/// `use` is what a material has for a texture: its index, and how it is laid on.
std::vector<glm::vec2> uvs_for(const Json& use, Primitive& primitive) {
  const Json& change = extension(use, "KHR_texture_transform");
  const std::uint64_t set = whole_member(change, "texCoord", whole_member(use, "texCoord", 0));
  const std::optional<Accessor> given = primitive.attribute(fmt::format("TEXCOORD_{}", set));
  if (!given) throw Error("its mesh has no texture coordinates");
  const glm::dvec2 offset = numbers_member(change, "offset", glm::dvec2(0));
  const glm::dvec2 scale = numbers_member(change, "scale", glm::dvec2(1));
  const double angle_rad = change.contains("rotation") ? change["rotation"].get<double>() : 0;
  const glm::dmat2 turn(std::cos(angle_rad), -std::sin(angle_rad), std::sin(angle_rad),
                        std::cos(angle_rad));
  return gathered<glm::vec2>(primitive.sources(), [&](std::uint32_t i) {
    return offset + turn * (scale * glm::dvec2((*given)[i]));
  });
}

/// Says whether the texture is fully transparent.
bool add_texture(Mesh& mesh, const Json& use, Primitive& primitive, const Document& document,
                 Data& data, ModelBuilder& builder) {
  const Json& index = member(use, "index");
  std::string name = index.is_number() ? index.dump() : "with no index";
  try {
    const Json& texture = item(document.list("textures"), index, "a texture");
    const std::size_t number =
        index_in(document.list("images"), image_index_of(texture), "an image");
    const Json& image = document.list("images")[number];
    const std::string_view uri = text_member(image, "uri");
    if (names_file(uri)) name = in_quotes(uri);
    std::vector<glm::vec2> uvs = uvs_for(use, primitive);
    const auto embedded_bytes = [&] {
      return uri.empty() ? std::string(data.view_bytes(member(image, "bufferView")))
                         : document.data_in(uri);
    };
    const TextureSet::Entry& entry =
        names_file(uri) ? builder.textures().load_file(builder.files().find(uri))
                        : builder.textures().load(std::to_string(number), embedded_bytes);
    if (!entry.index) throw Error(entry.failure);
    Finish finish{.texture_index = entry.index, .least_alpha = entry.least_alpha};
    if (texture.contains("sampler")) {
      const Json& sampler = item(document.list("samplers"), texture["sampler"], "a sampler");
      finish.wraps = {wrap_of(member(sampler, "wrapS")), wrap_of(member(sampler, "wrapT"))};
      finish.is_pixelated = member(sampler, "magFilter") == 9728;
    }
    mesh.finish = finish;
    mesh.uvs = std::move(uvs);
    return entry.is_transparent;
  } catch (const Error& error) {
    builder.warn(texture_warning(name, error.what()));
  } catch (const Json::exception&) {
    builder.warn(texture_warning(name, "its JSON has a value of the wrong type"));
  }
  return false;
}

/// What gives a material its colour.
struct Paint {
  glm::dvec4 factor;
  const Json* texture;
};

/// The base colour, or the emission if that is all that the material has.
Paint paint_of(const Json& material) {
  const Json& older = extension(material, "KHR_materials_pbrSpecularGlossiness");
  const Json& base = older.is_null() ? member(material, "pbrMetallicRoughness") : older;
  const glm::dvec4 factor =
      numbers_member(base, older.is_null() ? "baseColorFactor" : "diffuseFactor", glm::dvec4(1));
  const glm::dvec3 emission = numbers_member(material, "emissiveFactor", glm::dvec3(0));
  if (emission != glm::dvec3(0) && (base.is_null() || glm::dvec3(factor) == glm::dvec3(0))) {
    return {{emission, factor.a}, &member(material, "emissiveTexture")};
  }
  return {factor, &member(base, older.is_null() ? "baseColorTexture" : "diffuseTexture")};
}

}  // namespace

void paint(Mesh& mesh, const Json& material, Primitive& primitive, const Document& document,
           Data& data, ModelBuilder& builder) {
  const Paint given = paint_of(material);
  const glm::dvec4& factor = given.factor;
  const Json& texture = *given.texture;
  bool has_no_alpha = !(factor.a > 0);
  if (!texture.is_null() && mesh.usual_face_size == 3) {
    has_no_alpha |= add_texture(mesh, texture, primitive, document, data, builder);
  }

  const Json& alpha_mode = member(material, "alphaMode");
  const bool is_masked = alpha_mode == "MASK";
  if (is_masked) {
    mesh.finish.least_alpha =
        static_cast<float>(std::clamp(material.value("alphaCutoff", 0.5), 0.0, 2.0));
  } else if (alpha_mode != "BLEND") {
    mesh.finish.least_alpha = 0;
  }

  // White is no colour of its own where it only stood behind a texture that is now missing.
  const bool is_bare = !texture.is_null() && mesh.uvs.empty() && factor == glm::dvec4(1);
  if (!material.is_null() && !is_bare) mesh.color = srgb_bytes(factor, is_masked);
  if (std::optional<Accessor> colors = primitive.attribute("COLOR_0")) {
    colors->is_normalized = true;  // Some programs forget to say so.
    mesh.colors = gathered<glm::u8vec4>(
        primitive.sources(), [&](auto i) { return srgb_bytes(factor * (*colors)[i], is_masked); });
    has_no_alpha |=
        std::ranges::all_of(primitive.sources(), [&](auto i) { return (*colors)[i].a == 0; });
  }
  mesh.is_transparent = has_no_alpha && alpha_mode == "BLEND";
}

}  // namespace orbitlab::app::gltf
