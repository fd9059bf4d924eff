// glTF's ways of storing geometry. The compressed samples are made by the real encoders.
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#ifdef ORBITLAB_HAS_MESHOPT
#include <meshoptimizer.h>
#endif

#include <array>

#include "model_samples.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string requiring(std::string_view extension) {
  return fmt::format(R"(, "extensionsRequired": ["{}"])", extension);
}

/// The sample triangle as attribute 0, and a colour of (255, 0, 0) in bytes as attribute 1.
std::string draco_triangle(int method) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int position =
      builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const int color = builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
  const std::array<glm::vec3, 3> corners{{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}}};
  const glm::u8vec3 red(255, 0, 0);
  builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), &corners[0], &corners[1],
                                    &corners[2]);
  builder.SetPerFaceAttributeValueForFace(color, draco::FaceIndex(0), &red);
  draco::Encoder encoder;
  encoder.SetEncodingMethod(method);
  draco::EncoderBuffer buffer;
  EXPECT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
  return {buffer.data(), buffer.size()};
}

GltfSample draco_sample(std::string_view stream, int declared_corners = 3) {
  GltfSample sample{
      .primitive = R"("attributes": {"POSITION": 3, "COLOR_0": 4}, "indices": 5, "extensions": {
          "KHR_draco_mesh_compression": {"bufferView": 1, "attributes": {"POSITION": 0, "COLOR_0": 1}}})",
      .more_accessors = fmt::format(R"(, {{"componentType": 5126, "count": {0}, "type": "VEC3"}},
          {{"componentType": 5121, "count": {0}, "type": "VEC3", "normalized": true}},
          {{"componentType": 5125, "count": {0}, "type": "SCALAR"}})",
                                    declared_corners),
      .more_members = requiring("KHR_draco_mesh_compression")};
  sample.add_view(stream);
  return sample;
}

TEST(Gltf, DracoInBothOfItsEncodings) {
  for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
    const std::string stream = draco_triangle(method);
    const app::Model model = model_from("a.glb", draco_sample(stream).glb());
    EXPECT_EQ(model.triangle_indices.size(), 3U);
    EXPECT_EQ(model.bounds.max, glm::dvec3(2, 3, 0));
    EXPECT_EQ(color_of(model), glm::ivec4(255, 0, 0, 255));
    expect_model_refused("a.glb", draco_sample(stream.substr(0, 20)).glb(),
                         "Draco data is damaged");
  }
}

TEST(Gltf, DracoIsRefusedByItsHeaderIfItWouldBeTooLarge) {
  // After 11 bytes come the counts of faces and of vertices, seven bits to a byte.
  const std::string head = draco_triangle(draco::MESH_SEQUENTIAL_ENCODING).substr(0, 11);
  const auto sample = [&](const char* counts, int declared) {
    return draco_sample(head + counts, declared).glb();
  };
  expect_model_refused("a.glb", sample("\xff\xff\xff\x7f\x03", 3), "20000000 triangles");
  expect_model_refused("a.glb", sample("\xff\xff\x7f\x03", 3), "larger than its accessors");
  expect_model_refused("a.glb", sample("\x80\x80\x80\x08\x80\x80\x80\x18", 60'000'000),
                       "unpack to more than");
}

/// Adds a buffer view that is packed by meshopt.
void add_meshopt_view(GltfSample& sample, const char* extension,
                      const std::vector<unsigned char>& bytes, std::string_view layout) {
  sample.more_views += fmt::format(
      R"(, {{"buffer": 1, "extensions": {{"{}": {{"buffer": 0, "byteOffset": {}, "byteLength": {}, {}}}}}}})",
      extension, sample.buffer().size(), bytes.size(), layout);
  sample.more_bytes.append(bytes.begin(), bytes.end());
}

