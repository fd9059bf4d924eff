// Finds room for a probe's drag. A clamp swallows part of a drag, which would fail a probe that is
// not about clamps. No camera declares its limits, so a spare one is sent ahead to feel for them.
#pragma once

#include <initializer_list>

#include "orbitlab/measure/detail/probe_text.hpp"
#include "orbitlab/measure/detail/probed_camera.hpp"

namespace orbitlab::detail {

inline double elevation_deg_of(const Pose& pose, const World& world) {
  const glm::dvec3 back = basis_of(world).to_local(basis_of(pose).back);
  return to_deg(std::atan2(back.y, std::hypot(back.x, back.z)));
}

/// Level and upright, at the same azimuth and distance.
inline Setup at_elevation(Setup setup, double elevation_deg) {
  Pose& pose = setup.view.pose;
  const Basis front = basis_of(setup.world);
  const glm::dvec3 back = basis_of(pose).back;
  const glm::dvec3 outward =
      are_parallel(back, front.up) ? front.back : unit(back - front.up * glm::dot(back, front.up));
  const double cosine = std::cos(to_rad(elevation_deg));
  const double sine = std::sin(to_rad(elevation_deg));
  pose.eye = pose.target + (outward * cosine + front.up * sine) * distance_of(pose);
  pose.up = front.up * cosine - outward * sine;
  return setup;
}

/// Tilt that was there at the start is not the camera's doing.
inline Setup levelled(const Setup& setup) {
  const Basis basis = basis_of(setup.view.pose);
  const glm::dvec3 up = unit(setup.world.up);
  if (std::abs(tilt_deg(basis, up)) < 1e-9 && !is_upside_down(basis, up)) return setup;
  return at_elevation(setup, elevation_deg_of(setup.view.pose, setup.world));
}

/// Level, and far enough from the poles for a drag to have room and a plain direction.
inline Setup off_the_poles(const Setup& setup) {
  const Setup level = levelled(setup);
  const double elevation_deg = elevation_deg_of(level.view.pose, level.world);
  return std::abs(elevation_deg) > 60 ? at_elevation(level, std::copysign(45, elevation_deg))
                                      : level;
}

struct Scouting {
  double turn_deg = 0;
  bool is_blocked = false;
};

/// A spare camera that tries drags from one start. Making a camera may start a process, so one
/// serves for them all.
class Scout {
 public:
  Scout(ProbeRun& run, const Setup& setup) : run_(&run), setup_(setup) {}

  /// A drag from the centre is blocked if a second one the same way does nothing. That tells a
  /// clamp from the rim of a trackball.
  Scouting drag(const glm::dvec2& by_px) {
    constexpr int moves = 10;
    if (run_->has_lost_a_camera()) return {};
    try {
      if (camera_) {
        camera_->restart();
      } else {
        camera_.emplace(*run_, setup_, ProbedCamera::Handling{.reported = false});
      }
      camera_->drag(DragKind::rotate, camera_->center_px(), by_px, moves);
      const double turn_deg = camera_->turn_deg();
      const Basis reached = camera_->basis();
      camera_->drag(DragKind::rotate, camera_->center_px(), by_px / double{moves}, 1);
      return {.turn_deg = turn_deg,
              .is_blocked = angle_between_deg(reached, camera_->basis()) < least_turn_deg};
    } catch (const CameraBreakdown&) {
      camera_.reset();
      return {};  // The probe itself reports that, if it meets it.
    } catch (const CannotMeasure&) {
      return {.is_blocked = true};
    }
  }

 private:
  ProbeRun* run_;
  Setup setup_;
  std::optional<ProbedCamera> camera_;
};

struct Room {
  Setup setup{};
  double scale = 1;  ///< Of the drag's length.
  std::string note{};
};

/// Halves the reaches until none is blocked. Nothing if too little of them is left to judge by.
inline std::optional<double> free_scale(ProbeRun& run, const Setup& setup,
                                        std::initializer_list<glm::dvec2> reaches_px) {
  constexpr int most_halvings = 7;
  constexpr double least_useful_turn_deg = 2;
  Scout scout(run, setup);
  int halvings = 0;
  for (const glm::dvec2& reach_px : reaches_px) {
    for (bool shortened = false;; shortened = true) {
      const Scouting found = scout.drag(reach_px * std::ldexp(1.0, -halvings));
      if (shortened && found.turn_deg < least_useful_turn_deg) return std::nullopt;
      if (!found.is_blocked) break;
      if (++halvings > most_halvings) return std::nullopt;
    }
  }
  return std::ldexp(1.0, -halvings);
}

/// `reaches_px` are the farthest that the pointer gets from its press, each way.
inline Room room_for(ProbeRun& run, const Setup& setup,
                     std::initializer_list<glm::dvec2> reaches_px) {
  if (const std::optional<double> scale = free_scale(run, setup, reaches_px)) {
    if (*scale == 1) return {.setup = setup};
    return {.setup = setup,
            .scale = *scale,
            .note = "the drag is cut to 1/" + number_text(1 / *scale) + " to stay off a limit"};
  }
  for (const double elevation_deg : {0.0, 30.0, -30.0, 60.0, -60.0}) {
    const Setup moved = at_elevation(setup, elevation_deg);
    if (const std::optional<double> scale = free_scale(run, moved, reaches_px)) {
      return {.setup = moved,
              .scale = *scale,
              .note = "it starts at an elevation of " + quantity_text(elevation_deg, "deg") +
                      " to stay off a limit"};
    }
  }
  return {.setup = setup};
}

}  // namespace orbitlab::detail
