#pragma once

#include <chrono>
#include <string>

namespace orbitlab::app::cli {

/// A line on stderr for work that takes long. It shows only on a terminal, and is wiped at the end.
class Progress {
 public:
  explicit Progress(std::string label);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// `done` runs from 0 to 1. Always true, since a command is never cancelled.
  bool operator()(double done);

 private:
  std::string label_;
  std::chrono::steady_clock::time_point next_time_;
  int shown_width_ = 0;
};

}  // namespace orbitlab::app::cli
