// STL is a list of facets. Their normals are often zero or wrong, so they are not read.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/plain_file.hpp"
#include "model/limits.hpp"
#include "model/readers.hpp"
#include "model/scalars.hpp"
#include "model/text_lines.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

// A binary file is 80 bytes of anything and a count. Then each facet is a normal, three corners and
// 16 spare bits.
constexpr std::size_t stl_header_size = 84;
constexpr std::size_t stl_facet_size = 50;
/// For so many facets, the table that joins their equal corners stays in the processor's cache.
constexpr std::size_t stl_batch_facets = 4096;

/// It has no padding, as it is compared by its bytes.
struct StlCorner {
  glm::vec3 position;
  glm::u8vec4 color;
};

/// The facets from `first` on, of `count` in all.
std::string stl_batch_bytes(const std::filesystem::path& path, std::size_t first,
                            std::size_t count) {
  return read_bytes(path, stl_header_size + first * stl_facet_size,
                    std::min(stl_batch_facets, count - first) * stl_facet_size);
}

/// The spare bits hold five each of red, green and blue. To VisCAM and SolidView blue is lowest,
/// and the top bit says that there is a colour. To Materialise, whose header has "COLOR=" and the
/// colour of the whole, red is lowest and the top bit says that there is none.
class StlColors {
 public:
  StlColors(const std::filesystem::path& path, std::string_view header, std::size_t count) {
    const std::size_t mark = header.substr(0, 77).find("COLOR=");
    is_materialise_ = mark != std::string_view::npos;
    if (!is_materialise_) return;
    whole_ = {value_at<glm::u8vec3>(&header[mark + 6]), 255};
    std::uint16_t lowest = UINT16_MAX;
    std::uint16_t highest = 0;
    for (std::size_t first = 0; first < count; first += stl_batch_facets) {
      const std::string bytes = stl_batch_bytes(path, first, count);
      for (std::size_t end = stl_facet_size; end <= bytes.size(); end += stl_facet_size) {
        lowest = std::min(lowest, value_at<std::uint16_t>(&bytes[end - 2]));
        highest = std::max(highest, value_at<std::uint16_t>(&bytes[end - 2]));
      }
    }
    // Some programs write that header, but leave all the bits zero, or set the top one always.
    top_bit_has_color_ = highest == 0 || (lowest >= top_bit && lowest != highest);
  }

  [[nodiscard]] glm::u8vec4 of(unsigned bits) const {
    if ((bits >= top_bit) != top_bit_has_color_) return whole_;
    const glm::uvec3 parts = glm::uvec3(bits, bits >> 5U, bits >> 10U) & 31U;
    const glm::uvec3 color = (parts * 255U + 15U) / 31U;
    return is_materialise_ ? glm::u8vec4(color, 255) : glm::u8vec4(color.b, color.g, color.r, 255);
  }

 private:
  static constexpr unsigned top_bit = 0x8000;
  bool is_materialise_ = false;
  bool top_bit_has_color_ = true;
  glm::u8vec4 whole_ = plain_model_color;
};

void read_binary_stl(const std::filesystem::path& path, std::string_view header, std::size_t count,
                     ModelBuilder& builder) {
  check_model_counts(0, count);
  const StlColors colors(path, header, count);
  builder.reserve(count, count);
  std::vector<StlCorner> corners;
  for (std::size_t first = 0; first < count; first += stl_batch_facets) {
    builder.meter().reach(static_cast<double>(first) / static_cast<double>(count));
    corners.clear();
    const std::string bytes = stl_batch_bytes(path, first, count);
    for (std::size_t i = 0; i < bytes.size() / stl_facet_size; ++i) {
      const char* facet = &bytes[i * stl_facet_size];
      const glm::u8vec4 color = colors.of(value_at<std::uint16_t>(facet + 48));
      for (const int offset : {12, 24, 36}) {
        corners.push_back({value_at<glm::vec3>(facet + offset), color});
      }
    }
    Mesh mesh;
    const auto sources =
        number_equal_keys(std::as_bytes(std::span(corners)), sizeof(StlCorner), mesh.corners);
    mesh.positions = gathered<glm::dvec3>(sources, [&](auto i) { return corners[i].position; });
    mesh.colors = gathered<glm::u8vec4>(sources, [&](auto i) { return corners[i].color; });
    builder.add(std::move(mesh));
  }
}