#ifdef ORBITLAB_HAS_MESHOPT
GltfSample meshopt_sample(const char* extension, bool is_sequence) {
  GltfSample sample{
      .primitive = R"("attributes": {"POSITION": 3, "NORMAL": 4}, "indices": 5)",
      .more_accessors = R"(, {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC3"},
          {"bufferView": 2, "componentType": 5122, "count": 3, "type": "VEC4", "normalized": true},
          {"bufferView": 3, "componentType": 5123, "count": 3, "type": "SCALAR"})",
      .more_members = requiring(extension)};
  const auto packed_vertices = [](const void* vertices, std::size_t size) {
    std::vector<unsigned char> bytes(meshopt_encodeVertexBufferBound(3, size));
    bytes.resize(meshopt_encodeVertexBuffer(bytes.data(), bytes.size(), vertices, 3, size));
    return bytes;
  };
  const std::array<float, 9> corners{0, 0, 0, 2, 0, 0, 0, 3, 0};
  std::array<std::uint32_t, 9> filtered{};
  meshopt_encodeFilterExp(filtered.data(), 3, 12, 15, corners.data(), meshopt_EncodeExpSeparate);
  add_meshopt_view(
      sample, extension, packed_vertices(filtered.data(), 12),
      R"("count": 3, "byteStride": 12, "mode": "ATTRIBUTES", "filter": "EXPONENTIAL")");
  const std::array<float, 12> normals{0.6F, 0, -0.8F, 0, 0.6F, 0, -0.8F, 0, 0.6F, 0, -0.8F, 0};
  meshopt_encodeFilterOct(filtered.data(), 3, 8, 16, normals.data());
  add_meshopt_view(sample, extension, packed_vertices(filtered.data(), 8),
                   R"("count": 3, "byteStride": 8, "mode": "ATTRIBUTES", "filter": "OCTAHEDRAL")");
  const std::array<unsigned, 3> indices{0, 1, 2};
  std::vector<unsigned char> bytes(100);
  bytes.resize(is_sequence ? meshopt_encodeIndexSequence(bytes.data(), 100, indices.data(), 3)
                           : meshopt_encodeIndexBuffer(bytes.data(), 100, indices.data(), 3));
  add_meshopt_view(sample, extension, bytes,
                   fmt::format(R"("count": 3, "byteStride": 2, "mode": "{}")",
                               is_sequence ? "INDICES" : "TRIANGLES"));
  return sample;
}

TEST(Gltf, MeshoptUnderBothOfItsNames) {
  for (const GltfSample& sample : {meshopt_sample("EXT_meshopt_compression", false),
                                   meshopt_sample("KHR_meshopt_compression", true)}) {
    const app::Model model = model_from("a.glb", sample.glb());
    expect_sample_triangle(model);
    EXPECT_LT(glm::distance(model.vertices.at(0).normal, glm::vec3(0.6, 0, -0.8)), 1e-4);
  }
}

TEST(Gltf, MeshoptThatIsTooLargeOrDamagedIsRefused) {
  const auto refuse_change = [](const char* from, const char* to, const std::string& cause) {
    GltfSample sample = meshopt_sample("EXT_meshopt_compression", false);
    sample.more_views = replaced(sample.more_views, from, to);
    expect_model_refused("a.glb", sample.glb(), cause);
  };
  refuse_change(R"("count": 3)", R"("count": 90000000)", "unpack to more than 1000000000 bytes");
  refuse_change(R"("count": 3)", R"("count": 3000)", "meshopt data is damaged");
  refuse_change(R"("count": 3)", R"("count": 80000000)", "meshopt data is damaged");
  refuse_change(R"("byteStride": 12)", R"("byteStride": 13)", "cannot be 3 of 13 bytes");
  refuse_change("EXPONENTIAL", "QUATERNION", "the filter 'QUATERNION'");
}

#else
TEST(Gltf, MeshoptIsRefusedWithTheCauseInABuildWithoutIt) {
  GltfSample sample{
      .primitive = R"("attributes": {"POSITION": 3})",
      .more_accessors = R"(, {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC3"})",
      .more_members = requiring("EXT_meshopt_compression")};
  add_meshopt_view(sample, "EXT_meshopt_compression", {1, 2, 3, 4},
                   R"("count": 3, "byteStride": 12, "mode": "ATTRIBUTES")");
  expect_model_refused("a.glb", sample.glb(), "built without meshoptimizer");
}
#endif

