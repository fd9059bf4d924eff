#include "compare/line_up.hpp"

#include <fmt/format.h>

#include "compare/background_camera.hpp"
#include "compare/local_camera.hpp"
#include "compare/log_camera.hpp"

namespace orbitlab::app {
namespace {

template <class Get>
auto from_each(const ComparedCameras& cameras, const Get& get) {
  std::vector<std::decay_t<std::invoke_result_t<Get, const ComparedCamera&>>> values;
  values.reserve(cameras.size());
  for (const auto& camera : cameras) values.push_back(std::invoke(get, *camera));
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
      cameras_, [](const auto& each) { return each->measured().camera().is_moving(); });
}

bool LineUp::apply(const Action& action) {
  const bool accepted = std::visit([this](const auto& one) { return carry_out(one); }, action);
  report(action);
  return accepted;
}

void LineUp::set_parameter(const ParameterChange& change) {
  ComparedCamera& camera = *cameras_.at(change.index);
  if (camera.set_parameter(change.key, change.value)) {
    return report(change_to(change.index, camera.choice()));
  }
  // A precision is a camera's type, and a plug-in that has broken down has to start again.
  NamedSpec choice = camera.choice();
  choice.spec.set(change.key, change.value);
  apply(change_to(change.index, choice));
}

void LineUp::report(const Action& action) {
  if (is_counted(action)) ++event_count_;
  if (listener_) listener_(action);
}

void LineUp::place(Viewport viewport, World world, const std::vector<PlacedCamera>& cameras) {
  apply(Event::resize(viewport));
  apply(WorldChange{world});
  // Other cameras that play this, and pass over the camera rows, start from the first one's view.
  const View& view = cameras.front().state.view;
  apply(PoseChange{.pose = view.pose, .lens = view.lens});
  while (cameras_.size() > cameras.size()) apply(CameraRemoval{cameras_.size() - 1});
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    CameraChange change = change_to(i, cameras[i].choice);
    change.state = cameras[i].state;
    apply(change);
  }
  apply(Event::cancel().at(0));
  event_count_ = 0;
  std::vector<std::optional<std::size_t>> colors(cameras.size());
  std::ranges::transform(cameras, colors.begin(), &PlacedCamera::color_index);
  set_colors(colors);
}

void LineUp::set_colors(std::span<const std::optional<std::size_t>> wishes) {
  std::vector<std::optional<std::size_t>> colors(size());
  const auto grant = [&](std::size_t i, const std::optional<std::size_t>& color) {
    if (!colors[i] && std::ranges::count(colors, color) == 0) colors[i] = color;
  };
  for (std::size_t i = 0; i < std::min(size(), wishes.size()); ++i) grant(i, wishes[i]);
  for (std::size_t i = 0; i < size(); ++i) grant(i, cameras_[i]->identity().color_index);
  for (std::size_t i = 0; i < size(); ++i) {
    for (std::size_t color = 0; !colors[i]; ++color) grant(i, color);
    cameras_[i]->set_color(*colors[i]);
  }
}

void LineUp::wait_for_cameras(std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (const auto& camera : cameras_) camera->catch_up(deadline);
}

std::uint64_t LineUp::waiting_events() const {
  return std::ranges::max(from_each(cameras_, &ComparedCamera::waiting_events));
}

void LineUp::keep_explanations() {
  explains_ = true;
  for (const auto& camera : cameras_) camera->set_explaining(true);
}

std::unique_ptr<ComparedCamera> LineUp::copy_of(const ComparedCamera& camera) const {
  return made(camera.choice(), restoring(camera.placed().state), camera.identity().color_index);
}

ComparedCameras LineUp::copies() const {
  return from_each(cameras_, [this](const ComparedCamera& camera) { return copy_of(camera); });
}

void LineUp::catch_up_with(ComparedCameras copies, std::uint64_t events) {
  cameras_ = std::move(copies);
  event_count_ = events;
  if (explains_) keep_explanations();
}

bool LineUp::carry_out(const Event& event) {
  for (const auto& camera : cameras_) camera->handle(event);
  if (!is_degenerate(event)) clock_.advance(event);
  if (event.kind == EventKind::resize) viewport_ = cameras_.front()->measured().camera().viewport();
  return true;
}

bool LineUp::carry_out(const PoseChange& change) {
  bool accepted = true;
  for (std::unique_ptr<ComparedCamera>& camera : cameras_) {
    // A new pose is a new start, for a plug-in that has broken down too.
    if (camera->has_broken_down()) camera = copy_of(*camera);
    const Lens lens = change.lens.value_or(camera->measured().camera().goal_view().lens);
    accepted &= camera->set_view({.pose = change.pose, .lens = lens}, change.transition_s);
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
  const std::string name = tidy_name(change.name);
  const NamedSpec choice =
      change.log ? log_choice(change.log, name) : NamedSpec{catalog_->parse(change.spec), name};
  const unsigned revision = catalog_->revision_of(choice.spec);
  ComparedCamera& before = *cameras_[std::min(change.index, count - 1)];
  if (!is_new && !change.state && before.identity().revision == revision && before.retune(choice)) {
    return true;
  }
  std::unique_ptr<ComparedCamera> camera =
      made(choice,
           change.state ? restoring(*change.state)
                        : continuing(before, choice.spec, change.transition_s),
           is_new ? free_color_index() : before.identity().color_index);
  camera->set_explaining(explains_);
  if (is_new) {
    cameras_.insert(cameras_.begin() + static_cast<std::ptrdiff_t>(change.index),
                    std::move(camera));
  } else {
    cameras_[change.index] = std::move(camera);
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
  for (const auto& camera : cameras_) camera->set_world(world_);
  return true;
}

bool LineUp::runs_in_background(const Spec& spec) const {
  return plugins_ == PluginCameras::in_background && catalog_->is_plugin(spec);
}

std::unique_ptr<ComparedCamera> LineUp::made(const NamedSpec& choice,
                                             const ComparedCamera::Maker& make,
                                             std::size_t color_index) const {
  const CameraFactory factory =
      choice.log ? log_camera_factory(choice.log) : catalog_->registry().factory(choice.spec);
  const CameraIdentity identity{choice, color_index, catalog_->revision_of(choice.spec)};
  try {
    if (runs_in_background(choice.spec))
      return std::make_unique<BackgroundCamera>(identity, make, factory);
    return std::make_unique<LocalCamera>(identity, make(factory));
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
    kept = std::make_shared<MeasuredCamera>(from->continued_by(stand_in_factory()));
  }
  return [=](const CameraFactory& factory) {
    return (kept ? *kept : *from).continued_by(factory, transition_s);
  };
}

std::size_t LineUp::free_color_index() const {
  std::size_t index = 0;
  const auto has_it = [&](const auto& camera) { return camera->identity().color_index == index; };
  while (std::ranges::any_of(cameras_, has_it)) ++index;
  return index;
}

}  // namespace orbitlab::app
