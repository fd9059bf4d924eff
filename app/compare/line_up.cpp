#include "compare/line_up.hpp"

#include <fmt/format.h>

#include "compare/background_camera.hpp"

namespace orbitlab::app {
namespace {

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
               Listener listener, PluginCameras plugins)
    : catalog_(&catalog),
      listener_(std::move(listener)),
      plugins_(plugins),
      viewport_(setup.viewport),
      world_(setup.world) {
  const auto make = [setup](const CameraFactory& factory) {
    return MeasuredCamera(factory, setup);
  };
  for (const NamedSpec& choice : choices) cameras_.push_back(made(choice, make, cameras_.size()));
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

void LineUp::wait_for_cameras(std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (ComparedCamera& camera : cameras_) camera.catch_up(deadline);
}

std::uint64_t LineUp::waiting_events() const {
  return std::ranges::max(from_each(cameras_, &ComparedCamera::waiting_events));
}

void LineUp::keep_explanations() {
  explains_ = true;
  for (ComparedCamera& camera : cameras_) camera.set_explaining(true);
}

std::vector<ComparedCamera> LineUp::copies() const {
  return from_each(cameras_, [this](const ComparedCamera& camera) {
    return made(camera.choice(), restoring(camera.placed().state), camera.color_index());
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
    // A new pose is a new start, for a plug-in that has broken down too.
    if (camera.has_broken_down()) {
      camera = made(camera.choice(), restoring(camera.placed().state), camera.color_index());
    }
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
  ComparedCamera camera = made(choice,
                               change.state ? restoring(*change.state)
                                            : continuing(before, choice.spec, change.transition_s),
                               is_new ? free_color_index() : before.color_index());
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

bool LineUp::runs_in_background(const Spec& spec) const {
  return plugins_ == PluginCameras::in_background && catalog_->is_plugin(spec);
}

ComparedCamera LineUp::made(const NamedSpec& choice, const ComparedCamera::Maker& make,
                            std::size_t color_index) const {
  const CameraFactory factory = catalog_->registry().factory(choice.spec);
  const unsigned revision = catalog_->revision_of(choice.spec);
  try {
    if (!runs_in_background(choice.spec)) return {choice, make(factory), color_index, revision};
    return ComparedCamera::in_background(choice, make, factory, color_index, revision);
  } catch (const Error& error) {
    throw Error(choice.spec.text() + ": " + error.what());
  }
}

ComparedCamera::Maker LineUp::restoring(SavedView state) const {
  // A line-up has one world, whichever the state was saved in.
  state.world = world_;
  return [state, viewport = viewport_](const CameraFactory& factory) {
    MeasuredCamera camera(factory,
                          {.view = state.view, .viewport = viewport, .world = state.world});
    camera.restore(state);
    return camera;
  };
}

ComparedCamera::Maker LineUp::continuing(ComparedCamera& before, const Spec& spec,
                                         double transition_s) const {
  // A plug-in that keeps up is then taken over just where a replay would find it.
  before.catch_up(std::chrono::steady_clock::now() + std::chrono::milliseconds(50));
  const MeasuredCamera* from = &before.measured();
  // One in the background is made later, when `before` is gone.
  std::shared_ptr<const MeasuredCamera> kept;
  if (runs_in_background(spec)) {
    kept = std::make_shared<MeasuredCamera>(
        from->continued_by({.make = [] { return std::make_unique<BackgroundCamera>(); }}));
  }
  return [=](const CameraFactory& factory) {
    return (kept ? *kept : *from).continued_by(factory, transition_s);
  };
}

std::size_t LineUp::free_color_index() const {
  std::size_t index = 0;
  while (std::ranges::count(cameras_, index, &ComparedCamera::color_index) > 0) ++index;
  return index;
}

}  // namespace orbitlab::app
