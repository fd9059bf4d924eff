// assimp gives each corner of an OBJ or STL face a vertex of its own: six times as many as a mesh
// needs. Joining the equal ones first leaves that much less to transform, to store and to draw.
#include <fmt/format.h>
#include <meshoptimizer.h>

#include <span>

#include "model/model_checks.hpp"
#include "model/model_scene.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

[[noreturn]] void refuse_vertex_index(const aiMesh& mesh, unsigned index) {
  throw Error(
      fmt::format("a face refers to vertex {}, and there are only {}", index, mesh.mNumVertices));
}

void check_vertex_index(const aiMesh& mesh, unsigned index) {
  if (index >= mesh.mNumVertices) refuse_vertex_index(mesh, index);
}

/// Calls `take(vertex_index, model_indices)` for each corner of a triangle, and for each point.
template <class Take>
void each_corner(Model& model, std::span<const aiFace> faces, const Take& take) {
  for (const aiFace& face : faces) {
    if (face.mNumIndices != 3 && face.mNumIndices != 1) continue;
    auto& indices = face.mNumIndices == 3 ? model.triangle_indices : model.point_indices;
    for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) take(index, indices);
  }
}

/// A number for each corner of `faces`, which is the same for corners whose vertices are equal.
std::vector<unsigned> group_equal_corners(Model& model, const aiMesh& mesh,
                                          std::span<const aiFace> faces, bool heeds_normals) {
  const aiColor4D* colors = mesh.mColors[0];
  const std::size_t width = 1U + (heeds_normals ? 1U : 0U) + (colors != nullptr ? 1U : 0U);
  std::vector<aiVector3D> keys;
  keys.reserve(3 * width * faces.size());
  each_corner(model, faces, [&](unsigned i, const auto& /*indices*/) {
    check_vertex_index(mesh, i);
    keys.push_back(mesh.mVertices[i] + aiVector3D());  // Bytes are compared, so -0 must become 0.
    if (heeds_normals) keys.push_back(mesh.mNormals[i]);
    if (colors != nullptr) keys.emplace_back(colors[i].r, colors[i].g, colors[i].b);
  });
  std::vector<unsigned> groups(keys.size() / width);
  meshopt_generateVertexRemap(groups.data(), nullptr, groups.size(), keys.data(), groups.size(),
                              width * sizeof(aiVector3D));
  return groups;
}

}  // namespace

bool needs_triangulation(const aiScene& scene) {
  bool has_polygons = false;
  for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    if (!mesh->HasPositions()) throw Error("a mesh has no positions");
    if (!mesh->HasFaces() || (mesh->mPrimitiveTypes & aiPrimitiveType_POLYGON) == 0) continue;
    for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
      check_face_corners(face.mNumIndices);
      for (const unsigned i : std::span(face.mIndices, face.mNumIndices))
        check_vertex_index(*mesh, i);
    }
    has_polygons = true;
  }
  return has_polygons;
}

std::vector<std::uint32_t> add_model_faces(Model& model, const aiMesh& mesh,
                                           VertexJoining joining) {
  const auto first = static_cast<std::uint32_t>(model.vertices.size());
  std::vector<std::uint32_t> sources;
  sources.reserve(mesh.mNumVertices);
  for (unsigned i = 0; !mesh.HasFaces() && i < mesh.mNumVertices; ++i) {
    model.point_indices.push_back(first + i);
    sources.push_back(i);
  }
  // Faces that already share their vertices have about half as many vertices as faces.
  const bool joins = mesh.mNumVertices > mesh.mNumFaces;
  // For a batch of faces, the hash table stays in the processor's cache.
  const std::size_t batch = joins && !joining.is_thorough ? 8192 : mesh.mNumFaces;
  for (std::span<const aiFace> rest(mesh.mFaces, mesh.mNumFaces); !rest.empty();) {
    const auto faces = rest.first(std::min(batch, rest.size()));
    rest = rest.subspan(faces.size());
    std::vector<unsigned> groups;
    if (joins) groups = group_equal_corners(model, mesh, faces, joining.heeds_normals);
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> numbers(joins ? groups.size() : mesh.mNumVertices, unused);
    std::size_t corner = 0;
    each_corner(model, faces, [&](unsigned index, std::vector<std::uint32_t>& indices) {
      check_vertex_index(mesh, index);
      std::uint32_t& number = numbers[joins ? groups[corner++] : index];
      if (number == unused) {
        number = first + static_cast<std::uint32_t>(sources.size());
        sources.push_back(index);
      }
      indices.push_back(number);
    });
  }
  return sources;
}

}  // namespace orbitlab::app
