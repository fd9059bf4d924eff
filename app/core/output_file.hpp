// Writing files so that nothing is lost. When a write fails, everything here throws MachineError,
// with the path and the system's reason. An output that would do harm is an Error.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/output_guard.hpp"
#include "platform/files.hpp"
#include "platform/interrupts.hpp"

namespace orbitlab::app {

/// Writes a draft beside `path`, and renames it to `path` at `commit`. Until then the old file
/// stays whole; without a commit, the draft is deleted, on an interrupt too. A device or a pipe is
/// written directly.
class OutputFile {
 public:
  OutputFile(const std::filesystem::path& path, OutputKind kind);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  /// Hands what was written to the system, where it survives a kill of this program.
  void flush();
  /// Writes may go on afterwards, straight to the file in its place: a recording does that.
  void commit();

 private:
  void send_pending() noexcept;
  [[noreturn]] void fail(const std::error_code& reason);

  std::filesystem::path path_;
  OutputKind kind_;
  std::filesystem::path draft_;  ///< Empty after the commit, and for a device or a pipe.
  std::optional<platform::DeletedOnInterrupt> draft_guard_;
  platform::File file_;
  bool is_in_place_ = false;
  std::string pending_;
  std::uintmax_t sent_bytes_ = 0;
  std::error_code failure_;  ///< It stays, so that a file with a hole is never committed.
};

void write_file(const std::filesystem::path& path, OutputKind kind, std::string_view bytes);

/// `folder/stem-N.extension` for the least N that is free.
std::filesystem::path unused_path(const std::filesystem::path& folder, const std::string& stem,
                                  std::string_view extension);

}  // namespace orbitlab::app
