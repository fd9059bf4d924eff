#include "cli/progress.hpp"

#include <algorithm>

#include "platform/files.hpp"

namespace orbitlab::app::cli {

using namespace std::chrono_literals;

Progress::Progress(std::string label)
    : label_(std::move(label)), next_time_(std::chrono::steady_clock::now() + 400ms) {}

Progress::~Progress() {
  // With spaces, since not every Windows console knows the code that erases a line.
  if (shown_width_ > 0) std::fprintf(stderr, "\r%*s\r", shown_width_, "");
}

bool Progress::operator()(double done) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_time_ || !platform::is_terminal(stderr)) return true;
  next_time_ = now + 100ms;
  constexpr std::size_t width = 30;
  const double share = std::clamp(done, 0.0, 1.0);
  std::string bar(static_cast<std::size_t>(share * width), '#');
  bar.resize(width, '.');
  shown_width_ =
      std::fprintf(stderr, "\r%s [%s] %3.0f%%", label_.c_str(), bar.c_str(), 100 * share);
  return true;
}

}  // namespace orbitlab::app::cli
