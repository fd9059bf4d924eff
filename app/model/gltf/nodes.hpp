#pragma once

#include <glm/mat4x4.hpp>
#include <vector>

#include "model/gltf/data.hpp"
#include "model/gltf/document.hpp"

namespace orbitlab::app::gltf {

/// A document's tree of nodes. Throws Error with the cause.
class Nodes {
 public:
  explicit Nodes(const Document& document);

  /// Those of the default scene that are not hidden, parents first.
  [[nodiscard]] std::vector<std::size_t> shown() const;
  /// How many times a node draws its mesh, as its JSON declares it.
  [[nodiscard]] std::uint64_t instance_count(std::size_t node, const Data& data) const;
  /// Adds one transform to the world for each of those.
  void add_instances(std::size_t node, Data& data, std::vector<glm::dmat4>& transforms) const;
  /// For each joint of a skin, what takes a vertex to the world in the rest pose.
  std::vector<glm::dmat4> joint_transforms(const Json& skin, Data& data) const;

 private:
  const Document* document_;
  const Json* nodes_;
  std::vector<std::size_t> roots_;
  std::vector<glm::dmat4> to_world_;
};

}  // namespace orbitlab::app::gltf
