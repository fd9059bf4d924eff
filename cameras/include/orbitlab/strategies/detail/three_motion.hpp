// What one frame of ThreeTrackballCamera does: rotate, zoom, pan, and then the distance limits.
#pragma once

#include <array>

#include "orbitlab/detail/stored_state.hpp"
#include "orbitlab/event.hpp"
#include "orbitlab/maths/three_trackball.hpp"

namespace orbitlab::detail {

/// For each kind of drag, a Stroke holds the input that frames have not yet used up.
template <class T, class Options>
class ThreeMotion {
 public:
  /// What a notch adds to the zoom stroke, in heights of the viewport.
  static constexpr double wheel_notch = 0.025;

  struct Stroke {
    Vec2<T> from{0};
    Vec2<T> to{0};

    [[nodiscard]] Vec2<T> pending() const { return to - from; }
  };

  Stroke& stroke(DragKind kind) { return strokes_[static_cast<std::size_t>(kind)]; }

  void stop() {
    for (Stroke& each : strokes_) each.from = each.to;
    spin_rad_ = 0;
  }

  /// Whether the motion that is still to come, all added up, is more than rounding. three.js
  /// never stops, but a camera that says that it is at rest must be.
  [[nodiscard]] bool has_motion_left(const Options& options) const {
    // In radians, or as a share of the distance.
    constexpr double least = std::is_same_v<T, float> ? 1e-8 : 1e-12;
    const double kept = options.static_moving ? 0 : 1 - options.damping;
    const auto pending = [&](DragKind kind) {
      return glm::dvec2(strokes_[static_cast<std::size_t>(kind)].pending());
    };
    const double spin_rad = static_cast<double>(spin_rad_) * std::sqrt(kept);
    const bool turns =
        pending(DragKind::rotate) != glm::dvec2(0) || spin_rad > least * (1 - std::sqrt(kept));
    const bool zooms =
        std::abs(pending(DragKind::zoom).y) * options.zoom_speed > least * (1 - kept);
    const bool pans = glm::length(pending(DragKind::pan)) * options.pan_speed > least * (1 - kept);
    return (turns && !options.no_rotate) || (zooms && !options.no_zoom) ||
           (pans && !options.no_pan);
  }

  VectorState<T> stepped(const VectorState<T>& state, const Options& options, double scene_radius) {
    VectorState<T> next = state;
    const Vec3<T> before = state.eye - state.target;
    Vec3<T> e = before;
    if (!options.no_rotate) rotate(e, next.up, options);
    if (!options.no_zoom) zoom(e, next.target, options);
    if (!options.no_pan) pan(e, next, options);
    limit(e, options, scene_radius);
    if (e != before || next.target != state.target) next.eye = next.target + e;
    return next;
  }

 private:
  void rotate(Vec3<T>& e, Vec3<T>& up, const Options& options) {
    Stroke& drag = stroke(DragKind::rotate);
    const Vec2<T> moved = drag.pending();
    drag.from = drag.to;
    if (moved != Vec2<T>(0)) {
      spin_axis_ = maths::three_axis<T>({.e = e, .up = up}, moved);
      spin_rad_ = maths::three_angle_rad(moved, static_cast<T>(options.rotate_speed));
    } else if (options.static_moving) {
      return;
    } else {
      spin_rad_ = maths::three_damped_rad(spin_rad_, options.damping);
    }
    if (spin_rad_ == 0) return;
    const auto turned = maths::turned<T>({.e = e, .up = up}, spin_axis_, spin_rad_);
    e = turned.e;
    up = turned.up;
  }

  void zoom(Vec3<T>& e, const Vec3<T>& target, const Options& options) {
    Stroke& drag = stroke(DragKind::zoom);
    T factor = 1 + static_cast<T>(options.zoom_speed) * drag.pending().y;
    follow(drag, options);
    if (!(factor > 0)) return;
    if (factor == 1) return;
    // Where three.js would zoom into the rounding of its target and stick, this stops short. From
    // a pose that is closer still, a notch out is made long enough to count.
    const double notch = wheel_notch * options.zoom_speed;
    const T to_floor =
        static_cast<T>(least_distance<T>(glm::dvec3(target), options.stored_bits, notch)) /
        glm::length(e);
    if (factor < std::min(to_floor, T{1})) {
      factor = std::min(to_floor, T{1});
      drag.from = drag.to;
    } else if (to_floor > 2 && factor > 1 + static_cast<T>(notch / 2)) {
      factor = std::max(factor, 1 + to_floor * static_cast<T>(notch));
    }
    e *= factor;
  }

  void pan(const Vec3<T>& e, VectorState<T>& next, const Options& options) {
    Stroke& drag = stroke(DragKind::pan);
    const Vec2<T> moved = drag.pending();
    if (moved == Vec2<T>(0)) return;
    next.target +=
        (glm::normalize(glm::cross(e, next.up)) * moved.x + glm::normalize(next.up) * moved.y) *
        (static_cast<T>(options.pan_speed) * glm::length(e));
    follow(drag, options);
  }

  void limit(Vec3<T>& e, const Options& options, double scene_radius) {
    const double nearest = options.min_distance * scene_radius;
    const double farthest = options.max_distance * scene_radius;
    const auto squared = static_cast<double>(glm::dot(e, e));
    if (squared >= nearest * nearest && squared <= farthest * farthest) return;
    e = glm::normalize(e) * static_cast<T>(squared < nearest * nearest ? nearest : farthest);
    Stroke& drag = stroke(DragKind::zoom);
    drag.from = drag.to;
  }

  static void follow(Stroke& drag, const Options& options) {
    const Vec2<T> nearer = drag.from + drag.pending() * static_cast<T>(options.damping);
    // Close to `to`, the rest of the way rounds to nothing, and the camera would creep for ever.
    const bool is_stuck = nearer == drag.from && options.damping > 0;
    drag.from = options.static_moving || is_stuck ? drag.to : nearer;
  }

  std::array<Stroke, 3> strokes_{};
  Vec3<T> spin_axis_{0, 1, 0};
  T spin_rad_ = 0;
};

}  // namespace orbitlab::detail
