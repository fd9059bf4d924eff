#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace orbitlab::app::platform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

File file_of(int descriptor, const char* mode) {
  File file(descriptor < 0 ? nullptr : ::fdopen(descriptor, mode));
  if (!file) throw_errno();
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  return file;
}

/// Whether the path is /dev/fd/N, which is where /dev/stdout leads.
bool is_own_descriptor(const fs::path& path) {
  const std::string name = path.filename().string();
  std::error_code ignored;
  return !name.empty() && name.size() < 10 &&
         name.find_first_not_of("0123456789") == std::string::npos &&
         fs::equivalent(path.parent_path(), "/dev/fd", ignored);
}

}  // namespace

File open_for_reading(const fs::path& path) {
  // Without O_NONBLOCK, opening a pipe that nothing writes to would wait for ever.
  File file = file_of(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY), "r");
  pollfd readable{.fd = ::fileno(file.get()), .events = POLLIN, .revents = 0};
  ::poll(&readable, 1, /*timeout in ms*/ 1000);
  ::fcntl(readable.fd, F_SETFL, 0);
  return file;
}

File open_stream(const fs::path& path) {
  const fs::path place = end_of_links(path);
  if (is_own_descriptor(place)) {
    // Opening it again by name would lose its position, as after a shell's >>.
    return file_of(::fcntl(std::stoi(place.filename()), F_DUPFD_CLOEXEC, 0), "w");
  }
  if (!fs::exists(place) || fs::is_regular_file(place)) return nullptr;
  return file_of(::open(place.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY), "w");
}

File create_file(const fs::path& path, const fs::path& replaced) {
  struct stat old{};
  const bool replaces = ::stat(replaced.c_str(), &old) == 0;
  if (replaces && ::faccessat(AT_FDCWD, replaced.c_str(), W_OK, AT_EACCESS) != 0) throw_errno();
  const int descriptor = ::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor >= 0 && replaces) {
    // Not every user or file system can keep these, and the contents matter more.
    [[maybe_unused]] const int outcome = ::fchown(descriptor, old.st_uid, old.st_gid);
    ::fchmod(descriptor, old.st_mode & 0777U);
  }
  return file_of(descriptor, "w");
}

void replace_file(const fs::path& draft, const fs::path& place) { fs::rename(draft, place); }

void sync_to_disk(const File& file) {
  // EINVAL means that this kind of file has nothing to sync.
  if (::fsync(::fileno(file.get())) != 0 && errno != EINVAL) throw_errno();
}

fs::path end_of_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int i = 0; i < most_links && fs::is_symlink(path, ignored) && !is_own_descriptor(path);
       ++i) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

void prepare_output() { std::signal(SIGXFSZ, SIG_IGN); }

FileStamp stamp_of(const fs::path& path) {
  struct stat status{};
  std::error_code missing;
  const auto written = fs::last_write_time(path, missing);
  if (missing || ::stat(path.c_str(), &status) != 0) return {};
  return {.written_ticks = static_cast<std::uint64_t>(written.time_since_epoch().count()),
          .size = static_cast<std::uint64_t>(status.st_size),
          .identity = status.st_ino};
}

}  // namespace orbitlab::app::platform
