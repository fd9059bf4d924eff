// Opening a model of a million triangles, beside assimp's import with no processing at all.
#include <assimp/scene.h>
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <assimp/Importer.hpp>

#include "cold_heap.hpp"
#include "core/output_file.hpp"
#include "figures.hpp"
#include "model/model.hpp"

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

std::string terrain_ply(const Terrain& terrain) {
  std::string bytes = fmt::format(
      "ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty float x\n"
      "property float y\nproperty float z\nelement face {}\n"
      "property list uchar int vertex_indices\nend_header\n",
      terrain.positions.size(), terrain.triangles.size());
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

/// Written when first asked for, and removed at exit.
class TerrainFile {
 public:
  using Encoder = std::string (*)(const Terrain&);

  TerrainFile(const std::string& extension, Encoder encode)
      : path_(std::filesystem::temp_directory_path() /
              fmt::format("orbitlab-terrain-{}.{}", getpid(), extension)),
        encode_(encode) {}
  TerrainFile(const TerrainFile&) = delete;
  TerrainFile& operator=(const TerrainFile&) = delete;
  ~TerrainFile() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }

  [[nodiscard]] std::string path() const {
    if (!std::filesystem::exists(path_)) app::write_file(path_, encode_(million_triangles()));
    return path_.string();
  }

 private:
  std::filesystem::path path_;
  Encoder encode_;
};

void open_terrain(benchmark::State& state, const TerrainFile* file) {
  const std::string path = file->path();
  for ([[maybe_unused]] auto _ : state) {
    start_with_cold_heap(state);
    if (app::load_model(path).triangle_indices.size() != 3'000'000) {
      state.SkipWithError("triangles were lost");
    }
  }
}

void import_terrain(benchmark::State& state, const TerrainFile* file) {
  const std::string path = file->path();
  for ([[maybe_unused]] auto _ : state) {
    start_with_cold_heap(state);
    Assimp::Importer importer;
    if (importer.ReadFile(path, 0) == nullptr) state.SkipWithError(importer.GetErrorString());
  }
}

struct LoadingFigure {
  LoadingFigure(const std::string& extension, TerrainFile::Encoder encode)
      : file(extension, encode),
        figure("model: open a million triangles of " + extension, "model_open_" + extension,
               "model_assimp_" + extension, 1.5) {
    benchmark::RegisterBenchmark("model_open_" + extension, open_terrain, &file);
    benchmark::RegisterBenchmark("model_assimp_" + extension, import_terrain, &file);
  }

  TerrainFile file;
  Figure figure;
};

const LoadingFigure obj_loading("obj", terrain_obj);
const LoadingFigure stl_loading("stl", terrain_stl);
const LoadingFigure ply_loading("ply", terrain_ply);
const LoadingFigure glb_loading("glb", terrain_glb);

}  // namespace
}  // namespace orbitlab::bench
