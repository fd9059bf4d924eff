#include "model/model_files.hpp"

#include <fmt/format.h>

#include "core/encoding.hpp"
#include "core/paths.hpp"
#include "core/percent_decoded.hpp"
#include "core/plain_file.hpp"
#include "model/limits.hpp"

namespace orbitlab::app {
namespace {

/// What a name may stand for: itself, what it says as a URI, and what it says in Latin-1.
std::vector<std::filesystem::path> spellings_of(std::string_view written) {
  constexpr std::size_t longest_name_bytes = 4096;
  std::vector<std::filesystem::path> paths;
  std::string name(written.substr(0, longest_name_bytes));
  std::erase(name, '"');
  for (std::string spelling : {name, percent_decoded(name), utf8_from_latin1(name)}) {
    std::ranges::replace(spelling, '\\', '/');
    // Even to look for a file on another machine would send it the user's credentials.
    if (spelling.starts_with("//")) spelling.erase(0, spelling.rfind('/') + 1);
    try {
      const std::filesystem::path path(spelling);
      if (std::ranges::count(paths, path) == 0) paths.push_back(path);
    } catch (const std::system_error&) {
      continue;  // On Windows a path cannot hold bytes that are not UTF-8.
    }
  }
  return paths;
}

}  // namespace

ModelFiles::ModelFiles(const std::filesystem::path& model,
                       const std::vector<std::filesystem::path>& allowed_folders)
    : folder_(real_folder_of(model)), reached_folders_{folder_} {
  // These are not resolved: a link with that name could lead anywhere.
  for (const char* name : {"textures", "Textures"}) {
    reached_folders_.push_back(folder_.parent_path() / name);
  }
  for (const auto& folder : allowed_folders) reached_folders_.push_back(real_path_of(folder));
}

bool ModelFiles::is_in_reach(const std::filesystem::path& real_path) const {
  return std::ranges::any_of(reached_folders_,
                             [&](const auto& folder) { return is_within(real_path, folder); });
}

std::filesystem::path ModelFiles::find(const std::filesystem::path& folder, std::string_view name) {
  const std::vector<std::filesystem::path> spellings = spellings_of(name);
  std::vector<std::filesystem::path> places;
  places.reserve(3 * spellings.size());
  for (const auto& path : spellings) places.push_back(folder / path);
  for (const auto& path : spellings) {
    places.insert(places.end(), {folder / path.filename(), folder_ / path.filename()});
  }
  std::filesystem::path out_of_reach;
  for (const std::filesystem::path& place : places) {
    if (!is_plain_file(place)) continue;
    const std::filesystem::path real_path = real_path_of(place);
    if (is_in_reach(real_path)) return *found_.insert(real_path).first;
    if (out_of_reach.empty()) out_of_reach = real_path;
  }
  if (out_of_reach.empty()) return places.empty() ? folder : places.front();
  withheld_folders_.insert(out_of_reach.parent_path());
  throw Error(fmt::format("it is outside the model's folder; to read it, give --assets {}",
                          out_of_reach.parent_path().string()));
}

std::string read_named_file(const std::filesystem::path& path) {
  check_file_size(plain_file_size(path));
  return read_bytes(path);
}

}  // namespace orbitlab::app
