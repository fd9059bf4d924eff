#pragma once

#include <deque>

#include "orbitlab/camera.hpp"

namespace orbitlab::app {

/// The pointer's recent way in the latest drag.
class Trail {
 public:
  static constexpr std::size_t most_points = 512;

  [[nodiscard]] const std::deque<glm::dvec2>& points_px() const { return points_px_; }
  [[nodiscard]] bool is_dragging() const { return is_dragging_; }

  void follow(const Event& event);
  void clear() { *this = {}; }

  /// The solid angle that the way, closed, encloses on a ball. By Gauss and Bonnet that is the
  /// net turn of a ball that is rolled along it.
  [[nodiscard]] double enclosed_deg(const Ball& ball) const;

 private:
  std::deque<glm::dvec2> points_px_;
  bool is_dragging_ = false;
};

}  // namespace orbitlab::app