TEST(Gltf, MorphTargetsTakeTheWeightsOfTheNodeOrElseOfTheMesh) {
  // The targets move each corner by itself, and by (1, 0.5, 0).
  GltfSample sample{.primitive = R"("attributes": {"POSITION": 0},
      "targets": [{"POSITION": 0}, {"POSITION": 2}]}], "weights": [1, 2], "extras": [{)"};
  const app::Model by_mesh = model_from("a.glb", sample.glb());
  EXPECT_EQ(by_mesh.bounds.min, glm::dvec3(2, 1, 0));
  EXPECT_EQ(by_mesh.bounds.max, glm::dvec3(6, 7, 0));
  sample.nodes = R"({"mesh": 0, "children": [1]}, {"mesh": 0, "weights": [0, -4]})";
  const app::Model by_both = model_from("a.glb", sample.glb());
  EXPECT_EQ(by_both.bounds.min, glm::dvec3(-4, -2, 0));
  EXPECT_EQ(by_both.bounds.max, glm::dvec3(6, 7, 0));
}

TEST(Gltf, QuantisedPositionsAreWholeOrNormalised) {
  GltfSample sample{.primitive = R"("attributes": {"POSITION": 3})",
                    .more_members = requiring("KHR_mesh_quantization")};
  sample.add_accessor(packed<std::int16_t>({0, 0, 0, 32767, 0, 0, 0, -32768, 0}), 5122, 3, "VEC3");
  EXPECT_EQ(model_from("a.glb", sample.glb()).bounds.min, glm::dvec3(0, -32768, 0));
  sample.more_accessors = replaced(sample.more_accessors, "}", R"(, "normalized": true})");
  const Bounds bounds = model_from("a.glb", sample.glb()).bounds;
  EXPECT_EQ(bounds.min, glm::dvec3(0, -1, 0));
  EXPECT_EQ(bounds.max, glm::dvec3(1, 0, 0));
}

TEST(Gltf, ASparseAccessorChangesItsBaseOrZeros) {
  for (const char* base : {R"("bufferView": 0,)", ""}) {
    GltfSample sample{
        .primitive = R"("attributes": {"POSITION": 3})",
        .more_accessors = fmt::format(
            R"(, {{{} "componentType": 5126, "count": 3, "type": "VEC3", "sparse": {{"count": 1,
                          "indices": {{"bufferView": 1, "componentType": 5121}}, "values": {{"bufferView": 2}}}}}})",
            base)};
    sample.add_view("\2");
    sample.add_view(packed<float>({0, 7, 1}));
    EXPECT_EQ(model_from("a.glb", sample.glb()).bounds.max, glm::dvec3(*base != 0 ? 2 : 0, 7, 1));
  }
}

TEST(Gltf, StripsFansAndScatteredIndices) {
  const auto corners_in_mode = [](int mode) {
    GltfSample sample{.primitive = fmt::format(
                          R"("attributes": {{"POSITION": 3}}, "indices": 4, "mode": {})", mode)};
    std::string positions;
    for (int i = 0; i < 100; ++i) positions += packed<float>({static_cast<float>(i), 0, 0});
    sample.add_accessor(positions, 5126, 100, "VEC3");
    sample.add_accessor(packed<std::uint8_t>({1, 99, 50, 7}), 5121, 4, "SCALAR");
    const app::Model model = model_from("a.glb", sample.glb());
    std::vector<double> corners(model.triangle_indices.size());
    for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = corner_of(model, i).x;
    return corners;
  };
  EXPECT_THAT(corners_in_mode(4), ElementsAre(1, 99, 50));
  EXPECT_THAT(corners_in_mode(5), ElementsAre(1, 99, 50, 99, 50, 7));
  EXPECT_THAT(corners_in_mode(6), ElementsAre(1, 99, 50, 1, 50, 7));
}

