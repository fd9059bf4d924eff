// Input that real windows send now and then, and that cameras are seldom written for.
#pragma once

#include <limits>

#include "orbitlab/measure/detail/probe_text.hpp"
#include "orbitlab/measure/detail/probed_camera.hpp"

namespace orbitlab::detail {

struct DegenerateInput {
  std::string name{};
  std::vector<ProbeStep> steps{};
};

inline std::vector<ProbeStep> drag_through(DragKind kind, const glm::dvec2& press_px,
                                           const std::vector<glm::dvec2>& points_px) {
  std::vector<ProbeStep> steps{Event::press(kind, press_px)};
  for (const glm::dvec2& point_px : points_px) steps.emplace_back(Event::move(point_px));
  return steps;
}

inline void add_degenerate_drags(std::vector<DegenerateInput>& inputs, const Viewport& viewport) {
  const glm::dvec2 center = viewport.center_px();
  const glm::dvec2 right(std::min(center.x, center.y), 0);
  const auto add = [&](const char* name, const glm::dvec2& press_px,
                       const std::vector<glm::dvec2>& points_px) {
    inputs.push_back({.name = name, .steps = drag_through(DragKind::rotate, press_px, points_px)});
  };
  add("a click", center, {});
  add("a move of no length", center, {center, center + 7.0, center + 7.0});
  // Among these, some pair of nearly equal unit vectors has a dot product above 1.
  std::vector<glm::dvec2> creep;
  for (int k = 1; k <= 40; ++k)
    creep.push_back(center + right / 3.0 + glm::dvec2(1e-3, 2e-3) * (1.0 * k));
  add("moves of a thousandth of a pixel", center + right / 3.0, creep);
  add("a drag straight outward beyond the ball", center + right * 1.17, {center + right * 1.3});
  add("one move across the whole ball", center + right * 1.17, {center - right * 1.17});
  add("a drag far out of the window", center, {center + 1e5, center - 1e5});
  inputs.push_back(
      {.name = "a pan of no length", .steps = drag_through(DragKind::pan, center, {center})});
  inputs.push_back({.name = "a zoom drag of no length",
                    .steps = drag_through(DragKind::zoom, center, {center})});
  inputs.push_back(
      {.name = "a move with no press", .steps = {Event::move(center + 30.0), Event::release()}});
}

/// The likeliest come first, since the first that fails is the one that is named and saved.
inline std::vector<DegenerateInput> degenerate_inputs(const Setup& setup) {
  const glm::dvec2 center = setup.viewport.center_px();
  const Event rotate = Event::press(DragKind::rotate, center);
  const Event pan = Event::press(DragKind::pan, center);
  const Event move = Event::move(center + 20.0);
  const Event move_on = Event::move(center + 30.0);
  const Event minimise = Event::resize({.width_px = 0, .height_px = 0});
  const Event restore = Event::resize(setup.viewport);
  const Pose& start = setup.view.pose;
  const glm::dvec3 above = unit(setup.world.up) * distance_of(start);
  const auto view_from = [&](const glm::dvec3& eye, const glm::dvec3& up) {
    return View{.pose = {.eye = eye, .target = start.target, .up = up}, .lens = setup.view.lens};
  };
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double infinity = std::numeric_limits<double>::infinity();

  std::vector<DegenerateInput> inputs;
  add_degenerate_drags(inputs, setup.viewport);
  const auto add = [&](const char* name, std::vector<ProbeStep> steps) {
    inputs.push_back({.name = name, .steps = std::move(steps)});
  };
  add("a drag in a minimised window", {rotate, minimise, move, restore, move_on});
  add("a pan in a minimised window", {pan, minimise, move, restore, move_on});
  add("the wheel in a minimised window", {minimise, Event::wheel(center, 1), restore});
  add("a wheel turn of no notches", {Event::wheel(center, 0)});
  add("10,000 notches in at once", {Event::wheel(center, 1e4)});
  add("10,000 notches out at once", {Event::wheel(center, -1e4)});
  add("a view from straight above",
      {view_from(start.target + above, setup.world.up), rotate, move, pan, move});
  add("a view from straight below",
      {view_from(start.target - above, setup.world.up), pan, move, rotate, move});
  add("a frame of no length",
      {rotate.at(0), Event::frame().at(0), move.at(0), Event::frame().at(0), Event::release()});
  add("a frame an hour long", {rotate, move, Event::release(), Event::frame().at(3600)});
  add("a pose with the eye on the target", {view_from(start.target, start.up)});
  add("a pose whose up is zero", {view_from(start.eye, glm::dvec3(0))});
  add("a pointer at NaN", {rotate, Event::move({nan, center.y}), move});
  add("a pointer at infinity", {pan, Event::move({center.x, infinity}), move});
  add("a wheel turn of NaN", {Event::wheel(center, nan)});
  return inputs;
}

/// Times in an input count from its start. A frame follows each step that has no time.
inline void give_input(ProbedCamera& camera, const DegenerateInput& input) {
  const auto draw = [&] {
    camera.send(Event::frame());
    static_cast<void>(camera.shown_view());
    const glm::mat4 matrix =
        camera.ask([](const MeasuredCamera& both) { return both.camera().view_matrix(); });
    for (int i = 0; i < 16; ++i) {
      if (std::isfinite(matrix[i / 4][i % 4])) continue;
      throw CameraBreakdown("the view matrix is not finite", camera.moment());
    }
  };
  const double start_s = camera.now_s();
  for (const ProbeStep& step : input.steps) {
    const Event* event = std::get_if<Event>(&step);
    if (event == nullptr) {
      camera.try_view(std::get<View>(step));
    } else if (event->time_s) {
      camera.send(event->at(start_s + *event->time_s));
      continue;
    } else {
      camera.send(*event);
    }
    draw();
  }
  camera.send(Event::release());
  for (int frame = 0; frame < 10; ++frame) draw();
}

/// The inputs that a camera failed on, by what went wrong.
class DegenerateFailures {
 public:
  void add(const std::string& cause, const std::string& input) {
    auto group = std::ranges::find(groups_, cause, &Group::cause);
    if (group == groups_.end()) group = groups_.insert(group, {.cause = cause});
    group->inputs.push_back(input);
  }

