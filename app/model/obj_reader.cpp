// OBJ lists positions, texture coordinates and normals, and a face's corner takes one from each.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <deque>
#include <numeric>

#include "core/helpers.hpp"
#include "model/limits.hpp"
#include "model/obj_materials.hpp"
#include "model/readers.hpp"
#include "model/text_lines.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

constexpr double obj_read_share = 0.8;
constexpr std::uint32_t no_obj_index = ~0U;
constexpr glm::vec3 no_obj_color(-HUGE_VALF);

/// Places in the three lists, from 0.
struct ObjCorner {
  std::uint32_t position = no_obj_index;
  std::uint32_t uv = no_obj_index;
  std::uint32_t normal = no_obj_index;
};

struct ObjFaces {
  std::vector<ObjCorner> corners;
  std::vector<std::uint16_t> sizes;
};

/// The faces of one material: those with no normals, and those with.
using ObjGroup = std::array<ObjFaces, 2>;

template <class Value>
const Value& obj_item(const std::vector<Value>& list, std::uint32_t index, const char* kind) {
  if (index < list.size()) return list[index];
  throw Error(fmt::format("a face refers to {} {}, which is out of range: there are only {}", kind,
                          index + 1, list.size()));
}

class ObjReader {
 public:
  ObjReader(const std::filesystem::path& path, ModelBuilder& builder)
      : lines_(path, builder.meter(), obj_read_share),
        materials_(path, builder),
        builder_(&builder) {}

