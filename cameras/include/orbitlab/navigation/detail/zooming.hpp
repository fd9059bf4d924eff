// What the wheel and a zoom drag do to a Rig, in each ZoomMode.
#pragma once

#include "orbitlab/navigation/detail/ground.hpp"
#include "orbitlab/navigation/detail/rig.hpp"

namespace orbitlab::detail {

/// Lives for one step. Its points are in view space, measured from the target.
template <Rotation Law>
class Zoom {
 public:
  using T = typename Law::Scalar;

  /// A transition blends the target, so during one the picture would jump if the target did.
  explicit Zoom(Rig<Law>& rig, bool is_in_transition = false)
      : rig_(&rig), target_may_leap_(!is_in_transition) {}

  /// `surface` is the point of the scene under the pointer, in world space, if one was picked.
  ORBITLAB_DETAIL_COLD void by_notches(double notches, const glm::dvec2& pointer_px,
                                       const std::optional<glm::dvec3>& surface) {
    const double n = notches * options().zoom_speed;
    if (n == 0) return;
    if (options().zoom_mode == ZoomMode::fov) {
      narrow_lens(std::pow(notch_factor, n), point_to_hold(pointer_px, seen(surface)));
    } else if (options().zoom_through) {
      go_through(n, pointer_px);
    } else {
      approach(n, pointer_px, surface);
    }
  }

  /// Goes toward a distance as far as the limits let it. One that is already past a limit is not
  /// pulled back: that would be a jump. `held` keeps its pixel.
  ORBITLAB_DETAIL_COLD void to_distance(T wanted,
                                        const std::optional<glm::dvec3>& held = std::nullopt) {
    const T now = distance();
    // A pose that was set or panned can be so close that a step out would be rounded away.
    if (wanted > now && static_cast<double>(now) < responsive_distance() / 2) {
      wanted = std::max(wanted, now + static_cast<T>(2 * last_place(center())));
    }
    const T limited = wanted < now ? std::max(wanted, std::min(nearest(), now))
                                   : std::min(wanted, std::max(farthest(), now));
    // A distance that is worked out from vectors is only ever within rounding of its limit.
    const bool at_limit =
        limited != wanted && std::abs(limited - now) <= now * 4 * std::numeric_limits<T>::epsilon();
    if (at_limit || limited == now) return;
    std::optional<glm::dvec3> shift;
    if (held) shift = *held * static_cast<double>(1 - limited / now);
    rig_->set_distance(limited, shift);
  }

 private:
  static constexpr double linear_radii_per_notch = 0.25;

  [[nodiscard]] const NavigationOptions& options() const { return rig_->options(); }
  [[nodiscard]] double scene_radius() const { return rig_->world().scene_radius; }
  [[nodiscard]] T distance() const { return rig_->state().turned.eye_distance(); }
  [[nodiscard]] glm::dvec3 center() const { return glm::dvec3(rig_->state().turned.target); }
  [[nodiscard]] bool is_linear() const { return options().zoom_mode == ZoomMode::linear; }
  [[nodiscard]] bool is_perspective() const {
    return rig_->lens().projection == Projection::perspective;
  }

  [[nodiscard]] T distance_after(double n) const {
    if (is_linear())
      return distance() - static_cast<T>(linear_radii_per_notch * n * scene_radius());
    return distance() * std::pow(static_cast<T>(notch_factor), static_cast<T>(n));
  }

  /// A zoom that stops at `min_distance`, and short of a picked surface.
  ORBITLAB_DETAIL_COLD void approach(double n, const glm::dvec2& pointer_px,
                                     const std::optional<glm::dvec3>& surface) {
    std::optional<glm::dvec3> picked = seen(surface);
    T wanted = distance_after(n);
    if (picked && n > 0 && is_perspective()) {
      const double depth = static_cast<double>(distance()) - picked->z;
      // The target is about to stop the zoom, while what is under the pointer is still far behind
      // it. Moving the target to that depth changes no pixel, and lets the zoom go on.
      if (target_may_leap_ && wanted < nearest() &&
          -picked->z > 0.01 * depth + 4 * last_place(*surface)) {
        rig_->push_target_to(std::min(static_cast<T>(depth), farthest()));
        picked = seen(surface);
      }
      wanted =
          std::max(distance_after(n), std::min(distance_short_of(depth, *surface), distance()));
    }
    // Scaling about a surface far behind the target would make a fixed step many times longer.
    // Going along the pointer's ray holds that surface just as well.
    if (is_linear()) return to_distance(wanted, point_to_hold(pointer_px, std::nullopt));
    // Scaling about a point of the ground keeps the target on the ground.
    if (!picked && options().pan_mode == PanMode::ground) {
      picked = seen(Ground(rig_->view(), rig_->world(), rig_->viewport()).point_under(pointer_px));
    }
    to_distance(wanted, point_to_hold(pointer_px, picked));
  }

  /// The least distance that leaves a surface, now `depth` ahead of the eye, still ahead of it.
  [[nodiscard]] T distance_short_of(double depth, const glm::dvec3& surface) const {
    const auto now = static_cast<double>(distance());
    const double rounding = 4 * (last_place(surface) + last_place(center()));
    // A proportional zoom only ever gets there by rounding.
    return static_cast<T>(is_linear() ? now - depth + std::max(rounding, 0.001 * scene_radius())
                                      : now * rounding / depth);
  }