TEST(Gltf, InstancesAreScaledTurnedAndMovedWithinTheirNode) {
  GltfSample sample{.nodes = R"({"mesh": 0, "translation": [0, 0, 5], "extensions": {
      "EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 3, "ROTATION": 4, "SCALE": 5}}}})"};
  sample.add_accessor(packed<float>({0, 0, 0, 10, 0, 0}), 5126, 2, "VEC3");
  sample.add_accessor(packed<float>({0, 0, 0, 1, 0, 0, 0.7071F, 0.7071F}), 5126, 2, "VEC4");
  sample.add_accessor(packed<float>({1, 1, 1, 2, 1, 1}), 5126, 2, "VEC3");
  EXPECT_LT(glm::distance(corner_of(model_from("a.glb", sample.glb()), 4), {10, 4, 5}), 1e-6);
  sample.more_accessors =
      replaced(sample.more_accessors, R"(2, "type": "VEC4")", R"(2e9, "type": "VEC4")");
  expect_model_refused("a.glb", sample.glb(), "more than 2000000 meshes and instances");
}

TEST(Gltf, AHiddenNodeHidesItsChildren) {
  const GltfSample sample{.nodes = R"({"mesh": 0, "children": [1]},
      {"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}},
      {"mesh": 0, "scale": [9, 9, 9], "extensions": {"KHR_node_visibility": {"visible": true}}})"};
  expect_sample_triangle(model_from("a.glb", sample.glb()));
}

TEST(Gltf, ASkinnedVertexFollowsTheMeanOfItsJointsAndNotItsNode) {
  GltfSample sample{
      .nodes = R"({"children": [1, 2, 3]}, {"mesh": 0, "skin": 0, "translation": [99, 0, 0]}, {},
                  {"translation": [0, 0, 8]})",
      .primitive = R"("attributes": {"POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4})",
      .more_members = R"(, "skins": [{"joints": [2, 3]}])"};
  sample.add_accessor(packed<std::uint8_t>({0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}), 5121, 3, "VEC4");
  sample.add_accessor(packed<float>({1, 0, 0, 0, 0.75, 0.25, 0, 0, 0, 1, 0, 0}), 5126, 3, "VEC4");
  const app::Model model = model_from("a.glb", sample.glb());
  EXPECT_EQ(corner_of(model, 0), glm::dvec3(0, 0, 0));
  EXPECT_EQ(corner_of(model, 1), glm::dvec3(2, 0, 2));
  EXPECT_EQ(corner_of(model, 2), glm::dvec3(0, 3, 8));
  sample.more_members = R"(, "skins": [{"joints": [2]}])";
  expect_model_refused("a.glb", sample.glb(), "a joint that its skin does not have");
}

TEST(Gltf, AnExtensionForLooksWarnsAndAnyOtherIsRefusedByName) {
  for (const char* name : {"KHR_materials_sheen", "KHR_texture_basisu", "KHR_lights_punctual"}) {
    const app::Model model = model_from("a.glb", GltfSample{.more_members = requiring(name)}.glb());
    expect_sample_triangle(model);
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr(name)));
  }
  for (const char* name : {"VENDOR_unknown", "VENDOR_flight_mesh", "KHR_gaussian_splatting"}) {
    expect_model_refused("a.glb", GltfSample{.more_members = requiring(name)}.glb(), name);
  }
}

TEST(Gltf, AGlbFilesJsonNeedNotBePadded) {
  const GltfSample sample;
  std::string json = sample.json();
  json.resize(json.size() / 4 * 4 + 6, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  for (const std::string padding : {"", "  "}) {
    expect_sample_triangle(model_from(
        "a.glb", fmt::format("glTF{}JSON{}{}{}{}", packed<std::uint32_t>({2, size + 136, size}),
                             json, padding, packed({108, 0x004e4942}), sample.buffer())));
  }
}

TEST(Gltf, EmbeddedDataMayBeLongOrEscaped) {
  // The sample triangle, and then zeros.
  const std::string start = "data:;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQEAAAAAA";
  for (const char* end : {"", "AA==", R"(\/\u002BAA)"}) {
    const std::string uri = fmt::format("{}{:A<5000}{}", start, "", end);
    expect_sample_triangle(model_from("a.gltf", GltfSample{.buffer_uri = uri}.json()));
  }
}

}  // namespace
}  // namespace orbitlab::testing
