// glTF declares every size in its JSON, so what is too large is refused before any data is read.
#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "core/helpers.hpp"
#include "model/gltf/material.hpp"
#include "model/gltf/nodes.hpp"
#include "model/limits.hpp"
#include "model/readers.hpp"

namespace orbitlab::app::gltf {
namespace {

constexpr double gltf_json_share = 0.2;

void check_required_extensions(const Document& document, ModelBuilder& builder) {
  constexpr std::array<std::string_view, 9> known{"KHR_draco_mesh_compression",
                                                  "EXT_meshopt_compression",
                                                  "KHR_meshopt_compression",
                                                  "KHR_mesh_quantization",
                                                  "EXT_mesh_gpu_instancing",
                                                  "KHR_node_visibility",
                                                  "KHR_texture_transform",
                                                  "EXT_texture_webp",
                                                  "KHR_materials_pbrSpecularGlossiness"};
  // A name is its vendor, its subject and the rest, with underscores between.
  constexpr std::array<std::string_view, 4> looks{"material", "texture", "light", "technique"};
  for (const Json& required : document.list("extensionsRequired")) {
    const auto name = required.get<std::string>();
    if (std::ranges::find(known, name) != known.end()) continue;
    const std::string_view subject = std::string_view(name).substr(name.find('_') + 1);
    if (std::ranges::none_of(looks, [&](auto start) { return subject.starts_with(start); })) {
      throw Error(fmt::format("it needs the extension {}, which is not read", in_quotes(name)));
    }
    builder.warn(fmt::format("it is drawn without the extension {}", in_quotes(name)));
  }
}

/// A mesh in one shape. The nodes that draw the same share the work of reading it.
struct MeshShape {
  std::size_t mesh = 0;
  std::optional<std::size_t> skin{};
  std::vector<double> morph_weights{};

  bool operator<(const MeshShape& other) const {
    return std::tie(mesh, skin, morph_weights) <
           std::tie(other.mesh, other.skin, other.morph_weights);
  }
};

class Reader {
 public:
  Reader(Document& document, ModelBuilder& builder)
      : document_(&document), builder_(&builder), data_(document), nodes_(document) {}

  void read() {
    std::map<MeshShape, std::vector<std::size_t>> uses;
    for (const std::size_t i : nodes_.shown()) {
      const Json& node = document_->list("nodes")[i];
      if (node.contains("mesh")) uses[shape_of(node)].push_back(i);
    }
    for (const auto& [shape, users] : uses) count(shape, users);
    builder_->reserve(total_.vertices, total_.triangles);
    for (const auto& [shape, users] : uses) add_mesh(shape, users);
  }

 private:
  [[nodiscard]] MeshShape shape_of(const Json& node) const {
    MeshShape shape{.mesh = index_in(document_->list("meshes"), node["mesh"], "a mesh")};
    if (node.contains("skin"))
      shape.skin = index_in(document_->list("skins"), node["skin"], "a skin");
    const Json& owner = node.contains("weights") ? node : document_->list("meshes")[shape.mesh];
    for (const Json& weight : member(owner, "weights")) {
      shape.morph_weights.push_back(weight.get<double>());
    }
    return shape;
  }

  [[nodiscard]] const Json& primitives_of(std::size_t mesh) const {
    return member(document_->list("meshes")[mesh], "primitives");
  }

  void count(const MeshShape& shape, const std::vector<std::size_t>& users) {
    const std::size_t mesh = shape.mesh;
    const auto morph_count = static_cast<std::uint64_t>(
        std::ranges::count_if(shape.morph_weights, [](double weight) { return weight != 0; }));
    std::uint64_t instances = 0;
    for (const std::size_t node : users) instances += nodes_.instance_count(node, data_);
    instances = std::min(instances, most_model_parts + 1);
    part_count_ += instances * std::max<std::size_t>(primitives_of(mesh).size(), 1);
    if (part_count_ > most_model_parts) {
      throw Error(fmt::format("it has more than {} meshes and instances", most_model_parts));
    }
    for (const Json& primitive : primitives_of(mesh)) {
      const PrimitiveCounts counts = counts_of(primitive, data_);
      total_.vertices += instances * counts.vertices;
      total_.triangles += instances * counts.triangles;
      total_.points += instances * counts.points;
      check_model_counts(total_.vertices, total_.triangles + total_.points);
      morphed_vertices_ += morph_count * counts.vertices;
      if (morphed_vertices_ > most_morphed_vertices) {
        throw Error(
            fmt::format("its morph targets move more than {} vertices", most_morphed_vertices));
      }
    }
  }

  void add_mesh(const MeshShape& shape, const std::vector<std::size_t>& users) {
    const std::optional<std::size_t>& skin = shape.skin;
    std::vector<glm::dmat4> transforms;
    for (const std::size_t node : users) nodes_.add_instances(node, data_, transforms);
    if (transforms.empty()) return;
    if (skin && !joints_.contains(*skin)) {
      joints_[*skin] = nodes_.joint_transforms(document_->list("skins")[*skin], data_);
    }
    // Joints alone place a skinned mesh: its own node's transform does not count.
    const std::vector<glm::dmat4> unmoved(skin ? transforms.size() : 0, glm::dmat4(1));
    for (const Json& json : primitives_of(shape.mesh)) {
      const double share = static_cast<double>(parts_done_) / static_cast<double>(part_count_);
      builder_->meter().reach(std::lerp(gltf_json_share, 1.0, share));
      parts_done_ += transforms.size();
      const PrimitiveCounts counts = counts_of(json, data_);
      if (counts.is_lines) builder_->note_lines();
      if (counts.triangles + counts.points == 0) continue;
      const bool is_skinned = skin && member(json, "attributes").contains("JOINTS_0");
      Primitive primitive(json, *document_, data_);
      Mesh mesh = primitive.take_mesh(shape.morph_weights,
                                      is_skinned ? joints_[*skin] : std::span<const glm::dmat4>());
      const Json& material = member(json, "material");
      paint(mesh,
            material.is_null() ? material
                               : item(document_->list("materials"), material, "a material"),
            primitive, *document_, data_, *builder_);
      builder_->add(std::move(mesh), is_skinned ? unmoved : transforms);
    }
  }

  Document* document_;
  ModelBuilder* builder_;
  Data data_;
  Nodes nodes_;
  std::map<std::size_t, std::vector<glm::dmat4>> joints_;  ///< By the skin.
  PrimitiveCounts total_;
  std::uint64_t part_count_ = 0;
  std::uint64_t morphed_vertices_ = 0;
  std::uint64_t parts_done_ = 0;
};

}  // namespace
}  // namespace orbitlab::app::gltf

void orbitlab::app::read_gltf(const std::filesystem::path& path, ModelBuilder& builder) {
  try {
    gltf::Document document(path, builder.meter(), builder.files());
    gltf::check_required_extensions(document, builder);
    gltf::Reader(document, builder).read();
  } catch (const gltf::Json::exception& error) {
    const std::string_view message = error.what();
    throw Error(
        fmt::format("its JSON is not as glTF asks: {}", message.substr(message.find(' ') + 1)));
  }
}
