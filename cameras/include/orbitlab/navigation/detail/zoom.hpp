// Turns notches of the wheel, or a zoom drag, into a change of the view. There are three ways:
//
//   zoom_lens      `zoom_mode=fov` narrows the lens.
//   zoom_to_stop   The usual zoom moves the eye toward the target, and stops short of it.
//   zoom_through   With `zoom_through=true` it goes on, and pushes the target ahead.
#pragma once

#include "orbitlab/navigation/detail/dolly.hpp"
#include "orbitlab/navigation/detail/pan.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// One zoom of a view. A "local" point is in view space, measured from the target.
template <Rotation R>
class Zoom {
 public:
  using T = typename R::Scalar;

  /// `surface` is the point of the scene under the pointer, in world space, if one was picked.
  Zoom(StoredView<R>& view, const glm::dvec2& pointer_px, const std::optional<glm::dvec3>& surface)
      : view_(&view), pointer_px_(pointer_px), surface_(surface) {}

  /// `may_move_target` is false during a transition, whose picture would jump if the target did.
  void by_notches(double notches, bool may_move_target = true) {
    const double n = notches * options().zoom_speed;
    if (n == 0) return;
    if (options().zoom_mode == ZoomMode::fov) return zoom_lens(std::pow(notch_factor, n));
    if (options().zoom_through) return zoom_through(n);
    zoom_to_stop(n, may_move_target);
  }

 private:
  [[nodiscard]] const NavigationOptions& options() const { return view_->options(); }
  [[nodiscard]] double scene_radius() const { return view_->world().scene_radius; }
  [[nodiscard]] double distance() const { return static_cast<double>(view_->distance()); }
  [[nodiscard]] bool is_linear() const { return options().zoom_mode == ZoomMode::linear; }
  [[nodiscard]] bool is_perspective() const {
    return view_->lens().projection == Projection::perspective;
  }

  // Which point stays on its pixel.

  [[nodiscard]] glm::dvec3 to_local(const glm::dvec3& point) const {
    const Pose pose = view_->pose();
    return basis_of(pose).to_local(point - pose.target);
  }

  /// The picked surface. Nothing if `zoom_to_cursor` is off, or if it is behind the eye.
  [[nodiscard]] std::optional<glm::dvec3> local_surface() const {
    if (!surface_ || !options().zoom_to_cursor) return std::nullopt;
    const glm::dvec3 local = to_local(*surface_);
    if (is_perspective() && !(local.z < distance_of(view_->pose()))) return std::nullopt;
    return local;
  }

  /// The point under the pointer at the target's depth. Nothing if `zoom_to_cursor` is off.
  [[nodiscard]] std::optional<glm::dvec3> local_cursor() const {
    if (!options().zoom_to_cursor) return std::nullopt;
    const View now = view_->view();
    const double depth = distance_of(now.pose);
    return view_point(now, view_->viewport(), pointer_px_, depth) + glm::dvec3(0, 0, depth);
  }

  /// With `pan_mode=ground` and nothing picked, a zoom to the cursor goes toward the ground, so
  /// that the target keeps its height. This is that point, in world space.
  [[nodiscard]] std::optional<glm::dvec3> ground_point() const {
    if (!options().zoom_to_cursor || local_surface()) return std::nullopt;
    const std::optional<Ground> ground = grabbed_ground(*view_);
    return ground ? std::optional(ground->point_near(pointer_px_)) : std::nullopt;
  }

  /// The local point to keep on its pixel, if that is not to be the picked surface.
  [[nodiscard]] std::optional<glm::dvec3> local_ground_or_cursor() const {
    const std::optional<glm::dvec3> ground = ground_point();
    return ground ? to_local(*ground) : local_cursor();
  }

  // The lens.

  void zoom_lens(double factor) {
    const std::optional<glm::dvec3> ground_before = ground_point();
    const std::optional<glm::dvec3> surface = local_surface();
    const std::optional<glm::dvec3> held = surface ? surface : local_cursor();
    Lens lens = view_->lens();
    const double before = tan_half_fov(lens);
    lens.fov_deg = std::clamp(fov_deg_of(before * factor), std::min(1.0, lens.fov_deg),
                              std::max(150.0, lens.fov_deg));
    view_->set_lens(lens);
    const double narrowed = 1 - tan_half_fov(lens) / before;
    if (!held || narrowed == 0) return;
    if (ground_before) {
      slide_in_world(*view_, *ground_before - *ground_point(), AtLimit::slide_level);
    } else {
      slide(*view_, glm::dvec3(held->x, held->y, 0) * narrowed);
    }
  }

  // The usual zoom.

