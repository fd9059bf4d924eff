// A user's program, written against the public headers of release 1.0. It must keep compiling and
// passing as it is, so never adapt it to a change in the library. Structs are filled in by
// position, which also pins the order of their members.
#include <cmath>
#include <cstdio>
#include <numbers>
#include <orbitlab/adapter.hpp>
#include <orbitlab/camera.hpp>
#include <orbitlab/catalog.hpp>
#include <orbitlab/error.hpp>
#include <orbitlab/event.hpp>
#include <orbitlab/measure/gesture.hpp>
#include <orbitlab/measure/measured_camera.hpp>
#include <orbitlab/measure/metrics.hpp>
#include <orbitlab/measure/probe_result.hpp>
#include <orbitlab/measure/probes.hpp>
#include <orbitlab/navigation/bindings.hpp>
#include <orbitlab/navigation/framing.hpp>
#include <orbitlab/navigation/input_mapper.hpp>
#include <orbitlab/navigation/options.hpp>
#include <orbitlab/navigation/projection.hpp>
#include <orbitlab/parameter.hpp>
#include <orbitlab/parameter_list.hpp>
#include <orbitlab/plugin.hpp>
#include <orbitlab/pose.hpp>
#include <orbitlab/registry.hpp>
#include <orbitlab/saved_view.hpp>
#include <orbitlab/spec.hpp>
#include <orbitlab/strategies/cartesian.hpp>
#include <orbitlab/strategies/orbit.hpp>
#include <orbitlab/strategies/three_trackball.hpp>
#include <orbitlab/strategies/trackball.hpp>
#include <orbitlab/view.hpp>

using namespace orbitlab;

namespace {

constexpr double pi = std::numbers::pi;
int failures = 0;

void expect(bool holds, const char* claim, int line) {
  if (holds) return;
  ++failures;
  std::printf("line %d: %s\n", line, claim);
}
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

bool near(double a, double b) { return std::abs(a - b) < 1e-4; }
bool near(const glm::dvec3& a, const glm::dvec3& b) { return glm::length(a - b) < 1e-4; }

template <class Work>
bool is_refused(const Work& work) {
  try {
    work();
  } catch (const std::invalid_argument& error) {
    return dynamic_cast<const Error*>(&error) != nullptr;
  }
  return false;
}

/// The eye after the usual start has been turned to the left, as a drag to the right does.
glm::dvec3 eye_after(double angle_rad) {
  return {-5 * std::sin(angle_rad), 0, 5 * std::cos(angle_rad)};
}

glm::dvec3 eye_after_drag(Camera& camera, double right_px) {
  camera.handle(Event::press(DragKind::rotate, {400, 300}));
  camera.handle(Event::move({400 + right_px, 300}));
  camera.handle(Event::frame());
  camera.handle(Event::release());
  return camera.goal_view().pose.eye;
}

/// Overrides every virtual function.
class OwnCamera : public Camera {
 public:
  [[nodiscard]] View view() const override { return view_; }
  [[nodiscard]] View goal_view() const override { return Camera::goal_view(); }
  [[nodiscard]] glm::mat4 view_matrix() const override { return Camera::view_matrix(); }
  [[nodiscard]] bool is_moving() const override { return false; }
  bool set_view(const View& wanted) override {
    if (is_valid(wanted)) view_ = wanted;
    return is_valid(wanted);
  }
  void animate_from(const View& /*shown*/, double /*duration_s*/) override {}
  bool set_lens(const Lens& lens) override { return Camera::set_lens(lens); }
  [[nodiscard]] std::optional<glm::dvec3> pivot() const override { return std::nullopt; }
  [[nodiscard]] SavedView save() const override { return Camera::save(); }
  bool restore(const SavedView& saved) override { return Camera::restore(saved); }
  [[nodiscard]] std::span<const Parameter> parameters() const override { return {}; }
  [[nodiscard]] std::optional<double> parameter(std::string_view /*key*/) const override {
    return std::nullopt;
  }
  bool set_parameter(std::string_view /*key*/, double /*value*/) override { return false; }
  [[nodiscard]] Capabilities capabilities() const override { return {false, true, false, true}; }
  [[nodiscard]] std::vector<StoredNumbers> stored_numbers() const override { return {{"a", {1}}}; }
  [[nodiscard]] std::optional<Ball> ball() const override { return Ball{{1, 2}, {3, 4}}; }
  [[nodiscard]] std::optional<double> basis_error() const override { return 0; }

