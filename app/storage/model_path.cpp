#include "storage/model_path.hpp"

#include <fmt/format.h>

#include "core/output_file.hpp"
#include "core/paths.hpp"
#include "core/plain_file.hpp"
#include "platform/environment.hpp"

namespace orbitlab::app {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t copied_piece_bytes = 1U << 22U;

bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

/// All that may be sent along with a file: its git repository, or else its folder. A home folder
/// that is kept in git is no project.
fs::path project_of(const fs::path& file) {
  const fs::path home = real_path_of(platform::folder_in("HOME").value_or("/"));
  fs::path folder = real_folder_of(file);
  for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (above != home && is_taken(above / ".git")) return above;
  }
  return folder;
}

bool have_same_bytes(const fs::path& a, const fs::path& b) {
  if (!is_plain_file(a) || !is_plain_file(b) || plain_file_size(a) != plain_file_size(b))
    return false;
  for (std::uint64_t offset = 0; offset < plain_file_size(a); offset += copied_piece_bytes) {
    if (read_bytes(a, offset, copied_piece_bytes) != read_bytes(b, offset, copied_piece_bytes)) {
      return false;
    }
  }
  return true;
}

void copy_new_file(const fs::path& from, const fs::path& to, ProgressMeter& meter) {
  fs::create_directories(to.parent_path());
  OutputFile file(to, OutputKind::new_file);
  for (std::uint64_t offset = 0; offset < plain_file_size(from); offset += copied_piece_bytes) {
    meter.check_for_cancel();
    file.write(read_bytes(from, offset, copied_piece_bytes));
  }
  file.commit();
}

}  // namespace

fs::path model_named_by(const fs::path& line_up, const fs::path& stored,
                        const ModelPlaces& places) {
  const fs::path folder = real_folder_of(line_up);
  // A path that was typed on Windows has backslashes.
  std::string text = stored.string();
  if (!is_plain_file(folder / text)) std::ranges::replace(text, '\\', '/');
  fs::path named = (folder / text).lexically_normal();
  if (is_plain_file(named)) return named;
  fs::path beside = folder / named.filename();
  if (is_plain_file(beside)) return beside;
  const auto known = places.find(named.string());
  return known != places.end() && is_plain_file(known->second) ? fs::path(known->second) : named;
}

bool travels_with(const fs::path& line_up, const fs::path& model) {
  return is_within(real_path_of(model), project_of(line_up));
}

fs::path model_path_to_store(const fs::path& line_up, const fs::path& model,
                             const ModelPlaces& places) {
  const fs::path folder = real_folder_of(line_up);
  const fs::path place = real_folder_of(model) / model.filename();
  if (is_within(place, project_of(line_up))) return place.lexically_relative(folder);
  const auto means_another = [&](const fs::path& name) {
    if (is_taken(folder / name))
      return is_plain_file(model) && !have_same_bytes(folder / name, model);
    const auto known = places.find((folder / name).string());
    return known != places.end() && real_path_of(known->second) != real_path_of(model);
  };
  fs::path name = model.filename();
  for (int number = 1; means_another(name); ++number) {
    name = fmt::format("{}-{}{}", model.stem().string(), number, model.extension().string());
  }
  return name;
}

void copy_model(const fs::path& model, std::span<const fs::path> named_files, const fs::path& copy,
                ProgressMeter& meter) {
  const fs::path folder = real_folder_of(model);
  std::map<fs::path, fs::path> sources;  // By the path of the copy.
  const auto plan = [&](const fs::path& from, const fs::path& to) {
    const fs::path rival = is_taken(to) ? to : sources.try_emplace(to, from).first->second;
    if (rival == from || have_same_bytes(rival, from)) return;
    throw Error(fmt::format("{} was not copied: it needs {}, and another file has that name",
                            model.filename().string(), to.string()));
  };
  for (const fs::path& file : named_files) {
    // What the model cannot find by its path, it looks for beside itself.
    plan(file, copy.parent_path() /
                   (is_within(file, folder) ? file.lexically_relative(folder) : file.filename()));
  }
  plan(model, copy);
  // The model comes last, so that a copy which is cut short is not taken for whole.
  const bool lacks_model = sources.erase(copy) > 0;
  for (const auto& [to, from] : sources) copy_new_file(from, to, meter);
  if (lacks_model) copy_new_file(model, copy, meter);
}

}  // namespace orbitlab::app
