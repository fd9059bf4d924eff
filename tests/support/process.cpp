#include "support/process.hpp"

#include <reproc/reproc.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
extern char** environ;
#endif

namespace orbitlab::testing {
namespace {

Words changed_environment(const Environment& changes) {
  Words entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) entries.push_back(std::string(name).append("=").append(value));
  }
  return entries;
}

std::vector<const char*> pointers_to(const Words& words) {
  std::vector<const char*> pointers(words.size() + 1, nullptr);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].c_str();
  return pointers;
}

}  // namespace

Process::Process(const Words& command, const Environment& environment) : process_(reproc_new()) {
  const Words variables = changed_environment(environment);
  const std::vector<const char*> variable_pointers = pointers_to(variables);
  const std::string out_path = streams_.path("out");
  const std::string err_path = streams_.path("err");
  reproc_options options{};
  options.env = {.behavior = REPROC_ENV_EMPTY, .extra = variable_pointers.data()};
  options.redirect.in.type = REPROC_REDIRECT_DISCARD;
  options.redirect.out.path = out_path.c_str();
  options.redirect.err.path = err_path.c_str();
  options.stop.first = {.action = REPROC_STOP_KILL, .timeout = REPROC_INFINITE};
  const int outcome = reproc_start(process_, pointers_to(command).data(), options);
  if (outcome >= 0) return;
  reproc_destroy(process_);
  throw std::system_error(-outcome, std::system_category(), command.front());
}

Process::~Process() { reproc_destroy(process_); }

int Process::pid() const { return reproc_pid(process_); }

Outcome Process::wait() {
  return {.code = reproc_wait(process_, REPROC_INFINITE), .out = out(), .err = err()};
}

Outcome Process::kill() {
  reproc_kill(process_);
  return wait();
}

#ifdef _WIN32

bool is_running(int pid) {
  const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(pid));
  const bool has_not_ended = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
  CloseHandle(process);
  return has_not_ended;
}

void set_variable(const char* name, const std::string& value) { _putenv_s(name, value.c_str()); }

#else

Outcome Process::stop(int signal) {
  ::kill(pid(), signal);
  return wait();
}

bool is_running(int pid) {
  // One that has ended answers until it is waited for, but on Linux its command is gone.
  const std::string command = "/proc/" + std::to_string(pid) + "/cmdline";
  return ::kill(pid, 0) == 0 && !(std::filesystem::exists(command) && read_file(command).empty());
}

void set_variable(const char* name, const std::string& value) {
  value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
}

#endif

Outcome run(const Words& command, const Environment& environment) {
  return Process(command, environment).wait();
}

std::string built_program(const std::string& name) {
  return ORBITLAB_BINARY_DIR "/" + name + ORBITLAB_PROGRAM_SUFFIX;
}

std::string orbitlab_path() { return built_program("orbitlab"); }

Outcome orbitlab(Words arguments, Environment environment) {
  arguments.insert(arguments.begin(), orbitlab_path());
  environment.insert({{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}});
  return run(arguments, environment);
}

bool eventually(const std::function<bool()>& done, double limit_s) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(limit_s);
  while (!done()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

}  // namespace orbitlab::testing
