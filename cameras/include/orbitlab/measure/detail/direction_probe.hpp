// The `direction` probe, which finds an inverted or swapped axis.
#pragma once

#include "orbitlab/measure/detail/probe_room.hpp"

namespace orbitlab::detail {

/// How far a drag along the unit vector `way` carries a point on the near side of the scene, in
/// the picture. The drag grows from a fraction of a pixel and stops once the point has plainly
/// moved, so that it suits a fast camera, a slow one, and one that ignores the first few pixels.
inline glm::dvec2 near_side_travel_px(ProbedCamera& camera, DragKind kind, const glm::dvec2& way) {
  constexpr int doublings = 8;
  constexpr double plain_px = 8;
  const glm::dvec3 point = (camera.start().eye + camera.start().target) / 2.0;
  glm::dvec2 travel_px(0);
  camera.send(Event::press(kind, camera.center_px()));
  for (int k = 0; k <= doublings && glm::length(travel_px) < plain_px; ++k) {
    camera.send_and_draw(Event::move(camera.center_px() + way * std::ldexp(0.25, k)));
    camera.come_to_rest();
    const auto drawn_px = pixel_of(camera.view(), camera.viewport(), point);
    if (!drawn_px) break;
    travel_px = *drawn_px - camera.center_px();
  }
  camera.send(Event::release());
  return travel_px;
}

/// Whether the camera has turned about its eye, as a first-person one does.
inline bool has_looked(const ProbedCamera& camera) {
  const double swing = to_rad(camera.turn_deg()) * distance_of(camera.start());
  return glm::length(camera.view().pose.eye - camera.start().eye) < swing / 10;
}

/// The cosine between the pointer's way and the scene's. A look goes toward the pointer, so there
/// the scene should go against it, and the sign is reversed. Nothing if the scene does not move.
inline std::optional<double> following_of(ProbedCamera& camera, DragKind kind,
                                          const glm::dvec2& axis) {
  constexpr double least_travel_px = 0.5;
  // Backward only if a clamp blocks the way forward.
  for (const glm::dvec2& way : {axis, -axis}) {
    if (camera.moment().events > 1) camera.restart();
    const glm::dvec2 travel_px = near_side_travel_px(camera, kind, way);
    const double length_px = glm::length(travel_px);
    if (length_px < least_travel_px) continue;
    return glm::dot(travel_px, has_looked(camera) ? -way : way) / length_px;
  }
  return std::nullopt;
}

inline ProbeFinding probe_direction(ProbeRun& run, double /*bound*/) {
  struct Trial {
    const char* name;
    DragKind kind;
    glm::dvec2 axis;
  };
  const std::array<Trial, 4> trials{{{"a sideways rotate", DragKind::rotate, {1, 0}},
                                     {"a vertical rotate", DragKind::rotate, {0, -1}},
                                     {"a sideways pan", DragKind::pan, {1, 0}},
                                     {"a vertical pan", DragKind::pan, {0, -1}}}};
  constexpr double cos_45_deg = 0.7071;
  ProbedCamera camera(run, off_the_poles(run.setup()));
  ProbeFinding finding;
  std::vector<std::string> against;
  std::vector<std::string> across;
  std::vector<std::string> away;
  for (const Trial& trial : trials) {
    if (trial.kind == DragKind::pan && !camera.capabilities().pan) continue;
    const std::optional<double> cosine = following_of(camera, trial.kind, trial.axis);
    if (!cosine) continue;
    if (*cosine < cos_45_deg) {
      auto& reversed = has_looked(camera) ? away : against;
      (*cosine < -cos_45_deg ? reversed : across).emplace_back(trial.name);
      run.fail(finding, camera.moment());
    }
    finding.value = static_cast<double>(against.size() + across.size() + away.size());
  }
  if (!finding.value) throw CannotMeasure("the drags do not move the camera");
  std::vector<std::string> clauses;
  if (!against.empty()) clauses.push_back("against the pointer in " + list_in_words(against));
  if (!across.empty()) clauses.push_back("across the pointer's way in " + list_in_words(across));
  if (!clauses.empty()) clauses.front().insert(0, "the scene goes ");
  if (!away.empty()) clauses.push_back("it looks away from the pointer in " + list_in_words(away));
  finding.note = joined(clauses, ", and ");
  return finding;
}

}  // namespace orbitlab::detail