  /// "the pose is not finite after a click; it accepts a pose whose up is zero"
  [[nodiscard]] std::string text() const {
    std::vector<std::string> clauses;
    clauses.reserve(groups_.size());
    for (const Group& group : groups_) {
      clauses.push_back(group.cause + " " + list_in_words(group.inputs));
    }
    return joined(clauses, "; ");
  }

 private:
  struct Group {
    std::string cause{};
    std::vector<std::string> inputs{};
  };

  std::vector<Group> groups_;
};

/// Whether the input is a pose that cannot be drawn, and the camera just gave it back.
inline bool is_echo(const DegenerateInput& input, std::string_view cause) {
  const View* given = input.steps.size() == 1 ? std::get_if<View>(input.steps.data()) : nullptr;
  const char* flaw = given == nullptr ? nullptr : flaw_of(*given);
  return flaw != nullptr && cause == flaw;
}

inline ProbeFinding probe_degenerate(ProbeRun& run, double /*bound*/) {
  const Setup setup = run.setup();
  std::optional<ProbedCamera> camera;
  ProbeFinding finding{.value = 0};
  DegenerateFailures failures;
  for (const DegenerateInput& input : degenerate_inputs(setup)) {
    // A camera that broke down is not trusted to recover, so that each input counts on its own.
    const bool is_new = !camera;
    if (is_new) camera.emplace(run, setup);
    try {
      if (!is_new) camera->restart();
      give_input(*camera, input);
    } catch (const CameraBreakdown& breakdown) {
      camera.reset();
      *finding.value += 1;
      if (!finding.failure) finding.failure = breakdown.moment;
      const std::string cause = breakdown.what();
      if (run.has_lost_a_camera()) {
        failures.add("no more inputs were tried after", input.name + ", because " + cause);
        break;
      }
      failures.add(is_echo(input, cause) ? "it accepts" : cause + " after", input.name);
    }
  }
  finding.note = failures.text();
  return finding;
}

}  // namespace orbitlab::detail
