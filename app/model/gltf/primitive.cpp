#include "model/gltf/primitive.hpp"

#include <glm/gtc/matrix_inverse.hpp>
#include <numeric>
#include <utility>

namespace orbitlab::app::gltf {
namespace {

enum class Mode : std::uint8_t { points, lines, line_loop, line_strip, triangles, strip, fan };

Mode mode_of(const Json& primitive) {
  const std::uint64_t mode = whole_member(primitive, "mode", 4);
  if (mode > 6) throw Error(fmt::format("a primitive has the unknown mode {}", mode));
  return static_cast<Mode>(mode);
}

const Json& draco_packing(const Json& primitive) {
  return extension(primitive, "KHR_draco_mesh_compression");
}

std::vector<std::uint32_t> indices_in(const Accessor& accessor) {
  std::vector<std::uint32_t> indices(accessor.count);
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const double index = accessor.number(i, 0);
    if (!(index >= 0 && index <= UINT32_MAX)) throw Error("an index is out of range");
    indices[i] = static_cast<std::uint32_t>(index);
  }
  return indices;
}

/// Three to a triangle.
std::vector<std::uint32_t> separate_corners(std::vector<std::uint32_t> indices, Mode mode) {
  if (mode == Mode::triangles) indices.resize(indices.size() / 3 * 3);
  if (mode != Mode::strip && mode != Mode::fan) return indices;
  std::vector<std::uint32_t> corners;
  for (std::size_t i = 2; i < indices.size(); ++i) {
    corners.insert(corners.end(),
                   {indices[mode == Mode::fan ? 0 : i - 2], indices[i - 1], indices[i]});
  }
  return corners;
}

}  // namespace

PrimitiveCounts counts_of(const Json& primitive, const Data& data) {
  const Json& positions = member(member(primitive, "attributes"), "POSITION");
  const Mode mode = mode_of(primitive);
  if (mode > Mode::points && mode < Mode::triangles) return {.is_lines = true};
  if (positions.is_null()) return {};
  const std::uint64_t vertices = data.count_in(positions);
  const std::uint64_t corners =
      primitive.contains("indices") ? data.count_in(primitive["indices"]) : vertices;
  PrimitiveCounts counts{.vertices = std::min(vertices, corners)};
  if (mode == Mode::points) counts.points = corners;
  if (mode == Mode::triangles) counts.triangles = corners / 3;
  if (mode > Mode::triangles && corners > 2) counts.triangles = corners - 2;
  return counts;
}

Primitive::Primitive(const Json& json, const Document& document, Data& data)
    : json_(&json), document_(&document), data_(&data) {
  const Json& packing = draco_packing(json);
  if (!packing.is_null()) {
    const PrimitiveCounts counts = counts_of(json, data);
    draco_ = data.draco_mesh(packing, {counts.vertices, counts.triangles});
  }
  vertex_count_ = attribute("POSITION").value_or(Accessor{}).count;
  if (!packing.is_null()) {
    corners_ = std::move(draco_.corners);
  } else if (json.contains("indices")) {
    corners_ = separate_corners(indices_in(data.accessor(json["indices"])), mode_of(json));
  } else {
    corners_.resize(vertex_count_);
    std::iota(corners_.begin(), corners_.end(), 0U);
    corners_ = separate_corners(std::move(corners_), mode_of(json));
  }
  sources_ = renumber_used_vertices(corners_, vertex_count_);
}

std::optional<Accessor> Primitive::attribute(const std::string& name) {
  const Json& index = member(member(*json_, "attributes"), name.c_str());
  if (index.is_null()) return std::nullopt;
  Accessor accessor;
  if (const Json& id = member(member(draco_packing(*json_), "attributes"), name.c_str());
      id.is_null()) {
    accessor = data_->accessor(index, vertex_count_);
  } else {
    const auto found = draco_.attributes.find(whole_number(id, "Draco attribute"));
    if (found == draco_.attributes.end()) throw Error("its Draco data has no " + name);
    accessor = found->second.layout;
    accessor.bytes = found->second.bytes;
    accessor.is_normalized =
        member(item(document_->list("accessors"), index, "an accessor"), "normalized") == true;
  }
  return for_each_vertex(accessor, name);
}

/// Refuses one that is too short.
Accessor Primitive::for_each_vertex(const Accessor& accessor, const std::string& name) const {
  if (accessor.count >= vertex_count_) return accessor;
  throw Error(
      fmt::format("a primitive has {} for {} of {} vertices", name, accessor.count, vertex_count_));
}

Mesh Primitive::take_mesh(std::span<const double> morph_weights,
                          std::span<const glm::dmat4> joints) {
  Mesh mesh{.corners = std::move(corners_)};
  if (mode_of(*json_) == Mode::points) mesh.usual_face_size = 1;
  if (const std::optional<Accessor> positions = attribute("POSITION")) {
    mesh.positions = gathered<glm::dvec3>(sources_, [&](auto i) { return (*positions)[i]; });
  }
  if (const std::optional<Accessor> normals = attribute("NORMAL")) {
    mesh.normals = gathered<glm::vec3>(sources_, [&](auto i) { return (*normals)[i]; });
  }
  const Json& targets = member(*json_, "targets");
  for (std::size_t i = 0; i < std::min(morph_weights.size(), targets.size()); ++i) {
    if (morph_weights[i] != 0) morph(mesh, targets.at(i), morph_weights[i]);
  }
  if (!joints.empty()) pose(mesh, joints);
  return mesh;
}

/// A target holds a displacement for each position, and for each normal.
void Primitive::morph(Mesh& mesh, const Json& target, double weight) {
  const auto displace = [&]<class Vector>(const char* name, std::vector<Vector>& values) {
    if (!target.contains(name)) return;
    const Accessor shifts = for_each_vertex(data_->accessor(target[name], vertex_count_), name);
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] += Vector(weight * shifts[sources_[i]]);
  };
  displace("POSITION", mesh.positions);
  displace("NORMAL", mesh.normals);
}

/// A vertex moves by the weighted mean of its joints' transforms. They come in sets of four.
void Primitive::pose(Mesh& mesh, std::span<const glm::dmat4> joints) {
  constexpr std::size_t most_sets = 8;
  std::vector<std::pair<Accessor, Accessor>> sets;
  while (sets.size() < most_sets) {
    const auto numbers = attribute(fmt::format("JOINTS_{}", sets.size()));
    const auto weights = attribute(fmt::format("WEIGHTS_{}", sets.size()));
    if (!numbers || !weights) break;
    sets.emplace_back(*numbers, *weights);
  }
  for (std::size_t i = 0; i < sources_.size(); ++i) {
    glm::dmat4 sum(0);
    double total = 0;
    for (const auto& [numbers, weights] : sets) {
      for (int k = 0; k < std::min(numbers.width, weights.width); ++k) {
        const double joint = numbers.number(sources_[i], k);
        const double weight = weights.number(sources_[i], k);
        if (!(weight > 0)) continue;
        if (!(joint >= 0 && joint < static_cast<double>(joints.size()))) {
          throw Error("a vertex refers to a joint that its skin does not have");
        }
        sum += joints[static_cast<std::size_t>(joint)] * weight;
        total += weight;
      }
    }
    const glm::dmat4 transform = total > 0 ? sum / total : joints.front();
    mesh.positions[i] = transform * glm::dvec4(mesh.positions[i], 1);
    if (mesh.normals.empty()) continue;
    mesh.normals[i] =
        glm::normalize(glm::inverseTranspose(glm::dmat3(transform)) * glm::dvec3(mesh.normals[i]));
  }
}

}  // namespace orbitlab::app::gltf
