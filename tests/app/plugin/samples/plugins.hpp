// The plug-ins of this folder.
#pragma once

#include <string>

#include "support/process.hpp"

namespace orbitlab::testing {

inline std::string plugin_path(const std::string& name) {
  return ORBITLAB_BINARY_DIR "/plugins/" + name + ORBITLAB_PLUGIN_SUFFIX;
}

/// The system's words for it.
#if defined(_WIN32)
inline const std::string bad_access = "access violation";
#elif defined(__APPLE__)
inline const std::string bad_access = "Segmentation fault: 11";
#else
inline const std::string bad_access = "Segmentation fault";
#endif

/// Is in the environment while this lives.
class Variable {
 public:
  Variable(const char* name, const std::string& value) : name_(name) { set_variable(name, value); }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() { set_variable(name_, ""); }

 private:
  const char* name_;
};

/// While this lives, by_hand.cpp has that fault.
struct PluginFault : Variable {
  explicit PluginFault(const char* fault) : Variable("BY_HAND_FAULT", fault) {}
};

/// A copy of lifter.py, in the folder that it writes its files to.
struct Lifter {
  /// The amounts of the wheel that make it misbehave. unruly.cpp knows the first three.
  static constexpr double crash = 13;
  static constexpr double hang = 14;
  static constexpr double print_object = 15;
  static constexpr double answer_nan = 16;
  static constexpr double say_moving = 17;
  static constexpr double wait_for_gate = 18;
  static constexpr double answer_two_numbers = 19;

  Scratch folder;
  Variable variable{"LIFTER_FOLDER", folder.folder().string()};
  std::string source = read_file(ORBITLAB_SOURCE_DIR "/tests/app/plugin/samples/lifter.py");
  std::string path = folder.write("my lifter; $0.py", source);
};

}  // namespace orbitlab::testing
