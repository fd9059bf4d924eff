// The fingers that are on the screen.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "orbitlab/detail/math.hpp"

namespace orbitlab::detail {

/// The oldest comes first. Only the first two steer.
class Fingers {
 public:
  [[nodiscard]] std::size_t count() const { return count_; }

  [[nodiscard]] std::optional<std::size_t> index_of(std::uint64_t id) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (fingers_[i].id == id) return i;
    }
    return std::nullopt;
  }

  /// False if there is no room for another.
  bool add(std::uint64_t id, const glm::dvec2& at_px) {
    if (count_ == fingers_.size()) return false;
    fingers_[count_++] = {.id = id, .at_px = at_px};
    return true;
  }

  void move(std::size_t index, const glm::dvec2& to_px) { fingers_[index].at_px = to_px; }

  void remove(std::size_t index) {
    for (--count_; index < count_; ++index) fingers_[index] = fingers_[index + 1];
  }

  void clear() { count_ = 0; }

  /// Between the first two fingers, or at the only one.
  [[nodiscard]] glm::dvec2 midpoint_px() const {
    return count_ < 2 ? fingers_[0].at_px : (fingers_[0].at_px + fingers_[1].at_px) / 2.0;
  }

  /// The distance between the first two. It has a minimum, or jitter between close fingers would
  /// zoom wildly.
  [[nodiscard]] double spread_px() const {
    constexpr double least_px = 20;
    return std::max(glm::length(fingers_[0].at_px - fingers_[1].at_px), least_px);
  }

  /// The direction from the first to the second, clockwise on the screen.
  [[nodiscard]] double bearing_rad() const {
    const glm::dvec2 between_px = fingers_[1].at_px - fingers_[0].at_px;
    return std::atan2(between_px.y, between_px.x);
  }

 private:
  struct Finger {
    std::uint64_t id = 0;
    glm::dvec2 at_px{0};
  };

  std::array<Finger, 10> fingers_{};
  std::size_t count_ = 0;
};

}  // namespace orbitlab::detail
