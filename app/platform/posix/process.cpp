#include "platform/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <optional>

namespace orbitlab::app::platform {
namespace {

/// As a shell reports a process that a signal ended.
constexpr int signal_code_base = 128;

volatile std::sig_atomic_t is_told_to_end = 0;
void (*crash_listener)() = nullptr;

/// The signal also interrupts a wait, so that the watcher looks again at once.
void wake_on(int number) {
  struct sigaction action{};
  action.sa_handler = [](int caught) {
    if (caught == SIGTERM) is_told_to_end = 1;
  };
  ::sigaction(number, &action, nullptr);
}

int watch(pid_t child) {
  using Clock = std::chrono::steady_clock;
  std::optional<Clock::time_point> last_chance;
  int status = 0;
  while (::waitpid(child, &status, WNOHANG) == 0) {
    pollfd input{.fd = last_chance ? -1 : STDIN_FILENO, .events = POLLHUP, .revents = 0};
    if (is_told_to_end != 0 || (last_chance && Clock::now() > *last_chance)) ::kill(child, SIGKILL);
    if (::poll(&input, 1, /*timeout in ms*/ last_chance ? 5 : 100) > 0) {
      last_chance = Clock::now() + std::chrono::milliseconds(last_chance_ms);
    }
  }
  ::kill(-child, SIGKILL);
  return WIFSIGNALED(status) ? signal_code_base + WTERMSIG(status) : WEXITSTATUS(status);
}

[[noreturn]] void become(const std::vector<std::string>& command) {
  std::vector<std::string> words = command;
  std::vector<char*> arguments(words.size() + 1, nullptr);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  // execvp would hand a file that is no program to a shell, so it only gets bare names.
  (std::filesystem::path(words[0]).has_parent_path() ? ::execv : ::execvp)(arguments[0],
                                                                           arguments.data());
  throw std::system_error(errno, std::generic_category(), "cannot run " + command.front());
}

}  // namespace

std::filesystem::path program_beside_this_one(const std::string& name) {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.data()).parent_path() / name;
#else
  return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
#endif
}

bool is_executable(const std::filesystem::path& path) { return ::access(path.c_str(), X_OK) == 0; }

const char* python_command() { return "python3"; }

void prepare_to_own_processes() { std::signal(SIGPIPE, SIG_IGN); }

std::string ending_in_words(int exit_code) {
  const int number = exit_code - signal_code_base;
  if (number <= 0 || number >= NSIG) return fmt::format("ended with exit code {}", exit_code);
  const bool is_killed = number == SIGKILL || number == SIGTERM;
  return fmt::format("{} ({})", is_killed ? "was killed" : "crashed", ::strsignal(number));
}

int run_under_watch(const std::vector<std::string>& command) {
  // Ctrl+C is for the owner, which may still need answers before it ends.
  ::setsid();
  wake_on(SIGTERM);
  wake_on(SIGCHLD);
  const pid_t child = ::fork();
  if (child < 0) throw std::system_error(errno, std::generic_category());
  if (child > 0) return watch(child);
  ::setpgid(0, 0);
  std::signal(SIGTERM, SIG_DFL);
  std::signal(SIGCHLD, SIG_DFL);
  become(command);
}

PrivateStreams::PrivateStreams()
    : input_(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)),
      output_(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
  ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
}

std::size_t PrivateStreams::read(char* bytes, std::size_t most_bytes) const {
  while (true) {
    const ssize_t size = ::read(static_cast<int>(input_), bytes, most_bytes);
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR) return 0;
  }
}

void PrivateStreams::write(const void* bytes, std::size_t size) const {
  for (std::size_t done = 0; done < size;) {
    const ssize_t written =
        ::write(static_cast<int>(output_), static_cast<const char*>(bytes) + done, size - done);
    if (written < 0 && errno != EINTR) return;
    if (written > 0) done += static_cast<std::size_t>(written);
  }
}

void call_on_crash(void (*last_words)()) {
  crash_listener = last_words;
  // The crash may be that the usual stack is full.
  static std::array<char, 1U << 17U> spare_stack;
  stack_t stack{};
  stack.ss_sp = spare_stack.data();
  stack.ss_size = spare_stack.size();
  ::sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_flags = SA_ONSTACK;
  action.sa_handler = [](int number) {
    crash_listener();
    std::signal(number, SIG_DFL);
    std::raise(number);
  };
  for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
    ::sigaction(number, &action, nullptr);
  }
}

}  // namespace orbitlab::app::platform
