#include <gmock/gmock.h>
#include <sys/stat.h>

#include "model_samples.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::testing {
namespace {

TEST(ModelRefusal, WhatIsNoModelFile) {
  const Scratch scratch;
  expect_path_refused(scratch.path("absent.obj"), "No such file");
  expect_path_refused(scratch.folder().string(), "a folder");
  expect_model_refused("a.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n", ".gltf or .glb");
  expect_model_refused("a.stl", "", "empty");
}

TEST(ModelRefusal, TheWrongFormatForItsName) {
  expect_model_refused("a.obj", GltfSample{}.glb(), "not a text file");
  expect_model_refused("a.stl", sample_obj, "not an STL file");
  expect_model_refused("a.ply", sample_obj, "not a PLY file");
  expect_model_refused("a.glb", sample_obj, "not glTF");
  expect_model_refused("a.gltf", R"({"asset": {"version": "1.0"}})", "glTF 2");
}

TEST(ModelRefusal, TextWithAHoleOfZeros) {
  const std::string holed = replaced(sample_obj, "v 2", std::string(8, '\0') + "v 2");
  expect_model_refused("a.obj", "#" + std::string(5000, '-') + "\n" + holed, "zero bytes");
}

TEST(ModelRefusal, NothingToDraw) {
  expect_model_refused("a.obj", "# only a comment, of some length\n", "no triangles or points");
  expect_model_refused("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n", "only lines");
  expect_model_refused("a.ply", ply_header("ascii", 0, 0), "no triangles or points");
  expect_model_refused("a.stl", sample_binary_stl(0).substr(0, 84), "no triangles or points");
}

TEST(ModelRefusal, AFileCutAnywhere) {
  const auto without_end = [](std::string_view text, std::string_view end) {
    return std::string(text.substr(0, text.size() - end.size()));
  };
  const std::vector<std::pair<const char*, std::string>> samples{
      {"text.stl", without_end(sample_text_stl, " one\n")},
      {"binary.stl", sample_binary_stl()},
      {"text.ply", without_end(sample_text_ply(), "\n")},
      {"binary.ply", sample_binary_ply()},
      {"a.glb", GltfSample{}.glb()}};
  for (const auto& [name, bytes] : samples) {
    for (std::size_t size = 1; size < bytes.size(); ++size) {
      expect_model_refused(name, bytes.substr(0, size), "");
    }
    expect_model_refused(name, bytes.substr(0, bytes.size() - 1), "cut short");
  }
}

TEST(ModelRefusal, NumbersThatCannotBeDrawn) {
  expect_model_refused("a.obj", "v 0 0 0\nv nan 0 0\nv 0 3 0\nf 1 2 3\n", "not finite");
  expect_model_refused("a.obj", "v 0 0 0\nv 1e999 0 0\nv 0 3 0\nf 1 2 3\n", "a double can hold");
  expect_model_refused("a.obj", "v 0 0 0\nv -1.#IND00 0 0\n", "not finite");
  expect_model_refused("a.obj", "v 0 0 0\nv 1e30 0 0\nv 0 3 0\nf 1 2 3\n", "from the origin");
}

TEST(ModelRefusal, WordsThatAreNoNumbersAreNamedWithTheirLine) {
  expect_model_refused("a.obj", "v 0 0 0\r\n\r\nv 1 2x 0\r\n", "line 3: '2x' is not a number");
  expect_model_refused("a.obj", "v x 0 0\nv 0 0 0\nv 2 0 0\nv 0 3 0\nf 2 3 4\n", "line 1: 'x'");
  expect_model_refused("a.obj", "v 0 0 0\nv 1 2\n",
                       "line 2: it is cut short, or a number is missing");
  expect_model_refused("a.obj", "v 1,234 0 0\nv 0.5 0 0\n",
                       "line 2 has a point and one on line 1 has a comma");
  expect_model_refused("a.obj", "v 1,234 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nv 0.5 0 0\n",
                       "line 5 has a point");
  expect_model_refused("a.obj", replaced(sample_obj, "f 1", "f one"), "line 4: a face has 'one'");
  expect_model_refused("a.stl", replaced(sample_text_stl, "2 0 0", "2 0"),
                       "'vertex' is not a number");
  expect_model_refused("a.stl", replaced(sample_text_stl, "vertex 2", "vertx 2"),
                       "fewer than three");
  expect_model_refused("a.ply", replaced(sample_text_ply(), "0 3 0", "0 x 0"), "line 12: 'x'");
}

TEST(ModelRefusal, AFaceWithAVertexThatIsNotThere) {
  expect_model_refused("a.obj", "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 9\n", "out of range");
  for (const char* index : {"0", "-4", "4294967297"}) {
    expect_model_refused("a.obj", replaced(sample_obj, "f 1", std::string("f ") + index),
                         "out of range");
  }
  expect_model_refused("a.ply", sample_text_ply("3 0 1 -1\n"), "vertex -1");
  expect_model_refused("a.ply", sample_text_ply("3 0 1 9\n"), "vertex 9");
  expect_model_refused("a.ply", sample_text_ply("4 0 1 2 2000000000\n"), "vertex 2000000000");
}

TEST(ModelRefusal, CountsThatTheFileCannotBackUp) {
  expect_model_refused("a.stl", sample_binary_stl(4'000'000'000), "cut short");
  expect_model_refused("a.ply", ply_header("ascii", 4'000'000'000, 0) + "0 0 0\n", "cut short");
  expect_model_refused("a.ply", sample_text_ply("4000000000 0 1 2\n"), "cut short");
  expect_model_refused("a.ply", sample_binary_ply(4'000'000'000), "cut short");
  expect_model_refused("a.ply", "ply\nformat ascii 1.0\nelement edge 4000000000\nend_header\n",
                       "no properties");
  const GltfSample zeros{
      .primitive = R"("attributes": {"POSITION": 3})",
      .more_accessors = R"(, {"componentType": 5126, "count": 900000000, "type": "VEC3"})"};
  expect_model_refused("a.glb", zeros.glb(), "more than");
  // Within the limit on triangles, and still 720 MB.
  const GltfSample sparse{
      .primitive = R"("attributes": {"POSITION": 3})",
      .more_accessors = R"(, {"componentType": 5126, "count": 59999997, "type": "VEC3",
      "sparse": {"count": 1, "indices": {"bufferView": 0, "componentType": 5125}, "values": {"bufferView": 0}}})"};
  expect_model_refused("a.glb", sparse.glb(), "have no data");
}

TEST(ModelRefusal, APlyLayoutThatCannotBeRead) {
  const auto refuse_change = [](const std::string& from, const std::string& to,
                                const std::string& cause) {
    std::string text = sample_text_ply("3 0 1 2 8 0 0 0 0 0 0 0 0\n");
    expect_model_refused("a.ply", text.replace(text.find(from), from.size(), to), cause);
  };
  refuse_change("vertex_indices", "corners\nproperty list uchar float texcoord", "vertex_indices");
  refuse_change("end_header", "property list uchar float uv\nproperty int more\nend_header",
                "damaged");
  refuse_change("float z", "float w", "no z");
  refuse_change("float x", "list uchar float x", "no x");
  refuse_change("element face", "element vertex", "two elements");
}

TEST(ModelRefusal, AFaceThatWouldTakeAgesToCut) {
  std::string face = "f";
  for (int i = 0; i < 4000; ++i) face += " 1 2 3";
  expect_model_refused("a.obj", std::string(sample_obj) + face + '\n', "12000 corners");
}

TEST(ModelRefusal, GltfThatIsNoTree) {
  const auto refuse_nodes = [](const std::string& nodes, const std::string& cause) {
    expect_model_refused("a.glb", GltfSample{.nodes = nodes}.glb(), cause);
  };
  refuse_nodes(R"({"children": [1]}, {"children": [0], "mesh": 0})", "loop");
  refuse_nodes(R"({"children": [1, 1]}, {"mesh": 0})", "two parents");
  refuse_nodes(R"({"children": [7]})", "a node that it does not have");
  std::string chain;
  for (int i = 1; i <= 1000; ++i) chain += fmt::format(R"({{"children": [{}]}},)", i);
  refuse_nodes(chain + R"({"mesh": 0})", "deep");
  expect_model_refused("a.gltf", std::string(100'000, '['), "nested");
}

TEST(ModelRefusal, WhatIsPastALimitIsKnownByItsHeaderAlone) {
  // The rest of each file is a hole, which takes no room on the disk.
  const Scratch scratch;
  const auto refuse_grown = [&](const char* name, const std::string& head, std::uint64_t size,
                                const std::string& cause) {
    const std::string path = scratch.write(name, head);
    std::filesystem::resize_file(path, size);
    expect_path_refused(path, cause);
  };
  refuse_grown("a.obj", "v 0 0 0\n", 2'000'000'001, "over 2000000000 bytes");
  refuse_grown("a.stl", sample_binary_stl(20'000'001), 84 + 50 * 20'000'001, "20000000 triangles");
  refuse_grown("a.ply", ply_header("binary_little_endian", 20'000'001, 0), 300'000'000,
               "20000000 triangles");
}

TEST(ModelRefusal, GltfThatIsDamaged) {
  const Scratch scratch;
  scratch.write("data.bin", GltfSample{}.buffer());
  const std::string json = GltfSample{.buffer_uri = "data.bin"}.json();
  const auto refuse_change = [&](const char* from, const char* to, const std::string& cause) {
    expect_path_refused(scratch.write("a.gltf", replaced(json, from, to)), cause);
  };
  refuse_change(R"("buffers":)", R"("buffers")", "JSON is not valid at line 2");
  refuse_change("data.bin", "gone.bin", "'gone.bin' cannot be read: No such file");
  refuse_change("data.bin", "data:;base64,AA*A", "not base64");
  refuse_change("data.bin", "data:;base64,AAAA", "a buffer has 3 bytes, and needs 108");
  refuse_change(R"("count": 3)", R"("count": 12)", "view has 108 bytes, and needs 144");
  refuse_change(R"("count": 3)", R"("count": -3)", "count is missing, or is not a whole number");
  refuse_change("5126", "5000", "component type 5000");
  refuse_change(R"("mesh": 0)", R"("mesh": 1)", "a mesh that it does not have");
  refuse_change(R"("mesh": 0)", R"("mesh": 0, "scale": ["1"])", "must be number");
  refuse_change(R"("nodes": [0])", R"("nodes": [0, 0])", "node 0 twice");
  refuse_change(R"("attributes")", R"("mode": 1, "attributes")", "only lines");
}

#ifndef _WIN32
TEST(ModelRefusal, ANamedPipeIsNeverOpened) {
  const Scratch scratch;
  ASSERT_EQ(mkfifo(scratch.path("pipe.obj").c_str(), 0600), 0);
  expect_path_refused(scratch.path("pipe.obj"), "not a regular file");
  ASSERT_EQ(mkfifo(scratch.path("pipe").c_str(), 0600), 0);
  expect_path_refused(scratch.write("a.gltf", GltfSample{.buffer_uri = "pipe"}.json()),
                      "'pipe' cannot be read: it is not a regular file");
  const std::string obj = scratch.write("a.obj", "mtllib pipe\n" + std::string(sample_obj));
  EXPECT_EQ(app::load_model(obj).triangle_indices.size(), 3U);
}
#endif

}  // namespace
}  // namespace orbitlab::testing
