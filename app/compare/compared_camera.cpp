#include "compare/compared_camera.hpp"

#include "compare/background_camera.hpp"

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

ComparedCamera::ComparedCamera(NamedSpec choice, MeasuredCamera measured, std::size_t color_index,
                               unsigned revision)
    : measured_(std::move(measured)),
      choice_(std::move(choice)),
      color_index_(color_index),
      revision_(revision) {
  restart_history();
}

ComparedCamera ComparedCamera::in_background(const NamedSpec& choice, const Maker& make,
                                             const CameraFactory& factory, std::size_t color_index,
                                             unsigned revision) {
  auto stand_in = std::make_unique<BackgroundCamera>();
  BackgroundCamera* const background = stand_in.get();
  ComparedCamera camera(choice, make({.make = [&] { return std::move(stand_in); }}), color_index,
                        revision);
  camera.background_ = background;
  background->start([=] { return ComparedCamera(choice, make(factory), color_index, revision); });
  return camera;
}

CameraStatus ComparedCamera::status() const {
  if (background_ == nullptr) return own_status();
  CameraStatus status = background_->status() ? *background_->status() : own_status();
  status.spec = choice_.spec;
  status.name = choice_.name;
  status.view = background_->view();
  status.goal_view = background_->goal_view();
  status.breakdown = background_->breakdown();
  if (has_broken_down()) status.metrics = {};
  status.is_late = background_->is_late();
  return status;
}

CameraStatus ComparedCamera::own_status() const {
  const Camera& camera = measured_.camera();
  CameraStatus status{.spec = choice_.spec,
                      .name = choice_.name,
                      .color_index = color_index_,
                      .view = camera.view(),
                      .goal_view = camera.goal_view(),
                      .metrics = measured_.metrics(),
                      .capabilities = camera.capabilities(),
                      .pivot = camera.pivot(),
                      .ball = camera.ball(),
                      .stored = camera.stored_numbers(),
                      .explanation = camera.explanation(),
                      .samples = history_.samples()};
  if (measured_.twin() != nullptr) status.twin_view = measured_.twin()->view();
  status.samples.push_back(Sample::of(pointer_events_, status.metrics));
  return status;
}

PlacedCamera ComparedCamera::placed() const {
  SavedView state = measured_.camera().save();
  if (!is_valid(state.view)) state = {.view = measured_.start_view(), .world = state.world};
  return {.choice = choice_, .state = std::move(state)};
}

bool ComparedCamera::set_view(const View& view, double transition_s) {
  if (background_ != nullptr) run([=](auto& real) { real.set_view(view, transition_s); });
  if (!measured_.set_view(view, transition_s)) return false;
  restart_history();
  return true;
}

void ComparedCamera::set_world(const World& world) {
  if (background_ != nullptr) run([=](auto& real) { real.set_world(world); });
  const glm::dvec3 previous_up = measured_.camera().world().up;
  measured_.set_world(world);
  if (measured_.camera().world().up != previous_up) restart_history();
}

bool ComparedCamera::retune(const NamedSpec& choice) {
  const Spec& spec = choice.spec;
  if (spec.name() != choice_.spec.name()) return false;
  if (background_ != nullptr) {
    if (has_broken_down()) return false;
    run([=](auto& real) {
      if (!real.retune(choice)) throw Error("the plug-in refuses " + choice.spec.text());
    });
    choice_ = choice;
    return true;
  }
  std::vector<std::string_view> changed;
  for (const Parameter& parameter : spec.parameters()) {
    if (choice_.spec.find(parameter.key) == nullptr) return false;
    if (spec.get(parameter.key) == choice_.spec.get(parameter.key)) continue;
    // A key that the camera itself lacks, such as its precision, chose its type.
    if (!measured_.camera().parameter(parameter.key)) return false;
    changed.push_back(parameter.key);
  }
  for (const std::string_view key : changed) {
    if (!measured_.set_parameter(key, spec.get(key))) return false;
  }
  choice_ = choice;
  return true;
}

void ComparedCamera::expect_events(std::uint64_t events) {
  // Each sample of a plug-in waits for two processes, which costs as much as a thousand events.
  const std::size_t samples = History::most_samples / (background_ != nullptr ? 3 : 1);
  run([=](ComparedCamera& real) { real.history_.expect(events, samples); });
}

void ComparedCamera::run(std::function<void(ComparedCamera&)> job) {
  background_ != nullptr ? background_->post(std::move(job)) : job(*this);
}

void ComparedCamera::catch_up(std::chrono::steady_clock::time_point deadline) {
  if (background_ != nullptr) background_->catch_up(deadline);
}

std::uint64_t ComparedCamera::waiting_events() const {
  return background_ != nullptr ? background_->waiting_jobs() : 0;
}

bool ComparedCamera::has_broken_down() const {
  return background_ != nullptr && !background_->breakdown().empty();
}

void ComparedCamera::handle_in_background(const Event& event) {
  run([event](ComparedCamera& real) { real.handle(event); });
  measured_.handle(event);
}

void ComparedCamera::count_rare(EventKind kind) {
  switch (kind) {
    case EventKind::press:
    case EventKind::release:
    case EventKind::cancel:
    case EventKind::wheel: ++pointer_events_; break;
    case EventKind::focus:
    case EventKind::fit:
    case EventKind::axis_view: restart_history(); break;
    default: break;
  }
}

void ComparedCamera::sample() { history_.add(Sample::of(pointer_events_, measured_.metrics())); }

void ComparedCamera::restart_history() {
  pointer_events_ = 0;
  history_ = {};
  sample();
}

}  // namespace orbitlab::app
