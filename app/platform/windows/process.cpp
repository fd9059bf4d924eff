#include "platform/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>

#include <csignal>

#include "platform/windows/handle.hpp"
#include "platform/windows/watcher.hpp"

namespace orbitlab::app::platform {
namespace {

void (*crash_listener)() = nullptr;

[[noreturn]] void end_after_crash(DWORD exception_code) {
  crash_listener();
  TerminateProcess(GetCurrentProcess(), exception_code);
  std::abort();
}

std::intptr_t private_copy_of(DWORD standard_stream) {
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), GetStdHandle(standard_stream), GetCurrentProcess(), &copy, 0,
                  FALSE, DUPLICATE_SAME_ACCESS);
  return reinterpret_cast<std::intptr_t>(copy);
}

}  // namespace

std::filesystem::path program_beside_this_one(const std::string& name) {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
  return std::filesystem::path(path).replace_filename(name + ".exe");
}

bool is_executable(const std::filesystem::path& path) {
  std::wstring extension = path.extension().wstring();
  CharLowerW(extension.data());
  return extension == L".exe" || extension == L".bat" || extension == L".cmd";
}

const char* python_command() { return "python"; }

void prepare_to_own_processes() {
  SetEnvironmentVariableA(owner_variable, std::to_string(GetCurrentProcessId()).c_str());
}

std::string ending_in_words(int exit_code) {
  const DWORD exception_code = static_cast<DWORD>(exit_code) | sign_bit;
  if (exit_code < 0 || exception_code < least_exception_code) {
    return fmt::format("ended with exit code {}", exit_code);
  }
  switch (exception_code) {
    case EXCEPTION_ACCESS_VIOLATION: return "crashed (access violation)";
    case EXCEPTION_STACK_OVERFLOW: return "crashed (stack overflow)";
    case STATUS_STACK_BUFFER_OVERRUN: return "crashed (aborted)";
    default: return fmt::format("crashed (exception 0x{:08X})", exception_code);
  }
}

PrivateStreams::PrivateStreams()
    : input_(private_copy_of(STD_INPUT_HANDLE)), output_(private_copy_of(STD_OUTPUT_HANDLE)) {
  // In a console program these change the standard handles too, which a DLL's own C library takes.
  _dup2(_open("NUL", _O_RDONLY), _fileno(stdin));
  _dup2(_fileno(stderr), _fileno(stdout));
  for (std::FILE* stream : {stdout, stderr}) std::setvbuf(stream, nullptr, _IONBF, 0);
}

std::size_t PrivateStreams::read(char* bytes, std::size_t most_bytes) const {
  DWORD size = 0;
  ReadFile(as_handle(input_), bytes, static_cast<DWORD>(most_bytes), &size, nullptr);
  return size;
}

void PrivateStreams::write(const void* bytes, std::size_t size) const {
  DWORD written = 0;
  WriteFile(as_handle(output_), bytes, static_cast<DWORD>(size), &written, nullptr);
}

void call_on_crash(void (*last_words)()) {
  crash_listener = last_words;
  // The crash may be that the usual stack is full.
  ULONG spare_stack_bytes = 1U << 16U;
  SetThreadStackGuarantee(&spare_stack_bytes);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* crash) -> LONG {
    end_after_crash(crash->ExceptionRecord->ExceptionCode);
  });
  std::signal(SIGSEGV, [](int) { end_after_crash(EXCEPTION_ACCESS_VIOLATION); });
  // The C library reports an abort by this code, whatever its name says.
  std::signal(SIGABRT, [](int) { end_after_crash(STATUS_STACK_BUFFER_OVERRUN); });
}

}  // namespace orbitlab::app::platform
