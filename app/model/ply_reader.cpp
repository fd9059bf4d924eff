// PLY is tables, called elements, in any order. Those named "vertex", "face" and "tristrips" are
// the model.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/helpers.hpp"
#include "core/plain_file.hpp"
#include "model/limits.hpp"
#include "model/ply_header.hpp"
#include "model/readers.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

constexpr double ply_read_share = 0.8;

/// Both kinds of body say when they run out, and give zeros from then on.
class PlyTextBody {
 public:
  explicit PlyTextBody(TextLines& lines) : lines_(&lines) {}

  void begin_row() { has_run_out_ = !lines_->next_line(); }
  bool can_hold(double count, ScalarType /*type*/) {
    has_run_out_ |= !(count >= 0 && count <= static_cast<double>(lines_->rest().size()));
    return !has_run_out_;
  }
  double take(ScalarType /*type*/) {
    const std::string_view word = lines_->take_word();
    has_run_out_ |= word.empty();
    return has_run_out_ ? 0 : lines_->number_of(word);
  }
  void skip(ScalarType /*type*/) { has_run_out_ |= lines_->take_word().empty(); }
  [[nodiscard]] bool has_run_out() const { return has_run_out_; }

 private:
  TextLines* lines_;
  bool has_run_out_ = false;
};

class PlyBinaryBody {
 public:
  PlyBinaryBody(std::string_view bytes, bool is_big_endian)
      : rest_(bytes), is_big_endian_(is_big_endian) {}

  void begin_row() {}
  bool can_hold(double count, ScalarType type) {
    has_run_out_ |= !(count >= 0 && count * static_cast<double>(size_of(type)) <=
                                        static_cast<double>(rest_.size()));
    return !has_run_out_;
  }
  double take(ScalarType type) {
    const std::string_view bytes = rest_.substr(0, size_of(type));
    skip(type);
    if (has_run_out_) return 0;
    if (!is_big_endian_) return scalar_at(&bytes.front(), type);
    std::array<char, sizeof(double)> turned{};
    std::ranges::reverse_copy(bytes, turned.begin());
    return scalar_at(turned.data(), type);
  }
  void skip(ScalarType type) {
    has_run_out_ |= rest_.size() < size_of(type);
    if (!has_run_out_) rest_.remove_prefix(size_of(type));
  }
  [[nodiscard]] bool has_run_out() const { return has_run_out_; }

 private:
  std::string_view rest_;
  bool is_big_endian_;
  bool has_run_out_ = false;
};

/// What a property is to us. The first nine are a vertex's numbers.
enum class PlyRole : std::uint8_t { x, y, z, nx, ny, nz, red, green, blue, corners, none };

bool has_faces(const PlyElement& element) {
  return element.name == "face" || element.name == "tristrips";
}

PlyRole ply_role_of(const PlyElement& element, const PlyProperty& property) {
  std::string_view name = property.name;
  if (property.count_type) {
    const bool lists_corners = name == "vertex_indices" || name == "vertex_index";
    return has_faces(element) && lists_corners ? PlyRole::corners : PlyRole::none;
  }
  if (element.name != "vertex") return PlyRole::none;
  if (name.starts_with("diffuse_")) name.remove_prefix(8);
  constexpr std::array<std::string_view, 18> names{
      "x", "y", "z", "nx",       "ny",       "nz",       "red", "green", "blue",
      "x", "y", "z", "normal_x", "normal_y", "normal_z", "r",   "g",     "b"};
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? PlyRole::none : static_cast<PlyRole>((found - names.begin()) % 9);
}

