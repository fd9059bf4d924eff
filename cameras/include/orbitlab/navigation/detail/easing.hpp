// Keeps the displayed view apart from the goal, for smoothing and for transitions.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>

#include "orbitlab/navigation/detail/travel_limits.hpp"
#include "orbitlab/navigation/framing.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

/// Between opposite views, such as front and back, both ways round are as short. Left to rounding,
/// the choice could change in the middle of a transition. So within this angle it is always the
/// same.
inline constexpr double tie_rad = 1e-3;

inline double short_way_rad(double angle_rad) {
  const double way_rad = wrapped_rad(angle_rad);
  return way_rad < tie_rad - pi ? way_rad + 2 * pi : way_rad;
}

ORBITLAB_DETAIL_COLD inline glm::dquat short_way_between(const glm::dquat& a, const glm::dquat& b,
                                                         double share) {
  const glm::dquat turn = glm::conjugate(a) * b;
  if (std::abs(turn.w) > tie_rad / 2) return glm::slerp(a, b, share);
  // Any direction serves that the axes of the usual half turns are not perpendicular to.
  const bool is_chosen_way = 0.3 * turn.x + turn.y + 0.11 * turn.z > 0;
  return glm::mix(a, is_chosen_way ? b : -b, share);
}

/// A `share` of the short way from `a` to `b`. A slerp between two level views tilts on the way,
/// so those are blended by azimuth and elevation.
ORBITLAB_DETAIL_COLD inline Basis blended(const Basis& a, const Basis& b, double share,
                                          const World& world) {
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
    return level_basis(front, from.x + share * short_way_rad(way.x),
                       from.y + share * short_way_rad(way.y));
  }
  const auto quaternion = [](const Basis& basis) {
    return glm::quat_cast(glm::dmat3(basis.right, basis.up, basis.back));
  };
  const glm::dmat3 axes =
      glm::mat3_cast(glm::normalize(short_way_between(quaternion(a), quaternion(b), share)));
  return {.right = axes[0], .up = axes[1], .back = axes[2]};
}

/// Lengths blend linearly, which keeps the point of a zoom to the cursor on its pixel. With a
/// pivot the target blends in view space, which keeps the pivot on its pixel.
ORBITLAB_DETAIL_COLD inline View blended(const View& a, const View& b, double share,
                                         const World& world,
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

ORBITLAB_DETAIL_COLD inline bool look_alike(const View& a, const View& b) {
  constexpr double invisible = 1e-5;  // A hundredth of a pixel in a thousand.
  const double length = invisible * distance_of(b.pose) + 1e-14 * largest_component(b.pose.target);
  return glm::length(a.pose.eye - b.pose.eye) < length &&
         glm::length(a.pose.target - b.pose.target) < length &&
         glm::length(basis_of(a.pose).up - basis_of(b.pose).up) * distance_of(b.pose) < length &&
         std::abs(a.lens.fov_deg / b.lens.fov_deg - 1) < invisible;
}

struct Smoothing {
  double lag_s = 0;  ///< How long after the goal the picture passes, in a steady drag.
  SmoothingMode mode = SmoothingMode::exponential;

  /// A critically damped spring is two exponential stages in a row, each with half of the lag.
  [[nodiscard]] double stage_s() const { return mode == SmoothingMode::spring ? lag_s / 2 : lag_s; }
};

class Easing {
 public:
  [[nodiscard]] bool is_active() const { return active_; }
  [[nodiscard]] bool is_in_transition() const { return active_ && duration_s_ > 0; }

  [[nodiscard]] View view(const View& goal, const World& world,
                          const TravelLimits& limits = {}) const {
    if (!active_) return goal;
    const double t = duration_s_ > 0 ? elapsed_s_ / duration_s_ : 0;
    if (t > 0) {
      const View blend = blended(from_, goal, t * t * (3 - 2 * t), world, std::nullopt);
      return limits.kept_between(blend, from_.pose, goal.pose);
    }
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

  /// The goal has turned or shifted as a whole, and the picture goes with it with no further lag.
  ORBITLAB_DETAIL_COLD void carry_along(const Pose& old_goal, const Pose& new_goal,
                                        const TravelLimits& limits) {
    const Basis from = basis_of(old_goal);
    const Basis to = basis_of(new_goal);
    const auto turned = [&](const glm::dvec3& v) { return to.to_world(from.to_local(v)); };
    for (View* view : {&from_, first_stage_ ? &*first_stage_ : nullptr}) {
      if (view == nullptr) continue;
      const Pose carried{.eye = new_goal.target + turned(view->pose.eye - old_goal.target),
                         .target = new_goal.target + turned(view->pose.target - old_goal.target),
                         .up = turned(view->pose.up)};
      if (!is_valid(carried)) continue;
      *view = limits.kept_between({.pose = carried, .lens = view->lens}, view->pose, new_goal);
    }
  }

  void begin_transition(const View& shown, double duration_s) {
    if (duration_s > 0 && std::isfinite(duration_s) && is_valid(shown)) start(shown, duration_s);
  }

  /// Each step is solved exactly, so many short ones make the same as one long one.
  ORBITLAB_DETAIL_COLD void advance(double passed_s, const Smoothing& smoothing, const View& goal,
                                    const World& world, const std::optional<glm::dvec3>& pivot,
                                    const TravelLimits& limits = {}) {
    elapsed_s_ += passed_s;
    if (duration_s_ > 0) {
      // The slack lets frames that add up to the duration end it.
      active_ = elapsed_s_ < duration_s_ * (1 - 1e-9);
    } else if (smoothing.lag_s > 0) {
      const auto toward = [&](const View& from, const View& to, double share) {
        return limits.kept_between(blended(from, to, share, world, pivot), from.pose, to.pose);
      };
      const double u = passed_s / smoothing.stage_s();
      const double share = -std::expm1(-u);
      if (smoothing.mode == SmoothingMode::spring) {
        // The picture ends as exp(-u) of itself, u·exp(-u) of the first stage, and the rest goal.
        const View first = first_stage_.value_or(from_);
        const double first_share = u > 0 && u < most_time_constants ? u / std::expm1(u) : 0;
        from_ = toward(from_, toward(first, goal, 1 - first_share), share);
        first_stage_ = toward(first, goal, share);
      } else {
        from_ = toward(from_, goal, share);
        first_stage_.reset();
      }
      const bool is_there =
          look_alike(from_, goal) && (!first_stage_ || look_alike(*first_stage_, goal));
      // The blend levels a goal that is all but level, and so may never quite reach it.
      active_ = !is_there && elapsed_s_ < most_time_constants * smoothing.lag_s;
    } else {
      active_ = false;
    }
  }

 private:
  static constexpr double most_time_constants = 40;

  void start(const View& shown, double duration_s) {
    from_ = shown;
    first_stage_.reset();
    duration_s_ = duration_s;
    elapsed_s_ = 0;
    active_ = true;
  }

  bool active_ = false;
  double duration_s_ = 0;  ///< 0 while smoothing.
  double elapsed_s_ = 0;   ///< Since the transition began, or since the smoothed goal last moved.
  View from_;
  std::optional<View> first_stage_;  ///< Of a spring, once it has begun to move.
};

}  // namespace orbitlab::detail
