// What running a plug-in in a process of its own asks of the system.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace orbitlab::app::platform {

// For the process that starts it.

/// The program of that name in the folder of the one that is running.
std::filesystem::path program_beside_this_one(const std::string& name);
bool is_executable(const std::filesystem::path& path);
/// The command that runs a Python file.
const char* python_command();
/// Call it before starting one. A write to a process that has ended then fails like any other, and
/// does not end this program.
void prepare_to_own_processes();
/// Such as "crashed (Segmentation fault)", or "ended with exit code 1".
std::string ending_in_words(int exit_code);

// For the process that is started.

/// How long a command may take to end by itself, once its stdin is closed.
inline constexpr int last_chance_ms = 500;

/// Runs the command, found on PATH, on this process's streams, and gives its exit code. When its
/// last chance is over, or at once on a request to terminate, it is killed with all that it has
/// started. So none is left behind, however the owner ends. Throws std::system_error if it cannot
/// be run.
int run_under_watch(const std::vector<std::string>& command);

/// The stdin and stdout that this process was given. From now on other code finds stdin empty, and
/// what it prints goes to stderr.
class PrivateStreams {
 public:
  PrivateStreams();

  /// Waits for at least one byte. 0 at the end.
  std::size_t read(char* bytes, std::size_t most_bytes) const;
  /// May be called from any thread, and after a crash.
  void write(const void* bytes, std::size_t size) const;

 private:
  std::intptr_t input_;
  std::intptr_t output_;
};

/// `last_words` is called if this process crashes, and may do no more than a signal handler may.
void call_on_crash(void (*last_words)());

}  // namespace orbitlab::app::platform
