// Reads the JSON of a glTF or GLB file, to see that it describes a tree of a size that can be held.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "model/model_checks.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

using GltfJson = nlohmann::json;

/// assimp recurses once for each level, of the JSON and of the nodes.
constexpr int most_gltf_depth = 256;

std::string gltf_json_text(const std::filesystem::path& path) {
  // A GLB file opens with its magic, version and size, and then the JSON's size and type.
  constexpr std::size_t header_size = 20;
  const std::string head = read_bytes(path, 0, header_size);
  if (!head.starts_with("glTF")) return read_bytes(path);
  if (head.size() < header_size) throw Error("it is cut short, inside its header");
  const std::uint64_t size = plain_file_size(path);
  const std::uint64_t declared =
      std::max<std::uint64_t>(uint32_at(head, 8), header_size + uint32_at(head, 12));
  if (size < declared) {
    throw Error(fmt::format("it is cut short: it has {} of its {} bytes", size, declared));
  }
  return read_bytes(path, header_size, uint32_at(head, 12));
}

/// Empties the long strings: they hold embedded data, which is most of a file and slow to parse.
std::string gltf_outline(std::string_view text) {
  constexpr std::size_t longest_kept = 4096;
  std::string outline;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '"') {
      if (text[i] == '[' || text[i] == '{') ++depth;
      if (text[i] == ']' || text[i] == '}') --depth;
      if (depth > most_gltf_depth) {
        throw Error(fmt::format("its JSON is nested more than {} deep", most_gltf_depth));
      }
      outline += text[i];
      continue;
    }
    const std::size_t start = i;
    do {  // A quote after an odd number of backslashes is part of the string.
      i = text.find('"', i + 1);
      if (i == std::string_view::npos) throw Error("it is cut short or damaged: a string is open");
    } while ((i - text.find_last_not_of('\\', i - 1)) % 2 == 0);
    outline += i - start > longest_kept ? "\"\"" : text.substr(start, i + 1 - start);
  }
  return outline;
}

/// Null if it is missing, which iterates as an empty list.
const GltfJson& gltf_member(const GltfJson& object, const char* key) {
  static const GltfJson missing;
  return object.contains(key) ? object[key] : missing;
}

std::size_t gltf_index(const GltfJson& index, const GltfJson& list, const char* kind) {
  if (list.is_array() && index.is_number_unsigned() && index < list.size()) return index;
  throw Error(fmt::format("it refers to {} that it does not have", kind));
}

std::uint64_t gltf_count(const GltfJson& object, const char* key) {
  const GltfJson& count = gltf_member(object, key);
  return count.is_number_unsigned() ? std::min(count.get<std::uint64_t>(), most_model_bytes + 1)
                                    : 0;
}

void check_gltf_nodes(const GltfJson& root) {
  const GltfJson& nodes = gltf_member(root, "nodes");
  if (!nodes.is_array()) return;
  const std::size_t none = nodes.size();
  std::vector<std::size_t> parents(nodes.size(), none);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    for (const GltfJson& child : gltf_member(nodes[i], "children")) {
      std::size_t& parent = parents[gltf_index(child, nodes, "a node")];
      if (parent != none) throw Error(fmt::format("node {} has two parents", child.dump()));
      parent = i;
    }
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    int depth = 0;
    for (std::size_t node = i; node != none; node = parents[node]) {
      if (++depth <= most_gltf_depth) continue;
      throw Error(fmt::format("its nodes form a loop, or are more than {} deep", most_gltf_depth));
    }
  }
  for (const GltfJson& scene : gltf_member(root, "scenes")) {
    std::vector<bool> is_listed(nodes.size());
    for (const GltfJson& node : gltf_member(scene, "nodes")) {
      const std::size_t i = gltf_index(node, nodes, "a node");
      if (is_listed[i]) throw Error(fmt::format("a scene lists node {} twice", i));
      is_listed[i] = true;
    }
  }
}

void check_gltf_sizes(const GltfJson& root) {
  const GltfJson& accessors = gltf_member(root, "accessors");
  const auto count_of = [&](const GltfJson& accessor) {
    return gltf_count(accessors[gltf_index(accessor, accessors, "an accessor")], "count");
  };
  // Each use of an accessor becomes a copy, and one without a buffer is made up of zeros.
  std::uint64_t values = 0;
  std::uint64_t corners = 0;
  for (const GltfJson& accessor : accessors) {
    if (!accessor.contains("bufferView")) values += 4 * gltf_count(accessor, "count");
  }
  for (const GltfJson& mesh : gltf_member(root, "meshes")) {
    for (const GltfJson& primitive : gltf_member(mesh, "primitives")) {
      std::uint64_t vertices = 0;
      for (const GltfJson& accessor : gltf_member(primitive, "attributes")) {
        vertices = std::max(vertices, count_of(accessor));
        values += count_of(accessor);
      }
      values += vertices * gltf_member(primitive, "targets").size();
      corners += primitive.contains("indices") ? count_of(primitive["indices"]) : vertices;
      check_model_counts(std::max(vertices, values / 4), corners / 3);
    }
  }
  check_model_counts(values / 4, 0);
}

}  // namespace

TidiedModel check_gltf(const std::filesystem::path& path) {
  const GltfJson root = GltfJson::parse(gltf_outline(gltf_json_text(path)), nullptr, false);
  if (!root.is_object()) throw Error("it is cut short, damaged or not glTF: its JSON is not valid");
  const GltfJson& version = gltf_member(gltf_member(root, "asset"), "version");
  if (!version.is_string() || !version.get<std::string>().starts_with('2')) {
    throw Error("it is not glTF 2, the only version that is read");
  }
  for (const GltfJson& extension : gltf_member(root, "extensionsRequired")) {
    for (const char* unread : {"KHR_draco_mesh_compression", "EXT_meshopt_compression",
                               "KHR_meshopt_compression", "KHR_mesh_quantization"}) {
      if (extension != unread) continue;
      throw Error(fmt::format("it needs the extension {}; export it without compression", unread));
    }
  }
  check_gltf_nodes(root);
  check_gltf_sizes(root);
  return std::nullopt;
}

}  // namespace orbitlab::app
