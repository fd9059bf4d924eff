#include "core/plain_file.hpp"

#include <fstream>

#include "core/output_guard.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {

std::uint64_t plain_file_size(const std::filesystem::path& path) {
  std::error_code error;
  const std::uint64_t size = std::filesystem::file_size(path, error);
  if (!error) return size;
  std::error_code missing;
  if (std::filesystem::is_directory(path, missing)) throw Error("it is a folder");
  throw Error(missing ? missing.message() : "it is not a regular file");
}

std::string read_bytes(const std::filesystem::path& path, std::uint64_t offset,
                       std::uint64_t count) {
  const std::uint64_t size = plain_file_size(path);
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error(std::generic_category().message(errno));
  protect_from_output(path);
  std::string bytes(std::min(count, size - std::min(offset, size)), '\0');
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

}  // namespace orbitlab::app
