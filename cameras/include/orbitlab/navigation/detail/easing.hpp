// Brings the picture to the goal view over time: by smoothing, which follows a moving goal with a
// lag, or by a transition of a fixed duration.
#pragma once

#include <optional>

#include "orbitlab/navigation/detail/blend.hpp"
#include "orbitlab/navigation/detail/limits.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

struct Smoothing {
  double lag_s = 0;  ///< How far the picture trails the goal in a steady drag.
  SmoothingMode mode = SmoothingMode::exponential;

  /// A critically damped spring is two exponential stages in a row, each with half of the lag.
  [[nodiscard]] double stage_s() const { return mode == SmoothingMode::spring ? lag_s / 2 : lag_s; }
};

class Easing {
 public:
  [[nodiscard]] bool is_active() const { return active_; }
  [[nodiscard]] bool is_in_transition() const { return active_ && duration_s_ > 0; }

  ORBITLAB_DETAIL_BEGIN_COLD

  [[nodiscard]] View view(const View& goal, const World& world,
                          const PositionLimits& limits = {}) const {
    if (!active_) return goal;
    if (duration_s_ > 0 && share_left() < share_left_at_from_) {
      const View blend = blended(from_, goal, 1 - share_left() / share_left_at_from_, world, {});
      return limits.limit_blend(blend, from_.pose, goal.pose);
    }
    return {.pose = from_.pose,
            .lens = {.fov_deg = from_.lens.fov_deg, .projection = goal.lens.projection}};
  }

  void stop() { active_ = false; }

  /// Call this before the goal moves, so that the picture goes on from `shown`. A transition does
  /// so too: a blend from its old start to the new goal could pass elsewhere, and the picture jump.
  void follow_from(const View& shown) {
    if (!active_) return start(shown, 0);
    from_ = shown;
    if (duration_s_ > 0) {
      share_left_at_from_ = share_left();
    } else {
      elapsed_s_ = 0;
    }
  }

  /// The goal has made `turn` on its way from `old_goal` to `new_goal`, and nothing else but a
  /// shift. The picture does the same at once, so that this motion is not smoothed.
  void turn_with_goal(const WorldTurn& turn, const Pose& old_goal, const Pose& new_goal,
                      const PositionLimits& limits) {
    const auto turned = [&](const glm::dvec3& v) {
      return maths::turned<double>({.e = v, .up = v}, turn.unit_axis, turn.angle_rad).e;
    };
    for (View* view : {&from_, first_stage_ ? &*first_stage_ : nullptr}) {
      if (view == nullptr) continue;
      const Pose moved{.eye = new_goal.target + turned(view->pose.eye - old_goal.target),
                       .target = new_goal.target + turned(view->pose.target - old_goal.target),
                       .up = turned(view->pose.up)};
      if (!is_valid(moved)) continue;
      *view = limits.limit_blend({.pose = moved, .lens = view->lens}, view->pose, new_goal);
    }
  }

  void translate(const glm::dvec3& by) {
    from_.pose = translated(from_.pose, by);
    if (first_stage_) first_stage_->pose = translated(first_stage_->pose, by);
  }

  void begin_transition(const View& shown, double duration_s) {
    if (duration_s > 0 && std::isfinite(duration_s) && is_valid(shown)) start(shown, duration_s);
  }

  /// Moves the picture toward the goal. The formulas are exact, so many short frames give the same
  /// result as one long one.
  ORBITLAB_DETAIL_NOINLINE void advance(double passed_s, const Smoothing& smoothing,
                                        const View& goal, const World& world,
                                        const BlendCenter& center,
                                        const PositionLimits& limits = {}) {
    elapsed_s_ += passed_s;
    if (duration_s_ > 0) {
      // Frames that add up to the duration must end it, despite rounding.
      active_ = elapsed_s_ < duration_s_ * (1 - 1e-9);
    } else if (smoothing.lag_s > 0) {
      const auto toward = [&](const View& from, const View& to, double share) {
        return limits.limit_blend(blended(from, to, share, world, center), from.pose, to.pose);
      };
      const double u = passed_s / smoothing.stage_s();
      const double share = -std::expm1(-u);
      if (smoothing.mode == SmoothingMode::spring) {
        // New picture = exp(-u)·picture + u·exp(-u)·first stage + (1 - exp(-u) - u·exp(-u))·goal.
        const View first = first_stage_.value_or(from_);
        const double first_share = u > 0 && u < most_time_constants ? u / std::expm1(u) : 0;
        from_ = toward(from_, toward(first, goal, 1 - first_share), share);
        first_stage_ = toward(first, goal, share);
      } else {
        from_ = toward(from_, goal, share);
        first_stage_.reset();
      }
      const bool has_arrived =
          is_visibly_same(from_, goal) && (!first_stage_ || is_visibly_same(*first_stage_, goal));
      // Blending levels a view that is nearly level, and so may never arrive. Hence the time limit.
      active_ = !has_arrived && elapsed_s_ < most_time_constants * smoothing.lag_s;
    } else {
      active_ = false;
    }
  }

  ORBITLAB_DETAIL_END_COLD

 private:
  static constexpr double most_time_constants = 40;

  /// The share of a transition's way that is left: a smoothstep from 1 down to 0.
  [[nodiscard]] double share_left() const {
    const double t = 1 - elapsed_s_ / duration_s_;
    return t * t * (3 - 2 * t);
  }

  void start(const View& shown, double duration_s) {
    from_ = shown;
    first_stage_.reset();
    duration_s_ = duration_s;
    elapsed_s_ = 0;
    share_left_at_from_ = 1;
    active_ = true;
  }

  bool active_ = false;
  double duration_s_ = 0;  ///< 0 while smoothing.
  double elapsed_s_ = 0;   ///< Since the transition began, or since the smoothed goal last moved.
  View from_;              ///< Where a transition goes on from or, while smoothing, the picture.
  double share_left_at_from_ = 1;
  std::optional<View> first_stage_;  ///< The output of a spring's first exponential stage.
};

}  // namespace orbitlab::detail
