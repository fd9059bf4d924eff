// Runs programs as a user's shell would, without a shell.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "support/scratch.hpp"

struct reproc_t;

namespace orbitlab::testing {

using Words = std::vector<std::string>;
/// Changes to this process's environment. An empty value takes a variable out.
using Environment = std::map<std::string, std::string>;

struct Outcome {
  int code = 0;  ///< 128 + the signal, if one ended it.
  std::string out;
  std::string err;
};

/// Killed, if it still runs, when this goes.
class Process {
 public:
  explicit Process(const Words& command, const Environment& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] int pid() const;
  /// What it has printed so far.
  [[nodiscard]] std::string out() const { return read_file(streams_.path("out")); }
  [[nodiscard]] std::string err() const { return read_file(streams_.path("err")); }
  Outcome wait();
  Outcome kill();
  /// Not on Windows.
  Outcome stop(int signal);

 private:
  Scratch streams_;
  reproc_t* process_;
};

bool is_running(int pid);
/// Of this process. An empty value takes it out.
void set_variable(const char* name, const std::string& value);

Outcome run(const Words& command, const Environment& environment = {});

/// The built program, with no display.
Outcome orbitlab(Words arguments, Environment environment = {});
std::string orbitlab_path();
/// The path of another program in the build folder.
std::string built_program(const std::string& name);

/// Polls until `done`, and says whether that came. The limit only ends a test that would hang.
bool eventually(const std::function<bool()>& done, double limit_s = 120);

}  // namespace orbitlab::testing
