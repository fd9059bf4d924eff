// What running a plug-in in a process of its own asks of the system.
#pragma once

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
/// Makes a write to a process that has ended fail like any other, and not end this program.
void survive_broken_pipes();
/// Such as "crashed (Segmentation fault)", or "ended with exit code 1".
std::string ending_in_words(int exit_code);

// For the process that is started.

/// Returns in a new process, while this one stays to watch it and ends with its exit code. Half a
/// second after stdin is closed, or at once on a request to terminate, the watcher kills that
/// process and all that it has started. So none is left behind, however its owner ends.
void continue_under_watch();

/// This process becomes the command, found on PATH. Throws std::system_error.
[[noreturn]] void become(const std::vector<std::string>& command);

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
  int input_;
  int output_;
};

/// `last_words` is called if this process crashes, and may do no more than a signal handler may.
void call_on_crash(void (*last_words)());

}  // namespace orbitlab::app::platform
