#include <gmock/gmock.h>

#include <algorithm>

#include "model_samples.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::testing {
namespace {

using app::Model;

glm::dvec3 corner_of(const Model& model, std::size_t corner) {
  return model.origin + glm::dvec3(model.vertices.at(model.triangle_indices.at(corner)).position);
}

void expect_sample_triangle(const Model& model) {
  ASSERT_EQ(model.triangle_indices.size(), 3U);
  EXPECT_TRUE(model.point_indices.empty());
  EXPECT_EQ(corner_of(model, 0), glm::dvec3(0, 0, 0));
  EXPECT_EQ(corner_of(model, 1), glm::dvec3(2, 0, 0));
  EXPECT_EQ(corner_of(model, 2), glm::dvec3(0, 3, 0));
  EXPECT_EQ(model.bounds.min, glm::dvec3(0, 0, 0));
  EXPECT_EQ(model.bounds.max, glm::dvec3(2, 3, 0));
}

std::string with_crlf(std::string_view text) {
  std::string changed;
  for (const char letter : text) changed += letter == '\n' ? "\r\n" : std::string(1, letter);
  return changed;
}

TEST(Model, EveryFormatGivesTheSameTriangle) {
  const std::string mark = "\xEF\xBB\xBF";
  const std::vector<std::pair<const char*, std::string>> samples{
      {"a.obj", std::string(sample_obj)},
      {"crlf.OBJ", with_crlf(sample_obj)},
      {"marked.obj", mark + std::string(sample_obj)},
      {"unended.obj", std::string(sample_obj.substr(0, sample_obj.size() - 1))},
      {"indented.obj", "  v\t0 0 0\n v 2 0 0 # note\nv 0 3 0\n\n\tf 1 2\\\n 3\n "},
      {"late_indent.obj", "#" + std::string(99'998, '-') + "\n " + std::string(sample_obj)},
      {"spaced.stl", "\n  " + std::string(sample_text_stl)},
      {"capitals.stl",
       "SOLID\n FACET NORMAL 0 0 1\n OUTER LOOP\n VERTEX 0 0 0\n VERTEX 2E0 0 0\n VERTEX 0 3 0\n"
       " ENDLOOP\n ENDFACET\nENDSOLID\n"},
      {"padded.stl", sample_binary_stl() + "\r\n"},
      {"spaced.ply", ply_header("ascii", 3, 1) + "\n0 0 0\n\n 2 0 0 \n0 3 0\n\n\n3 0 1 2\n"},
      {"text.stl", std::string(sample_text_stl)},
      {"crlf.stl", with_crlf(sample_text_stl)},
      {"binary.Stl", sample_binary_stl()},
      {"text.ply", sample_text_ply()},
      {"crlf.ply", with_crlf(sample_text_ply())},
      {"unended.ply", sample_text_ply("3 0 1 2")},
      {"binary.ply", sample_binary_ply()},
      {"größe 1.glb", GltfSample{}.glb()}};
  for (const auto& [name, bytes] : samples) {
    SCOPED_TRACE(name);
    EXPECT_TRUE(app::is_model_path(name));
    expect_sample_triangle(model_from(name, bytes));
  }
  EXPECT_FALSE(app::is_model_path("trace.csv"));
  EXPECT_FALSE(app::is_model_path("obj"));
}

TEST(Model, GltfFindsItsBufferBesideIt) {
  const Scratch scratch;
  scratch.write("folder/the data.bin", GltfSample::buffer());
  const std::string json = GltfSample{.buffer_uri = "the%20data.bin"}.json();
  expect_sample_triangle(app::load_model(scratch.write("folder/a.gltf", json)));
}

TEST(Model, NodeTransformsNestAndMeshesRepeat) {
  // The child is doubled, then turned a quarter about z by its parent, then moved.
  const Model model = model_from("a.glb", GltfSample{.nodes = R"(
      {"children": [1, 2], "translation": [10, 0, 0], "rotation": [0, 0, 0.70710678, 0.70710678]},
      {"mesh": 0, "scale": [2, 2, 2]}, {"mesh": 0, "translation": [0, 0, 5]})"}
                                              .glb());
  ASSERT_EQ(model.triangle_indices.size(), 6U);
  EXPECT_LT(glm::distance(corner_of(model, 1), glm::dvec3(10, 4, 0)), 1e-5);
  EXPECT_LT(glm::distance(model.bounds.min, glm::dvec3(4, 0, 0)), 1e-5);
  EXPECT_LT(glm::distance(model.bounds.max, glm::dvec3(10, 4, 5)), 1e-5);
}

TEST(Model, NormalsStayPerpendicularUnderUnevenScale) {
  const Model model =
      model_from("a.glb", GltfSample{.nodes = R"({"mesh": 0, "scale": [3, 1, 4]})",
                                     .primitive = R"("attributes": {"POSITION": 0, "NORMAL": 1})"}
                              .glb());
  // (0.6 / 3, 0, 0.8 / 4), made unit.
  EXPECT_LT(glm::distance(model.vertices[0].normal, glm::normalize(glm::vec3(1, 0, 1))), 1e-6);
}

TEST(Model, FarFromTheOriginItKeepsItsShape) {
  const Model model = model_from(
      "a.glb",
      GltfSample{
          .nodes = R"({"mesh": 0, "translation": [408201, 4080928, 0], "scale": [0.01, 0.01, 1]})"}
          .glb());
  // Floats are 0.25 apart out there.
  EXPECT_NEAR(corner_of(model, 2).y, 4080928.03, 1e-6);
}

TEST(Model, ObjTakesMaterialColorsAndDoesWithoutThem) {
  const Scratch scratch;
  const std::string path =
      scratch.write("a.obj", "mtllib a.mtl\nusemtl paint\n" + std::string(sample_obj));
  const glm::u8vec4 plain = model_from("a.obj", sample_obj).vertices[0].color;
  EXPECT_EQ(app::load_model(path).vertices[0].color, plain);
  scratch.write("a.mtl", "newmtl paint\nKd 1 0.2 0\n");
  EXPECT_EQ(app::load_model(path).vertices[0].color, glm::u8vec4(255, 51, 0, 255));
}

TEST(Model, ObjTakesVertexColors) {
  const Model model =
      model_from("a.obj", "v 0 0 0 1 0 0\nv 2 0 0 0 1 0\nv 0 3 0 0 0 0.4\nf 1 2 3\n");
  EXPECT_EQ(model.vertices.at(2).color, glm::u8vec4(0, 0, 102, 255));
}

TEST(Model, GltfMultipliesLinearColors) {
  const Model model = model_from(
      "a.glb",
      GltfSample{
          .primitive = R"("attributes": {"POSITION": 0, "COLOR_0": 2}, "material": 0)",
          .more_members =
              R"(, "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.5, 1, 1]}}])"}
          .glb());
  // sRGB encodes 0.5 as 188 and 0.25 as 137.
  EXPECT_EQ(model.vertices[0].color, glm::u8vec4(188, 137, 0, 255));
}

