#include "core/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <string>

#include "core/errors.hpp"
#include "core/helpers.hpp"
#include "platform/descriptor.hpp"

namespace orbitlab::app {
namespace {

namespace fs = std::filesystem;

fs::path folder_of_output(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : fs::path(".");
}

/// N for /dev/fd/N, which /dev/stdout leads to. Whatever is behind it must not be replaced, and
/// opening it again would lose its position.
std::optional<int> own_descriptor_at(const fs::path& path) {
  std::error_code error;
  if (!fs::equivalent(folder_of_output(path), "/dev/fd", error)) return std::nullopt;
  const std::optional<double> number = parse_number(path.filename().string());
  if (!number || !(*number >= 0 && *number < 1e9)) return std::nullopt;
  return static_cast<int>(*number);
}

/// Where the links lead, even if nothing is there yet.
fs::path end_of_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int i = 0; i < most_links && fs::is_symlink(path, error) && !own_descriptor_at(path); ++i) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

fs::path new_draft_name(const fs::path& place) {
  static std::atomic<unsigned> count = 0;
  return folder_of_output(place) / fmt::format(".orbitlab-{}-{}.tmp", ::getpid(), count++);
}

}  // namespace

struct OutputFile::State {
  enum class Stage : std::uint8_t { draft, placed, stream };

  explicit State(fs::path given) : path(std::move(given)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (!draft_name.empty()) ::unlink(draft_name.c_str());
    if (stage == Stage::placed) send(pending);
  }

  [[noreturn]] void fail(int reason) {
    failure = reason;
    throw MachineError(
        fmt::format("cannot write {}: {}", path.string(), std::generic_category().message(reason)));
  }

  void open() {
    if (path.empty()) fail(ENOENT);
    place = end_of_links(path);
    struct stat old{};
    const bool exists = ::stat(place.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) fail(errno);
    const std::optional<int> own = own_descriptor_at(place);
    if (own || (exists && !S_ISREG(old.st_mode))) {
      stage = Stage::stream;
      std::fflush(stdout);  // What was printed before comes first.
      file = Descriptor(own ? ::fcntl(*own, F_DUPFD_CLOEXEC, 0)
                            : ::open(place.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
      if (!file.is_open()) fail(errno);
      return;
    }
    // A rename would not ask the old file's permission.
    if (exists && ::faccessat(AT_FDCWD, place.c_str(), W_OK, AT_EACCESS) != 0) fail(errno);
    open_draft();
    if (!exists) return;
    // Not every user or file system can keep these, and the contents matter more.
    [[maybe_unused]] const int owned = ::fchown(file.number(), old.st_uid, old.st_gid);
    ::fchmod(file.number(), old.st_mode & 0777U);
  }

  void open_draft() {
#ifdef O_TMPFILE
    // A draft without a name leaves nothing behind, even after a kill.
    if (::access("/proc/self/fd", X_OK) == 0) {
      file = Descriptor(
          ::open(folder_of_output(place).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
      if (file.is_open()) return;
    }
#endif
    name_draft([&](const char* name) {
      file = Descriptor(::open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
      return file.is_open();
    });
  }

  template <class Create>
  void name_draft(const Create& create) {
    fs::path name = new_draft_name(place);
    for (; !create(name.c_str()); name = new_draft_name(place)) {
      if (errno != EEXIST) fail(errno);
    }
    draft_name = name;
  }

  /// Sets `failure` if it fails. A file is then cut back, so that it ends with a whole write.
  void send(std::string_view bytes) noexcept {
    const auto size = static_cast<off_t>(bytes.size());
    while (failure == 0 && !bytes.empty()) {
      const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
      if (count >= 0) {
        bytes.remove_prefix(static_cast<std::size_t>(count));
      } else if (errno != EINTR) {
        failure = errno;
      }
    }
    if (failure == 0) {
      whole_bytes += size;
    } else if (stage == Stage::placed) {
      [[maybe_unused]] const int cut = ::ftruncate(file.number(), whole_bytes);
    }
  }

  void take_place() {
    if (draft_name.empty()) {
      const std::string unnamed = fmt::format("/proc/self/fd/{}", file.number());
      name_draft([&](const char* name) {
        return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
      });
    }
    if (::rename(draft_name.c_str(), place.c_str()) != 0) fail(errno);
    draft_name.clear();
    stage = Stage::placed;
  }

  fs::path path;
  fs::path place;
  fs::path draft_name;
  Descriptor file;
  Stage stage = Stage::draft;
  std::string pending;
  off_t whole_bytes = 0;
  int failure = 0;  ///< An errno. It stays, so that a file with a hole is never committed.
};

OutputFile::OutputFile(const fs::path& path) : state_(std::make_unique<State>(path)) {
  state_->open();
}

OutputFile::OutputFile(OutputFile&&) noexcept = default;
OutputFile& OutputFile::operator=(OutputFile&&) noexcept = default;
OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t batch_bytes = 1U << 16U;
  state_->pending += bytes;
  if (state_->pending.size() >= batch_bytes) flush();
}

void OutputFile::flush() {
  state_->send(state_->pending);
  state_->pending.clear();
  if (state_->failure != 0) state_->fail(state_->failure);
}

void OutputFile::commit() {
  flush();
  if (state_->stage == State::Stage::stream) return;
  // Some file systems report a full disk only here. EINVAL: this one cannot sync.
  if (::fsync(state_->file.number()) != 0 && errno != EINVAL) state_->fail(errno);
  if (state_->stage == State::Stage::draft) state_->take_place();
}

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void refuse_same_file(const fs::path& output, const fs::path& input) {
  std::error_code error;
  if (fs::equivalent(output, input, error)) {
    throw Error(fmt::format("the output {} is the same file as the input {}; choose another name",
                            output.string(), input.string()));
  }
}

}  // namespace orbitlab::app