  int events = 0;
  int worlds = 0;

 protected:
  void on_event(const Event& /*event*/) override { ++events; }
  void on_world_changed(const World& /*previous*/) override { ++worlds; }

 private:
  View view_;
};

/// Has every function that an adapter may have.
template <class T>
struct OwnAdapter {
  Pose now;
  T speed = static_cast<T>(0.01);
  double fov = 45;
  int calls = 0;

  void rotate(const DragStep& step) { now.eye = eye_after(speed * (step.to_px - step.press_px).x); }
  [[nodiscard]] Pose pose() const { return now; }
  void set_pose(const Pose& pose) { now = pose; }
  void pan(const DragStep& step) { now.target.x += step.moved_px().x / step.viewport.width_px; }
  void zoom(double notches) { now.eye *= std::pow(0.5, notches); }
  void press(const DragStep& step) { calls += step.kind == DragKind::rotate ? 1 : 0; }
  void release() { ++calls; }
  void update(double /*passed_s*/) { ++calls; }
  void set_world(const World& /*world*/) { ++calls; }
  [[nodiscard]] double fov_deg() const { return fov; }
  void set_fov_deg(double wanted) { fov = wanted; }
  void parameters(ParameterList& list) { list.add(speed, {.key = "speed", .max = 0.1}); }
};

void use_values() {
  const Pose pose{{0, 0, 5}, {0, 0, 0}, {0, 1, 0}};
  const View view{pose, Lens{90, Projection::perspective}};
  const Viewport viewport{800, 600};
  const World world{{0, 1, 0}, 1};
  const Setup setup{view, viewport, world};
  const auto& [eye, target, up] = pose;
  EXPECT(pose == Pose{} && setup.view == view && viewport == Viewport{} && world == World{});
  EXPECT(distance_of(pose) == 5 && eye.z == 5 && target.x == 0 && up.y == 1);
  EXPECT(is_valid(pose) && is_valid(view) && is_valid(view.lens) && is_valid(world));
  EXPECT(viewport.size_px().x == 800 && viewport.center_px().y == 300 && !viewport.is_empty());
  EXPECT(near(visible_height(view), 10));

  const Basis rolled{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}};
  EXPECT(near(angle_between_deg(basis_of(pose), rolled), 90));
  EXPECT(near(rolled.to_world({1, 0, 0}), rolled.right) && rolled.to_local(rolled.up).y == 1);
  EXPECT(near(basis_of(world).back, rolled.back) && !is_upside_down(rolled, world.up));
  EXPECT(near(*roll_deg(rolled, world.up), 90) && near(tilt_deg(rolled, world.up), 90));

  const Bounds bounds{{-1, -2, -2}, {1, 2, 2}};
  EXPECT(sphere_around(bounds).radius == 3 && sphere_around(bounds).center.x == 0);
  EXPECT(near(distance_of(fitted(view, viewport, Sphere{{0, 0, 0}, 1}).pose), std::sqrt(2)));
  EXPECT(near(focused(view, {1, 0, 0}).pose.eye, {1, 0, 5}));
  EXPECT(near(seen_from(view, world, Direction{90, 0}).pose.eye, {5, 0, 0}));
  static_assert(direction_of(AxisView::top).elevation_deg == 90);
  static_assert(direction_of(AxisView::back).azimuth_deg == 180);

  const ClipPlanes clip{1, 3};
  EXPECT(view_matrix(pose)[3][2] == -5 && view_matrix(pose, pose.eye)[3][2] == 0);
  EXPECT(near(projection_matrix(view, viewport, clip)[2][2], -2));
  EXPECT(near(projection_matrix(view, viewport, clip, DepthRange::minus_one_to_one)[3][2], -3));
  EXPECT(near(projection_matrix(view, viewport, clip, DepthRange::zero_to_one)[2][2], -1.5));
  const ClipPlanes tight = clip_planes(view, viewport, bounds);
  EXPECT(tight.near_depth > 0 && tight.near_depth <= 3 && tight.far_depth >= 7);
  const Ray ray = picking_ray(view, viewport, {400, 300});
  EXPECT(near(ray.origin, eye) && near(ray.unit_direction, {0, 0, -1}));
  EXPECT(near(pixel_of(view, viewport, {0, 5, 0})->y, 0));
  EXPECT(near(*point_at_depth(view, viewport, clip, {400, 300}, 0), {0, 0, 4}));

