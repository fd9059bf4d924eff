// assimp gives each corner of an OBJ or STL face a vertex of its own: six times as many as a mesh
// needs. Joining them first leaves that much less to transform, to store, and to draw at each
// frame.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <span>

#include "model/model_checks.hpp"
#include "model/model_scene.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

constexpr std::uint32_t unnumbered = ~0U;

[[noreturn]] void refuse_vertex_index(const aiMesh& mesh, unsigned index) {
  throw Error(
      fmt::format("a face refers to vertex {}, and there are only {}", index, mesh.mNumVertices));
}

void check_polygons(const aiMesh& mesh) {
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    check_face_corners(face.mNumIndices);
    for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
      if (index >= mesh.mNumVertices) refuse_vertex_index(mesh, index);
    }
  }
}

/// Numbers a mesh's vertices as they come, and gives equal ones the same number. It is a hash table
/// that forgets rather than grows, so no file can make it slow; a miss only costs a vertex.
class VertexJoiner {
 public:
  VertexJoiner(const aiMesh& mesh, VertexJoining joining, std::vector<std::uint32_t>& sources)
      : count_(mesh.mNumVertices),
        positions_(mesh.mVertices),
        normals_(joining.heeds_normals ? mesh.mNormals : nullptr),
        colors_(mesh.mColors[0]),
        probes_(joining.is_thorough ? 8 : 1),
        sources_(sources) {
    constexpr std::size_t cached_slots = 1U << 14U;
    const std::size_t small = std::min(std::size_t{2} * mesh.mNumVertices, cached_slots);
    slots_.resize(
        std::bit_ceil(std::max<std::size_t>(small, joining.is_thorough ? mesh.mNumFaces : 0)));
    mask_ = slots_.size() - 1;
  }

  std::uint32_t operator()(unsigned index) {
    // A thorough table outgrows the caches. Corners come in order, so their slots can be sent for.
    constexpr unsigned lead = 24;
    if (probes_ > 1 && index + lead < count_) __builtin_prefetch(&slots_[home_of(index + lead)]);
    const std::size_t home = home_of(index);
    Slot* slot = nullptr;
    for (std::size_t probe = 0; probe < probes_; ++probe) {
      slot = &slots_[(home + probe) & mask_];
      if (slot->number == unnumbered) break;
      if (are_equal(slot->index, index)) return slot->number;
    }
    *slot = {.index = index, .number = static_cast<std::uint32_t>(sources_.size())};
    sources_.push_back(index);
    return slot->number;
  }

 private:
  struct Slot {
    std::uint32_t index = 0;
    std::uint32_t number = unnumbered;
  };

  [[nodiscard]] std::size_t home_of(unsigned index) const {
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); };
    const aiVector3D& position = positions_[index];
    const std::uint64_t hash = bits(position.x) * 0x9e3779b97f4a7c15U +
                               bits(position.y) * 0xc2b2ae3d27d4eb4fU +
                               bits(position.z) * 0xd6e8feb86659fd93U;
    return (hash >> 36U) & mask_;
  }

  [[nodiscard]] bool are_equal(unsigned a, unsigned b) const {
    const auto same = [&](const aiVector3D* values) {
      return values[a].x == values[b].x && values[a].y == values[b].y && values[a].z == values[b].z;
    };
    return same(positions_) && (normals_ == nullptr || same(normals_)) &&
           (colors_ == nullptr || colors_[a] == colors_[b]);
  }

  unsigned count_;
  const aiVector3D* positions_;
  const aiVector3D* normals_;
  const aiColor4D* colors_;
  std::size_t probes_;
  std::vector<std::uint32_t>& sources_;
  std::vector<Slot> slots_;
  std::size_t mask_ = 0;
};

template <class Numbering>
void add_numbered_faces(Model& model, const aiMesh& mesh, Numbering number_of) {
  const auto first = static_cast<std::uint32_t>(model.vertices.size());
  const unsigned vertex_count = mesh.mNumVertices;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    if (face.mNumIndices != 3 && face.mNumIndices != 1) continue;
    auto& indices = face.mNumIndices == 3 ? model.triangle_indices : model.point_indices;
    for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
      if (index >= vertex_count) refuse_vertex_index(mesh, index);
      indices.push_back(first + number_of(index));
    }
  }
}

}  // namespace

bool needs_triangulation(const aiScene& scene) {
  bool has_polygons = false;
  for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    if (!mesh->HasPositions()) throw Error("a mesh has no positions");
    if (!mesh->HasFaces() || (mesh->mPrimitiveTypes & aiPrimitiveType_POLYGON) == 0) continue;
    check_polygons(*mesh);
    has_polygons = true;
  }
  return has_polygons;
}

std::vector<std::uint32_t> add_model_faces(Model& model, const aiMesh& mesh,
                                           VertexJoining joining) {
  std::vector<std::uint32_t> sources;
  sources.reserve(mesh.mNumVertices);
  if (!mesh.HasFaces()) {
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
      model.point_indices.push_back(static_cast<std::uint32_t>(model.vertices.size()) + i);
      sources.push_back(i);
    }
  } else if (mesh.mNumVertices > mesh.mNumFaces) {  // Faces that share have about half as many.
    add_numbered_faces(model, mesh, VertexJoiner(mesh, joining, sources));
  } else {
    std::vector<std::uint32_t> numbers(mesh.mNumVertices, unnumbered);
    add_numbered_faces(model, mesh, [&](unsigned index) {
      if (numbers[index] == unnumbered) {
        numbers[index] = static_cast<std::uint32_t>(sources.size());
        sources.push_back(index);
      }
      return numbers[index];
    });
  }
  return sources;
}

}  // namespace orbitlab::app
