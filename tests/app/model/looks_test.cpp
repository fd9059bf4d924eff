// Colours and textures. The pictures are made by the real encoders.
#include <png.h>
#include <turbojpeg.h>
#include <webp/encode.h>
#include <zlib.h>

#include <glm/gtc/constants.hpp>

#include "model/image_decoding.hpp"
#include "model_samples.hpp"

namespace orbitlab::testing {
namespace {

using Pixels = std::vector<std::uint8_t>;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// 16 x 32 pixels: (200, 30, 30) above, and (30, 30, 200) below.
Pixels flag_pixels(std::uint8_t upper_alpha = 255, std::uint8_t lower_alpha = 255) {
  Pixels pixels;
  for (int i = 0; i < 256; ++i) pixels.insert(pixels.end(), {200, 30, 30, upper_alpha});
  for (int i = 0; i < 256; ++i) pixels.insert(pixels.end(), {30, 30, 200, lower_alpha});
  return pixels;
}

std::string flag_png(const Pixels& pixels = flag_pixels()) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = 16;
  png.height = 32;
  png.format = PNG_FORMAT_RGBA;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  EXPECT_NE(png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels.data(), 0, nullptr), 0);
  return bytes.substr(0, size);
}

std::string png_number(std::uint32_t number) {
  const std::string bytes = packed({number});
  return {bytes.rbegin(), bytes.rend()};
}

std::string png_chunk(const std::string& name_and_data) {
  const auto size = static_cast<std::uint32_t>(name_and_data.size());
  const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(name_and_data.data()), size);
  return png_number(size - 4) + name_and_data + png_number(static_cast<std::uint32_t>(checksum));
}

std::string flag_jpeg(int format = TJPF_RGBA) {
  tjhandle jpeg = tj3Init(TJINIT_COMPRESS);
  tj3Set(jpeg, TJPARAM_QUALITY, 100);
  tj3Set(jpeg, TJPARAM_SUBSAMP, TJSAMP_444);
  unsigned char* data = nullptr;
  std::size_t size = 0;
  EXPECT_EQ(tj3Compress8(jpeg, flag_pixels().data(), 16, 0, 32, format, &data, &size), 0);
  std::string bytes(data, data + size);
  tj3Free(data);
  tj3Destroy(jpeg);
  return bytes;
}

std::string flag_webp() {
  std::uint8_t* data = nullptr;
  const std::size_t size = WebPEncodeLosslessRGBA(flag_pixels().data(), 16, 32, 64, &data);
  std::string bytes(data, data + size);
  WebPFree(data);
  return bytes;
}

void expect_flag(const app::Model& model) {
  EXPECT_THAT(model.warnings, IsEmpty());
  ASSERT_EQ(model.textures.size(), 1U);
  ASSERT_EQ(model.finished_runs.size(), 1U);
  EXPECT_EQ(model.finished_runs[0].finish.texture_index, 0U);
  EXPECT_EQ(model.textures[0].size_px, glm::ivec2(16, 32));
  const auto is_near = [](int a, int b) { return std::abs(a - b) <= 2; };
  EXPECT_TRUE(std::ranges::equal(model.textures[0].rgba, flag_pixels(), is_near));
}

constexpr std::string_view painted_obj =
    "mtllib my paints.mtl\nusemtl Paint 2\nv 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0 0\nvt 1 0\nvt 0 0.75\n"
    "f 1/1 2/2 3/3\n";

/// The picture is in "maps/a flag.png", whatever its kind.
app::Model painted_model(std::string_view material, std::string_view picture = flag_png(),
                         std::string_view obj = painted_obj) {
  const Scratch scratch;
  scratch.write("my paints.mtl",
                fmt::format("newmtl Paint 1\nKd 0 1 0\nnewmtl Paint 2\n{}", material));
  scratch.write("maps/a flag.png", picture);
  scratch.write("beside.png", picture);
  return app::load_model(scratch.write("a.obj", obj));
}

/// Its texture coordinates are the x and y of its corners.
GltfSample textured_gltf(std::string_view picture = flag_png(), std::string_view more_material = "",
                         std::string_view more_use = "") {
  GltfSample sample{
      .primitive =
          R"("attributes": {"POSITION": 0, "TEXCOORD_0": 0, "TEXCOORD_1": 2}, "material": 0)",
      .more_members = fmt::format(
          R"(, "materials": [{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0{}}}}}{}}}],
          "textures": [{{"source": 0}}], "images": [{{"bufferView": 1}}],
          "samplers": [{{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}}])",
          more_use, more_material)};
  sample.add_view(picture);
  return sample;
}