  /// With `zoom_through`. What is left of a step at `min_distance` carries the target along.
  ORBITLAB_DETAIL_COLD void go_through(double n, const glm::dvec2& pointer_px) {
    const auto now = static_cast<double>(distance());
    const double stop = std::min(static_cast<double>(nearest()), now);
    // A proportional notch shrinks with the distance. From `knee` inward it stays as long as it is
    // there, which is a little over 0.05 scene radii at any speed.
    const double share_per_notch = -std::log(notch_factor);
    const double least_knee = 0.5 * scene_radius() / std::min(options().zoom_speed, 1.0);
    const double knee = std::max(least_knee, static_cast<double>(nearest()));
    double wanted = 0;
    if (is_linear()) {
      wanted =
          now - n * std::max(linear_radii_per_notch * scene_radius(), share_per_notch * least_knee);
    } else {
      // In an orthographic view the distance is the scale of the picture, which must not leap.
      wanted = distance_through(now, n, is_perspective() ? knee : stop, share_per_notch * knee);
    }
    const std::optional<glm::dvec3> held = point_to_hold(pointer_px, std::nullopt);
    to_distance(static_cast<T>(std::clamp(wanted, stop, 1e30)), held);
    if (!(wanted < stop)) return;

    const bool follows_ray = held && is_perspective();
    const glm::dvec3 way =
        follows_ray ? glm::dvec3(glm::dvec2(*held) / now, -1) : glm::dvec3(0, 0, -1);
    const glm::dvec3 shift = basis_of(rig_->view().pose).to_world(way * (stop - wanted));
    // Further from the origin, it takes a longer distance to tell the eye from the target.
    const auto needed = static_cast<T>(responsive_distance(center() + shift));
    if (is_perspective() && needed > distance()) rig_->push_target_to(std::min(needed, farthest()));
    rig_->slide_in_world(shift, AtLimit::slide);
  }

  /// After n notches that are proportional outside `knee`, and `step` long inside it. It may be
  /// negative. Two half notches make the same as one whole.
  static double distance_through(double now, double n, double knee, double step) {
    const double notches_to_knee =
        now > knee ? std::log(knee / now) / std::log(notch_factor) : (now - knee) / step;
    const double past = n - notches_to_knee;
    return past < 0 ? knee * std::pow(notch_factor, past) : knee - past * step;
  }

  void narrow_lens(double factor, const std::optional<glm::dvec3>& held) {
    Lens lens = rig_->lens();
    const double before = tan_half_fov(lens);
    lens.fov_deg = std::clamp(fov_deg_of(before * factor), std::min(1.0, lens.fov_deg),
                              std::max(150.0, lens.fov_deg));
    rig_->set_lens(lens);
    const double narrowed = 1 - tan_half_fov(lens) / before;
    if (held && narrowed != 0) rig_->slide(glm::dvec3(held->x, held->y, 0) * narrowed);
  }

  /// A point of the world in this class's terms, if the zoom is to go toward it.
  [[nodiscard]] ORBITLAB_DETAIL_COLD std::optional<glm::dvec3> seen(
      const std::optional<glm::dvec3>& point) const {
    if (!point || !options().zoom_to_cursor) return std::nullopt;
    const Pose pose = rig_->view().pose;
    const glm::dvec3 local = basis_of(pose).to_local(*point - pose.target);
    if (is_perspective() && !(local.z < distance_of(pose))) return std::nullopt;  // Behind the eye.
    return local;
  }

  /// With `zoom_to_cursor`: the picked point, or else the one at the target's depth.
  [[nodiscard]] ORBITLAB_DETAIL_COLD std::optional<glm::dvec3> point_to_hold(
      const glm::dvec2& pointer_px, const std::optional<glm::dvec3>& picked) const {
    if (picked || !options().zoom_to_cursor) return picked;
    const View now = rig_->view();
    const double depth = distance_of(now.pose);
    return view_point(now, rig_->viewport(), pointer_px, depth) + glm::dvec3(0, 0, depth);
  }

  [[nodiscard]] double last_place(const glm::dvec3& point) const {
    return last_place_of<T>(point, options().stored_bits);
  }

  /// From this distance out, a notch is long enough to change the eye's stored coordinates.
  [[nodiscard]] double responsive_distance(const glm::dvec3& target) const {
    const double growth = std::pow(notch_factor, -options().zoom_speed) - 1;
    return least_distance<T>(target, options().stored_bits, std::min(growth, 0.25));
  }
  [[nodiscard]] double responsive_distance() const { return responsive_distance(center()); }

  [[nodiscard]] ORBITLAB_DETAIL_COLD T nearest() const {
    const double limit = std::max(responsive_distance(), options().min_distance * scene_radius());
    return rounded_toward<T>(Toward::up, limit, options().stored_bits);
  }

  [[nodiscard]] T farthest() const {
    // Keeps squared lengths inside the range of a float.
    constexpr double ceiling = 1e18;
    const double limit = std::min(ceiling, options().max_distance * scene_radius());
    return rounded_toward<T>(Toward::down, limit, options().stored_bits);
  }

  Rig<Law>* rig_;
  bool target_may_leap_;
};

}  // namespace orbitlab::detail
