// Keeps the displayed view apart from the goal, for smoothing and for transitions.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>

#include "orbitlab/navigation/framing.hpp"

namespace orbitlab::detail {

/// A `share` of the short way from `a` to `b`. A slerp between two level views tilts on the way,
/// so those are blended by azimuth and elevation.
inline Basis blended(const Basis& a, const Basis& b, double share, const World& world) {
  const Basis front = basis_of(world);
  const auto is_level = [&](const Basis& basis) {
    return std::abs(glm::dot(basis.right, front.up)) < 1e-5;
  };
  if (is_level(a) && is_level(b)) {
    const auto angles_rad = [&](const Basis& basis) {
      const glm::dvec3 right = front.to_local(basis.right);
      return glm::dvec2(std::atan2(-right.z, right.x),
                        std::atan2(glm::dot(basis.back, front.up), glm::dot(basis.up, front.up)));
    };
    const glm::dvec2 from = angles_rad(a);
    const glm::dvec2 way = angles_rad(b) - from;
    return level_basis(front, from.x + share * wrapped_rad(way.x),
                       from.y + share * wrapped_rad(way.y));
  }
  const auto quaternion = [](const Basis& basis) {
    return glm::quat_cast(glm::dmat3(basis.right, basis.up, basis.back));
  };
  const glm::dmat3 axes =
      glm::mat3_cast(glm::normalize(glm::slerp(quaternion(a), quaternion(b), share)));
  return {.right = axes[0], .up = axes[1], .back = axes[2]};
}

/// Lengths blend linearly, which keeps the point of a zoom to the cursor on its pixel. With a
/// pivot the target blends in view space, which keeps the pivot on its pixel.
inline View blended(const View& a, const View& b, double share, const World& world,
                    const std::optional<glm::dvec3>& pivot) {
  const Basis from = basis_of(a.pose);
  const Basis to = basis_of(b.pose);
  const Basis basis = blended(from, to, share, world);
  const glm::dvec3 target =
      pivot ? *pivot + basis.to_world(glm::mix(from.to_local(a.pose.target - *pivot),
                                               to.to_local(b.pose.target - *pivot), share))
            : a.pose.target + (b.pose.target - a.pose.target) * share;
  const View view{
      .pose = pose_of(basis, target, std::lerp(distance_of(a.pose), distance_of(b.pose), share)),
      .lens = {.fov_deg = fov_deg_of(std::lerp(tan_half_fov(a.lens), tan_half_fov(b.lens), share)),
               .projection = b.lens.projection}};
  return is_valid(view) ? view : b;
}

inline bool look_alike(const View& a, const View& b) {
  constexpr double invisible = 1e-5;  // A hundredth of a pixel in a thousand.
  const double length = invisible * distance_of(b.pose) + 1e-14 * largest_component(b.pose.target);
  return glm::length(a.pose.eye - b.pose.eye) < length &&
         glm::length(a.pose.target - b.pose.target) < length &&
         glm::length(basis_of(a.pose).up - basis_of(b.pose).up) * distance_of(b.pose) < length &&
         std::abs(a.lens.fov_deg / b.lens.fov_deg - 1) < invisible;
}

class Easing {
 public:
  [[nodiscard]] bool is_active() const { return active_; }

  [[nodiscard]] View view(const View& goal, const World& world) const {
    if (!active_) return goal;
    const double t = duration_s_ > 0 ? elapsed_s_ / duration_s_ : 0;
    if (t > 0) return blended(from_, goal, t * t * (3 - 2 * t), world, std::nullopt);
    return {.pose = from_.pose,
            .lens = {.fov_deg = from_.lens.fov_deg, .projection = goal.lens.projection}};
  }

  void stop() { active_ = false; }

  /// The goal is about to leave `shown`, and smoothing will follow it from there.
  void lag_behind(const View& shown) { start(shown, 0); }

  /// The goal is about to move again.
  void keep_lagging() {
    if (duration_s_ == 0) elapsed_s_ = 0;
  }

  void begin_transition(const View& shown, double duration_s) {
    if (duration_s > 0 && std::isfinite(duration_s) && is_valid(shown)) start(shown, duration_s);
  }

  /// The gap shrinks by exp(-t / smoothing), so many short steps make the same as one long one.
  void advance(double passed_s, double smoothing_s, const View& goal, const World& world,
               const std::optional<glm::dvec3>& pivot) {
    elapsed_s_ += passed_s;
    if (duration_s_ > 0) {
      // The slack lets frames that add up to the duration end it.
      active_ = elapsed_s_ < duration_s_ * (1 - 1e-9);
    } else if (smoothing_s > 0) {
      from_ = blended(from_, goal, -std::expm1(-passed_s / smoothing_s), world, pivot);
      // The blend levels a goal that is all but level, and so may never quite reach it.
      active_ = !look_alike(from_, goal) && elapsed_s_ < most_time_constants * smoothing_s;
    } else {
      active_ = false;
    }
  }

 private:
  static constexpr double most_time_constants = 40;

  void start(const View& shown, double duration_s) {
    from_ = shown;
    duration_s_ = duration_s;
    elapsed_s_ = 0;
    active_ = true;
  }

  bool active_ = false;
  double duration_s_ = 0;  ///< 0 while smoothing.
  double elapsed_s_ = 0;   ///< Since the transition began, or since the smoothed goal last moved.
  View from_;
};

}  // namespace orbitlab::detail