  void read() {
    while (lines_.next_continued_line()) read_line();
    if (has_lines_) builder_->note_lines();
    if (!colors_.empty()) colors_.resize(positions_.size(), no_obj_color);
    if (primitive_count_ == 0 && !has_lines_) add_point_cloud();
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      for (const bool has_normals : {false, true}) {
        add_faces(std::move(groups_[i][has_normals ? 1 : 0]), i, has_normals);
      }
    }
  }

 private:
  void read_line() {
    const std::string_view keyword = lines_.take_word();
    if (keyword == "mtllib") return materials_.read_libraries(lines_.rest());
    if (keyword == "usemtl") return use_material(lines_.rest());
    lines_.drop_comment();
    if (keyword == "v") {
      read_vertex();
    } else if (keyword == "f" || keyword == "p") {
      read_face(keyword == "p");
    } else if (keyword == "vt") {
      uvs_.emplace_back(take_vector(1));
    } else if (keyword == "vn") {
      normals_.emplace_back(take_vector(3));
    } else if (keyword == "l") {
      has_lines_ = true;
    } else if (!keyword.starts_with('#')) {
      skip_line(keyword);
    }
  }

  void use_material(std::string_view name) {
    group_index_ = materials_.index_of(name);
    if (group_index_ >= groups_.size()) groups_.resize(group_index_ + 1);
  }

  /// A mistyped vertex would shift every face after it, so only harmless lines go in silence.
  void skip_line(std::string_view keyword) {
    constexpr std::array<std::string_view, 7> harmless{"o",  "g",      "s",     "mg",
                                                       "vp", "usemap", "maplib"};
    if (has_skipped_ || std::ranges::find(harmless, keyword) != harmless.end()) return;
    has_skipped_ = true;
    builder_->warn(fmt::format("line {} is skipped, with any like it: {} is not read",
                               lines_.line_number(), in_quotes(keyword)));
  }

  /// Numbers after the first `least_count` may be left out.
  glm::dvec3 take_vector(int least_count) {
    glm::dvec3 vector(0);
    for (int i = 0; i < 3; ++i) {
      const std::string_view word = lines_.take_word();
      if (i < least_count || !word.empty()) vector[i] = lines_.number_of(word);
    }
    check_model_counts(std::max(uvs_.size(), normals_.size()), 0);
    return vector;
  }

  /// After x, y and z comes a weight, which only curves use, or a colour, with or without alpha.
  void read_vertex() {
    check_model_counts(positions_.size(), 0);
    positions_.push_back(take_vector(3));
    if (lines_.rest().empty()) return;
    const std::array words{lines_.take_word(), lines_.take_word(), lines_.take_word()};
    if (words[2].empty()) return;
    colors_.resize(positions_.size(), no_obj_color);
    for (const int i : {0, 1, 2}) {
      const double value = lines_.number_of(words[static_cast<std::size_t>(i)]);
      colors_.back()[i] = static_cast<float>(value);
      largest_color_ = std::max(largest_color_, value);
    }
  }

  /// Takes a number and its slash off `text`. They count from 1, or back from the latest.
  std::uint32_t take_index(std::string_view& text, std::size_t count) const {
    if (text.starts_with('+')) text.remove_prefix(1);
    std::int32_t number = 0;
    const char* const first = text.data();
    const auto [end, error] = std::from_chars(first, first + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - first));
    if (!text.empty() && !text.starts_with('/')) {
      lines_.refuse(fmt::format("a face has {} where an index should be", in_quotes(text)));
    }
    if (!text.empty()) text.remove_prefix(1);
    const std::int64_t index = number < 0 ? static_cast<std::int64_t>(count) + number : number - 1;
    if (error == std::errc::result_out_of_range || (number < 0 && index < 0)) {
      lines_.refuse("an index is out of range");
    }
    return static_cast<std::uint32_t>(index);  // Zero, or no number, gives no_obj_index.
  }

  void read_face(bool is_points) {
    face_.clear();
    bool has_normals = true;
    for (auto word = lines_.take_word(); !word.empty(); word = lines_.take_word()) {
      ObjCorner& corner = face_.emplace_back();
      corner.position = take_index(word, positions_.size());
      if (corner.position == no_obj_index)
        lines_.refuse("an index is out of range: the first is 1");
      if (!word.empty()) corner.uv = take_index(word, uvs_.size());
      if (!word.empty()) corner.normal = take_index(word, normals_.size());
      has_normals &= corner.normal != no_obj_index;
    }
    has_lines_ |= !is_points && face_.size() == 2;
    const std::uint64_t primitives = is_points ? face_.size() : primitives_in_face(face_.size());
    if (primitives == 0) return;
    check_model_counts(0, primitive_count_ += primitives);
    ObjFaces& faces = groups_[group_index_][has_normals ? 1 : 0];
    faces.corners.insert(faces.corners.end(), face_.begin(), face_.end());
    if (is_points) {
      faces.sizes.resize(faces.sizes.size() + face_.size(), 1);
    } else {
      check_face_corners(face_.size());
      faces.sizes.push_back(static_cast<std::uint16_t>(face_.size()));
    }
  }

  /// The different corners, each of which becomes a vertex. Their numbers go to `mesh.corners`.
  static std::vector<ObjCorner> distinct_corners(std::vector<ObjCorner> corners, Mesh& mesh,
                                                 bool heeds_uvs, bool heeds_normals) {
    if (!heeds_uvs && !heeds_normals) {
      mesh.corners.reserve(corners.size());
      for (const ObjCorner& corner : corners) mesh.corners.push_back(corner.position);
      return gathered<ObjCorner>(renumber_used_vertices(mesh.corners, no_obj_index),
                                 [](std::uint32_t i) { return ObjCorner{.position = i}; });
    }
    for (ObjCorner& corner : corners) {
      if (!heeds_uvs) corner.uv = no_obj_index;
    }
    return gathered<ObjCorner>(
        number_equal_keys(std::as_bytes(std::span(corners)), sizeof(ObjCorner), mesh.corners),
        [&](std::uint32_t i) { return corners[i]; });
  }

  [[nodiscard]] glm::u8vec4 color_of(std::uint32_t position, const glm::u8vec4& otherwise) const {
    if (colors_[position] == no_obj_color) return otherwise;
    return color_bytes(glm::dvec3(colors_[position]) / full_color_value(largest_color_));
  }

  void add_faces(ObjFaces faces, std::size_t material, bool has_normals) {
    if (faces.corners.empty()) return;
    builder_->meter().reach(
        std::lerp(obj_read_share, 1.0,
                  static_cast<double>(faces_done_) / static_cast<double>(primitive_count_)));
    faces_done_ += faces.sizes.size();
    Mesh mesh{.face_sizes = std::move(faces.sizes), .smooths_missing_normals = true};
    const ObjTexture* texture = materials_.paint(mesh, material, !uvs_.empty());
    const bool is_textured = texture != nullptr;
    // Some programs give each corner a normal's index, and then write no normals.
    has_normals &= !normals_.empty();
    const std::vector<ObjCorner> vertices =
        distinct_corners(std::move(faces.corners), mesh, is_textured, has_normals);
    mesh.positions.reserve(vertices.size());
    for (const ObjCorner& vertex : vertices) {
      mesh.positions.push_back(obj_item(positions_, vertex.position, "vertex"));
      if (has_normals) {
        mesh.normals.push_back(vertex.normal < normals_.size() ? normals_[vertex.normal]
                                                               : glm::vec3(0));
      }
      if (is_textured) {
        const glm::dvec2 given = vertex.uv < uvs_.size() ? uvs_[vertex.uv] : glm::vec2(0);
        const glm::dvec2 uv = given * texture->uv_scale + texture->uv_offset;
        mesh.uvs.emplace_back(uv.x, 1 - uv.y);  // Its v runs upward.
      } else if (!colors_.empty()) {
        mesh.colors.push_back(color_of(vertex.position, mesh.color));
      }
    }
    builder_->add(std::move(mesh));
  }

  void add_point_cloud() {
    Mesh mesh{.positions = std::move(positions_), .usual_face_size = 1};
    mesh.corners.resize(mesh.positions.size());
    std::iota(mesh.corners.begin(), mesh.corners.end(), 0U);
    if (!colors_.empty()) {
      mesh.colors =
          gathered<glm::u8vec4>(mesh.corners, [&](auto i) { return color_of(i, mesh.color); });
    }
    builder_->add(std::move(mesh));
  }

  TextLines lines_;
  ObjMaterials materials_;
  ModelBuilder* builder_;
  std::vector<glm::dvec3> positions_;
  std::vector<glm::vec3> colors_;
  std::vector<glm::vec2> uvs_;
  std::vector<glm::vec3> normals_;
  double largest_color_ = 0;
  std::deque<ObjGroup> groups_{ObjGroup{}};  ///< In the order of `materials_`.
  std::size_t group_index_ = 0;
  std::vector<ObjCorner> face_;
  std::uint64_t primitive_count_ = 0;
  std::uint64_t faces_done_ = 0;
  bool has_lines_ = false;
  bool has_skipped_ = false;
};

}  // namespace

void read_obj(const std::filesystem::path& path, ModelBuilder& builder) {
  ObjReader(path, builder).read();
}

}  // namespace orbitlab::app
