// Stands for the camera that you already have: it knows nothing of orbitlab.
// It is meant to be a turntable, and it has a bug. Drag in circles, and the horizon tips over.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

template <class T>
class MyCamera {
 public:
  using Vec = glm::vec<3, T>;

  T speed = static_cast<T>(0.004);  // Radians per pixel.
  bool invert_y = false;
  Vec world_up{0, 1, 0};

  [[nodiscard]] Vec eye() const { return target_ + turn_ * Vec(0, 0, distance_); }
  [[nodiscard]] Vec target() const { return target_; }
  [[nodiscard]] Vec up() const { return turn_ * Vec(0, 1, 0); }
  [[nodiscard]] Vec right() const { return turn_ * Vec(1, 0, 0); }

  void look_at(const Vec& from, const Vec& to, const Vec& unit_up) {
    target_ = to;
    distance_ = glm::length(to - from);
    turn_ = glm::quatLookAt((to - from) / distance_, unit_up);
  }

  void orbit(const glm::vec<2, T>& moved_px) {
    if (!std::isfinite(moved_px.x + moved_px.y)) return;
    const Vec yaw_axis = up();  // The bug. To mend it, yaw about world_up.
    turn_ = glm::angleAxis(-speed * moved_px.x, yaw_axis) * turn_;
    const T pitch_rad = (invert_y ? speed : -speed) * moved_px.y;
    turn_ = glm::normalize(turn_ * glm::angleAxis(pitch_rad, Vec(1, 0, 0)));
  }

  /// By a share of the distance to the target.
  void slide(const glm::vec<2, T>& share) {
    if (!std::isfinite(share.x + share.y)) return;
    target_ += (up() * share.y - right() * share.x) * distance_;
  }

  void dolly(T factor) {
    if (!std::isnan(factor)) distance_ = std::clamp(distance_ * factor, T{1} / 100, T{10000});
  }

 private:
  glm::qua<T> turn_{1, 0, 0, 0};
  Vec target_{0};
  T distance_ = 5;
};
