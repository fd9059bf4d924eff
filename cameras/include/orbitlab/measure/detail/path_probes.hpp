// The probes that follow a gesture: horizon, loop and retrace.
#pragma once

#include "orbitlab/measure/detail/probe_room.hpp"

namespace orbitlab::detail {

inline ProbeFinding probe_horizon(ProbeRun& run, double bound_deg) {
  const Setup setup = levelled(run.setup());
  const glm::dvec3 up = unit(setup.world.up);
  ProbedCamera camera(run, setup);
  ProbeFinding finding{.value = 0};
  camera.play(Gesture("wander", setup.viewport), [&] {
    finding.value = std::max(*finding.value, std::abs(tilt_deg(camera.basis(), up)));
    if (*finding.value >= bound_deg) run.fail(finding, camera.moment());
  });
  camera.require_a_turn();
  return finding;
}

/// The net rotation after a gesture that ends where it began. `size_key` scales it.
inline ProbeFinding probe_closed_path(ProbeRun& run, const Room& room, Spec path,
                                      std::string_view size_key, double bound_deg) {
  ProbedCamera camera(run, room.setup);
  camera.play(Gesture(path.set(size_key, path.get(size_key) * room.scale), camera.viewport()),
              [] {});
  const double at_release_deg = camera.turn_deg();
  camera.come_to_rest();
  camera.require_a_turn();
  const bool only_coasted = at_release_deg < bound_deg && camera.turn_deg() >= bound_deg;
  return under_bound(camera.turn_deg(), bound_deg, camera,
                     only_coasted ? "it was back at the release, and then coasted on" : room.note);
}

inline ProbeFinding probe_loop(ProbeRun& run, double bound_deg) {
  const Room room = room_for(run, run.setup(), {{0, 100}, {0, -100}, {-200, 0}});
  return probe_closed_path(run, room, parse_gesture("circle"), "radius", bound_deg);
}

inline ProbeFinding probe_retrace(ProbeRun& run, double bound_deg) {
  // The last reach finds a start that is already past a limit, where no drag can return to.
  const Room room = room_for(run, run.setup(), {{0, -100}, {100, 0}, {0, 20}});
  return probe_closed_path(run, room, parse_gesture("retrace"), "reach", bound_deg);
}

}  // namespace orbitlab::detail
