#include "support/scratch.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace orbitlab::testing {

Scratch::Scratch() {
  std::random_device random;
  do {
    folder_ = std::filesystem::temp_directory_path() / ("orbitlab-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::ptrdiff_t Scratch::entry_count() const {
  return std::distance(std::filesystem::directory_iterator(folder_), {});
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return path(name);
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace orbitlab::testing
