// The streams that reproc gives a process on Windows are sockets, which not every program can take
// for its stdin. So the watcher gives the command plain pipes, and copies between the two.
#include "platform/windows/watcher.hpp"

#include <reproc/reproc.h>

#include <array>
#include <cstdlib>
#include <thread>

#include "platform/process.hpp"

namespace orbitlab::app::platform {
namespace {

constexpr DWORD pipe_bytes = 1U << 16U;

/// Set when the command has to end at once.
HANDLE end_event = nullptr;

struct Pipe {
  Handle reading;
  Handle writing;

  Pipe() {
    HANDLE from = nullptr;
    HANDLE into = nullptr;
    if (CreatePipe(&from, &into, nullptr, pipe_bytes) == 0) throw_last_error();
    reading.reset(from);
    writing.reset(into);
  }
};

void copy_to_end(HANDLE from, HANDLE into) {
  std::array<char, pipe_bytes> bytes;
  DWORD size = 0;
  DWORD written = 0;
  while (ReadFile(from, bytes.data(), pipe_bytes, &size, nullptr) != 0 && size > 0) {
    WriteFile(into, bytes.data(), size, &written, nullptr);
  }
}

/// From now on, whatever this process starts ends when it does.
void begin_job() {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
  AssignProcessToJobObject(job, GetCurrentProcess());
}

Handle start(const std::vector<std::string>& command, const Pipe& input, const Pipe& output,
             const Pipe& errors) {
  std::vector<const char*> words(command.size() + 1, nullptr);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].c_str();
  reproc_options options{};
  options.redirect.in.handle = input.reading.get();
  options.redirect.out.handle = output.writing.get();
  options.redirect.err.handle = errors.writing.get();
  reproc_t* const process = reproc_new();  // Kept to the end: destroying it would wait.
  const int outcome = reproc_start(process, words.data(), options);
  if (outcome < 0) {
    throw std::system_error(-outcome, std::system_category(), "cannot run " + command.front());
  }
  return owned(OpenProcess(SYNCHRONIZE | PROCESS_TERMINATE | PROCESS_QUERY_LIMITED_INFORMATION,
                           FALSE, static_cast<DWORD>(reproc_pid(process))));
}

/// Returns when the process has ended, or has to.
void wait_for_end(HANDLE process) {
  const char* const owner_id = std::getenv(owner_variable);
  const Handle owner =
      owned(owner_id == nullptr ? nullptr : OpenProcess(SYNCHRONIZE, FALSE, std::stoul(owner_id)));
  const std::array<HANDLE, 3> causes{process, end_event, owner.get()};
  WaitForMultipleObjects(owner ? 3 : 2, causes.data(), FALSE, INFINITE);
}

}  // namespace

int run_under_watch(const std::vector<std::string>& command) {
  begin_job();
  end_event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
  // reproc asks a process to terminate with Ctrl+Break, and keeps the user's Ctrl+C from it.
  SetConsoleCtrlHandler([](DWORD /*event*/) { return SetEvent(end_event); }, TRUE);
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

  Pipe input;
  Pipe output;
  Pipe errors;
  const Handle process = start(command, input, output, errors);
  for (Handle* its_end : {&input.reading, &output.writing, &errors.writing}) its_end->reset();
  std::thread([into = std::move(input.writing)]() mutable {
    copy_to_end(GetStdHandle(STD_INPUT_HANDLE), into.get());
    into.reset();
    Sleep(last_chance_ms);
    SetEvent(end_event);
  }).detach();
  const auto pass_on = [](Pipe& pipe, DWORD standard_stream) {
    Handle is_done = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    std::thread([from = std::move(pipe.reading), standard_stream, done = is_done.get()] {
      copy_to_end(from.get(), GetStdHandle(standard_stream));
      SetEvent(done);
    }).detach();
    return is_done.release();
  };
  const std::array<HANDLE, 2> copied{pass_on(output, STD_OUTPUT_HANDLE),
                                     pass_on(errors, STD_ERROR_HANDLE)};

  wait_for_end(process.get());
  TerminateProcess(process.get(), 1);
  WaitForSingleObject(process.get(), INFINITE);
  // Something that it started may keep the pipes open.
  WaitForMultipleObjects(2, copied.data(), TRUE, last_chance_ms);
  DWORD code = 0;
  GetExitCodeProcess(process.get(), &code);
  return static_cast<int>(code & ~sign_bit);
}

}  // namespace orbitlab::app::platform