  const SavedView saved{view, world, glm::dvec3(1, 2, 3), "mine", {4, 5}};
  EXPECT(parse_saved_view(to_text(saved)) == saved &&
         to_text(saved).starts_with("orbitlab-view 1"));
  EXPECT(saved.view == view && saved.world == world && saved.pivot->z == 3);
  EXPECT(saved.strategy == "mine" && saved.numbers[1] == 5);
  EXPECT(is_refused([] { parse_saved_view("nonsense"); }));
}

void use_events() {
  const Event all{EventKind::wheel, DragKind::pan, AxisView::left, {1, 2}, 3, 4, {{5, 6, 7}}, 8, 9};
  EXPECT(all.kind == EventKind::wheel && all.drag == DragKind::pan && all.side == AxisView::left);
  EXPECT(all.position_px.y == 2 && all.time_s == 3 && all.notches == 4 && all.point->x == 5);
  EXPECT(all.radius == 8 && all.transition_s == 9 && all.at(3) == all);
  static_assert(default_frame_s == 1.0 / 60);

  using enum EventKind;
  const std::vector<std::pair<Event, EventKind>> in_order{
      {Event::move({1, 2}), move},
      {Event::frame(), frame},
      {Event::press(DragKind::zoom, {1, 2}), press},
      {Event::release(), release},
      {Event::cancel(), cancel},
      {Event::wheel({1, 2}, 1, glm::dvec3(0)), wheel},
      {Event::pivot(std::nullopt), pivot},
      {Event::resize({400, 300}), resize},
      {Event::focus({0, 0, 1}, 0.5), focus},
      {Event::fit(Sphere{}, 0.5), fit},
      {Event::axis_view(AxisView::right, 0.5), axis_view},
      {Event::toggle_projection(), toggle_projection}};
  OwnCamera camera;
  for (const auto& [event, kind] : in_order) {
    EXPECT(event.kind == kind && static_cast<int>(kind) == camera.events);
    camera.handle(event);
  }
  EXPECT(camera.viewport().width_px == 400 && near(basis_of(camera.view().pose).back, {1, 0, 0}));
  EXPECT(camera.view().lens.projection == Projection::orthographic);
  EXPECT(camera.set_world({{0, 0, 2}, 3}) && camera.world().up.z == 1 && camera.worlds == 1);
  EXPECT(camera.set_up(Setup{}) && camera.animate_to(View{}, 1) && camera.restore(camera.save()));
  const Capabilities can = camera.capabilities();
  EXPECT(!can.pan && can.zoom && !can.pivot && can.holds_roll);
  EXPECT(camera.ball()->center_px.y == 2 && camera.ball()->radii_px.x == 3);
  EXPECT(camera.stored_numbers()[0].name == "a" && camera.stored_numbers()[0].values[0] == 1);
}

