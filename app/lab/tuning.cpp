#include "lab/tuning.hpp"

namespace orbitlab::lab {
namespace {

void retune(Session& session, std::size_t index, const Spec& spec) {
  session.change_camera(files::CameraChange{.index = index, .spec = spec.text()});
}

double within_limits(const Spec& spec, const Parameter& parameter, double value) {
  if (parameter.kind == ParameterKind::toggle || parameter.kind == ParameterKind::choice)
    return value;
  for (const Parameter& other : spec.parameters()) {
    if (other.upper_limit_key == parameter.key) value = std::max(value, spec.get(other.key));
    if (parameter.upper_limit_key == other.key) value = std::min(value, spec.get(other.key));
  }
  return std::clamp(value, parameter.min, parameter.max);
}

void set_within_limits(Session& session, std::size_t index, Spec spec, std::string_view key,
                       double value) {
  const Parameter* parameter = spec.find(key);
  if (parameter == nullptr) return;
  spec.set(key, within_limits(spec, *parameter, value));
  retune(session, index, spec);
}

View valid_view_of(const CameraStatus& status, const Session& session) {
  return is_valid(status.goal_view) ? status.goal_view : session.home().view;
}

}  // namespace

Sensitivity sensitivity_of(const Session& session, const Spec& spec) {
  // The twin, where there is one: at low precision the camera itself would swallow so small a move.
  const CameraFactory factory = session.shelf().registry().factory(spec);
  const std::unique_ptr<Camera> camera = factory.make_twin ? factory.make_twin() : factory.make();
  const Viewport viewport =
      session.window_viewport().is_empty() ? Viewport{} : session.window_viewport();
  const Setup setup{
      .view = session.home().view, .viewport = viewport, .world = session.home().world};
  const auto view_after = [&](std::initializer_list<Event> events, int most_frames) {
    camera->set_up(setup);
    for (const Event& event : events) camera->handle(event);
    camera->handle(Event::frame());
    for (int i = 1; i < most_frames && camera->is_moving(); ++i) camera->handle(Event::frame());
    const View view = camera->goal_view();
    camera->handle(Event::cancel());
    return is_valid(view) ? view : setup.view;
  };
  constexpr int frames_to_rest = 300;
  const glm::dvec2 center_px = viewport.center_px();
  const Event one_px = Event::move(center_px + glm::dvec2(1, 0));
  const View start = view_after({}, 1);
  // The second of two pixels: the first may also jump to a limit that the start view is beyond.
  const Event press = Event::press(DragKind::rotate, center_px - glm::dvec2(1, 0));
  const View centered = view_after({press, Event::move(center_px)}, 1);
  const View turned = view_after({press, Event::move(center_px), Event::frame(), one_px}, 1);
  const View panned = view_after({Event::press(DragKind::pan, center_px), one_px}, frames_to_rest);
  const View zoomed = view_after({Event::wheel(center_px, 1)}, frames_to_rest);
  return {.turn_deg_per_px = angle_between_deg(basis_of(centered.pose), basis_of(turned.pose)),
          .pan_px_per_px = glm::length(panned.pose.target - start.pose.target) *
                           viewport.height_px / visible_height(start),
          .zoom_per_notch = 1 - visible_height(zoomed) / visible_height(start)};
}

void set_parameter(Session& session, std::size_t index, std::string_view key, double value,
                   bool link_speeds) {
  const std::vector<CameraStatus> cameras = session.statuses();
  const double before = cameras.at(index).spec.get(key);
  set_within_limits(session, index, cameras[index].spec, key, value);
  if (!link_speeds || std::ranges::find(speed_keys, key) == speed_keys.end()) return;
  const double after = session.statuses()[index].spec.get(key);
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    const Spec& spec = cameras[i].spec;
    if (i == index || spec.find(key) == nullptr) continue;
    const bool is_same = before == 0 || spec.get(key) == before;
    set_within_limits(session, i, spec, key, is_same ? after : spec.get(key) * after / before);
  }
}

bool switch_camera(Session& session, std::size_t index, const Spec& spec) {
  const Pose before = session.statuses().at(index).goal_view.pose;
  session.change_camera(files::CameraChange{
      .index = index, .spec = spec.text(), .transition_s = Session::transition_s});
  const CameraStatus after = session.statuses()[index];
  if (after.capabilities.holds_roll || !is_valid(before) || !is_valid(after.goal_view))
    return false;
  const Basis basis = basis_of(before);
  const glm::dvec3 world_up = detail::unit(session.world().up);
  return std::abs(tilt_deg(basis, world_up)) > 0.01 ||
         is_upside_down(basis, world_up) != after.metrics.upside_down;
}

void add_camera(Session& session, const Spec& spec, std::size_t like_index) {
  const std::vector<CameraStatus> cameras = session.statuses();
  if (cameras.size() >= Session::most_cameras) {
    throw Error("the window holds six cameras at most; remove one first");
  }
  const SavedView state{.view = valid_view_of(cameras.at(like_index), session),
                        .world = session.world()};
  session.change_camera(
      files::CameraChange{.index = cameras.size(), .spec = spec.text(), .state = state});
}

double match_turn_rates(Session& session, std::size_t index) {
  const std::string_view key = speed_keys[0];
  const std::vector<CameraStatus> cameras = session.statuses();
  const double wanted = sensitivity_of(session, cameras.at(index).spec).turn_deg_per_px;
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    Spec spec = cameras[i].spec;
    if (i == index || spec.find(key) == nullptr) continue;
    if (spec.get(key) == 0) spec.set(key, spec.find(key)->default_value);
    const double present = sensitivity_of(session, spec).turn_deg_per_px;
    if (present == 0) continue;
    // Four decimals keep the spec readable, and the difference is too small to feel.
    const double speed = std::round(spec.get(key) * wanted / present * 1e4) / 1e4;
    set_within_limits(session, i, spec, key, speed);
  }
  return wanted;
}

void reset_views(Session& session) {
  const Setup& home = session.home();
  if (session.world() != home.world) session.change(files::WorldChange{home.world});
  session.change(files::PoseChange{
      .pose = home.view.pose, .lens = home.view.lens, .transition_s = Session::transition_s});
}

void align_views(Session& session, std::size_t index) {
  const View view = valid_view_of(session.statuses().at(index), session);
  session.change(files::PoseChange{
      .pose = view.pose, .lens = view.lens, .transition_s = Session::transition_s});
}

}  // namespace orbitlab::lab