/// In any letter case. `keyword` is in lower case.
bool is_stl_word(std::string_view word, std::string_view keyword) {
  return std::ranges::equal(word, keyword, [](char a, char b) { return (a | ' ') == b; });
}

/// It goes by words, as a file may break its lines anywhere, or nowhere.
class TextStlReader {
 public:
  TextStlReader(TextLines& lines, ModelBuilder& builder) : lines_(&lines), builder_(&builder) {}

  void read() {
    bool is_stl = false;
    bool is_ended = false;
    for (std::string_view word = next_word(); !word.empty(); word = next_word()) {
      if (is_stl_word(word, "vertex")) {
        glm::dvec3& corner = corners_.emplace_back();
        for (const int axis : {0, 1, 2}) corner[axis] = lines_->number_of(next_word());
        check_face_corners(++open_corners_);
        is_ended = false;
      } else if (is_stl_word(word, "facet") || is_stl_word(word, "endloop")) {
        end_facet();
        is_ended = false;
      } else if (is_stl_word(word, "solid") || is_stl_word(word, "endsolid") ||
                 (is_stl_word(word, "end") && is_stl_word(lines_->take_word(), "solid"))) {
        end_facet();
        is_stl = true;
        skip_name();
        is_ended = !is_stl_word(word, "solid");
      }
    }
    if (!is_stl)
      throw Error("it is not an STL file: it is text, and does not begin with \"solid\"");
    if (!is_ended) throw Error("it is cut short: it does not end with \"endsolid\"");
    add_facets();
  }

 private:
  std::string_view next_word() {
    const std::string_view word = lines_->take_word();
    return word.empty() && lines_->next_line() ? lines_->take_word() : word;
  }

  /// A solid's name may be any words. It ends with its line, or at a "facet normal".
  void skip_name() {
    bool follows_facet = false;
    for (auto word = lines_->take_word(); !word.empty(); word = lines_->take_word()) {
      if (follows_facet && is_stl_word(word, "normal")) return;
      follows_facet = is_stl_word(word, "facet");
    }
  }

  void end_facet() {
    if (open_corners_ == 0) return;
    if (open_corners_ < 3) lines_->refuse("a facet has fewer than three vertices");
    face_sizes_.push_back(static_cast<std::uint16_t>(std::exchange(open_corners_, 0)));
    if (corners_.size() >= 3 * stl_batch_facets) add_facets();
  }

  void add_facets() {
    Mesh mesh{.face_sizes = std::exchange(face_sizes_, {})};
    mesh.positions = gathered<glm::dvec3>(
        number_equal_keys(std::as_bytes(std::span(corners_)), sizeof(glm::dvec3), mesh.corners),
        [&](auto i) { return corners_[i]; });
    corners_.clear();
    builder_->add(std::move(mesh));
  }

  TextLines* lines_;
  ModelBuilder* builder_;
  std::vector<glm::dvec3> corners_;
  std::vector<std::uint16_t> face_sizes_;
  std::size_t open_corners_ = 0;
};

}  // namespace

void read_stl(const std::filesystem::path& path, ModelBuilder& builder) {
  const std::uint64_t size = plain_file_size(path);
  const std::string head = read_bytes(path, 0, 1024);
  const std::uint64_t count =
      head.size() < stl_header_size ? 0 : value_at<std::uint32_t>(&head[stl_header_size - 4]);
  const std::uint64_t binary_size = stl_header_size + stl_facet_size * count;
  // Only its size tells for sure: a binary header may begin with "solid" too.
  const bool has_binary_size = size >= binary_size && size < binary_size + stl_facet_size;
  const bool is_text = head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff") ||
                       head.find(std::string_view("s\0o\0l\0i\0d", 9)) <= 1 ||
                       head.find('\0') == std::string::npos;
  if (!has_binary_size && is_text) {
    TextLines lines(path, builder.meter(), 1);
    return TextStlReader(lines, builder).read();
  }
  if (has_binary_size || (size > binary_size && count > 0)) {
    if (!has_binary_size) {
      builder.warn(fmt::format("the {} bytes after its {} triangles are not read",
                               size - binary_size, count));
    }
    return read_binary_stl(path, head, count, builder);
  }
  if (size < stl_header_size) throw Error("it is cut short, inside its header");
  throw Error(fmt::format("it is {}: a binary STL file of {} triangles has {} bytes, not {}",
                          size < binary_size ? "cut short or damaged" : "damaged", count,
                          binary_size, size));
}

}  // namespace orbitlab::app
