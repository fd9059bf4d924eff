// Moves a view for the wheel or a zoom drag, in each ZoomMode.
#pragma once

#include "orbitlab/navigation/detail/ground.hpp"
#include "orbitlab/navigation/detail/steps.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// Make one for each step. Unless a comment says otherwise, points are in view space, measured from
/// the target. A `fixed_point` is one that the zoom keeps on its pixel.
template <Rotation Law>
class Zoom {
 public:
  using T = typename Law::Scalar;

  /// During a transition the target is never pushed to a picked surface: the picture would jump.
  explicit Zoom(StoredView<Law>& stored, bool is_in_transition = false)
      : stored_(&stored), may_push_target_(!is_in_transition) {}

  /// `surface` is the point of the scene under the pointer, in world space, if one was picked.
  void by_notches(double notches, const glm::dvec2& pointer_px,
                  const std::optional<glm::dvec3>& surface) {
    const double n = notches * options().zoom_speed;
    if (n == 0) return;
    if (options().zoom_mode == ZoomMode::fov) {
      zoom_lens(std::pow(notch_factor, n), fixed_point_at(pointer_px, relative_to_target(surface)));
    } else if (options().zoom_through) {
      zoom_through(n, pointer_px);
    } else {
      zoom_to_stop(n, pointer_px, surface);
    }
  }

  /// Moves the eye to the distance `wanted`, clamped to the distance limits. An eye that is already
  /// past a limit is not pulled back, since that would be a jump.
  void to_distance(T wanted, const std::optional<glm::dvec3>& fixed_point = std::nullopt) {
    const T now = distance();
    // A pose that was set or panned can be so close that a step out would be rounded away.
    if (wanted > now && static_cast<double>(now) < least_zoomable_distance() / 2) {
      wanted = std::max(wanted, now + static_cast<T>(2 * last_place(center())));
    }
    const T limited = wanted < now ? std::max(wanted, std::min(nearest_distance(), now))
                                   : std::min(wanted, std::max(farthest_distance(), now));
    // A distance that is worked out from vectors is only ever within rounding of its limit.
    const bool at_limit =
        limited != wanted && std::abs(limited - now) <= now * 4 * std::numeric_limits<T>::epsilon();
    if (at_limit || limited == now) return;
    std::optional<glm::dvec3> shift;
    if (fixed_point) shift = *fixed_point * static_cast<double>(1 - limited / now);
    set_distance(*stored_, limited, shift);
  }

 private:
  static constexpr double linear_radii_per_notch = 0.25;

  [[nodiscard]] const NavigationOptions& options() const { return stored_->options(); }
  [[nodiscard]] double scene_radius() const { return stored_->world().scene_radius; }
  [[nodiscard]] T distance() const { return stored_->state().rotation.eye_distance(); }
  [[nodiscard]] glm::dvec3 center() const { return stored_->turn_center(); }
  [[nodiscard]] bool is_linear() const { return options().zoom_mode == ZoomMode::linear; }
  [[nodiscard]] bool is_perspective() const {
    return stored_->lens().projection == Projection::perspective;
  }

  [[nodiscard]] T distance_after(double n) const {
    if (is_linear())
      return distance() - static_cast<T>(linear_radii_per_notch * n * scene_radius());
    return distance() * std::pow(static_cast<T>(notch_factor), static_cast<T>(n));
  }

  /// A zoom that stops at `min_distance`, and short of a picked surface.
  void zoom_to_stop(double n, const glm::dvec2& pointer_px,
                    const std::optional<glm::dvec3>& surface) {
    std::optional<glm::dvec3> picked = relative_to_target(surface);
    T wanted = distance_after(n);
    if (picked && n > 0 && is_perspective()) {
      const double depth = static_cast<double>(distance()) - picked->z;
      // The zoom would stop at `min_distance`, although the picked surface is far behind the
      // target. Moving the target back to that depth changes no pixel, and lets the zoom go on.
      if (may_push_target_ && wanted < nearest_distance() &&
          -picked->z > 0.01 * depth + 4 * last_place(*surface)) {
        push_target_to(*stored_, std::min(static_cast<T>(depth), farthest_distance()));
        picked = relative_to_target(surface);
      }
      wanted =
          std::max(distance_after(n), std::min(distance_short_of(depth, *surface), distance()));
    }
    // Scaling about a surface far behind the target would make a fixed step many times longer.
    // Going along the pointer's ray keeps that surface on its pixel just as well.
    if (is_linear()) return to_distance(wanted, fixed_point_at(pointer_px, std::nullopt));
    // Scaling about a point of the ground keeps the target on the ground.
    if (!picked && options().pan_mode == PanMode::ground) {
      picked = relative_to_target(
          Ground(stored_->view(), stored_->world(), stored_->viewport()).point_under(pointer_px));
    }
    to_distance(wanted, fixed_point_at(pointer_px, picked));
  }

  /// The least eye-to-target distance at which `surface`, now `depth` ahead, is still ahead.
  [[nodiscard]] T distance_short_of(double depth, const glm::dvec3& surface) const {
    const auto now = static_cast<double>(distance());
    const double rounding = 4 * (last_place(surface) + last_place(center()));
    // A proportional zoom cannot pass the surface, except by rounding.
    return static_cast<T>(is_linear() ? now - depth + std::max(rounding, 0.001 * scene_radius())
                                      : now * rounding / depth);
  }