void use_strategies() {
  const NavigationOptions shared{
      1, 1, 1, false, false, PanMode::grab, ZoomMode::proportional, 0.001, 1e6, false, 0, 0, 24};
  OrbitCamera<> orbit(
      OrbitOptions{shared, Poles::clamp, 0.1, RotateUnit::pixel, -90, 90, -180, 180});
  EXPECT(near(eye_after_drag(orbit, 150), eye_after(0.5)));
  orbit.rotate(0.5, 0);
  orbit.zoom(1);
  orbit.pan(1, 0);
  EXPECT(near(orbit.view().pose.eye, {1, 0, 4}) && near(orbit.view_matrix()[3][2], -4));
  OrbitCamera<>::Options options = orbit.options();
  options.rotate_speed = options.pan_speed = options.zoom_speed = 2;
  options.invert_x = options.invert_y = options.zoom_to_cursor = true;
  options.pan_mode = PanMode::fixed;
  options.zoom_mode = ZoomMode::linear;
  options.min_distance = options.smoothing = options.inertia = options.pole_margin_deg = 0.5;
  options.max_distance = options.max_elevation_deg = options.max_azimuth_deg = 50;
  options.min_elevation_deg = options.min_azimuth_deg = -50;
  options.poles = Poles::over;
  options.rotate_unit = RotateUnit::height;
  options.stored_bits = 11;
  orbit.set_options(options);
  EXPECT(orbit.parameter("max_azimuth_deg") == 50 && orbit.set_parameter("zoom_mode", 2));
  EXPECT(orbit.options().zoom_mode == ZoomMode::fov && !orbit.parameters().empty());
  options.rotate_speed = -1;
  EXPECT(is_refused([&] { orbit.set_options(options); }));

  // Half the ball's radius from its centre is 30° round it.
  TrackballCamera<double> ball(TrackballOptions{shared, Surface::sphere, 0.6, Anchor::previous, 1,
                                                BallShape::circle, QuaternionRepair::renormalize,
                                                AxisSpace::view});
  EXPECT(near(eye_after_drag(ball, 150), eye_after(pi / 6)) && ball.ball()->radii_px.x == 300);
  TrackballOptions other = ball.options();
  other.surface = other.border > other.radius ? Surface::bell : Surface::rounded;
  other.anchor = Anchor::press;
  other.shape = BallShape::ellipse;
  other.repair = QuaternionRepair::none;
  other.axis_space = AxisSpace::world;
  TrackballCamera<double> copy = ball;
  copy.set_options(other);
  EXPECT(copy.parameter("surface") == 2 && near(copy.view().pose.eye, eye_after(pi / 6)));

  CartesianCamera<> cartesian(CartesianOptions{shared, YawAxis::world, VectorRepair::none});
  EXPECT(near(eye_after_drag(cartesian, 150), eye_after(0.5)) && *cartesian.basis_error() < 1e-5);
  cartesian.set_options({shared, YawAxis::camera, VectorRepair::renormalize});
  EXPECT(cartesian.options().yaw_axis == YawAxis::camera);
  EXPECT(cartesian.options().repair != VectorRepair::level);

  // It turns a radian for half the viewport's width.
  ThreeTrackballCamera<> three(
      ThreeTrackballOptions{1, 0.3, 1.2, true, 0.2, 0, 100, false, false, true, 24});
  EXPECT(near(eye_after_drag(three, 200), eye_after(0.5)) && !three.capabilities().pan);
  const ThreeTrackballOptions& its = three.options();
  EXPECT(its.rotate_speed == 1 && its.pan_speed == 0.3 && its.zoom_speed == 1.2);
  EXPECT(its.static_moving && its.damping == 0.2 && its.min_distance == 0);
  EXPECT(its.max_distance == 100 && !its.no_rotate && !its.no_zoom && its.no_pan);
  EXPECT(its.stored_bits == 24);

  static_assert(OrbitCamera<>::strategy_name == "orbit");
  static_assert(TrackballCamera<>::strategy_name == "trackball");
  static_assert(CartesianCamera<>::strategy_name == "cartesian");
  static_assert(ThreeTrackballCamera<>::strategy_name == "three-trackball");
}

void use_specs() {
  const Parameter mode{"mode", "Mode",     "Help", "px", ParameterKind::choice, 1, 0, 1, 0, 0,
                       false,  {"a", "b"}, "Mode", ""};
  EXPECT(mode.key == "mode" && mode.label == "Mode" && mode.help == "Help" && mode.unit == "px");
  EXPECT(mode.kind == ParameterKind::choice && mode.default_value == 1 && mode.min < mode.max);
  EXPECT(mode.slider_min == mode.slider_max && !mode.logarithmic && mode.choices.size() == 2);
  EXPECT(mode.enum_name == "Mode" && mode.upper_limit_key.empty());
  EXPECT(mode.allows(0) && mode.text_of(1) == "b" && mode.range_text() == "a, b");

  Spec spec("mine", {mode});
  EXPECT(spec.set("mode", 1).set_text("mode", "a").text() == "mine:mode=a");
  EXPECT(spec.name() == "mine" && spec.get("mode") == 0 && spec.get_text("mode") == "a");
  EXPECT(spec.find("mode") == spec.parameters().data() && is_refused([&] { spec.set("x", 1); }));
  spec.check_limits();

  Registry registry = catalog();
  registry.add(RegistryEntry{Spec("mine", {mode}), "Mine.", "", "",
                             [](const Spec&) { return factory_of<OwnCamera>(); }});
  registry.add_preset("my-preset", "mine:mode=a", "A preset.");
  const RegistryEntry& preset = registry.entry_of(registry.parse("my-preset"));
  EXPECT(preset.is_preset() && preset.strategy == "mine" && preset.summary == "A preset.");
  EXPECT(&preset == &registry.entries().back() && registry.spelled_out(preset.defaults) == spec);
  EXPECT(preset.name() == "my-preset" && preset.factory(spec).make()->basis_error() == 0);
  EXPECT(registry.find("orbit")->cpp_name == "Orbit" && !registry.factory(spec).make_twin);
  EXPECT(near(eye_after_drag(*make_camera("arcball"), 150), eye_after(pi / 3)));
  EXPECT(is_refused([] { make_camera("no-such-camera"); }));
}

