#include "lab/entrant.hpp"

namespace orbitlab::lab {

Entrant::Entrant(Spec spec, MeasuredCamera measured, std::size_t color_index)
    : measured_(std::move(measured)), spec_(std::move(spec)), color_index_(color_index) {
  restart_history();
}

CameraStatus Entrant::status() const {
  const Camera& camera = measured_.camera();
  CameraStatus status{.spec = spec_,
                      .color_index = color_index_,
                      .view = camera.view(),
                      .goal_view = camera.goal_view(),
                      .metrics = measured_.metrics(),
                      .capabilities = camera.capabilities(),
                      .pivot = camera.pivot(),
                      .ball = camera.ball(),
                      .stored = camera.stored_numbers(),
                      .samples = history_.samples()};
  if (measured_.twin() != nullptr) status.twin_view = measured_.twin()->view();
  status.samples.push_back(Sample::of(pointer_events_, status.metrics));
  return status;
}

bool Entrant::set_view(const View& view, double transition_s) {
  if (!measured_.set_view(view, transition_s)) return false;
  restart_history();
  return true;
}

void Entrant::set_world(const World& world) {
  const glm::dvec3 previous_up = measured_.camera().world().up;
  measured_.set_world(world);
  if (measured_.camera().world().up != previous_up) restart_history();
}

bool Entrant::retune(const Spec& spec) {
  if (spec.name() != spec_.name()) return false;
  std::vector<std::string_view> changed;
  for (const Parameter& parameter : spec.parameters()) {
    if (spec_.find(parameter.key) == nullptr) return false;
    if (spec.get(parameter.key) == spec_.get(parameter.key)) continue;
    // A key that the camera itself lacks, such as its precision, chose its type.
    if (!measured_.camera().parameter(parameter.key)) return false;
    changed.push_back(parameter.key);
  }
  for (const std::string_view key : changed) {
    if (!measured_.set_parameter(key, spec.get(key))) return false;
  }
  spec_ = spec;
  return true;
}

void Entrant::sample() { history_.add(Sample::of(pointer_events_, measured_.metrics())); }

void Entrant::restart_history() {
  pointer_events_ = 0;
  history_ = {};
  sample();
}

}  // namespace orbitlab::lab
