#include "files/model_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "orbitlab/error.hpp"

namespace orbitlab::files {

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

std::string model_bytes(const std::filesystem::path& path, std::uint64_t offset,
                        std::uint64_t count) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error(std::generic_category().message(errno));
  const std::uint64_t size = std::filesystem::file_size(path);
  std::string bytes(std::min(count, size - std::min(offset, size)), '\0');
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

std::uint32_t uint32_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t value = 0;
  for (std::size_t i = 4; i-- > 0;) {
    value = value << 8U | static_cast<unsigned char>(bytes[offset + i]);
  }
  return value;
}

void check_obj(const std::filesystem::path& path) {
  if (model_bytes(path, 0, 1024).find('\0') != std::string::npos) {
    throw Error("it is not an OBJ file, which is text in ASCII or UTF-8");
  }
}

void check_stl(const std::filesystem::path& path) {
  // A binary file is 80 bytes of anything, a count, and 50 bytes to a triangle.
  constexpr std::size_t header_size = 84;
  constexpr std::uint64_t sample_size = 1024;
  const std::uint64_t size = std::filesystem::file_size(path);
  const std::string head = model_bytes(path, 0, sample_size);
  const std::uint64_t triangles = head.size() < header_size ? 0 : uint32_at(head, 80);
  const std::uint64_t binary_size = header_size + 50 * triangles;
  if (size == header_size && triangles == 0) throw Error(nothing_to_draw);
  if (size == binary_size) return check_model_counts(0, triangles);

  if (head.find('\0') != std::string::npos) {
    if (size < header_size) throw Error("it is cut short, inside its header");
    throw Error(fmt::format("it is {}: a binary STL file of {} triangles has {} bytes, not {}",
                            size < binary_size ? "cut short or damaged" : "damaged", triangles,
                            binary_size, size));
  }
  if (head.find("solid") == std::string::npos) {
    throw Error("it is not an STL file: it is text, and does not begin with \"solid\"");
  }
  const std::string tail = model_bytes(path, size - std::min(size, sample_size), sample_size);
  const std::size_t end = std::min(tail.rfind("endsolid"), tail.rfind("end solid"));
  if (end == std::string::npos || tail.find("facet normal", end) != std::string::npos) {
    throw Error("it is cut short: it does not end with \"endsolid\"");
  }
}

}  // namespace orbitlab::files
