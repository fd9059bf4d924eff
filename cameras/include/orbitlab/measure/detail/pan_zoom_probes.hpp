// The probes pan and zoom.
#pragma once

#include "orbitlab/measure/detail/probe_text.hpp"
#include "orbitlab/measure/detail/probed_camera.hpp"

namespace orbitlab::detail {

/// The worse of a pan to the right and one upward: the two often have different scales.
inline ProbeFinding probe_pan(ProbeRun& run, double bound_px) {
  ProbedCamera camera(run, run.setup());
  constexpr const char* no_pan = "the camera does not pan";
  if (!camera.capabilities().pan) throw CannotMeasure(no_pan);
  ProbeFinding finding{.value = 0};
  bool has_moved = false;
  for (const glm::dvec2& by_px : {glm::dvec2(100, 0), glm::dvec2(0, -100)}) {
    if (by_px.x == 0) camera.restart();
    camera.drag(DragKind::pan, camera.center_px(), by_px, 10);
    has_moved = has_moved || !camera.is_at_start();
    const auto drawn_px = pixel_of(camera.view(), camera.viewport(), camera.start().target);
    if (!drawn_px) throw CameraBreakdown("the point ends up behind the camera", camera.moment());
    finding.value = std::max(*finding.value, glm::length(*drawn_px - camera.center_px() - by_px));
    if (*finding.value >= bound_px) run.fail(finding, camera.moment());
  }
  if (!has_moved) throw CannotMeasure(no_pan);
  return finding;
}

/// The target is off the origin, where a float has far fewer small distances to offer.
inline ProbeFinding probe_zoom(ProbeRun& run, double least_change) {
  Setup setup = run.setup();
  Pose& pose = setup.view.pose;
  const glm::dvec3 target = glm::dvec3(1, 0.5, 1) * setup.world.scene_radius;
  pose = {.eye = target + (pose.eye - pose.target), .target = target, .up = pose.up};
  ProbedCamera camera(run, setup);
  if (!camera.capabilities().zoom) throw CannotMeasure("the camera does not zoom");

  ProbeFinding finding;
  const glm::dvec3 back = camera.basis().back;
  const auto look = [&] {
    if (glm::dot(camera.view().pose.eye - camera.start().target, back) > 0) return;
    run.fail(finding, camera.moment());
    finding.note = "the eye goes through the target";
  };
  for (int notch = 0; notch < 1000; ++notch) {
    camera.send_and_draw(Event::wheel(camera.center_px(), 1));
    look();
  }
  camera.come_to_rest();
  look();
  const View nearest = camera.view();
  finding.value = distance_of(nearest.pose);
  if (finding.failure) return finding;

  camera.send(Event::wheel(camera.center_px(), -1));
  camera.come_to_rest();
  if (std::abs(distance_of(camera.view().pose) / *finding.value - 1) < least_change &&
      std::abs(camera.view().lens.fov_deg / nearest.lens.fov_deg - 1) < least_change) {
    if (camera.is_at_start()) throw CannotMeasure("the wheel does not zoom it");
    finding.failure = camera.moment();
    finding.note = "a notch out changes nothing";
  }
  return finding;
}

}  // namespace orbitlab::detail
