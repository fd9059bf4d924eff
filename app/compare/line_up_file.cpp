#include "compare/line_up_file.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "core/output_file.hpp"

namespace orbitlab::app {
namespace {

/// With links followed, since that is where the system takes a ".." from.
std::filesystem::path real_folder_of(const std::filesystem::path& path) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path)).parent_path();
}

}  // namespace

bool is_line_up_path(const std::filesystem::path& path) {
  const std::string extension = lowercase(path.extension().string());
  return extension == line_up_extension || extension == ".json";
}

std::vector<NamedSpec> choices_of(const LineUpFile& line_up, CameraCatalog& catalog) {
  std::vector<NamedSpec> choices;
  for (const SavedCamera& camera : line_up.cameras) {
    try {
      choices.push_back({catalog.parse(camera.spec), camera.name});
    } catch (const Error& error) {
      const bool is_unknown = std::string_view(error.what()).starts_with("unknown camera");
      throw Error(fmt::format("camera {}: {}{}", choices.size() + 1, error.what(),
                              is_unknown ? ". A plug-in's camera needs --plugin FILE" : ""));
    }
  }
  return choices;
}

LineUpFile read_line_up_file(const std::filesystem::path& path, CameraCatalog& catalog) {
  try {
    LineUpFile line_up = parse_line_up(read_settings_bytes(path));
    choices_of(line_up, catalog);
    if (line_up.model.empty()) return line_up;
    // A path that was typed on Windows has backslashes.
    std::string model = line_up.model.string();
    std::error_code ignored;
    if (!exists(real_folder_of(path) / model, ignored)) std::ranges::replace(model, '\\', '/');
    line_up.model = (real_folder_of(path) / model).lexically_normal();
    return line_up;
  } catch (const Error& error) {
    throw Error(fmt::format("cannot open {}: {}", path.string(), error.what()));
  }
}

void write_line_up_file(const std::filesystem::path& path, LineUpFile line_up) {
  if (!line_up.model.empty()) {
    const std::filesystem::path folder =
        std::filesystem::weakly_canonical(absolute(line_up.model).parent_path());
    line_up.model = (folder / line_up.model.filename()).lexically_proximate(real_folder_of(path));
  }
  write_file(path, line_up_text(line_up));
}

}  // namespace orbitlab::app
