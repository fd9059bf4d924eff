// What the fuzzers of the model readers share.
#pragma once

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <new>
#include <random>
#include <string>

#include "model/model.hpp"
#include "target.hpp"

namespace orbitlab::fuzz {

/// The readers take files. This folder is the process's own, and goes at exit.
class InputFolder {
 public:
  InputFolder() { std::filesystem::create_directory(path_); }
  InputFolder(const InputFolder&) = delete;
  InputFolder& operator=(const InputFolder&) = delete;
  ~InputFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] std::filesystem::path path_of(const char* name) const { return path_ / name; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("orbitlab-fuzz-" + std::to_string(std::random_device()()));
};

inline std::filesystem::path written(const char* name, std::string_view bytes) {
  static const InputFolder folder;
  // Some file systems write a file through to the disk if it replaces an old one.
  std::filesystem::remove(folder.path_of(name));
  std::ofstream(folder.path_of(name), std::ios::binary) << bytes;
  return folder.path_of(name);
}

/// A few bytes may rightly describe millions of triangles, which would take the fuzzer minutes. So
/// while one of these lives, the thread runs as on a machine that is short of memory.
struct ScarceMemory {
  ScarceMemory() { most_block_bytes = 4'000'000; }
  ~ScarceMemory() { most_block_bytes = SIZE_MAX; }

  static inline thread_local std::size_t most_block_bytes = SIZE_MAX;
};

/// All that the renderer takes on trust.
inline void check_model(const char* name, std::string_view bytes) {
  const ScarceMemory scarce;
  const app::Model model = app::load_model(written(name, bytes));
  require(model.triangle_indices.size() % 3 == 0, "triangles are whole");
  std::vector<bool> is_used(model.vertices.size());
  for (const auto* indices : {&model.triangle_indices, &model.point_indices}) {
    for (const std::uint32_t index : *indices) {
      require(index < model.vertices.size(), "an index is in range");
      is_used[index] = true;
    }
  }
  require(!is_used.empty() && std::ranges::count(is_used, false) == 0, "every vertex is drawn");
  const double slack = 1e-6 * glm::distance(model.bounds.min, model.bounds.max) +
                       1e-15 * glm::length(model.origin) + 1e-37;
  for (const app::Vertex& vertex : model.vertices) {
    const glm::dvec3 place = model.origin + glm::dvec3(vertex.position);
    require(glm::distance(place, glm::clamp(place, model.bounds.min, model.bounds.max)) <= slack,
            "a vertex is within the bounds");
    require(glm::length(vertex.normal) < 1.001, "a normal is unit or zero");
  }
  for (const app::FinishedRun& run : model.finished_runs) {
    require(run.first_index + run.index_count <= model.triangle_indices.size(),
            "a run is in range");
    if (!run.finish.texture_index) continue;
    require(*run.finish.texture_index < model.textures.size(), "a texture is there");
    require(model.uvs.size() == model.vertices.size(), "every vertex has its place in a texture");
  }
  for (const app::TextureImage& image : model.textures) {
    const glm::u64vec2 size_px(image.size_px);
    require(image.rgba.size() == 4 * size_px.x * size_px.y, "a texture is whole");
  }
}

}  // namespace orbitlab::fuzz

// NOLINTBEGIN(misc-definitions-in-headers,cppcoreguidelines-no-malloc): each program has this once.
void* operator new(std::size_t size) {
  if (size > orbitlab::fuzz::ScarceMemory::most_block_bytes) throw std::bad_alloc();
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(misc-definitions-in-headers,cppcoreguidelines-no-malloc)