void use_input() {
  EXPECT(binding_schemes().size() >= 5 && default_bindings().name == "default");
  EXPECT(maya_bindings().drags[0].modifiers == Modifiers{false, false, true});
  EXPECT(blender_bindings().drags[0].button == Button::middle);
  EXPECT(three_js_bindings().drags[1].action == DragKind::zoom);
  EXPECT(trackpad_bindings().scrolls[0].action == DragKind::rotate);
  static_assert(Key::right == Key{262} && Key::left == Key{263} && Key::down == Key{264});
  static_assert(Key::up == Key{265} && Key::home == Key{268} && Key::numpad_0 == Key{320});
  static_assert(Key::numpad_9 == Key{329} && Key::numpad_period == Key{330});
  static_assert(Key::numpad_minus == Key{333} && Key::numpad_plus == Key{334});
  using enum KeyAction;
  int number = 0;
  for (const KeyAction action :
       {orbit_left, orbit_right, orbit_up, orbit_down, pan_left, pan_right, pan_up, pan_down,
        zoom_in, zoom_out, fit, toggle_projection, view_front, view_back, view_left, view_right,
        view_top, view_bottom}) {
    EXPECT(static_cast<int>(action) == number++);
  }

  const Bindings bindings{"mine",
                          {DragBinding{Button::right, {.shift = true}, DragKind::rotate}},
                          {ScrollBinding{{.ctrl = true}, DragKind::zoom}},
                          {KeyBinding{Key{'B'}, {.alt = true}, view_back}}};
  OrbitCamera<> camera;
  InputMapper input(camera, InputOptions{bindings, {}, false, Sphere{}, 0.05, 0, 30});
  input.resize({800, 600});
  EXPECT(!input.button_down(Button::left, {}, {0, 0}, 0));
  EXPECT(input.button_down(Button::right, {.shift = true}, {400, 300}, 1) && input.is_dragging());
  input.pointer_moved({550, 300}, 1.1);
  input.button_up(Button::right, 1.2);
  input.focus_lost(1.3);
  input.frame(1.4);
  EXPECT(near(camera.view().pose.eye, eye_after(0.5)));
  EXPECT(input.scrolled({0, 1}, {.ctrl = true}, {400, 300}, 2));
  EXPECT(input.key_down(bindings.keys[0].key, {.alt = true}, 3));
  EXPECT(near(camera.view().pose.eye, {0, 0, -4.5}));

  std::vector<Event> events;
  InputMapper mapper(InputMapper::Sink([&](const Event& event) { events.push_back(event); }));
  InputOptions& options = mapper.options();
  options.pick = [](const glm::dvec2&) { return std::optional(glm::dvec3(1, 2, 3)); };
  options.orbit_about_pick = true;
  options.scene.radius = options.fit_margin = options.transition_s = options.key_step_px = 1;
  mapper.button_down(options.bindings.drags[0].button, {}, {1, 1}, 0);
  EXPECT(events.front() == Event::pivot(glm::dvec3(1, 2, 3)).at(0));
}

