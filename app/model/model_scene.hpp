// From assimp's scene to a Model. These throw Error with the cause alone.
#pragma once

#include <assimp/scene.h>

#include "model/model.hpp"

namespace orbitlab::app {

/// What a format means by its normals and colours.
struct ModelConventions {
  bool trusts_normals = true;
  bool smooths_missing_normals = true;
  bool has_linear_colors = false;  ///< Then a material's colour also multiplies a vertex's.
};

/// Gets the share that is done, and throws to stop the work.
using ModelCheckpoint = std::function<void(double)>;

/// Whether there are polygons. Throws for one that would make assimp hang or read out of bounds.
bool needs_triangulation(const aiScene& scene);

/// The scene must be triangulated.
Model flattened_model(const aiScene& scene, const ModelConventions& conventions,
                      const ModelCheckpoint& checkpoint);

struct VertexJoining {
  bool heeds_normals = false;
  bool is_thorough = false;  ///< Otherwise only vertices that are close together in the file join.
};

/// Adds a mesh's triangles and points. They refer to vertices that the caller must then add: those
/// of the mesh whose indices are returned, in that order.
std::vector<std::uint32_t> add_model_faces(Model& model, const aiMesh& mesh, VertexJoining joining);

/// Gives normals to the vertices from `first_vertex` on, from the triangles from `first_index` on.
/// A vertex at a sharp edge gets zero.
void add_smooth_normals(Model& model, std::size_t first_vertex, std::size_t first_index);

}  // namespace orbitlab::app
