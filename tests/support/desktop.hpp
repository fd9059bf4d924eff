// A display of the test's own, and a hand to use it.
#pragma once

#include <memory>

#include "support/process.hpp"

namespace orbitlab::testing {

/// An Xvfb with no window manager, so a window's corner is the screen's.
class Desktop {
 public:
  explicit Desktop(const std::string& size = "1600x1000");
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  /// For a program that is to open a window here, drawn in software.
  [[nodiscard]] Environment environment() const;

  /// Starts a program, and returns once its window is up, has the focus, and is idle.
  /// Throws if no window comes.
  std::unique_ptr<Process> open(const Words& command, Environment changes = {});

  /// Runs xdotool with these space-separated words, waits until the program that was last opened
  /// is idle, and returns what xdotool printed. Throws if it fails.
  std::string xdotool(const std::string& words) const;

  /// The X identifier of the window that was last opened.
  [[nodiscard]] const std::string& window() const { return window_; }

 private:
  Process server_;
  std::string display_;
  std::string window_;
  int program_pid_ = 0;
};

/// Until the process has neither run nor wanted to for a while, or has ended.
void wait_until_idle(int pid);

}  // namespace orbitlab::testing
