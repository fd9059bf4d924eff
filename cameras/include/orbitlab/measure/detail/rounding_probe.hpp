// The `rounding` probe. One long run is one random draw: its result changes a hundredfold with the
// start view. So the million moves are made in several legs, each from a fixed start, and their
// drifts are added up.
#pragma once

#include "orbitlab/measure/detail/probe_text.hpp"
#include "orbitlab/measure/detail/probed_camera.hpp"

namespace orbitlab::detail {

inline constexpr std::array<Direction, 8> rounding_starts{
    {{0, 0}, {35, 20}, {80, -15}, {130, 35}, {175, 10}, {-140, -30}, {-95, 50}, {-50, 25}}};

inline View rounding_start(const Setup& setup, std::size_t leg) {
  const View from_the_front{.pose = {.eye = {0, 0, 5 * setup.world.scene_radius}},
                            .lens = setup.view.lens};
  return seen_from(from_the_front, setup.world, rounding_starts[leg]);
}

struct Drift {
  double whole_deg = 0;
  double roll_deg = 0;  ///< The part that turns the horizon.
};

inline Drift drift_of(const ProbedCamera& camera, const glm::dvec3& unit_world_up) {
  const View twin = camera.ask([](const MeasuredCamera& both) { return both.twin()->goal_view(); });
  if (const char* flaw = flaw_of(twin)) {
    throw CameraBreakdown(std::string("in the twin, ") + flaw, camera.moment());
  }
  const Basis twin_basis = basis_of(twin.pose);
  const double whole_deg = angle_between_deg(camera.basis(), twin_basis);
  // The world's up as each of the two draws it. Near a pole it is short, and its direction says
  // little, so the angle between the two counts in proportion to its length.
  const glm::dvec2 a(camera.basis().to_local(unit_world_up));
  const glm::dvec2 b(twin_basis.to_local(unit_world_up));
  const double roll_rad = std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b)) * glm::length(a);
  return {.whole_deg = whole_deg, .roll_deg = std::min(to_deg(std::abs(roll_rad)), whole_deg)};
}

/// Adds up the legs. It stops at the frame in which the sum reaches `stop_deg`, if that is given.
inline Drift drift_over_legs(const ProbeRun& run, ProbedCamera& camera,
                             std::optional<double> stop_deg = std::nullopt) {
  const glm::dvec3 up = unit(run.setup().world.up);
  Spec wander = parse_gesture("wander").set("events", 1e6 / double{rounding_starts.size()});
  Drift sum;
  for (std::size_t leg = 0; leg < rounding_starts.size(); ++leg) {
    if (!camera.try_view(rounding_start(run.setup(), leg))) camera.restart();
    Gesture gesture(wander.set("seed", static_cast<double>(leg + 1)), camera.viewport());
    while (const Event* event = gesture.next()) {
      camera.send(*event);
      if (!stop_deg || event->kind != EventKind::frame) continue;
      const double so_far_deg = sum.whole_deg + drift_of(camera, up).whole_deg;
      if (so_far_deg >= *stop_deg) return {.whole_deg = so_far_deg};
    }
    camera.come_to_rest();
    const Drift drift = drift_of(camera, up);
    sum.whole_deg += drift.whole_deg;
    sum.roll_deg += drift.roll_deg;
  }
  return sum;
}

inline ProbeFinding probe_rounding(ProbeRun& run, double bound_deg) {
  constexpr const char* no_twin = "there is no twin in a wider type to compare it with";
  if (!run.factory().make_twin) throw CannotMeasure(no_twin);
  // The viewport is fixed too. The caller's view serves only for a leg whose start the camera
  // refuses.
  const Setup setup{.view = run.setup().view, .world = run.setup().world};
  ProbedCamera camera(run, setup, {.with_twin = true, .steps_per_check = 1024});
  if (camera.ask([](const MeasuredCamera& both) { return both.twin() == nullptr; })) {
    throw CannotMeasure(no_twin);
  }
  ProbeFinding finding;
  try {
    const Drift drift = drift_over_legs(run, camera);
    const bool rolls = drift.roll_deg > 1e-9;  // Less is the noise of the doubles that measure it.
    finding = under_bound(
        drift.whole_deg, bound_deg, camera,
        (rolls ? quantity_text(drift.roll_deg, "deg") : "none") + " of the drift is roll");
  } catch (const CameraBreakdown& breakdown) {
    finding = run.finding_of(breakdown);
  }
  if (!finding.failure) {
    camera.require_a_turn();
    return finding;
  }
  if (run.has_lost_a_camera()) return finding;
  // Reading two poses costs more than a step, so only a camera that failed is run again, and
  // watched at every frame, to find where.
  ProbedCamera watched(run, setup, {.reported = false, .with_twin = true});
  if (drift_over_legs(run, watched, bound_deg).whole_deg >= bound_deg) {
    finding.failure = watched.moment();
  }
  return finding;
}

}  // namespace orbitlab::detail
