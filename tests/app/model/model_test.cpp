#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "model_samples.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::testing {
namespace {

using app::Model;

std::string with_crlf(std::string_view text) {
  std::string changed;
  for (const char letter : text) changed += letter == '\n' ? "\r\n" : std::string(1, letter);
  return changed;
}

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xff\xfe";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

/// Of numbers of four bytes.
std::string byte_swapped(std::string bytes) {
  for (auto number = bytes.begin(); number != bytes.end(); number += 4)
    std::reverse(number, number + 4);
  return bytes;
}

double area_of(const Model& model) {
  double area = 0;
  for (std::size_t i = 0; i < model.triangle_indices.size(); i += 3) {
    const glm::dvec3 a = corner_of(model, i);
    area += glm::length(glm::cross(corner_of(model, i + 1) - a, corner_of(model, i + 2) - a)) / 2;
  }
  return area;
}

Model polygon_model(const std::vector<glm::dvec3>& corners) {
  std::string text;
  std::string face = "f";
  for (std::size_t i = 0; i < corners.size(); ++i) {
    text += fmt::format("v {} {} {}\n", corners[i].x, corners[i].y, corners[i].z);
    face += fmt::format(" {}", i + 1);
  }
  return model_from("a.obj", text + face);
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
      {"old_mac.obj", "v 0 0 0\rv 2 0 0\rv 0 3 0\rf 1 2 3"},
      {"pasted.obj", replaced(sample_obj, "v 2 0", "v\u00a02\u00a00")},
      {"joined.obj", "# one\n" + mark + std::string(sample_obj)},
      {"utf16.obj", as_utf16(sample_obj)},
      {"backward.obj", "v 9 9 9\nv 0 0 0 1\nv 2 0 0#a\nv 0 3 0\nvt 0\nf -3/-1 -2/-1/ -1/1 # b\n"},
      {"forward.obj", "# C:\\parts\\\nf 1 2 3\nv 0 0 0\nv 2 0 0\nv 0 3 0\n"},
      {"no_normals.obj", replaced(sample_obj, "f 1 2 3", "f 1/1/1 2/2/2 3/3/3")},
      {"with_line.obj", std::string(sample_obj) + "v 9 9 9\nl 1 4\nf 1 4\n"},
      {"marked.stl", mark + std::string(sample_text_stl)},
      {"utf16.stl", as_utf16(sample_text_stl)},
      {"empty_solids.stl",
       "solid\nendsolid\n" + std::string(sample_text_stl) + "Solid b\nEnd Solid"},
      {"named.stl", replaced(sample_text_stl, "one", "vertex 1 of a solid facet")},
      {"one_line.stl",
       "solid a facet normal 0 0 1 outer loop vertex 0 0 0 vertex 2 0 0 vertex 0 3 0 endloop "
       "endfacet endsolid a"},
      {"with_line.ply", ply_header("ascii", 4, 2) + "9 9 9\n0 0 0\n2 0 0\n0 3 0\n2 0 1\n3 1 2 3"},
      {"faces_first.ply",
       "ply\nformat ascii 1.0\nelement face 1\nproperty list uchar float texcoord\n"
       "property list uchar int vertex_index\nelement vertex 3\nproperty double z\n"
       "property double y\nproperty double x\nend_header\n2 0.5 0.5 3 0 1 2\n0 0 0\n0 0 2\n0 3 "
       "0\n"},
      {"marked_binary.ply", mark + with_crlf(ply_header("binary_little_endian", 3, 1)) +
                                packed_triangle() + packed({3, 0, 1, 2})},
      {"big_endian.ply", ply_header("binary_big_endian", 3, 1) +
                             byte_swapped(packed_triangle() + packed({3, 0, 1, 2}))},
      {"spaced.stl", "\n  " + std::string(sample_text_stl)},
      {"capitals.stl",
       "SOLID\n FACET NORMAL 0 0 1\n OUTER LOOP\n VERTEX 0 0 0\n VERTEX 2E0 0 0\n VERTEX 0 3 0\n"
       " ENDLOOP\n ENDFACET\nENDSOLID\n"},
      {"with_trailer.stl", sample_binary_stl() + std::string(120, 'x')},
      {"strip.ply", replaced(sample_text_ply("4 0 1 2 -1\n"), "face", "tristrips")},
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

TEST(Model, PlyStripsAreCutIntoTrianglesThatWindOneWay) {
  const std::string squares = replaced(ply_header("ascii", 6, 1), "face", "tristrips") +
                              "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 2 0\n1 2 0\n";
  for (const char* strips : {"6 0 1 2 3 4 5", "9 0 1 2 3 -1 2 3 4 5", "10 0 1 2 3 3 2 2 3 4 5"}) {
    const app::Model model = model_from("a.ply", squares + strips);
    ASSERT_EQ(model.triangle_indices.size(), 12U) << strips;
    for (std::size_t i = 0; i < 12; i += 3) {
      const glm::dvec3 first = corner_of(model, i);
      EXPECT_EQ(glm::cross(corner_of(model, i + 1) - first, corner_of(model, i + 2) - first),
                glm::dvec3(0, 0, 1));
    }
  }
}

TEST(Model, AwkwardFilesOpenRightly) {
  struct Case {
    const char* name;
    std::size_t triangles;
    std::size_t points;
    Bounds bounds;
    glm::ivec4 color = clay;
  };
  const glm::ivec4 red(200, 30, 30, 255);
  // These files also seed the fuzzers.
  for (const Case& each : std::vector<Case>{
           {"obj/leading-dot.obj", 2, 0, {{0, 0, 0}, {1, 1, 0}}},
           {"obj/named-points.obj", 0, 4, {{0, 0, 0}, {1, 1, 1}}},
           {"obj/rgba.obj", 1, 0, {{0, 0, 0}, {1, 1, 0}}, {255, 0, 0, 255}},
           {"obj/colours-255.obj", 2, 0, {{-1, -1, 0}, {1, 1, 0}}, red},
           {"ply/points-no-final-newline.ply", 0, 3, {{0, 0, 0}, {1.1234567, 1, 2}}},
           {"ply/no-final-newline.ply", 1, 0, {{-1.5, 0, 0}, {3.25, 3.5, 0.5}}},
           {"ply/bom.ply", 1, 0, {{-1.5, 0, 0}, {3.25, 3.5, 0.5}}},
           {"ply/camera-first.ply", 2, 0, {{-1, -1, 0}, {1, 1, 0}}},
           {"ply/diffuse-colours.ply", 2, 0, {{-1, -1, 0}, {1, 1, 0}}, red},
           {"stl/upper-case.stl", 1, 0, {{0, 0, 0}, {1, 1, 0}}},
           {"gltf/bom.gltf", 1, 0, {{0, 0, 0}, {1, 1, 0}}},
           {"gltf/skin.gltf", 1, 0, {{0, 0, 0}, {0.5, 1.8, 0}}},
           {"gltf/instancing.gltf", 3, 0, {{10, 0, 0}, {31, 1, 0}}},
           {"gltf/hidden.gltf", 1, 0, {{0, 0, 0}, {1, 1, 0}}},
           {"gltf/far.gltf", 2, 0, {{408201, 4080928, 0}, {408202, 4080929.1, 0}}},
           // sRGB encodes 0.6 as 203.
           {"gltf/grey.gltf", 2, 0, {{-1, -1, 0}, {1, 1, 0}}, {203, 203, 203, 255}}}) {
    SCOPED_TRACE(each.name);
    const Model model =
        app::load_model(std::string(ORBITLAB_SOURCE_DIR "/tests/fuzz/seeds/") + each.name);
    EXPECT_EQ(model.triangle_indices.size(), 3 * each.triangles);
    EXPECT_EQ(model.point_indices.size(), each.points);
    EXPECT_LT(glm::distance(model.bounds.min, each.bounds.min), 1e-7);
    EXPECT_LT(glm::distance(model.bounds.max, each.bounds.max), 1e-7);
    EXPECT_EQ(glm::ivec4(model.vertices.at(0).color), each.color);
    EXPECT_THAT(model.warnings, ::testing::IsEmpty());
  }
}

TEST(Model, EverySpellingOfANumberKeepsDoublePrecision) {
  const std::vector<std::pair<const char*, double>> spellings{
      {".5", 0.5},
      {"+.5", 0.5},
      {"5.", 5},
      {"005", 5},
      {"5E+001", 50},
      {"5.e-1", 0.5},
      {"0.5D+01", 5},
      {"4,5", 4.5},
      {"−0", 0},
      {"1e-999", 0},
      {"4080928.02", 4080928.02},
      {"4.000000000000000000000000000000000000000000001", 4}};
  for (const auto& [word, value] : spellings) {
    const std::string corner = fmt::format("2 0 {}", word);
    for (const Model& model : {model_from("a.obj", replaced(sample_obj, "2 0 0", corner)),
                               model_from("a.stl", replaced(sample_text_stl, "2 0 0", corner)),
                               model_from("a.ply", replaced(sample_text_ply(), "2 0 0", corner))}) {
      EXPECT_EQ(model.bounds.max, glm::dvec3(2, 3, value)) << word;
    }
  }
  EXPECT_EQ(model_from("a.obj", "v -.5 −2 0").bounds.min, glm::dvec3(-0.5, -2, 0));
}

TEST(Model, ASurveyKeepsItsCentimetres) {
  const Model model = polygon_model(
      {{408201.01, 4080928.02, 0}, {408201.02, 4080928.02, 0}, {408301.01, 4080928.03, 0}});
  EXPECT_NEAR(corner_of(model, 1).x, 408201.02, 1e-6);
  EXPECT_NEAR(corner_of(model, 2).y, 4080928.03, 1e-6);
}

TEST(Model, LongFilesLoseNothingWhereTheirPiecesMeet) {
  constexpr int count = 5000;
  std::string obj;
  std::string text_stl = "solid\r\n";
  std::string binary_stl = sample_binary_stl(count).substr(0, 84);
  for (int i = 0; i < count; ++i) {
    obj += fmt::format("v 0 0 {0}\r\nv 2 0 {0}\r\nv 0 3 {0}\r\nf -3 -2 \\\r\n-1\r\n", i);
    text_stl += fmt::format("facet\r\nvertex 0 0 {0}\r\nvertex 2 0 {0}\r\nvertex 0 3 {0}\r\n", i);
    const auto z = static_cast<float>(i);
    binary_stl += packed<float>({0, 0, 0, 0, 0, z, 2, 0, z, 0, 3, z}) + std::string(2, '\0');
  }
  for (const Model& model : {model_from("a.obj", obj), model_from("a.stl", text_stl + "endsolid"),
                             model_from("b.stl", binary_stl)}) {
    EXPECT_DOUBLE_EQ(area_of(model), 3 * count);
    EXPECT_EQ(model.bounds.max, glm::dvec3(2, 3, count - 1));
  }
  expect_model_refused("a.obj", obj + "v x", "line 25001:");
}

TEST(Model, LinesThatAreSkippedGiveAWarning) {
  EXPECT_THAT(model_from("a.obj", "#a\ng b\ns off\nv1 2 3\nV 1 2 3\nv 1 2 3\n").warnings,
              ::testing::ElementsAre(::testing::HasSubstr("line 4 is skipped")));
  EXPECT_THAT(model_from("a.ply", sample_text_ply("3 0 1 2\n3 2 1 0\n")).warnings,
              ::testing::ElementsAre("a.ply: it has more rows than its header declares"));
}

TEST(Model, GltfFindsItsBufferBesideIt) {
  const Scratch scratch;
  scratch.write("folder/the data.bin", GltfSample{}.buffer());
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
  EXPECT_DOUBLE_EQ(area_of(model), 3);

  // A comb of area 3 + 2 + 2, and a square of 16 with a hole of 4 that a cut leads to.
  const std::vector<std::pair<std::vector<glm::dvec2>, double>> outlines{
      {{{0, 0}, {1, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}, {0, 3}}, 7},
      {{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}, 12}};
  for (const auto& [outline, area] : outlines) {
    for (std::size_t start = 0; start < 2 * outline.size(); ++start) {
      std::vector<glm::dvec3> corners;
      for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::dvec2& p = outline[(start + i) % outline.size()];
        corners.push_back(start < outline.size() ? glm::dvec3(p.x, 0, p.y) : glm::dvec3(0, p));
      }
      EXPECT_DOUBLE_EQ(area_of(polygon_model(corners)), area) << start;
    }
  }
}

TEST(Model, AnyPolygonOfNCornersIsNMinusTwoTriangles) {
  std::mt19937 random(1);
  const auto coordinate = [&] { return random() % 4; };
  for (std::size_t count = 4; count < 60; ++count) {
    std::vector<glm::dvec3> corners(count);
    for (glm::dvec3& corner : corners) corner = {coordinate(), coordinate(), coordinate()};
    EXPECT_EQ(polygon_model(corners).triangle_indices.size(), 3 * (count - 2));
  }
  EXPECT_EQ(polygon_model(std::vector(5, glm::dvec3(1))).triangle_indices.size(), 9U);
}

TEST(Model, MissingNormalsAreSmoothOverGentleFoldsOnly) {
  const auto ridge_normal = [](double drop) {
    const std::string roof =
        fmt::format("v 0 0 0\nv 0 0 1\nv 1 -{0} 0\nv -1 -{0} 0\nf 1 2 3\nf 2 1 4\n", drop);
    return model_from("roof.obj", roof).vertices.at(0).normal;
  };
  EXPECT_LT(glm::distance(ridge_normal(0.2), glm::vec3(0, 1, 0)), 1e-6);
  EXPECT_EQ(ridge_normal(1), glm::vec3(0));
  const Model unjoined = model_from(
      "a.obj", "v 0 0 0\nv 0 0 1\nv 1 -.2 0\nv 0 0 1\nv 0 0 0\nv -1 -.2 0\nf 1 2 3\nf 4 5 6\n");
  EXPECT_LT(glm::distance(unjoined.vertices.at(4).normal, glm::vec3(0, 1, 0)), 1e-6);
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
