#include "compare/compared_camera.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app {

std::vector<std::string> labels_of(std::span<const CameraStatus> cameras) {
  std::vector<NamedSpec> choices;
  for (const CameraStatus& camera : cameras) choices.push_back({camera.spec, camera.name});
  return labels_of(choices);
}

Pose reported_pose(const Pose& pose) {
  if (!is_valid(pose)) return pose;
  return {.eye = pose.eye, .target = pose.target, .up = basis_of(pose).up};
}

std::vector<NamedSpec> choices_of(std::span<const PlacedCamera> cameras) {
  std::vector<NamedSpec> choices;
  for (const PlacedCamera& camera : cameras) choices.push_back(camera.choice);
  return choices;
}

std::vector<PlacedCamera> placed_at(const Setup& setup, std::span<const NamedSpec> choices) {
  std::vector<PlacedCamera> cameras;
  for (const NamedSpec& choice : choices) {
    cameras.push_back({.choice = choice, .state = {.view = setup.view, .world = setup.world}});
  }
  return cameras;
}

CameraStatus ComparedCamera::measured_status() const {
  const Camera& camera = measured_.camera();
  CameraStatus status{.spec = choice().spec,
                      .name = choice().name,
                      .is_log = choice().log != nullptr,
                      .color_index = identity_.color_index,
                      .view = camera.view(),
                      .goal_view = camera.goal_view(),
                      .metrics = measured_.metrics(),
                      .capabilities = camera.capabilities(),
                      .pivot = camera.pivot(),
                      .ball = camera.ball(),
                      .stored = camera.stored_numbers(),
                      .explanation = camera.explanation()};
  if (measured_.twin() != nullptr) status.twin_view = measured_.twin()->view();
  return status;
}

PlacedCamera ComparedCamera::placed() const {
  SavedView state = measured_.camera().save();
  if (!is_valid(state.view)) state = {.view = measured_.start_view(), .world = state.world};
  return {.choice = choice(), .state = std::move(state), .color_index = identity_.color_index};
}

bool ComparedCamera::set_parameter(std::string_view key, double value) {
  if (has_broken_down() || !send_parameter(key, value)) return false;
  identity_.choice.spec.set(key, value);
  return true;
}

bool ComparedCamera::retune(const NamedSpec& choice) {
  const Spec& present = identity_.choice.spec;
  if (has_broken_down() || choice.spec.name() != present.name() ||
      choice.log != identity_.choice.log) {
    return false;
  }
  std::vector<std::string_view> changed;
  for (const Parameter& parameter : choice.spec.parameters()) {
    if (present.find(parameter.key) == nullptr) return false;
    if (choice.spec.get(parameter.key) == present.get(parameter.key)) continue;
    if (parameter.key == precision_key) return false;
    changed.push_back(parameter.key);
  }
  for (const std::string_view key : changed) {
    if (!send_parameter(key, choice.spec.get(key))) return false;
  }
  identity_.choice = choice;
  return true;
}

}  // namespace orbitlab::app
