// Opening a model of 20,000 parts, each with a material of its own, beside one of 2,000 or
// beside reading its bytes.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <ctime>
#include <fstream>
#include <limits>
#include <string>
#include <vector>

#include "cold_heap.hpp"
#include "figures.hpp"
#include "model/model.hpp"
#include "read_bytes.hpp"
#include "support/scratch.hpp"

namespace orbitlab::bench {
namespace {

/// Writes a model of so many triangles, and returns its path.
using PartsWriter = std::string (*)(const testing::Scratch& folder, int count);

std::string obj_parts(const testing::Scratch& folder, int count) {
  std::string faces = "mtllib parts.mtl\n";
  std::string materials;
  for (int i = 0; i < count; ++i) {
    faces += fmt::format("o p{0}\nusemtl m{0}\nv {0} 0 0\nv {0} 1 0\nv {0} 0 1\nf -3 -2 -1\n", i);
    materials += fmt::format("newmtl m{0}\nKd 0.{0} 0.5 0.5\n", i);
  }
  folder.write("parts.mtl", materials);
  return folder.write("parts.obj", faces);
}

std::string stl_parts(const testing::Scratch& folder, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += fmt::format(
        "solid p{0}\nfacet normal 1 0 0\nouter loop\nvertex {0} 0 0\nvertex {0} 1 0\n"
        "vertex {0} 0 1\nendloop\nendfacet\nendsolid p{0}\n",
        i);
  }
  return folder.write("parts.stl", text);
}

std::string gltf_parts(const testing::Scratch& folder, int count) {
  const auto list_of = [count](const char* pattern) {
    std::vector<std::string> items;
    items.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) items.push_back(fmt::format(fmt::runtime(pattern), i));
    return fmt::format("[{}]", fmt::join(items, ","));
  };
  constexpr std::array<float, 9> corners{0, 0, 0, 0, 1, 0, 0, 0, 1};
  folder.write("parts.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
  return folder.write(
      "parts.gltf",
      fmt::format(
          R"({{"asset": {{"version": "2.0"}}, "buffers": [{{"uri": "parts.bin", "byteLength": 36}}],
          "scenes": [{{"nodes": {}}}], "nodes": {}, "meshes": {}, "materials": {}, "accessors": {},
          "bufferViews": {}}})",
          list_of("{}"), list_of(R"({{"mesh": {0}, "translation": [{0}, 0, 0]}})"),
          list_of(R"({{"primitives": [{{"attributes": {{"POSITION": {0}}}, "material": {0}}}]}})"),
          list_of(R"({{"pbrMetallicRoughness": {{"baseColorFactor": [0.{}, 0.5, 0.5, 1]}}}})"),
          list_of(R"({{"bufferView": {}, "componentType": 5126, "count": 3, "type": "VEC3"}})"),
          list_of(R"({{"buffer": 0, "byteLength": 36}})")));
}

/// A row of what Linux says about this process. Elsewhere it is not a number.
double process_status_kib(std::string_view label) {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(label)) return std::stod(line.substr(label.size()));
  }
  return std::numeric_limits<double>::quiet_NaN();
}

void open_parts(benchmark::State& state, PartsWriter write, int count) {
  const testing::Scratch folder;
  const std::string path = write(folder, count);
  double before_kib = 0;
  for ([[maybe_unused]] auto _ : state) {
    start_with_cold_heap(state);
    std::ofstream("/proc/self/clear_refs") << "5";  // The peak starts again.
    before_kib = process_status_kib("VmRSS:");
    // Processor time: on a busy machine only the longer of the two would be interrupted.
    const std::clock_t start = std::clock();
    if (app::load_model(path).triangle_indices.size() != 3 * static_cast<std::size_t>(count)) {
      state.SkipWithError("parts were lost");
    }
    state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  state.counters["peak_kib"] = process_status_kib("VmHWM:") - before_kib;
}

Figure parts_figure(const std::string& format, PartsWriter write) {
  const std::string name = "model_parts_" + format;
  benchmark::RegisterBenchmark(name + "_20000", open_parts, write, 20'000)->UseManualTime();
  benchmark::RegisterBenchmark(name + "_2000", open_parts, write, 2'000)->UseManualTime();
  return {"model: ten times the parts of " + format, name + "_20000", name + "_2000", 12};
}

[[maybe_unused]] const std::array parts_figures{parts_figure("stl", stl_parts),
                                                parts_figure("gltf", gltf_parts)};

// An OBJ model of 2,000 parts fits in a core's own cache, and one of 20,000 does not. The ratio of
// the two would measure that cache, so the baseline here is reading the bytes.
void model_parts_obj(benchmark::State& state) { open_parts(state, obj_parts, 20'000); }

void model_parts_obj_bytes(benchmark::State& state) {
  const testing::Scratch folder;
  const std::string path = obj_parts(folder, 20'000);
  for ([[maybe_unused]] auto _ : state) {
    start_with_cold_heap(state);
    read_bytes(path);
    read_bytes(folder.path("parts.mtl"));
  }
}

BENCHMARK(model_parts_obj)->UseManualTime();
BENCHMARK(model_parts_obj_bytes);

const Figure obj_parts_figure("model: 20,000 parts of obj against its bytes", "model_parts_obj",
                              "model_parts_obj_bytes", 20);

}  // namespace
}  // namespace orbitlab::bench