TEST(Model, VerticesWithoutFacesArePoints) {
  const std::vector<std::pair<const char*, std::string>> samples{
      {"a.obj", "v 0 0 0\nv 2 0 0\nv 0 3 0\n"},
      {"a.ply", ply_header("ascii", 3, 0) + "0 0 0\n2 0 0\n0 3 0\n"},
      {"b.ply", ply_header("binary_little_endian", 3, 0) + packed_triangle()},
      {"a.glb", GltfSample{.primitive = R"("attributes": {"POSITION": 0}, "mode": 0)"}.glb()}};
  for (const auto& [name, bytes] : samples) {
    const Model model = model_from(name, bytes);
    EXPECT_THAT(model.point_indices, ::testing::ElementsAre(0, 1, 2)) << name;
    EXPECT_TRUE(model.triangle_indices.empty()) << name;
    EXPECT_EQ(model.bounds.max, glm::dvec3(2, 3, 0)) << name;
  }
}

TEST(Model, TheShortestObjIsAPoint) {
  EXPECT_EQ(model_from("a.obj", "v 1 2 3").bounds.max, glm::dvec3(1, 2, 3));
}

TEST(Model, APointKeepsItsColor) {
  const Model model =
      model_from("a.ply",
                 "ply\nformat ascii 1.0\nelement vertex 1\nproperty float x\nproperty float y\n"
                 "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
                 "end_header\n1 2 3 10 200 30\n");
  EXPECT_EQ(model.vertices.at(0).color, glm::u8vec4(10, 200, 30, 255));
  EXPECT_EQ(model.bounds.min, glm::dvec3(1, 2, 3));
}

