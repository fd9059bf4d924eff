// Writing files so that nothing is lost. Everything here throws MachineError, with the path and
// the system's reason, when a write fails.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace orbitlab::app {

/// Writes beside `path`, and takes its place at `commit`. Until then the old file stays whole;
/// without a commit, nothing is left behind.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(OutputFile&&) noexcept;
  OutputFile& operator=(OutputFile&&) noexcept;
  ~OutputFile();

  void write(std::string_view bytes);
  /// Hands what was written to the system, where it survives a kill of this program.
  void flush();
  /// Writes may go on afterwards, straight to the file in its place: a recording does that.
  void commit();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws Error if the two name one file, by whatever path or link.
void refuse_same_file(const std::filesystem::path& output, const std::filesystem::path& input);

}  // namespace orbitlab::app
