// Small model files, written by the tests themselves.
#pragma once

#include <fmt/format.h>

#include <cstring>
#include <initializer_list>
#include <string>

#include "model/model.hpp"
#include "support/scratch.hpp"

namespace orbitlab::testing {

inline app::Model model_from(std::string_view name, std::string_view bytes) {
  const Scratch scratch;
  return app::load_model(scratch.write(name, bytes));
}

/// As this machine stores them, which is taken to be little-endian.
template <class Number>
std::string packed(std::initializer_list<Number> numbers) {
  std::string bytes(numbers.size() * sizeof(Number), '\0');
  std::memcpy(bytes.data(), numbers.begin(), bytes.size());
  return bytes;
}

// Each sample is the triangle (0, 0, 0), (2, 0, 0), (0, 3, 0).
inline std::string packed_triangle() { return packed<float>({0, 0, 0, 2, 0, 0, 0, 3, 0}); }

inline constexpr std::string_view sample_obj = "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n";
inline constexpr std::string_view sample_text_stl =
    "solid one\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 0\n"
    "endloop\nendfacet\nendsolid one\n";

inline std::string sample_binary_stl(std::uint32_t declared_triangles = 1) {
  return fmt::format("{:80}", "solid, though it is binary") + packed({declared_triangles}) +
         packed<float>({0, 0, 1}) + packed_triangle() + std::string(2, '\0');
}

inline std::string ply_header(std::string_view format, std::uint64_t vertices, int faces) {
  return fmt::format(
      "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
      "property float z\nelement face {}\nproperty list uint int vertex_indices\nend_header\n",
      format, vertices, faces);
}

inline std::string sample_text_ply(std::string_view face = "3 0 1 2\n") {
  return ply_header("ascii", 3, 1).append("0 0 0\n2 0 0\n0 3 0\n").append(face);
}

inline std::string sample_binary_ply(std::uint32_t declared_corners = 3) {
  return ply_header("binary_little_endian", 3, 1) + packed_triangle() +
         packed<std::uint32_t>({declared_corners, 0, 1, 2});
}

/// Accessor 0 holds the triangle, 1 a normal of (0.6, 0, 0.8), and 2 a colour of (1, 0.5, 0).
struct GltfSample {
  std::string nodes = R"({"mesh": 0})";
  std::string primitive = R"("attributes": {"POSITION": 0})";
  std::string more_accessors{};
  std::string more_members{};
  std::string buffer_uri{};

  static std::string buffer() {
    return packed_triangle() + packed<float>({0.6F, 0, 0.8F, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F}) +
           packed<float>({1, 0.5, 0, 1, 0.5, 0, 1, 0.5, 0});
  }

  [[nodiscard]] std::string json() const {
    constexpr const char* triple =
        R"("bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3")";
    return fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{0}],
            "meshes": [{{"primitives": [{{{1}}}]}}], "buffers": [{{"byteLength": 108{2}}}],
            "bufferViews": [{{"buffer": 0, "byteLength": 108}}], "accessors": [{{{3}}},
            {{{3}, "byteOffset": 36}}, {{{3}, "byteOffset": 72}}{4}]{5}}})",
        nodes, primitive, buffer_uri.empty() ? "" : R"(, "uri": ")" + buffer_uri + '"', triple,
        more_accessors, more_members);
  }

  [[nodiscard]] std::string glb() const {
    std::string text = json();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(text.size());
    return "glTF" + packed<std::uint32_t>({2, size + 136, size}) + "JSON" + text +
           packed<std::uint32_t>({108}) + std::string("BIN\0", 4) + buffer();
  }
};

}  // namespace orbitlab::testing