TEST(Model, BoundsLeaveOutVerticesThatNoFaceUses) {
  expect_sample_triangle(
      model_from("a.ply", ply_header("ascii", 4, 1) + "9 9 9\n0 0 0\n2 0 0\n0 3 0\n3 1 2 3\n"));
}

TEST(Model, CornersJoinUnlessTheirNormalsDiffer) {
  const std::string square =
      "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvn 0 0 1\nvn 0 1 0\nf 1//1 2//1 3//1\n";
  EXPECT_EQ(model_from("a.obj", square + "f 1//1 3//1 4//1\n").vertices.size(), 4U);
  EXPECT_EQ(model_from("a.obj", square + "f 1//2 3//2 4//2\n").vertices.size(), 6U);
}

TEST(Model, APlyQuadIsTwoTriangles) {
  const std::string quad = ply_header("ascii", 4, 1) + "0 0 0\n1 0 0\n1 1 0\n0 1 0\n4 0 1 2 3\n";
  EXPECT_EQ(model_from("a.ply", quad).triangle_indices.size(), 6U);
}

TEST(Model, AConcaveFaceIsCutWithinItsOutline) {
  const Model model =
      model_from("l.obj", "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n");
  ASSERT_EQ(model.triangle_indices.size(), 12U);
  double area = 0;
  for (std::size_t i = 0; i < 12; i += 3) {
    const glm::dvec3 a = corner_of(model, i);
    area += glm::length(glm::cross(corner_of(model, i + 1) - a, corner_of(model, i + 2) - a)) / 2;
  }
  EXPECT_DOUBLE_EQ(area, 3);
}

TEST(Model, MissingNormalsAreSmoothOverGentleFoldsOnly) {
  const auto ridge_normal = [](double drop) {
    const std::string roof =
        fmt::format("v 0 0 0\nv 0 0 1\nv 1 -{0} 0\nv -1 -{0} 0\nf 1 2 3\nf 2 1 4\n", drop);
    return model_from("roof.obj", roof).vertices.at(0).normal;
  };
  EXPECT_LT(glm::distance(ridge_normal(0.2), glm::vec3(0, 1, 0)), 1e-6);
  EXPECT_EQ(ridge_normal(1), glm::vec3(0));
}

TEST(Model, ProgressRisesToOneAndCanCancelAtEveryStep) {
  const Scratch scratch;
  for (const std::string& path :
       {scratch.write("a.obj", sample_obj), scratch.write("a.ply", sample_binary_ply()),
        scratch.write("a.stl", sample_text_stl), scratch.write("a.glb", GltfSample{}.glb())}) {
    std::vector<double> shares;
    app::load_model(path, [&](double done) { return shares.push_back(done), true; });
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.front(), 0);
    EXPECT_EQ(shares.back(), 1);
    for (std::size_t allowed = 0; allowed < shares.size(); ++allowed) {
      std::size_t calls = 0;
      EXPECT_THAT([&] { app::load_model(path, [&](double) { return calls++ < allowed; }); },
                  ::testing::ThrowsMessage<Error>(::testing::HasSubstr("cancelled")));
      EXPECT_EQ(calls, allowed + 1) << path;
    }
  }
}

}  // namespace
}  // namespace orbitlab::testing
