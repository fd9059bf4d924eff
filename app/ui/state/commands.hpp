#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace orbitlab::app::ui {

/// What the panels want done. It waits until the picture is drawn, so that nothing changes under a
/// panel that is still drawing. What a command throws becomes a warning.
class Commands {
 public:
  void later(std::function<void()> command) { waiting_.push_back(std::move(command)); }
  std::vector<std::function<void()>> take() { return std::exchange(waiting_, {}); }

 private:
  std::vector<std::function<void()>> waiting_;
};

}  // namespace orbitlab::app::ui
