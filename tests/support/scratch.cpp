#include "support/scratch.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <vector>

namespace orbitlab::testing {

Scratch::Scratch() {
  std::random_device random;
  do {
    folder_ = std::filesystem::temp_directory_path() / ("orbitlab-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() {
  // A plug-in's host may be deleting its copy of a library. MinGW's `remove_all` never returns if a
  // file vanishes under it, so this lists the files first, and tries each once.
  std::error_code error;
  std::vector<std::filesystem::path> paths{folder_};
  for (std::filesystem::recursive_directory_iterator entry(folder_, error), end;
       !error && entry != end; entry.increment(error)) {
    paths.push_back(entry->path());
  }
  for (; !paths.empty(); paths.pop_back()) std::filesystem::remove(paths.back(), error);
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
