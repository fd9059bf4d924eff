// What the standard library cannot do with files. A failure is a std::system_error.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace orbitlab::app::platform {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
/// Unbuffered, so that what was written is with the system at once.
using File = std::unique_ptr<std::FILE, FileCloser>;

/// A pipe gets one second to find a writer. Without one it reads as empty.
File open_for_reading(const std::filesystem::path& path);

/// Opens what has to be written directly: a device, a pipe, or a stream of this program such as
/// /dev/stdout or CON. Null for a plain file, and where there is nothing yet.
File open_stream(const std::filesystem::path& path);

/// Makes a file that does not exist yet. If there is a file at `replaced`, it must be writable, and
/// the new one takes its owner and permissions.
File create_file(const std::filesystem::path& path, const std::filesystem::path& replaced = {});

/// Renames `draft`, which may still be open, over whatever is at `place`, in one step.
void replace_file(const std::filesystem::path& draft, const std::filesystem::path& place);

/// Waits until the contents are on the disk. Some file systems report a full disk only then.
void sync_to_disk(const File& file);

/// Where symbolic links lead, even if nothing is there yet.
std::filesystem::path end_of_links(std::filesystem::path path);

bool is_terminal(std::FILE* stream);

/// Call it first. stdout and stderr then take UTF-8 and leave line ends alone, and a write past the
/// limit on a file's size fails like any other, and does not end the program.
void prepare_output();

/// Tells one version of a file from the next. All zero if there is no such file.
struct FileStamp {
  std::uint64_t written_ticks = 0;
  std::uint64_t size = 0;
  std::uint64_t identity = 0;

  bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const std::filesystem::path& path);

}  // namespace orbitlab::app::platform