class PlyReader {
 public:
  /// Refuses what the header alone shows to be wrong.
  PlyReader(const PlyHeader& header, std::uint64_t file_size, ModelBuilder& builder)
      : header_(&header), builder_(&builder) {
    for (const PlyElement& element : header.elements) {
      if (element.count == 0) continue;
      if (element.properties.empty()) {
        throw Error(fmt::format("its element {} has no properties", in_quotes(element.name)));
      }
      if (element.count > file_size / element.properties.size()) {
        throw Error(fmt::format("it is cut short: it has no room for {} of {}", element.count,
                                in_quotes(element.name)));
      }
      row_count_ += element.count;
      if (element.name == "vertex") expect_vertices(element);
      if (has_faces(element)) expect_faces(element);
    }
    check_model_counts(vertex_count_, face_count_ > 0 ? face_count_ : vertex_count_);
    positions_.reserve(vertex_count_);
    mesh_.corners.reserve(3 * face_count_);
  }

  template <class Body>
  void read(Body body) {
    std::uint64_t rows_done = 0;
    for (const PlyElement& element : header_->elements) {
      std::vector<PlyRole> roles;
      roles.reserve(element.properties.size());
      for (const auto& property : element.properties)
        roles.push_back(ply_role_of(element, property));
      const bool is_vertex = element.name == "vertex";
      for (std::uint64_t row = 0; row < element.count; ++row) {
        if (++rows_done % 8192 == 0) {
          builder_->meter().reach(ply_read_share * static_cast<double>(rows_done) /
                                  static_cast<double>(row_count_));
        }
        const std::array<double, 9> numbers = read_row(body, element, roles);
        if (body.has_run_out()) {
          throw Error(fmt::format("it is cut short or damaged, at {} {} of {}",
                                  in_quotes(element.name), row + 1, element.count));
        }
        if (!is_vertex) continue;
        positions_.emplace_back(numbers[0], numbers[1], numbers[2]);
        if (has_normals_) normals_.emplace_back(numbers[3], numbers[4], numbers[5]);
        if (color_type_) colors_.emplace_back(numbers[6], numbers[7], numbers[8]);
      }
    }
  }

  void finish() {
    if (face_count_ == 0) {
      mesh_.usual_face_size = 1;
      mesh_.corners.resize(positions_.size());
      std::iota(mesh_.corners.begin(), mesh_.corners.end(), 0U);
    }
    const auto sources = renumber_used_vertices(mesh_.corners, positions_.size());
    mesh_.positions = gathered<glm::dvec3>(sources, [&](auto i) { return positions_[i]; });
    positions_ = std::vector<glm::dvec3>();
    if (has_normals_)
      mesh_.normals = gathered<glm::vec3>(sources, [&](auto i) { return normals_[i]; });
    if (color_type_) {
      float largest = 0;
      for (const glm::vec3& c : colors_) largest = std::max({largest, c.r, c.g, c.b});
      const double full = full_color_value(largest, color_type_ < ScalarType::float32);
      mesh_.colors = gathered<glm::u8vec4>(
          sources, [&](auto i) { return color_bytes(glm::dvec3(colors_[i]) / full); });
    }
    builder_->add(std::move(mesh_));
  }

 private:
  static const PlyProperty* find(const PlyElement& element, PlyRole role) {
    const auto found = std::ranges::find(element.properties, role, [&](const auto& property) {
      return ply_role_of(element, property);
    });
    return found == element.properties.end() ? nullptr : &*found;
  }

  void expect_vertices(const PlyElement& element) {
    for (const int axis : {0, 1, 2}) {
      if (find(element, static_cast<PlyRole>(axis)) != nullptr) continue;
      throw Error(fmt::format("its vertices have no {}", "xyz"[axis]));
    }
    vertex_count_ = element.count;
    has_normals_ = find(element, PlyRole::nx) != nullptr;
    if (const PlyProperty* red = find(element, PlyRole::red)) color_type_ = red->type;
  }

  void expect_faces(const PlyElement& element) {
    if (find(element, PlyRole::corners) == nullptr) {
      throw Error("its faces have no list named \"vertex_indices\"");
    }
    face_count_ += element.count;
  }