void use_measures() {
  const CameraFactory turntable{[] { return std::make_unique<OrbitCamera<>>(); },
                                [] { return std::make_unique<OrbitCamera<double>>(); }};
  MeasuredCamera measured(turntable, Setup{});
  Gesture circle("circle:laps=1", Viewport{});
  std::uint64_t played = 0;
  circle.play([&](const Event& event) {
    measured.handle(event);
    played += event.kind == EventKind::frame ? 0 : 1;
  });
  EXPECT(played == circle.event_count() && played < Gesture::most_moves && !circle.next());
  EXPECT(Gesture(parse_gesture("circle")).next()->kind == EventKind::press);
  const GestureEntry entry = gestures().front();
  EXPECT(parse_gesture(entry.defaults.name()) == entry.defaults && !entry.summary.empty());

  // A turntable stays level, and a closed path brings it back.
  const Metrics metrics = measured.metrics();
  for (const auto& zero : {metrics.roll_deg, metrics.tilt_deg, metrics.start_roll_deg,
                           metrics.geometric_roll_deg, metrics.rounding_roll_deg, metrics.drift_deg,
                           metrics.distance_drift, metrics.basis_error, metrics.net_rotation_deg}) {
    EXPECT(zero && std::abs(*zero) < 0.01);
  }
  EXPECT(!metrics.upside_down && metrics != Metrics{});
  EXPECT(measured.set_view(View{}, 0) && measured.restore(measured.camera().save()));
  EXPECT(measured.set_world(World{}) && measured.set_parameter("rotate_speed", 2));
  EXPECT(measured.twin()->parameter("rotate_speed") == 2);
  const MeasuredCamera next = measured.continued_by(catalog().factory("trackball"), 0);
  EXPECT(near(next.start_view().pose.eye, {0, 0, 5}));

  const Probe probe{"name", "question", "unit", "bound"};
  EXPECT(probe.name + probe.question + probe.unit + probe.bound == "namequestionunitbound");
  EXPECT(probes().size() >= 12 && run_probe("loop", turntable).passed());
  std::vector<ProbeStep> steps;
  const ProbeOptions options{Setup{}, [](double) { return true; },
                             [&](const ProbeStep& step) { steps.push_back(step); }};
  const ProbeResult twist = run_probe("twist", turntable, options);
  EXPECT(twist.name == "twist" && near(*twist.value, 0) && twist.unit == "share");
  EXPECT(twist.holds == false && twist.first_failing_event && !twist.failing_event_text.empty());
  EXPECT(std::holds_alternative<Event>(steps.at(twist.steps_to_failure - 1)));
  EXPECT(std::holds_alternative<View>(ProbeStep(View{})));
  EXPECT(describe(twist).starts_with("twist") && options.progress && options.on_step);
  const ProbeResult made_up{"loop", 1, "deg", true, "note", 2, "a move", 3};
  EXPECT(made_up.passed() && made_up.note == "note" && made_up != twist);
}

void use_adapters() {
  AdaptedCamera<OwnAdapter<double>> adapted;
  EXPECT(adapted.set_parameter("speed", 0.005) && adapted.adapter().speed == 0.005);
  EXPECT(near(eye_after_drag(adapted, 100), eye_after(0.5)) && adapted.adapter().calls == 4);
  adapted.handle(Event::wheel({0, 0}, 1));
  EXPECT(near(distance_of(adapted.view().pose), 2.5) && adapted.capabilities().pan);
  EXPECT(adapted.set_lens({30}) && adapted.adapter().fov == 30);
  const DragStep step{DragKind::pan, {0, 0}, {1, 1}, {3, 4}, Viewport{}, Lens{}};
  EXPECT(step.moved_px().y == 3 && step.from_px.x == 1 && step.lens.fov_deg == 45);
  EXPECT(factory_of<OwnAdapter>().make_twin && !factory_of<OwnAdapter<float>>().make_twin);

  ParameterList list;
  int count = 1;
  bool is_on = false;
  double heard = 0;
  list.add(count, {.key = "count", .max = 9});
  list.add(is_on, {.key = "on"});
  list.add_setter([&](double value) { heard = value; }, {.key = "heard"});
  EXPECT(list.set("count", 3) && count == 3 && list.get("count") == 3);
  EXPECT(list.set("heard", 0.5) && heard == 0.5);
  EXPECT(list.parameters()[0].kind == ParameterKind::integer);
  EXPECT(list.parameters()[1].kind == ParameterKind::toggle);
  EXPECT(list.parameters()[2].kind == ParameterKind::number);

  const OrbitlabPlugin& plugin = *orbitlab_plugin();
  EXPECT(plugin.name == std::string("own") && plugin.has_twin && plugin.parameter_count == 1);
}

}  // namespace

ORBITLAB_PLUGIN(OwnAdapter, "own", "A camera of the user's own.")

int main() {  // NOLINT(bugprone-exception-escape): a crash fails the test too.
  use_values();
  use_events();
  use_strategies();
  use_specs();
  use_input();
  use_measures();
  use_adapters();
  return failures == 0 ? 0 : 1;
}
