// NAME.orbitlab on disk. Opening one never loads code.
#pragma once

#include "compare/camera_catalog.hpp"
#include "compare/settings.hpp"

namespace orbitlab::app {

inline constexpr std::string_view line_up_extension = ".orbitlab";

/// By its extension. A settings file opens as a line-up too.
bool is_line_up_path(const std::filesystem::path& path);

/// The model's path is made absolute, and every spec is one that `catalog` knows.
/// Throws Error, with the file and the cause.
LineUpFile read_line_up_file(const std::filesystem::path& path, CameraCatalog& catalog);

/// Its cameras, without their views.
std::vector<NamedSpec> choices_of(const LineUpFile& line_up, CameraCatalog& catalog);

/// The model's path is written relative to the file. Throws MachineError; the old file stays whole.
void write_line_up_file(const std::filesystem::path& path, LineUpFile line_up);

}  // namespace orbitlab::app