  template <class Body>
  std::array<double, 9> read_row(Body& body, const PlyElement& element,
                                 const std::vector<PlyRole>& roles) {
    std::array<double, 9> numbers{};
    body.begin_row();
    for (std::size_t i = 0; i < roles.size(); ++i) {
      const PlyProperty& property = element.properties[i];
      if (roles[i] < PlyRole::corners) {
        numbers[static_cast<std::size_t>(roles[i])] = body.take(property.type);
        continue;
      }
      const double length = property.count_type ? body.take(*property.count_type) : 1;
      if (!body.can_hold(length, property.type)) break;
      auto left = static_cast<std::size_t>(length);
      if (roles[i] != PlyRole::corners) {
        for (; left > 0; --left) body.skip(property.type);
      } else if (element.name == std::string_view("face")) {
        read_face(body, left, property.type);
      } else {
        read_strips(body, left, property.type);
      }
    }
    return numbers;
  }

  template <class Body>
  void read_face(Body& body, std::size_t size, ScalarType type) {
    check_face_corners(size);
    check_model_counts(0, primitive_count_ += primitives_in_face(size));
    mesh_.face_sizes.push_back(static_cast<std::uint16_t>(size));
    for (std::size_t i = 0; i < size; ++i) mesh_.corners.push_back(corner_of(body.take(type)));
  }

  /// From its third on, each corner of a strip makes a triangle with the two before. -1 ends a
  /// strip.
  template <class Body>
  void read_strips(Body& body, std::size_t size, ScalarType type) {
    std::array<std::uint32_t, 3> last{};
    std::size_t length = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const double index = body.take(type);
      length = index == -1 || index == UINT32_MAX ? 0 : length + 1;
      if (length == 0) continue;
      last = {last[1], last[2], corner_of(index)};
      // Strips are also joined by triangles that repeat a corner.
      if (length < 3 || last[0] == last[1] || last[1] == last[2] || last[0] == last[2]) continue;
      check_model_counts(0, ++primitive_count_);
      mesh_.face_sizes.push_back(3);
      // Every other triangle is turned over, so that all of them wind one way.
      const std::size_t first = 1 - length % 2;
      mesh_.corners.insert(mesh_.corners.end(), {last[first], last[1 - first], last[2]});
    }
  }

  [[nodiscard]] std::uint32_t corner_of(double index) const {
    if (index >= 0 && index < static_cast<double>(vertex_count_)) {
      return static_cast<std::uint32_t>(index);
    }
    throw Error(
        fmt::format("a face refers to vertex {}, and there are only {}", index, vertex_count_));
  }

  const PlyHeader* header_;
  ModelBuilder* builder_;
  std::uint64_t row_count_ = 0;
  std::uint64_t vertex_count_ = 0;
  std::uint64_t face_count_ = 0;
  std::uint64_t primitive_count_ = 0;
  bool has_normals_ = false;
  std::optional<ScalarType> color_type_;
  std::vector<glm::dvec3> positions_;
  std::vector<glm::vec3> normals_;
  std::vector<glm::vec3> colors_;
  Mesh mesh_{.smooths_missing_normals = true};
};

}  // namespace

void read_ply(const std::filesystem::path& path, ModelBuilder& builder) {
  TextLines lines(path, builder.meter(), ply_read_share);
  const PlyHeader header = read_ply_header(lines);
  PlyReader reader(header, plain_file_size(path), builder);
  if (header.encoding == PlyEncoding::ascii) {
    reader.read(PlyTextBody(lines));
    if (lines.next_line()) builder.warn("it has more rows than its header declares");
  } else {
    const std::uint64_t mark_size = read_bytes(path, 0, 3) == "\xef\xbb\xbf" ? 3 : 0;
    reader.read(PlyBinaryBody(read_bytes(path, mark_size + lines.next_line_offset()),
                              header.encoding == PlyEncoding::big_endian));
  }
  reader.finish();
}

}  // namespace orbitlab::app