  /// The zoom for `zoom_through`: the eye closes in to `min_distance`, and the rest of the step
  /// moves the eye and the target forward together.
  void zoom_through(double n, const glm::dvec2& pointer_px) {
    const auto now = static_cast<double>(distance());
    const double stop = std::min(static_cast<double>(nearest_distance()), now);
    // A proportional notch shrinks with the distance, and would never get through. So inside
    // `switch_distance` a notch has a fixed length: at least 0.05 scene radii, even at a low speed.
    const double share_per_notch = -std::log(notch_factor);
    const double least_switch_distance = 0.5 * scene_radius() / std::min(options().zoom_speed, 1.0);
    const double switch_distance =
        std::max(least_switch_distance, static_cast<double>(nearest_distance()));
    double wanted = 0;
    if (is_linear()) {
      wanted = now - n * std::max(linear_radii_per_notch * scene_radius(),
                                  share_per_notch * least_switch_distance);
    } else {
      // In an orthographic view the distance is the scale of the picture, which must not leap.
      wanted = distance_through(now, n, is_perspective() ? switch_distance : stop,
                                share_per_notch * switch_distance);
    }
    const std::optional<glm::dvec3> fixed_point = fixed_point_at(pointer_px, std::nullopt);
    to_distance(static_cast<T>(std::clamp(wanted, stop, 1e30)), fixed_point);
    if (!(wanted < stop)) return;

    const bool follows_ray = fixed_point && is_perspective();
    const glm::dvec3 direction =
        follows_ray ? glm::dvec3(glm::dvec2(*fixed_point) / now, -1) : glm::dvec3(0, 0, -1);
    const glm::dvec3 shift = basis_of(stored_->pose()).to_world(direction * (stop - wanted));
    // Further from the origin, it takes a longer distance to tell the eye from the target.
    const auto needed = static_cast<T>(least_zoomable_distance(center() + shift));
    if (is_perspective() && needed > distance())
      push_target_to(*stored_, std::min(needed, farthest_distance()));
    slide_in_world(*stored_, shift, AtLimit::slide);
  }

  /// The distance after n notches that are proportional outside `switch_distance`, and `step` long
  /// inside it. It may be negative. Two half notches give the same as one whole.
  static double distance_through(double now, double n, double switch_distance, double step) {
    const double notches_to_switch = now > switch_distance
                                         ? std::log(switch_distance / now) / std::log(notch_factor)
                                         : (now - switch_distance) / step;
    const double past = n - notches_to_switch;
    return past < 0 ? switch_distance * std::pow(notch_factor, past)
                    : switch_distance - past * step;
  }

  void zoom_lens(double factor, const std::optional<glm::dvec3>& fixed_point) {
    Lens lens = stored_->lens();
    const double before = tan_half_fov(lens);
    lens.fov_deg = std::clamp(fov_deg_of(before * factor), std::min(1.0, lens.fov_deg),
                              std::max(150.0, lens.fov_deg));
    stored_->set_lens(lens);
    const double narrowed = 1 - tan_half_fov(lens) / before;
    if (fixed_point && narrowed != 0)
      slide(*stored_, glm::dvec3(fixed_point->x, fixed_point->y, 0) * narrowed);
  }

  /// Converts a world point to view space, measured from the target. Nothing if `zoom_to_cursor` is
  /// off, or if the point is behind the eye.
  [[nodiscard]] std::optional<glm::dvec3> relative_to_target(
      const std::optional<glm::dvec3>& point) const {
    if (!point || !options().zoom_to_cursor) return std::nullopt;
    const Pose pose = stored_->pose();
    const glm::dvec3 local = basis_of(pose).to_local(*point - pose.target);
    if (is_perspective() && !(local.z < distance_of(pose))) return std::nullopt;  // Behind the eye.
    return local;
  }

  /// The point to keep on its pixel: `picked` if there is one, and otherwise, with
  /// `zoom_to_cursor`, the point under the pointer at the target's depth.
  [[nodiscard]] std::optional<glm::dvec3> fixed_point_at(
      const glm::dvec2& pointer_px, const std::optional<glm::dvec3>& picked) const {
    if (picked || !options().zoom_to_cursor) return picked;
    const View now = stored_->view();
    const double depth = distance_of(now.pose);
    return view_point(now, stored_->viewport(), pointer_px, depth) + glm::dvec3(0, 0, depth);
  }

  /// An upper bound on one unit in the last place of the point's stored coordinates.
  [[nodiscard]] double last_place(const glm::dvec3& point) const {
    return last_place_of<T>(point, options().stored_bits);
  }

  /// From this distance out, a notch is long enough to change the eye's stored coordinates.
  [[nodiscard]] double least_zoomable_distance(const glm::dvec3& target) const {
    const double growth = std::pow(notch_factor, -options().zoom_speed) - 1;
    return least_distance<T>(target, options().stored_bits, std::min(growth, 0.25));
  }
  [[nodiscard]] double least_zoomable_distance() const { return least_zoomable_distance(center()); }

  [[nodiscard]] T nearest_distance() const {
    const double limit =
        std::max(least_zoomable_distance(), options().min_distance * scene_radius());
    return rounded_toward<T>(Toward::up, limit, options().stored_bits);
  }

  [[nodiscard]] T farthest_distance() const {
    // Keeps squared lengths inside the range of a float.
    constexpr double ceiling = 1e18;
    const double limit = std::min(ceiling, options().max_distance * scene_radius());
    return rounded_toward<T>(Toward::down, limit, options().stored_bits);
  }

  StoredView<Law>* stored_;
  bool may_push_target_;
};

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
