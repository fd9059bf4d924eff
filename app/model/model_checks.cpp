#include "model/model_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

/// It reads in pieces: to hold a large file whole would cost a tenth of the time to open it.
bool has_indented_line(const std::filesystem::path& path) {
  constexpr std::size_t piece_size = 100'000;
  const auto is_indent = [](char letter) { return letter == ' ' || letter == '\t'; };
  for (std::uint64_t offset = 0;; offset += piece_size) {
    const std::string piece = read_bytes(path, offset, piece_size + 1);
    if (piece.empty()) return false;
    if (offset == 0 && is_indent(piece[0])) return true;
    for (auto end = piece.find('\n'); end != std::string::npos; end = piece.find('\n', end + 1)) {
      if (is_indent(piece[end + 1])) return true;
    }
  }
}

}  // namespace

void check_model_counts(std::uint64_t vertices, std::uint64_t primitives) {
  if (primitives > most_model_primitives) {
    throw Error(fmt::format("it has more than {} triangles and points", most_model_primitives));
  }
  if (vertices > most_model_vertices) {
    throw Error(fmt::format("it has more than {} vertices", most_model_vertices));
  }
}

void check_face_corners(std::uint64_t corners) {
  if (corners <= most_face_corners) return;
  throw Error(fmt::format("a face has {} corners; the most is {}", corners, most_face_corners));
}

std::uint32_t uint32_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t value = 0;
  for (std::size_t i = 4; i-- > 0;) {
    value = value << 8U | static_cast<unsigned char>(bytes[offset + i]);
  }
  return value;
}

TidiedModel without_blank_starts(std::string text) {
  std::size_t kept = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view before(text.data(), kept);
    if (!before.ends_with("\\\n") && !before.ends_with("\\\r\n")) {  // Those continue a line.
      while (start < text.size() && static_cast<unsigned char>(text[start]) <= ' ') ++start;
    }
    const std::size_t end = std::min(text.find('\n', start), text.size() - 1) + 1;
    if (kept != start) std::memmove(&text[kept], &text[start], end - start);
    kept += end - start;
    start = end;
  }
  if (kept == text.size()) return std::nullopt;
  text.resize(kept);
  return text;
}

TidiedModel check_obj(const std::filesystem::path& path) {
  constexpr std::size_t least_size = 16;  // assimp refuses less.
  std::string head = read_bytes(path, 0, 1024);
  if (head.find('\0') != std::string::npos) {
    throw Error("it is not an OBJ file, which is text in ASCII or UTF-8");
  }
  if (head.size() < least_size) return head.append(least_size, '\n');
  if (!has_indented_line(path)) return std::nullopt;
  return without_blank_starts(read_bytes(path));
}

TidiedModel check_stl(const std::filesystem::path& path) {
  // A binary file is 80 bytes of anything, a count, and 50 bytes to a triangle.
  constexpr std::size_t header_size = 84;
  constexpr std::uint64_t sample_size = 1024;
  const std::uint64_t size = plain_file_size(path);
  const std::string head = read_bytes(path, 0, sample_size);
  const std::uint64_t triangles = head.size() < header_size ? 0 : uint32_at(head, 80);
  const std::uint64_t binary_size = header_size + 50 * triangles;
  if (size == header_size && triangles == 0) throw Error(nothing_to_draw);
  if (size >= binary_size && size < binary_size + 50) {  // Some programs pad the end.
    check_model_counts(0, triangles);
    return size == binary_size ? TidiedModel() : read_bytes(path, 0, binary_size);
  }

  if (head.find('\0') != std::string::npos) {
    if (size < header_size) throw Error("it is cut short, inside its header");
    throw Error(fmt::format("it is {}: a binary STL file of {} triangles has {} bytes, not {}",
                            size < binary_size ? "cut short or damaged" : "damaged", triangles,
                            binary_size, size));
  }
  if (lowercase(head).find("solid") == std::string::npos) {
    throw Error("it is not an STL file: it is text, and does not begin with \"solid\"");
  }
  const std::string tail =
      lowercase(read_bytes(path, size - std::min(size, sample_size), sample_size));
  const std::size_t end = std::min(tail.rfind("endsolid"), tail.rfind("end solid"));
  if (end == std::string::npos || tail.find("facet normal", end) != std::string::npos) {
    throw Error("it is cut short: it does not end with \"endsolid\"");
  }
  if (head.starts_with("solid")) return std::nullopt;
  const std::string text = lowercase(read_bytes(path, 0, size));
  return without_blank_starts(text).value_or(text);
}

}  // namespace orbitlab::app
