// The velocity that a `travel` event holds.
#pragma once

#include "orbitlab/event.hpp"
#include "orbitlab/navigation/detail/look.hpp"

namespace orbitlab::detail {

class Travel {
 public:
  [[nodiscard]] bool is_held() const { return is_held_; }

  ORBITLAB_DETAIL_BEGIN_COLD

  void hold(const Event& travel) {
    direction_ = travel.vector;
    factor_ = travel.factor;
    is_held_ = direction_ != glm::dvec3(0);
  }

  /// In world units a second, for a camera at `pose`.
  [[nodiscard]] glm::dvec3 velocity(const Pose& pose, const World& world,
                                    const NavigationOptions& options) const {
    const Basis basis = basis_of(pose);
    Basis axes{.right = basis.right, .up = world.up, .back = basis.back};
    if (options.fly_mode == FlyMode::walk) {
      const glm::dvec3 right = level_right(basis, world.up);
      axes = {.right = right * upright_sign(basis, world.up),
              .up = glm::dvec3(0),
              .back = glm::cross(right, world.up)};
    }
    const glm::dvec3 way = axes.to_world({direction_.x, direction_.y, -direction_.z});
    return way *
           (options.fly_speed * factor_ * world.scene_radius / std::max(glm::length(way), 1.0));
  }

  /// With smoothing, the picture chases a goal that is itself travelling during the frame. Travel
  /// this share of the way, let the picture chase the goal as if it stood still, and then travel
  /// the rest: the result is exact. The share is the mean of u, the fraction of the frame that has
  /// passed, weighted by exp(-b·(1 - u)).
  static double share_before_easing(double passed_s, double smoothing_s) {
    const double b = passed_s / smoothing_s;
    return smoothing_s > 0 && b > 1e-6 ? -1 / std::expm1(-b) - 1 / b : 0.5;
  }

  ORBITLAB_DETAIL_END_COLD

 private:
  glm::dvec3 direction_{0};
  double factor_ = 1;
  bool is_held_ = false;
};

}  // namespace orbitlab::detail