  void zoom_to_stop(double n, bool may_move_target) {
    T wanted = distance_after(n);
    if (const std::optional<glm::dvec3> surface = local_surface();
        surface && n > 0 && is_perspective()) {
      const double depth = distance() - surface->z;
      const bool is_behind_target = -surface->z > 0.01 * depth + 4 * last_place(*view_, *surface_);
      // `min_distance` would end the zoom before it reached the surface. Moving the target back to
      // the surface's depth changes no pixel, and lets the zoom go on.
      if (may_move_target && is_behind_target && wanted < nearest_distance(*view_)) {
        push_target_to(*view_, std::min(static_cast<T>(depth), farthest_distance(*view_)));
      }
      wanted = std::max(distance_after(n), std::min(distance_at_surface(depth), view_->distance()));
    }
    // A linear notch has a fixed length, which scaling about a far surface would multiply. The
    // point at the target's depth is on the same ray, so holding it holds the surface too.
    const std::optional<glm::dvec3> surface = is_linear() ? std::nullopt : local_surface();
    dolly(*view_, wanted, surface ? surface : local_ground_or_cursor());
  }

  [[nodiscard]] T distance_after(double n) const {
    const T now = view_->distance();
    if (is_linear()) return now - static_cast<T>(linear_notch_radii * n * scene_radius());
    return now * std::pow(static_cast<T>(notch_factor), static_cast<T>(n));
  }

  /// The distance to the target at which the eye is just short of the surface, now `depth` ahead.
  [[nodiscard]] T distance_at_surface(double depth) const {
    const double rounding =
        4 * (last_place(*view_, *surface_) + last_place(*view_, view_->turn_center()));
    const double gap = std::max(rounding, 0.001 * scene_radius());
    // A proportional zoom scales the depth by the same factor as the distance, and so never reaches
    // the surface. It need only stop where the depth is down to `rounding`.
    return static_cast<T>(is_linear() ? distance() - depth + gap : distance() * rounding / depth);
  }

  // Zooming through.

  /// The eye closes in to `min_distance`. The rest of the way, it and the target go on together.
  void zoom_through(double n) {
    const double before = distance();
    const double stop = std::min(static_cast<double>(nearest_distance(*view_)), before);
    const double wanted = unlimited_distance_after(n, stop);
    const std::optional<glm::dvec3> cursor = local_cursor();
    dolly(*view_, static_cast<T>(std::clamp(wanted, stop, 1e30)), local_ground_or_cursor());
    if (!(wanted < stop)) return;

    // The way on is along the pointer's ray, scaled to a depth of 1.
    const glm::dvec2 across =
        cursor && is_perspective() ? glm::dvec2(*cursor) / before : glm::dvec2(0);
    const glm::dvec3 shift =
        basis_of(view_->pose()).to_world(glm::dvec3(across, -1) * (stop - wanted));
    // Further from the origin, it takes a longer distance to tell the eye from the target.
    const auto needed =
        static_cast<T>(least_zoomable_distance(*view_, view_->turn_center() + shift));
    if (is_perspective() && needed > view_->distance()) {
      push_target_to(*view_, std::min(needed, farthest_distance(*view_)));
    }
    slide_in_world(*view_, shift, AtLimit::slide);
  }

  /// The distance after n notches if the target stayed where it is: negative once the eye is past
  /// it. A proportional notch shrinks with the distance, and would never get there. So within the
  /// "near zone" a notch has a fixed length. Two half notches give the same as one whole.
  [[nodiscard]] double unlimited_distance_after(double n, double stop) const {
    const double now = distance();
    const double share_per_notch = -std::log(notch_factor);
    // At the edge of this zone, a notch is 0.05 scene radii long, however low the zoom speed.
    const double least_zone = 0.5 * scene_radius() / std::min(options().zoom_speed, 1.0);
    if (is_linear()) {
      return now - n * std::max(linear_notch_radii * scene_radius(), share_per_notch * least_zone);
    }
    const double zone = std::max(least_zone, static_cast<double>(nearest_distance(*view_)));
    const double notch_length = share_per_notch * zone;
    // In an orthographic view the distance is the picture's scale, so it stays proportional longer.
    const double edge = is_perspective() ? zone : stop;
    const double notches_to_edge =
        now > edge ? std::log(edge / now) / std::log(notch_factor) : (now - edge) / notch_length;
    const double inside = n - notches_to_edge;
    return inside < 0 ? edge * std::pow(notch_factor, inside) : edge - inside * notch_length;
  }

  StoredView<R>* view_;
  glm::dvec2 pointer_px_;
  std::optional<glm::dvec3> surface_;
};

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
