// Small model files, written by the tests themselves.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <string>

#include "model/model.hpp"
#include "orbitlab/error.hpp"
#include "support/scratch.hpp"

namespace orbitlab::testing {

inline app::Model model_from(std::string_view name, std::string_view bytes) {
  const Scratch scratch;
  return app::load_model(scratch.write(name, bytes));
}

inline glm::dvec3 corner_of(const app::Model& model, std::size_t corner) {
  return model.origin + glm::dvec3(model.vertices.at(model.triangle_indices.at(corner)).position);
}

inline glm::ivec4 color_of(const app::Model& model, std::size_t corner = 0) {
  return model.vertices.at(model.triangle_indices.at(corner)).color;
}

inline constexpr glm::ivec4 clay(226, 214, 196, 255);

/// With its first `from` changed.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  return std::string(text).replace(text.find(from), from.size(), to);
}

inline void expect_path_refused(const std::string& path, const std::string& cause) {
  using ::testing::HasSubstr;
  EXPECT_THAT([&] { app::load_model(path); },
              ::testing::ThrowsMessage<Error>(::testing::AllOf(HasSubstr(path), HasSubstr(cause))));
}

inline void expect_model_refused(std::string_view name, std::string_view bytes,
                                 const std::string& cause) {
  const Scratch scratch;
  expect_path_refused(scratch.write(name, bytes), cause);
}

inline void expect_sample_triangle(const app::Model& model) {
  ASSERT_EQ(model.triangle_indices.size(), 3U);
  EXPECT_TRUE(model.point_indices.empty());
  EXPECT_EQ(corner_of(model, 0), glm::dvec3(0, 0, 0));
  EXPECT_EQ(corner_of(model, 1), glm::dvec3(2, 0, 0));
  EXPECT_EQ(corner_of(model, 2), glm::dvec3(0, 3, 0));
  EXPECT_EQ(model.bounds.min, glm::dvec3(0, 0, 0));
  EXPECT_EQ(model.bounds.max, glm::dvec3(2, 3, 0));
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
  std::string more_views{};
  std::string more_bytes{};

  /// Adds a buffer view, and returns its index. The first that is added is 1.
  int add_view(std::string_view bytes) {
    more_views += fmt::format(R"(, {{"buffer": 0, "byteOffset": {}, "byteLength": {}}})",
                              buffer().size(), bytes.size());
    more_bytes += bytes;
    more_bytes.resize((more_bytes.size() + 3) / 4 * 4);
    return static_cast<int>(std::ranges::count(more_views, '{'));
  }

  /// With a view of its own. The first that is added is accessor 3.
  void add_accessor(std::string_view bytes, int component_type, int count, std::string_view type) {
    more_accessors +=
        fmt::format(R"(, {{"bufferView": {}, "componentType": {}, "count": {}, "type": "{}"}})",
                    add_view(bytes), component_type, count, type);
  }

  [[nodiscard]] std::string buffer() const {
    return packed_triangle() + packed<float>({0.6F, 0, 0.8F, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F}) +
           packed<float>({1, 0.5, 0, 1, 0.5, 0, 1, 0.5, 0}) + more_bytes;
  }

  [[nodiscard]] std::string json() const {
    constexpr const char* triple =
        R"("bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3")";
    return fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{0}],
            "meshes": [{{"primitives": [{{{1}}}]}}], "buffers": [{{"byteLength": {6}{2}}}],
            "bufferViews": [{{"buffer": 0, "byteLength": 108}}{7}], "accessors": [{{{3}}},
            {{{3}, "byteOffset": 36}}, {{{3}, "byteOffset": 72}}{4}]{5}}})",
        nodes, primitive, buffer_uri.empty() ? "" : R"(, "uri": ")" + buffer_uri + '"', triple,
        more_accessors, more_members, buffer().size(), more_views);
  }

  [[nodiscard]] std::string glb() const {
    std::string text = json();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<std::uint32_t>(text.size());
    const auto data_size = static_cast<std::uint32_t>(buffer().size());
    return "glTF" + packed<std::uint32_t>({2, 28 + size + data_size, size}) + "JSON" + text +
           packed({data_size}) + std::string("BIN\0", 4) + buffer();
  }
};

}  // namespace orbitlab::testing
