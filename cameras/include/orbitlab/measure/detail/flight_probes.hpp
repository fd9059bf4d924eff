// The probes of `travel`: diagonal and travel_rate.
#pragma once

#include "orbitlab/measure/detail/probe_room.hpp"

namespace orbitlab::detail {

/// How far the eye goes for half a second of travel, from rest to rest, drawn at `hz`.
inline glm::dvec3 flight_of(ProbedCamera& camera, const glm::dvec3& direction, int hz) {
  constexpr const char* no_travel = "the camera does not travel";
  if (!camera.capabilities().travel) throw CannotMeasure(no_travel);
  if (camera.moment().events > 1) camera.restart();
  const double start_s = camera.now_s();
  camera.send(Event::frame().at(start_s));
  camera.send(Event::travel(direction).at(start_s));
  for (int frame = 1; frame <= hz / 2; ++frame) {
    camera.send(Event::frame().at(start_s + static_cast<double>(frame) / hz));
  }
  camera.send(Event::travel({0, 0, 0}).at(camera.now_s()));
  camera.come_to_rest(hz);
  if (camera.is_at_start()) throw CannotMeasure(no_travel);
  return camera.view().pose.eye - camera.start().eye;
}

/// Both probes fly level, so that no floor is in the way.
inline ProbeFinding probe_diagonal(ProbeRun& run, double bound) {
  ProbedCamera camera(run, at_elevation(run.setup(), 0));
  const double ahead = glm::length(flight_of(camera, {0, 0, 1}, 60));
  return under_bound(glm::length(flight_of(camera, {1, 0, 1}, 60)) / ahead, bound, camera);
}

inline ProbeFinding probe_travel_rate(ProbeRun& run, double bound) {
  ProbedCamera camera(run, at_elevation(run.setup(), 0));
  const glm::dvec3 slow = flight_of(camera, {0, 0, 1}, 30);
  const glm::dvec3 fast = flight_of(camera, {0, 0, 1}, 144);
  ProbeFinding finding = under_bound(
      glm::length(slow - fast) / std::max(glm::length(slow), glm::length(fast)), bound, camera);
  if (finding.failure) {
    finding.note = "it goes " + brief_number_text(glm::length(slow)) + " at 30 Hz and " +
                   brief_number_text(glm::length(fast)) + " at 144 Hz";
  }
  return finding;
}

}  // namespace orbitlab::detail
