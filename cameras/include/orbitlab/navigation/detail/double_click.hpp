// Tells when a press is the second of a double click or a double tap.
#pragma once

#include <optional>

#include "orbitlab/detail/math.hpp"

namespace orbitlab::detail {

class DoubleClick {
 public:
  /// How far a mouse, and a finger, may stray from the first press.
  static constexpr double mouse_tolerance_px = 4;
  static constexpr double finger_tolerance_px = 20;

  /// Returns whether this press is the second of two.
  bool press(const glm::dvec2& at_px, double time_s, double tolerance_px) {
    constexpr double longest_s = 0.35;
    move(at_px);
    const bool is_second = last_ && time_s - last_->time_s < longest_s;
    last_ = Press{.at_px = at_px, .time_s = time_s, .tolerance_px = tolerance_px};
    return is_second;
  }

  void move(const glm::dvec2& to_px) {
    if (last_ && !(glm::length(to_px - last_->at_px) <= last_->tolerance_px)) forget();
  }

  void forget() { last_.reset(); }

 private:
  struct Press {
    glm::dvec2 at_px;
    double time_s;
    double tolerance_px;
  };

  std::optional<Press> last_;
};

}  // namespace orbitlab::detail
