// The rule for what an output may replace. OutputFile applies it to everything that is written.
#pragma once

#include <cstdint>
#include <filesystem>

namespace orbitlab::app {

enum class OutputKind : std::uint8_t {
  page,
  picture,
  table,  ///< Traces and logs too.
  recording,
  json,
  markdown,
  line_up,
  settings,
  new_file  ///< Of any kind. It replaces nothing.
};

/// No output of this run may replace that file. Whatever opens a file to read it calls this.
void protect_from_output(const std::filesystem::path& path);

/// Throws Error if writing `path` would destroy
///  - a file that this run has read, but for a line-up or the settings, which are saved back;
///  - a file whose extension is that of another kind; or
///  - a recording, unless the output is one too: the Recorder moves the old one aside.
void refuse_harmful_output(const std::filesystem::path& path, OutputKind kind);

/// Throws Error if the two name one file, by whatever path or link, even if it is not there yet.
void refuse_same_file(const std::filesystem::path& output, const std::filesystem::path& other);

}  // namespace orbitlab::app
