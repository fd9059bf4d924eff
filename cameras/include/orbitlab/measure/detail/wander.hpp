#pragma once

#include <cstdint>

#include "orbitlab/view.hpp"

namespace orbitlab::detail {

/// A damped spring that chases random waypoints, as a hand does. It uses integers alone, so it is
/// the same on every platform.
class Wander {
 public:
  Wander(std::uint64_t seed, const Viewport& viewport)
      : random_(seed), x_(viewport.width_px), y_(viewport.height_px) {}

  glm::dvec2 operator()() {
    const glm::dvec2 point_px(x_.pixel(), y_.pixel());
    if (moves_to_waypoint_-- == 0) {
      x_.aim(next_random());
      y_.aim(next_random());
      moves_to_waypoint_ = 12 + next_random() % 36;
    }
    x_.step();
    y_.step();
    return point_px;
  }

 private:
  /// In 1/1024 px, inside the middle 80%.
  class Axis {
   public:
    explicit Axis(double size_px)
        : low_(fixed(std::ceil(size_px / 10))),
          high_(std::max(low_, fixed(std::floor(size_px * 9 / 10)))),
          position_(std::clamp(fixed(std::floor(size_px / 2)), low_, high_)) {}

    [[nodiscard]] double pixel() const {
      const std::int64_t whole = position_ / one;
      return static_cast<double>(whole);
    }
    void aim(std::uint64_t random) {
      waypoint_ =
          low_ + static_cast<std::int64_t>(random % static_cast<std::uint64_t>(high_ - low_ + 1));
    }
    void step() {
      velocity_ += (waypoint_ - position_) / 128 - velocity_ / 8;
      position_ = std::clamp(position_ + velocity_, low_, high_);
    }

   private:
    static constexpr std::int64_t one = 1024;
    static std::int64_t fixed(double px) {
      return px > 0 ? static_cast<std::int64_t>(std::min(px, 1e9)) * one : 0;
    }

    std::int64_t low_;
    std::int64_t high_;
    std::int64_t position_;
    std::int64_t waypoint_ = 0;
    std::int64_t velocity_ = 0;
  };

  /// The upper bits of Knuth's 64-bit linear congruential generator.
  std::uint64_t next_random() {
    random_ = random_ * 6364136223846793005U + 1442695040888963407U;
    return random_ >> 24U;
  }

  std::uint64_t random_;
  std::uint64_t moves_to_waypoint_ = 0;
  Axis x_;
  Axis y_;
};

}  // namespace orbitlab::detail
