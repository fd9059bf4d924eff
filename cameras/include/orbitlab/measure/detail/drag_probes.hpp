// The probes that compare straight drags: twist, pole, event_split, aspect and regrab.
#pragma once

#include "orbitlab/measure/detail/probe_room.hpp"

namespace orbitlab::detail {

inline ProbeFinding probe_twist(ProbeRun& run, double least_share) {
  ProbedCamera camera(run, run.setup());
  const Viewport& viewport = camera.viewport();
  const glm::dvec2 rim_px =
      camera.center_px() + glm::dvec2(0.475 * std::min(viewport.width_px, viewport.height_px), 0);
  // Upward only if a clamp blocks the way down.
  for (const double down_px : {5.0, -5.0}) {
    camera.drag(DragKind::rotate, rim_px, {0, down_px}, 1);
    if (camera.turn_deg() < least_turn_deg) continue;
    const Basis turn = camera.turn_to(camera.view());
    // The skew part of a rotation matrix lies along its axis.
    const glm::dvec3 axis(turn.up.z - turn.back.y, turn.back.x - turn.right.z,
                          turn.right.y - turn.up.x);
    ProbeFinding finding{.value = axis.z == 0 ? 0 : std::abs(unit(axis).z)};
    if (!(*finding.value > least_share)) finding.failure = camera.moment();
    return finding;
  }
  const ProbeMoment ignored = camera.moment();
  camera.drag(DragKind::rotate, camera.center_px(), {40, 40}, 1);
  camera.require_a_turn();
  return {.value = 0, .failure = ignored, .note = "that drag does not turn it at all"};
}

/// The longest of 16, 8, 4 … px that turns the camera by a few degrees only. It is found from
/// below, since a very fast camera's turn wraps round.
inline double short_drag_px(ProbeRun& run, const Setup& setup) {
  Scout scout(run, setup);
  double length_px = 0.25;
  while (length_px < 16 && scout.drag({0, length_px}).turn_deg < 4) length_px *= 2;
  return length_px;
}

/// Each drag is one move, measured from rest to rest, so that damping does not pass for a jump.
inline ProbeFinding probe_pole(ProbeRun& run, double bound) {
  constexpr int most_drags = 4000;
  constexpr int drags_at_the_pole = 4;
  const Setup setup = off_the_poles(run.setup());
  const glm::dvec2 down_px(0, short_drag_px(run, setup));
  const glm::dvec3 outward = basis_of(at_elevation(setup, 0).view.pose).back;

  ProbedCamera camera(run, setup);
  ProbeFinding finding{.value = 0};
  double first_deg = 0;
  double total_deg = 0;
  int arrivals = 0;
  bool went_over = false;
  for (int drag = 0; drag < most_drags && arrivals < drags_at_the_pole && total_deg < 720; ++drag) {
    const Basis before = camera.basis();
    camera.drag(DragKind::rotate, camera.center_px(), down_px, 1);
    const double turn_deg = angle_between_deg(before, camera.basis());
    if (drag == 0) first_deg = turn_deg;
    if (first_deg < least_turn_deg) throw CannotMeasure("a short downward drag does not turn it");
    total_deg += turn_deg;
    finding.value = std::max(*finding.value, turn_deg / first_deg);
    if (*finding.value >= bound) run.fail(finding, camera.moment());
    went_over = went_over || glm::dot(camera.basis().back, outward) < -1e-3;
    if (went_over || turn_deg < first_deg / 100) ++arrivals;
  }
  const double gap_deg = 90 - std::abs(elevation_deg_of(camera.view().pose, setup.world));
  if (finding.failure) {
    finding.note = "it jumps by " + quantity_text(*finding.value * first_deg, "deg");
  } else if (arrivals == 0) {
    throw CannotMeasure("downward drags do not bring it to a pole");
  } else {
    finding.note = went_over ? "it goes over the pole"
                             : "it stops " + quantity_text(gap_deg, "deg") + " short of the pole";
  }
  return finding;
}

inline ProbeFinding probe_event_split(ProbeRun& run, double bound_deg) {
  const Room room = room_for(run, run.setup(), {{0, -100}, {100, 0}});
  ProbedCamera camera(run, room.setup);
  const auto turn_in = [&](int moves) {
    camera.send(Event::press(DragKind::rotate, camera.center_px()));
    for (int k = 1; k <= moves; ++k) {
      const double reach_px = room.scale * 100 * k / moves;
      camera.send(Event::move(camera.center_px() + glm::dvec2(reach_px, -reach_px)));
    }
    camera.let_go_gently();
    return camera.turn_to(camera.view());
  };
  const Basis whole = turn_in(1);
  camera.restart();
  const Basis split = turn_in(100);
  camera.require_a_turn();
  return under_bound(angle_between_deg(whole, split), bound_deg, camera, room.note);
}

inline ProbeFinding probe_aspect(ProbeRun& run, double bound_deg) {
  Setup wide = run.setup();
  wide.viewport = {.width_px = 1600, .height_px = 400};
  const Room room = room_for(run, wide, {{0, -40}, {40, 0}});
  ProbedCamera camera(run, room.setup);
  camera.drag(DragKind::rotate, camera.center_px(), {40 * room.scale, 0}, 4);
  const double across_deg = camera.turn_deg();
  camera.restart();
  camera.drag(DragKind::rotate, camera.center_px(), {0, -40 * room.scale}, 4);
  const double up_deg = camera.turn_deg();
  camera.require_a_turn();
  ProbeFinding finding = under_bound(std::abs(across_deg - up_deg), bound_deg, camera, room.note);
  if (finding.failure) {
    finding.note = "it turns " + quantity_text(across_deg, "deg") + " across and " +
                   quantity_text(up_deg, "deg") + " up";
  }
  return finding;
}

/// A camera that measures its first move from where the last drag ended jumps at that move.
inline ProbeFinding probe_regrab(ProbeRun& run, double bound_deg) {
  ProbedCamera camera(run, off_the_poles(run.setup()));
  const double reach_px = std::min(camera.center_px().x, camera.center_px().y) / 2;
  camera.drag(DragKind::rotate, camera.center_px(), glm::dvec2(reach_px / 4), 4);
  camera.require_a_turn();
  const Basis released = camera.basis();
  camera.drag(DragKind::rotate, camera.center_px() - reach_px, {0, 0}, 1);
  return under_bound(angle_between_deg(released, camera.basis()), bound_deg, camera);
}

}  // namespace orbitlab::detail
