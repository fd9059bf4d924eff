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

  /// Starts a program, and returns once its window is up and has the focus.
  /// Throws if no window comes.
  std::unique_ptr<Process> open(const Words& command, Environment changes = {});

  /// Runs xdotool with these space-separated words, and returns what xdotool printed. Throws if it
  /// fails.
  std::string xdotool(const std::string& words) const;

  /// Such as "de". Call it before a window opens.
  void set_keyboard_layout(const std::string& layout) const;
  /// As a desktop does for a dense screen. Call it before a window opens.
  void set_dots_per_inch(int dots) const;

  /// The X identifier of the window that was last opened.
  [[nodiscard]] const std::string& window() const { return window_; }

 private:
  Process server_;
  std::string display_;
  std::string window_;
};

}  // namespace orbitlab::testing
