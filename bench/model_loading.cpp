// Opening a model of a million triangles, beside reading the bytes of its file.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "cold_heap.hpp"
#include "figures.hpp"
#include "model/model.hpp"
#include "read_bytes.hpp"
#include "support/scratch.hpp"

namespace orbitlab::bench {
namespace {

/// Rolling hills. They have no normals, which leaves the most work to the loader.
struct Terrain {
  std::vector<glm::vec3> positions;
  std::vector<glm::uvec3> triangles;
};

Terrain million_triangles() {
  constexpr unsigned columns = 1001;
  constexpr unsigned rows = 501;
  Terrain terrain;
  for (unsigned i = 0; i < columns * rows; ++i) {
    const glm::vec2 place = glm::vec2(glm::uvec2(i % columns, i / columns)) / 100.0F;
    terrain.positions.emplace_back(place.x, std::sin(place.x) * std::cos(2 * place.y), place.y);
    if (i % columns == 0 || i < columns) continue;
    terrain.triangles.emplace_back(i, i - columns, i - 1);
    terrain.triangles.emplace_back(i - 1, i - columns, i - columns - 1);
  }
  return terrain;
}

template <class Value>
void append_bytes(std::string& bytes, const Value& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

std::string terrain_obj(const Terrain& terrain) {
  std::string text;
  for (const glm::vec3& p : terrain.positions) text += fmt::format("v {} {} {}\n", p.x, p.y, p.z);
  for (const glm::uvec3& t : terrain.triangles) {
    text += fmt::format("f {} {} {}\n", t.x + 1, t.y + 1, t.z + 1);
  }
  return text;
}

std::string terrain_stl(const Terrain& terrain) {
  std::string bytes(80, '\0');
  append_bytes(bytes, static_cast<std::uint32_t>(terrain.triangles.size()));
  for (const glm::uvec3& triangle : terrain.triangles) {
    append_bytes(bytes, glm::vec3(0));
    for (const int corner : {0, 1, 2}) append_bytes(bytes, terrain.positions[triangle[corner]]);
    bytes.append(2, '\0');
  }
  return bytes;
}

std::string terrain_text_stl(const Terrain& terrain) {
  std::string text = "solid\n";
  for (const glm::uvec3& triangle : terrain.triangles) {
    text += "facet normal 0 1 0\nouter loop\n";
    for (const int corner : {0, 1, 2}) {
      const glm::vec3& p = terrain.positions[triangle[corner]];
      text += fmt::format("vertex {} {} {}\n", p.x, p.y, p.z);
    }
    text += "endloop\nendfacet\n";
  }
  return text + "endsolid\n";
}

std::string terrain_ply_header(const Terrain& terrain, const char* encoding) {
  return fmt::format(
      "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
      "property float z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n",
      encoding, terrain.positions.size(), terrain.triangles.size());
}

std::string terrain_text_ply(const Terrain& terrain) {
  std::string text = terrain_ply_header(terrain, "ascii");
  for (const glm::vec3& p : terrain.positions) text += fmt::format("{} {} {}\n", p.x, p.y, p.z);
  for (const glm::uvec3& t : terrain.triangles) text += fmt::format("3 {} {} {}\n", t.x, t.y, t.z);
  return text;
}

std::string terrain_ply(const Terrain& terrain) {
  std::string bytes = terrain_ply_header(terrain, "binary_little_endian");
  for (const glm::vec3& position : terrain.positions) append_bytes(bytes, position);
  for (const glm::uvec3& triangle : terrain.triangles) append_bytes(bytes += '\3', triangle);
  return bytes;
}

std::string terrain_glb(const Terrain& terrain) {
  std::string data;
  for (const glm::vec3& position : terrain.positions) append_bytes(data, position);
  const std::size_t split = data.size();
  for (const glm::uvec3& triangle : terrain.triangles) append_bytes(data, triangle);
  std::string json = fmt::format(
      R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
      "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
      "buffers": [{{"byteLength": {0}}}], "bufferViews": [{{"buffer": 0, "byteLength": {0}}}],
      "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {1}, "type": "VEC3"}},
      {{"bufferView": 0, "byteOffset": {2}, "componentType": 5125, "count": {3}, "type": "SCALAR"}}]}})",
      data.size(), terrain.positions.size(), split, 3 * terrain.triangles.size());
  json.resize((json.size() + 3) / 4 * 4, ' ');
  std::string bytes = "glTF";
  append_bytes(bytes, glm::uvec3(2, 28 + json.size() + data.size(), json.size()));
  append_bytes(bytes += "JSON" + json, static_cast<std::uint32_t>(data.size()));
  return bytes.append("BIN\0", 4) + data;
}

class LoadingFigure {
 public:
  using Encoder = std::string (*)(const Terrain&);

  LoadingFigure(const std::string& file_name, Encoder encode, double most_ratio)
      : file_name_(file_name),
        encode_(encode),
        figure_("model: a million triangles of " + file_name, "model_open_" + file_name,
                "model_bytes_" + file_name, most_ratio) {
    benchmark::RegisterBenchmark("model_open_" + file_name,
                                 [this](benchmark::State& state) { open_model(state); });
    benchmark::RegisterBenchmark("model_bytes_" + file_name,
                                 [this](benchmark::State& state) { read_file_bytes(state); });
  }

 private:
  std::string path() {
    if (!folder_) folder_.emplace().write(file_name_, encode_(million_triangles()));
    return folder_->path(file_name_);
  }

  void open_model(benchmark::State& state) {
    const std::string file = path();
    for ([[maybe_unused]] auto _ : state) {
      start_with_cold_heap(state);
      if (app::load_model(file).triangle_indices.size() != 3'000'000) {
        state.SkipWithError("triangles were lost");
      }
    }
  }

  void read_file_bytes(benchmark::State& state) {
    const std::string file = path();
    for ([[maybe_unused]] auto _ : state) {
      start_with_cold_heap(state);
      read_bytes(file);
    }
  }

  std::string file_name_;
  Encoder encode_;
  Figure figure_;
  std::optional<testing::Scratch> folder_;  ///< Made when first needed.
};

LoadingFigure obj_loading("text.obj", terrain_obj, 6);
LoadingFigure stl_loading("binary.stl", terrain_stl, 2);
LoadingFigure text_stl_loading("text.stl", terrain_text_stl, 4);
LoadingFigure ply_loading("binary.ply", terrain_ply, 6);
LoadingFigure text_ply_loading("text.ply", terrain_text_ply, 6);
LoadingFigure glb_loading("binary.glb", terrain_glb, 3);

}  // namespace
}  // namespace orbitlab::bench
