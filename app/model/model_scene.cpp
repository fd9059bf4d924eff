#include "model/model_scene.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <optional>
#include <span>

#include "core/helpers.hpp"
#include "model/model_checks.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

/// Squares of lengths must still fit in a float.
constexpr double most_model_coordinate = 1e18;
constexpr glm::u8vec4 plain_model_color(226, 214, 196, 255);

struct MeshInstance {
  const aiMesh* mesh;
  glm::dmat4 to_world;
};

std::vector<MeshInstance> instances_in(const aiScene& scene) {
  std::vector<MeshInstance> instances;
  std::vector<std::pair<const aiNode*, glm::dmat4>> pending{{scene.mRootNode, glm::dmat4(1)}};
  while (!pending.empty()) {
    const auto [node, parent_to_world] = pending.back();
    pending.pop_back();
    if (node == nullptr) continue;
    const glm::dmat4 to_world =
        parent_to_world * glm::dmat4(glm::transpose(glm::make_mat4(&node->mTransformation.a1)));
    for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
      if (index >= scene.mNumMeshes) throw Error("a node refers to a mesh that is not there");
      instances.push_back({scene.mMeshes[index], to_world});
    }
    if (instances.size() > most_model_primitives / 10) throw Error("it has too many meshes");
    for (unsigned i = node->mNumChildren; i-- > 0;)
      pending.emplace_back(node->mChildren[i], to_world);
  }
  return instances;
}

glm::u8vec4 srgb_bytes(glm::vec3 color, const ModelConventions& conventions) {
  for (const int i : {0, 1, 2}) color[i] = color[i] > 0 ? std::min(color[i], 1.0F) : 0;
  if (conventions.has_linear_colors) color = glm::convertLinearToSRGB(color);
  return {color * 255.0F + 0.5F, 255};
}

/// Nothing if the file gives none: assimp then makes one up, in white or in a grey of 0.6.
std::optional<glm::vec3> material_color(const aiScene& scene, const aiMesh& mesh) {
  if (mesh.mMaterialIndex >= scene.mNumMaterials) return std::nullopt;
  const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
  aiColor3D given;
  if (material.Get(AI_MATKEY_COLOR_DIFFUSE, given) != AI_SUCCESS) return std::nullopt;
  const glm::vec3 color(given.r, given.g, given.b);
  const aiString name = material.GetName();
  const bool is_unnamed = name.length == 0 || name == aiString(AI_DEFAULT_MATERIAL_NAME);
  if (color == glm::vec3(0.6F) || (is_unnamed && color == glm::vec3(1))) return std::nullopt;
  return color;
}

class Flattener {
 public:
  Flattener(const aiScene& scene, const ModelConventions& conventions, std::size_t vertices,
            std::size_t faces)
      : scene_(scene), conventions_(conventions) {
    model_.vertices.reserve(vertices);
    model_.triangle_indices.reserve(3 * faces);
    model_.bounds = {.min = glm::dvec3(HUGE_VAL), .max = glm::dvec3(-HUGE_VAL)};
  }

  void add(const MeshInstance& instance) {
    const std::size_t first_vertex = model_.vertices.size();
    const std::size_t first_index = model_.triangle_indices.size();
    const bool has_normals = conventions_.trusts_normals && instance.mesh->HasNormals();
    const bool needs_normals = !has_normals && conventions_.smooths_missing_normals;
    const VertexJoining joining{.heeds_normals = has_normals, .is_thorough = needs_normals};
    add_vertices(instance, add_model_faces(model_, *instance.mesh, joining), has_normals);
    if (needs_normals) add_smooth_normals(model_, first_vertex, first_index);
    has_lines_ |= (instance.mesh->mPrimitiveTypes & aiPrimitiveType_LINE) != 0;
  }

  Model finish() && {
    if (has_origin_) return std::move(model_);
    throw Error(has_lines_ ? "it has only lines, and those are not drawn" : nothing_to_draw);
  }

 private:
  void add_vertices(const MeshInstance& instance, const std::vector<std::uint32_t>& sources,
                    bool has_normals) {
    const aiMesh& mesh = *instance.mesh;
    const glm::dmat3 linear(instance.to_world);
    const glm::dvec3 shift(instance.to_world[3]);
    // Cofactors turn normals as the inverse transpose does, and exist for a scale of zero too.
    const glm::dmat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                               glm::cross(linear[0], linear[1]));
    const std::optional<glm::vec3> material = material_color(scene_, mesh);
    const glm::u8vec4 mesh_color =
        material ? srgb_bytes(*material, conventions_) : plain_model_color;
    const glm::vec3 factor = conventions_.has_linear_colors && material ? *material : glm::vec3(1);
    Bounds bounds = model_.bounds;
    for (const std::uint32_t i : sources) {
      Vertex& vertex = model_.vertices.emplace_back();
      const aiVector3D& local = mesh.mVertices[i];
      const glm::dvec3 place = linear * glm::dvec3(local.x, local.y, local.z) + shift;
      if (!(glm::dot(place, place) <= most_model_coordinate * most_model_coordinate)) refuse(place);
      if (!has_origin_) model_.origin = place;
      has_origin_ = true;
      bounds = {.min = glm::min(bounds.min, place), .max = glm::max(bounds.max, place)};
      vertex.position = place - model_.origin;
      vertex.color = mesh_color;
      if (has_normals) {
        const aiVector3D& given = mesh.mNormals[i];
        const glm::dvec3 normal = cofactors * glm::dvec3(given.x, given.y, given.z);
        const double length = glm::length(normal);
        if (std::isnormal(length)) vertex.normal = normal * (1 / length);
      }
      if (const aiColor4D* colors = mesh.mColors[0]) {
        const glm::vec3 color(colors[i].r, colors[i].g, colors[i].b);
        vertex.color = srgb_bytes(factor * color, conventions_);
      }
    }
    model_.bounds = bounds;
  }

  [[noreturn]] static void refuse(const glm::dvec3& place) {
    throw Error(fmt::format(
        "it has a vertex at ({:g}, {:g}, {:g}), which is {}", place.x, place.y, place.z,
        is_finite(place) ? fmt::format("more than {:g} from the origin", most_model_coordinate)
                         : "not finite"));
  }

  const aiScene& scene_;
  ModelConventions conventions_;
  Model model_;
  bool has_origin_ = false;
  bool has_lines_ = false;
};

}  // namespace

Model flattened_model(const aiScene& scene, const ModelConventions& conventions,
                      const ModelCheckpoint& checkpoint) {
  const std::vector<MeshInstance> instances = instances_in(scene);
  std::size_t vertices = 0;
  std::size_t faces = 0;
  std::size_t loose_points = 0;
  for (const MeshInstance& instance : instances) {
    vertices += instance.mesh->mNumVertices;
    faces += instance.mesh->mNumFaces;
    if (!instance.mesh->HasFaces()) loose_points += instance.mesh->mNumVertices;
  }
  check_model_counts(vertices, faces + loose_points);
  Flattener flattener(scene, conventions, vertices, faces);
  std::size_t done = 0;
  for (const MeshInstance& instance : instances) {
    checkpoint(static_cast<double>(done) / static_cast<double>(vertices + 1));
    flattener.add(instance);
    done += instance.mesh->mNumVertices;
  }
  return std::move(flattener).finish();
}

}  // namespace orbitlab::app
