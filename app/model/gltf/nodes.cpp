#include "model/gltf/nodes.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <optional>

namespace orbitlab::app::gltf {
namespace {

constexpr int most_node_depth = 256;

/// The quaternion is x, y, z, w. It was rounded to be stored, so it is made unit again.
glm::dmat4 composed(const glm::dvec3& translation, const glm::dvec4& q, const glm::dvec3& scale) {
  glm::dmat4 transform =
      glm::scale(glm::mat4_cast(glm::normalize(glm::dquat(q.w, glm::dvec3(q)))), scale);
  transform[3] = {translation, 1};
  return transform;
}

glm::dmat4 to_parent_of(const Json& node) {
  if (node.contains("matrix")) return numbers_member(node, "matrix", glm::dmat4(1));
  return composed(numbers_member(node, "translation", glm::dvec3(0)),
                  numbers_member(node, "rotation", glm::dvec4(0, 0, 0, 1)),
                  numbers_member(node, "scale", glm::dvec3(1)));
}

const Json& instance_attributes(const Json& node) {
  return member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
}

}  // namespace

Nodes::Nodes(const Document& document) : document_(&document), nodes_(&document.list("nodes")) {
  const Json& nodes = *nodes_;
  if (!nodes.is_array()) return;
  std::vector<bool> has_parent(nodes.size());
  for (const Json& node : nodes) {
    for (const Json& child : member(node, "children")) {
      const std::size_t i = index_in(nodes, child, "a node");
      if (has_parent[i]) throw Error(fmt::format("node {} has two parents", i));
      has_parent[i] = true;
    }
  }
  to_world_.reserve(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!has_parent[i]) roots_.push_back(i);
    to_world_.push_back(to_parent_of(nodes[i]));
  }
  // Level by level. The nodes of a loop are never reached.
  std::size_t reached = 0;
  std::vector<std::size_t> level = roots_;
  for (int depth = 0; depth < most_node_depth && !level.empty(); ++depth) {
    reached += level.size();
    std::vector<std::size_t> next;
    for (const std::size_t parent : level) {
      for (const Json& child : member(nodes[parent], "children")) {
        glm::dmat4& transform = to_world_[next.emplace_back(index_in(nodes, child, "a node"))];
        transform = to_world_[parent] * transform;
      }
    }
    level = std::move(next);
  }
  if (reached < nodes.size()) {
    throw Error(fmt::format("its nodes form a loop, or are more than {} deep", most_node_depth));
  }
}

std::vector<std::size_t> Nodes::shown() const {
  const Json& nodes = *nodes_;
  std::vector<std::size_t> shown;
  std::vector<bool> is_seen(nodes.size());
  const auto visit = [&](std::size_t i) {
    const Json& visible = member(extension(nodes[i], "KHR_node_visibility"), "visible");
    if (!is_seen[i] && visible != false) shown.push_back(i);
    is_seen[i] = true;
  };
  if (const Json& scenes = document_->list("scenes"); scenes.empty()) {
    std::ranges::for_each(roots_, visit);
  } else {
    const std::size_t scene =
        index_in(scenes, whole_member(document_->root(), "scene", 0), "a scene");
    for (const Json& listed : member(scenes[scene], "nodes")) {
      const std::size_t i = index_in(nodes, listed, "a node");
      if (is_seen[i]) throw Error(fmt::format("a scene lists node {} twice", i));
      visit(i);
    }
  }
  std::size_t done = 0;
  while (done < shown.size()) {
    const Json& parent = nodes[shown[done++]];
    for (const Json& child : member(parent, "children")) visit(index_in(nodes, child, "a node"));
  }
  return shown;
}

std::uint64_t Nodes::instance_count(std::size_t node, const Data& data) const {
  const Json& attributes = instance_attributes((*nodes_)[node]);
  return attributes.empty() ? 1 : data.count_in(attributes.front());
}

void Nodes::add_instances(std::size_t node, Data& data, std::vector<glm::dmat4>& transforms) const {
  const Json& attributes = instance_attributes((*nodes_)[node]);
  if (attributes.empty()) return transforms.push_back(to_world_[node]);
  const std::uint64_t count = instance_count(node, data);
  const auto attribute = [&](const char* name) -> std::optional<Accessor> {
    if (!attributes.contains(name)) return std::nullopt;
    if (data.count_in(attributes[name]) == count) return data.accessor(attributes[name]);
    throw Error(fmt::format("the instances of node {} have lists of different lengths", node));
  };
  const auto translations = attribute("TRANSLATION");
  const auto rotations = attribute("ROTATION");
  const auto scales = attribute("SCALE");
  for (std::size_t i = 0; i < count; ++i) {
    transforms.push_back(to_world_[node] *
                         composed(translations ? (*translations)[i] : glm::dvec4(0),
                                  rotations ? (*rotations)[i] : glm::dvec4(0, 0, 0, 1),
                                  scales ? (*scales)[i] : glm::dvec4(1)));
  }
}

std::vector<glm::dmat4> Nodes::joint_transforms(const Json& skin, Data& data) const {
  std::vector<glm::dmat4> transforms;
  for (const Json& joint : member(skin, "joints")) {
    transforms.push_back(to_world_[index_in(*nodes_, joint, "a node")]);
  }
  if (!skin.contains("inverseBindMatrices")) return transforms;
  const Accessor inverses = data.accessor(skin["inverseBindMatrices"]);
  if (inverses.width != 16 || inverses.count < transforms.size()) {
    throw Error("a skin lacks an inverse bind matrix for some of its joints");
  }
  for (std::size_t joint = 0; joint < transforms.size(); ++joint) {
    glm::dmat4 to_joint(1);
    for (int i = 0; i < 16; ++i) to_joint[i / 4][i % 4] = inverses.number(joint, i);
    transforms[joint] *= to_joint;
  }
  return transforms;
}

}  // namespace orbitlab::app::gltf