app::Model changed_gltf_model(GltfSample sample, std::string_view from, std::string_view to) {
  sample.more_members = replaced(sample.more_members, from, to);
  return model_from("a.glb", sample.glb());
}

TEST(Looks, TexturesArePngJpegOrWebpAndKeepTheirValues) {
  // A gamma of 1, in place of the encoder's sRGB chunk, which follows the 33 bytes of the header.
  std::string linear_png = flag_png();
  ASSERT_EQ(linear_png.substr(37, 4), "sRGB");
  linear_png.replace(33, 13, png_chunk("gAMA" + png_number(100'000)));
  for (const std::string& picture : {flag_png(), linear_png, flag_jpeg(), flag_webp()}) {
    for (const app::Model& model : {painted_model("map_Kd maps/a flag.png", picture),
                                    model_from("a.glb", textured_gltf(picture).glb())}) {
      expect_flag(model);
      EXPECT_EQ(color_of(model), glm::ivec4(255));
    }
  }
}

TEST(Looks, AnObjTextureIsFoundAndLaidOnAsItsMaterialSays) {
  EXPECT_EQ(painted_model("map_Kd beside.png").uvs.at(2), glm::vec2(0, 0.25));
  expect_flag(painted_model("map_kd maps\\a flag.png \r\n"));
  expect_flag(painted_model("map_Kd C:\\Users\\me\\beside.png"));
  const app::Model model =
      painted_model("Kd 1 0.2 0\nmap_Kd -bm 1 -s 2 4 1 -o .5 -clamp on maps/a flag.png");
  expect_flag(model);
  EXPECT_EQ(model.uvs.at(2), glm::vec2(0.5, 1 - 0.75 * 4));
  EXPECT_EQ(model.finished_runs.at(0).finish.wraps[1], app::TextureWrap::clamp);
  EXPECT_EQ(color_of(model), glm::ivec4(255, 51, 0, 255));
  EXPECT_EQ(color_of(painted_model("Kd 0 0 0\nmap_Kd beside.png")), glm::ivec4(255));
}

TEST(Looks, TrianglesThatLookAlikeShareARunAndATexture) {
  const std::string faces = "usemtl Paint 1\nf 1 2 3\nusemtl Paint 3\nf 3/3 2/2 1/1\n";
  const app::Model model = painted_model("map_Kd beside.png\nnewmtl Paint 3\nmap_Kd ./beside.png",
                                         flag_png(), std::string(painted_obj) + faces);
  expect_flag(model);
  EXPECT_EQ(model.finished_runs.at(0).first_index, 3U);
  EXPECT_EQ(model.finished_runs.at(0).index_count, 6U);
  EXPECT_EQ(color_of(model, 0), glm::ivec4(0, 255, 0, 255));
  ASSERT_EQ(model.uvs.size(), model.vertices.size());
  EXPECT_EQ(model.uvs.at(model.triangle_indices.at(6)), glm::vec2(0, 0.25));
}

TEST(Looks, AGltfTextureIsFoundAndLaidOnAsItsMaterialSays) {
  const GltfSample sample = textured_gltf();
  EXPECT_EQ(model_from("a.glb", sample.glb()).uvs.at(2), glm::vec2(0, 3));
  const auto uv_with = [](const std::string& use) {
    return model_from("a.glb", textured_gltf(flag_png(), "", use).glb()).uvs.at(1);
  };
  EXPECT_EQ(uv_with(R"(, "texCoord": 1)"), glm::vec2(1, 0.5));
  // (2, 0) is tripled, turned a quarter anticlockwise in the picture, where v runs down, and moved.
  const glm::vec2 changed = uv_with(fmt::format(
      R"(, "extensions": {{"KHR_texture_transform": {{"scale": [3, 1], "rotation": {}, "offset": [1, 0]}}}})",
      glm::half_pi<double>()));
  EXPECT_LT(glm::distance(changed, glm::vec2(1, -6)), 1e-6);

  const app::Finish finish = changed_gltf_model(sample, R"("source")", R"("sampler": 0, "source")")
                                 .finished_runs.at(0)
                                 .finish;
  EXPECT_THAT(finish.wraps, ElementsAre(app::TextureWrap::clamp, app::TextureWrap::mirror));
  EXPECT_TRUE(finish.is_pixelated);
  expect_flag(changed_gltf_model(textured_gltf(flag_webp()), R"("source": 0)",
                                 R"("extensions": {"EXT_texture_webp": {"source": 0}})"));
  expect_flag(changed_gltf_model(
      sample, R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})",
      R"("extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture": {"index": 0}}})"));

  const Scratch scratch;
  scratch.write("a flag.png", flag_png());
  GltfSample outside = sample;
  outside.more_members =
      replaced(sample.more_members, R"("bufferView": 1)", R"("uri": "a%20flag.png")");
  expect_flag(app::load_model(scratch.write("a.glb", outside.glb())));
}

TEST(Looks, AlphaCutsOutOnlyWhereTheMaterialAsksForIt) {
  const auto least_alpha = [](const app::Model& model) {
    return model.finished_runs.at(0).finish.least_alpha;
  };
  const std::string holed = flag_png(flag_pixels(255, 0));
  const auto in_gltf = [&](const std::string& picture, const char* material) {
    return least_alpha(model_from("a.glb", textured_gltf(picture, material).glb()));
  };
  EXPECT_EQ(in_gltf(holed, ""), 0);
  EXPECT_EQ(in_gltf(holed, R"(, "alphaMode": "MASK")"), 0.5);
  EXPECT_EQ(in_gltf(holed, R"(, "alphaMode": "MASK", "alphaCutoff": 0.25)"), 0.25);
  EXPECT_EQ(in_gltf(holed, R"(, "alphaMode": "BLEND")"), 0.5);
  EXPECT_EQ(in_gltf(flag_png(flag_pixels(60, 60)), R"(, "alphaMode": "BLEND")"), 0);
  EXPECT_EQ(least_alpha(painted_model("map_Kd beside.png", holed)), 0.5);
  const app::Model faint =
      changed_gltf_model(textured_gltf(holed, R"(, "alphaMode": "MASK")"), R"("baseColorTexture")",
                         R"("baseColorFactor": [1, 1, 1, 0.2], "baseColorTexture")");
  EXPECT_EQ(color_of(faint).a, 51);
}

TEST(Looks, WhatIsFullyTransparentIsNotDrawn) {
  const std::string boxed =
      std::string(painted_obj) + "v 9 9 9\nf 1 2 4\nusemtl Paint 1\nf 1 2 3\n";
  for (const char* material : {"d 0", "d -halo 0.0", "Tr 1", "Tr 0\nd 0"}) {
    expect_sample_triangle(painted_model(material, flag_png(), boxed));
  }
  for (const char* material : {"d 0.1", "Tr 0", "d 1\nTr 1", "d 0\nmap_d beside.png"}) {
    EXPECT_EQ(painted_model(material, flag_png(), boxed).triangle_indices.size(), 9U) << material;
  }
  const app::Model all_of_it = painted_model("d 0");
  expect_sample_triangle(all_of_it);
  EXPECT_THAT(all_of_it.warnings, ElementsAre(HasSubstr("drawn all the same")));

  const auto triangles_with = [](const std::string& picture, const char* alpha, const char* mode) {
    GltfSample sample = textured_gltf(picture, fmt::format(R"(, "alphaMode": "{}")", mode));
    sample.primitive += R"(}, {"attributes": {"POSITION": 0})";
    const std::string factor =
        fmt::format(R"("baseColorFactor": [1, 1, 1, {}], "baseColorTexture")", alpha);
    return changed_gltf_model(sample, R"("baseColorTexture")", factor).triangle_indices.size() / 3;
  };
  EXPECT_EQ(triangles_with(flag_png(), "0", "BLEND"), 1U);
  EXPECT_EQ(triangles_with(flag_png(flag_pixels(0, 0)), "1", "BLEND"), 1U);
  EXPECT_EQ(triangles_with(flag_png(), "0.1", "BLEND"), 2U);
  EXPECT_EQ(triangles_with(flag_png(), "0", "OPAQUE"), 2U);
}

TEST(Looks, AnObjMaskCutsOutByItsAlphaOrElseItsGrey) {
  Pixels grey(flag_pixels().size(), 255);
  for (std::size_t i = 0; i < grey.size() / 2; ++i) grey[i] = i % 4 == 3 ? 255 : 0;
  for (const Pixels& mask : {grey, flag_pixels(0, 255)}) {
    const Scratch scratch;
    scratch.write("my paints.mtl", "newmtl Paint 2\nmap_Kd flag.png\nmap_d mask.png\n");
    scratch.write("flag.png", flag_png());
    scratch.write("mask.png", flag_png(mask));
    const app::Model model = app::load_model(scratch.write("a.obj", painted_obj));
    EXPECT_EQ(model.textures.at(0).rgba, flag_pixels(0, 255));
    EXPECT_EQ(model.finished_runs.at(0).finish.least_alpha, 0.5);
  }
  const app::Model plain = painted_model("Kd 1 0 0\nmap_d beside.png", flag_png(grey));
  EXPECT_EQ(color_of(plain), glm::ivec4(255, 0, 0, 255));
  EXPECT_EQ(plain.finished_runs.at(0).finish.least_alpha, 0.5);
  const app::Model unmasked = painted_model("map_Kd beside.png\nmap_d gone.png");
  EXPECT_THAT(unmasked.warnings, ElementsAre(HasSubstr("without the mask 'gone.png'")));
  EXPECT_EQ(unmasked.textures.size(), 1U);
}

TEST(Looks, NoMaterialComesOutBlackThatIsNot) {
  EXPECT_EQ(color_of(painted_model("Kd 2 2 2")), glm::ivec4(255));
  EXPECT_EQ(color_of(painted_model("Kd 255 51 0")), glm::ivec4(255, 51, 0, 255));
  EXPECT_EQ(color_of(painted_model("Kd 0 0 0\nKe 1 0.2 0")), glm::ivec4(255, 51, 0, 255));
  EXPECT_EQ(color_of(painted_model("Ke 50 10 0")), glm::ivec4(255, 51, 0, 255));
  EXPECT_EQ(color_of(painted_model("Kd 0 0 1\nKe 1 0 0")), glm::ivec4(0, 0, 255, 255));
  expect_flag(painted_model("Kd 0 0 0\nmap_Ke beside.png"));
  const GltfSample glowing{.primitive = R"("attributes": {"POSITION": 0}, "material": 0)",
                           .more_members = R"(, "materials": [{"emissiveFactor": [1, 0, 0],
          "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}])"};
  EXPECT_EQ(color_of(model_from("a.glb", glowing.glb())), glm::ivec4(255, 0, 0, 255));
}

TEST(Looks, OfTwoMaterialsWithOneNameTheFirstCounts) {
  const Scratch scratch;
  scratch.write("one.mtl", "newmtl m\nKd 1 0 0\n");
  scratch.write("two.mtl", "newmtl m\nKd 0 0 1\n");
  for (const std::string libraries :
       {"mtllib one.mtl two.mtl\n", "mtllib one.mtl\nmtllib two.mtl\n"}) {
    const std::string obj = libraries + "usemtl m\n" + std::string(sample_obj);
    EXPECT_EQ(color_of(app::load_model(scratch.write("a.obj", obj))), glm::ivec4(255, 0, 0, 255));
  }
}

TEST(Looks, ABadTextureGivesAWarningAndAPlainColor) {
  const auto expect_plain = [](const app::Model& model, const std::string& cause) {
    expect_sample_triangle(model);
    EXPECT_THAT(model.warnings, ElementsAre(AllOf(HasSubstr("plain colour"), HasSubstr(cause))));
    EXPECT_THAT(model.finished_runs, IsEmpty());
    EXPECT_EQ(color_of(model), clay);
  };
  const std::string png = flag_png();
  const std::string huge_png = std::string(png).replace(
      8, 25, png_chunk("IHDR" + png_number(30'000) + png_number(20'000) + png.substr(24, 5)));
  std::string huge_jpeg = flag_jpeg();
  huge_jpeg.replace(huge_jpeg.find("\xff\xc0") + 5, 4, "\x75\x30\x75\x30");
  const std::vector<std::pair<std::string, std::string>> pictures{
      {"BM, a bitmap", "not PNG, JPEG or WebP"},
      {png.substr(0, png.size() - 30), "damaged"},
      {flag_jpeg().substr(0, 100), "damaged"},
      {flag_webp().substr(0, 30), "damaged"},
      {flag_jpeg(TJPF_CMYK), "CMYK"},
      {huge_png, "too large: 30000 x 20000 pixels"},
      {huge_jpeg, "too large: 30000 x 30000 pixels"}};
  for (const auto& [picture, cause] : pictures) {
    expect_plain(painted_model("map_Kd beside.png", picture), cause);
    expect_plain(model_from("a.glb", textured_gltf(picture).glb()), cause);
  }
  expect_plain(painted_model("map_Kd gone.png"), "'gone.png': No such file");
  expect_plain(painted_model("map_Kd maps"), "a folder");
  expect_plain(changed_gltf_model(textured_gltf(), R"("bufferView": 1)", R"("uri": "gone.png")"),
               "'gone.png': No such file");
  expect_plain(changed_gltf_model(textured_gltf(), R"("source": 0)", R"("source": 5)"), "an image");
  expect_plain(changed_gltf_model(textured_gltf(), R"("index": 0)", R"("index": 0, "texCoord": 2)"),
               "no texture coordinates");
  EXPECT_EQ(color_of(painted_model("Kd 1 0 0\nmap_Kd gone.png")), glm::ivec4(255, 0, 0, 255));
}

TEST(Looks, TexturesShareOneLimit) {
  std::uint64_t pixels_left = 16 * 32 + 100;
  app::decoded_image(flag_png(), pixels_left);
  EXPECT_THAT([&] { app::decoded_image(flag_webp(), pixels_left); },
              ::testing::ThrowsMessage<Error>(HasSubstr("too large together")));
}

TEST(Looks, ManyWarningsAreCounted) {
  std::string text(sample_obj);
  for (int i = 0; i < 20; ++i) text += fmt::format("mtllib {0}.mtl\nmtllib {0}.mtl\n", i);
  const app::Model model = model_from("a.obj", text);
  ASSERT_EQ(model.warnings.size(), 6U);
  EXPECT_EQ(model.warnings.back(), "a.obj: 15 more warnings are not shown");
}

TEST(Looks, AMaterialsGreyIsGreyAndNoColorIsClay) {
  EXPECT_EQ(color_of(painted_model("Kd 0.6 0.6 0.6")), glm::ivec4(153, 153, 153, 255));
  EXPECT_EQ(color_of(painted_model("Kd .2 # dark")), glm::ivec4(51, 51, 51, 255));
  EXPECT_EQ(color_of(painted_model("Ns 10")), clay);
  EXPECT_THAT(painted_model("Kd red").warnings, ElementsAre(HasSubstr("line 4: 'red'")));
}

TEST(Looks, PlyColorsOfEveryTypeAndName) {
  const auto color_in = [](const char* type, const char* prefix, const char* values) {
    const std::string text = fmt::format(
        "ply\nformat ascii 1.0\nelement vertex 1\nproperty float x\nproperty float y\n"
        "property float z\nproperty {0} {1}red\nproperty {0} {1}green\nproperty {0} {1}blue\n"
        "property {0} alpha\nend_header\n0 0 0 {2} 0\n",
        type, prefix, values);
    return glm::ivec4(model_from("a.ply", text).vertices.at(0).color);
  };
  const glm::ivec4 orange(255, 51, 0, 255);
  EXPECT_EQ(color_in("uchar", "diffuse_", "255 51 0"), orange);
  EXPECT_EQ(color_in("ushort", "", "65535 13107 0"), orange);
  EXPECT_EQ(color_in("float", "", "1 0.2 0"), orange);
  EXPECT_EQ(color_in("float", "", "255 51 0"), orange);
  EXPECT_EQ(color_in("uchar", "", "1 1 0"), glm::ivec4(1, 1, 0, 255));
}

TEST(Looks, StlColorsInBothConventions) {
  const auto colors_in = [](std::string_view header, std::uint16_t first, std::uint16_t second) {
    const std::string facet = packed<float>({0, 0, 1}) + packed_triangle();
    const app::Model model =
        model_from("a.stl", fmt::format("{:80}{}{}{}{}{}", header, packed({2}), facet,
                                        packed({first}), facet, packed({second})));
    return std::vector{color_of(model, 0), color_of(model, 3)};
  };
  const glm::ivec4 red(255, 0, 0, 255);
  const glm::ivec4 blue(0, 0, 255, 255);
  const glm::ivec4 whole('a', 'b', 'c', 255);
  EXPECT_THAT(colors_in("VisCAM", 0x801f, 0xfc00), ElementsAre(blue, red));
  EXPECT_THAT(colors_in("VisCAM", 0x801f, 0x001f), ElementsAre(blue, clay));
  EXPECT_THAT(colors_in("COLOR=abcd", 0x001f, 0x7c00), ElementsAre(red, blue));
  EXPECT_THAT(colors_in("COLOR=abcd", 0x001f, 0x801f), ElementsAre(red, whole));
  EXPECT_THAT(colors_in("COLOR=abcd", 0xffff, 0xffff), ElementsAre(whole, whole));
  EXPECT_THAT(colors_in("COLOR=abcd", 0, 0), ElementsAre(whole, whole));
  EXPECT_THAT(colors_in("COLOR=abcd", 0x801f, 0xfc00), ElementsAre(red, blue));
}

}  // namespace
}  // namespace orbitlab::testing
