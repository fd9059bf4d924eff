#include "core/output_guard.hpp"

#include <fmt/format.h>

#include <fstream>
#include <mutex>
#include <set>

#include "core/helpers.hpp"
#include "platform/files.hpp"

namespace orbitlab::app {
namespace {

namespace fs = std::filesystem;

std::mutex protected_files_mutex;
std::set<fs::path> protected_files;

/// The usual one first.
std::vector<std::string_view> extensions_of(OutputKind kind) {
  switch (kind) {
    case OutputKind::page: return {".html", ".htm"};
    case OutputKind::picture: return {".png"};
    case OutputKind::table:
    case OutputKind::recording: return {".csv"};
    case OutputKind::json:
    case OutputKind::settings: return {".json"};
    case OutputKind::markdown: return {".md"};
    case OutputKind::line_up: return {".orbitlab"};
    case OutputKind::new_file: break;
  }
  return {};
}

bool has_other_extension(const fs::path& path, OutputKind kind) {
  const std::string extension = lowercase(path.extension().string());
  return !extension.empty() && std::ranges::count(extensions_of(kind), extension) == 0;
}

/// What orbitlab has written into a file, by its first lines.
enum class OwnTrace : std::uint8_t { none, recording, derived };

/// A recording has no metrics, and its first rows set the viewport and then the world. Our other
/// traces can be made again from their inputs.
OwnTrace own_trace_in(const fs::path& path) {
  std::string start(1024, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  const std::vector<std::string_view> lines = split(start, '\n');
  const auto has = [&](std::size_t line, std::string_view text) {
    return line < lines.size() && lines[line].find(text) != std::string_view::npos;
  };
  if (!has(0, "# orbitlab trace")) return OwnTrace::none;
  const bool is_recording = !has(1, "roll_deg") && has(2, ",resize,") && has(3, ",world,");
  return is_recording ? OwnTrace::recording : OwnTrace::derived;
}

}  // namespace

void protect_from_output(const fs::path& path) {
  std::error_code ignored;
  const std::scoped_lock lock(protected_files_mutex);
  protected_files.insert(fs::absolute(path, ignored));
}

void refuse_harmful_output(const fs::path& path, OutputKind kind) {
  std::error_code ignored;
  const fs::path place = platform::end_of_links(path);
  if (!fs::is_regular_file(place, ignored) || fs::file_size(place, ignored) == 0) return;
  if (kind == OutputKind::new_file) throw Error(path.string() + " is there already");
  if (kind == OutputKind::settings) return;
  if (kind != OutputKind::line_up) {
    const std::scoped_lock lock(protected_files_mutex);
    for (const fs::path& input : protected_files) refuse_same_file(path, input);
  }
  const OwnTrace trace = own_trace_in(place);
  if (trace == OwnTrace::recording && kind != OutputKind::recording) {
    throw Error(path.string() + " is a recording, and is not replaced; choose another name");
  }
  // A trace may have any extension.
  if (trace != OwnTrace::none && (kind == OutputKind::table || kind == OutputKind::recording))
    return;
  if (has_other_extension(path, kind) || has_other_extension(place, kind)) {
    throw Error(
        fmt::format("{} is a file of another kind, and is not replaced; choose a name that "
                    "ends in {}",
                    place.string(), extensions_of(kind).front()));
  }
}

void refuse_same_file(const fs::path& output, const fs::path& other) {
  std::error_code ignored;
  const auto place_of = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(platform::end_of_links(path), ignored), ignored);
  };
  const bool is_same = fs::exists(output, ignored)
                           ? fs::equivalent(output, other, ignored)
                           : !place_of(output).empty() && place_of(output) == place_of(other);
  if (is_same) {
    throw Error(fmt::format("the output {} is the same file as {}; choose another name",
                            output.string(), other.string()));
  }
}

}  // namespace orbitlab::app
