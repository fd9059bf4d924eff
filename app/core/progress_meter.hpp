#pragma once

#include <algorithm>
#include <functional>

#include "orbitlab/error.hpp"

namespace orbitlab::app {

/// Passes progress on to a caller's function, and throws Error once that has returned false.
class ProgressMeter {
 public:
  explicit ProgressMeter(std::function<bool(double)> report) : report_(std::move(report)) {}

  /// `share` runs from 0 to 1. What is reported never goes back.
  void reach(double share) {
    share_ = std::clamp(share, share_, 1.0);
    is_cancelled_ = is_cancelled_ || (report_ && !report_(share_));
    if (is_cancelled_) throw Error("it was cancelled");
  }
  /// Gives the caller a chance to cancel, in work that cannot tell how far it is.
  void check_for_cancel() { reach(share_); }

 private:
  std::function<bool(double)> report_;
  double share_ = 0;
  bool is_cancelled_ = false;
};

}  // namespace orbitlab::app
