#include "compare/line_up.hpp"

#include <fmt/format.h>

namespace orbitlab::app {
namespace {

template <class Make>
MeasuredCamera naming_errors(const Spec& spec, const Make& make) {
  try {
    return make();
  } catch (const Error& error) {
    throw Error(spec.text() + ": " + error.what());
  }
}

template <class Get>
auto from_each(const std::vector<ComparedCamera>& cameras, const Get& get) {
  std::vector<std::decay_t<std::invoke_result_t<Get, const ComparedCamera&>>> values;
  values.reserve(cameras.size());
  for (const ComparedCamera& camera : cameras) values.push_back(std::invoke(get, camera));
  return values;
}

}  // namespace

bool is_counted(const Action& action) {
  const auto* event = std::get_if<Event>(&action);
  return event == nullptr || event->kind != EventKind::frame;
}

LineUp::LineUp(CameraCatalog& catalog, const std::vector<NamedSpec>& choices, const Setup& setup,
               Listener listener)
    : catalog_(&catalog),
      listener_(std::move(listener)),
      viewport_(setup.viewport),
      world_(setup.world) {
  for (const NamedSpec& choice : choices) {
    const Spec& spec = choice.spec;
    const auto make = [&] { return MeasuredCamera(catalog.registry().factory(spec), setup); };
    cameras_.emplace_back(choice, naming_errors(spec, make), cameras_.size(),
                          catalog.revision_of(spec));
  }
}

std::vector<PlacedCamera> LineUp::placed_cameras() const {
  return from_each(cameras_, &ComparedCamera::placed);
}

std::vector<NamedSpec> LineUp::choices() const {
  return from_each(cameras_, &ComparedCamera::choice);
}

std::vector<CameraStatus> LineUp::statuses() const {
  return from_each(cameras_, &ComparedCamera::status);
}

bool LineUp::is_moving() const {
  return std::ranges::any_of(
      cameras_, [](const ComparedCamera& each) { return each.measured().camera().is_moving(); });
}

bool LineUp::apply(const Action& action) {
  const bool accepted = std::visit([this](const auto& one) { return carry_out(one); }, action);
  if (is_counted(action)) ++event_count_;
  if (listener_) listener_(action);
  return accepted;
}

void LineUp::place(Viewport viewport, World world, const std::vector<PlacedCamera>& cameras) {
  apply(Event::resize(viewport));
  apply(WorldChange{world});
  // Other cameras that play this, and pass over the camera rows, start from the first one's view.
  const View& view = cameras.front().state.view;
  apply(PoseChange{.pose = view.pose, .lens = view.lens});
  while (cameras_.size() > cameras.size()) apply(CameraRemoval{cameras_.size() - 1});
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    const auto& [choice, state] = cameras[i];
    apply(
        CameraChange{.index = i, .spec = choice.spec.text(), .state = state, .name = choice.name});
  }
  apply(Event::cancel().at(0));
  event_count_ = 0;
}

void LineUp::keep_explanations() {
  explains_ = true;
  for (ComparedCamera& camera : cameras_) camera.set_explaining(true);
}

std::vector<ComparedCamera> LineUp::copies() const {
  return from_each(cameras_, [this](const ComparedCamera& camera) {
    return ComparedCamera(camera.choice(), restored(camera.choice().spec, camera.placed().state),
                          camera.color_index(), camera.revision());
  });
}

void LineUp::catch_up_with(std::vector<ComparedCamera> copies, std::uint64_t events) {
  cameras_ = std::move(copies);
  event_count_ = events;
  if (explains_) keep_explanations();
}

bool LineUp::carry_out(const Event& event) {
  for (ComparedCamera& camera : cameras_) camera.handle(event);
  if (!is_degenerate(event)) clock_.advance(event);
  if (event.kind == EventKind::resize) viewport_ = cameras_.front().measured().camera().viewport();
  return true;
}

bool LineUp::carry_out(const PoseChange& change) {
  bool accepted = true;
  for (ComparedCamera& camera : cameras_) {
    const Lens lens = change.lens.value_or(camera.measured().camera().goal_view().lens);
    accepted &= camera.set_view({.pose = change.pose, .lens = lens}, change.transition_s);
  }
  return accepted;
}

bool LineUp::carry_out(const CameraChange& change) {
  const std::size_t count = cameras_.size();
  const bool is_new = change.inserts || change.index == count;
  if (change.index > count || (is_new && count == most_cameras)) {
    throw Error(fmt::format("there is no place {} for a camera: the next is {}, and the last is {}",
                            change.index + 1, count + 1, most_cameras));
  }
  const NamedSpec choice{catalog_->parse(change.spec), tidy_name(change.name)};
  const unsigned revision = catalog_->revision_of(choice.spec);
  ComparedCamera& before = cameras_[std::min(change.index, count - 1)];
  if (!is_new && !change.state && before.revision() == revision && before.retune(choice)) {
    return true;
  }
  const auto make = [&] {
    if (change.state) return restored(choice.spec, *change.state);
    return before.measured().continued_by(catalog_->registry().factory(choice.spec),
                                          change.transition_s);
  };
  ComparedCamera camera(choice, naming_errors(choice.spec, make),
                        is_new ? free_color_index() : before.color_index(), revision);
  camera.set_explaining(explains_);
  if (is_new) {
    cameras_.insert(cameras_.begin() + static_cast<std::ptrdiff_t>(change.index),
                    std::move(camera));
  } else {
    before = std::move(camera);
  }
  return true;
}

bool LineUp::carry_out(const CameraRemoval& removal) {
  if (removal.index >= cameras_.size()) {
    throw Error(fmt::format("there is no camera in place {} to remove", removal.index + 1));
  }
  if (cameras_.size() == 1) throw Error("the last camera cannot be removed");
  cameras_.erase(cameras_.begin() + static_cast<std::ptrdiff_t>(removal.index));
  return true;
}

bool LineUp::carry_out(const WorldChange& change) {
  if (!is_valid(change.world)) return false;
  world_ = change.world;
  for (ComparedCamera& camera : cameras_) camera.set_world(world_);
  return true;
}

MeasuredCamera LineUp::restored(const Spec& spec, SavedView state) const {
  // A line-up has one world, whichever the state was saved in.
  state.world = world_;
  MeasuredCamera camera(catalog_->registry().factory(spec),
                        {.view = state.view, .viewport = viewport_, .world = world_});
  camera.restore(state);
  return camera;
}

std::size_t LineUp::free_color_index() const {
  std::size_t index = 0;
  while (std::ranges::count(cameras_, index, &ComparedCamera::color_index) > 0) ++index;
  return index;
}

}  // namespace orbitlab::app
