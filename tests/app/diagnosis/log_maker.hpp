// Makes logs as a user's program would print them.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "compare/camera_catalog.hpp"
#include "diagnosis/diagnosis.hpp"
#include "orbitlab/measure/gesture.hpp"
#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app::log_maker {

using Events = std::vector<Event>;

inline Events gesture(std::string_view spec, const Viewport& viewport = {}) {
  Events events;
  Gesture(spec, viewport).play([&](const Event& event) { events.push_back(event); });
  return events;
}

inline Events operator+(Events first, const Events& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Style {
  Setup setup{};
  std::string number_format = "{:.6f}";
  bool has_resize = true;
  bool has_frames = true;
  bool has_first_pose = true;
  std::size_t rows_to_a_pose = 1;
  bool has_late_poses = false;
  bool logs_world_up = false;  ///< As programs that call lookAt do.
};

inline std::string log_of(Camera& camera, const Events& events, const Style& style = {}) {
  std::string text =
      "event,x,y,amount,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n";
  const auto add_row = [&](std::string_view word, const Event& event, Pose pose, bool has_pose) {
    text +=
        fmt::format("{},{},{},{}", word, event.position_px.x, event.position_px.y, event.notches);
    if (style.logs_world_up) pose.up = style.setup.world.up;
    for (const glm::dvec3& v : {pose.eye, pose.target, pose.up}) {
      for (const double number : {v.x, v.y, v.z}) {
        text += has_pose ? "," + fmt::format(fmt::runtime(style.number_format), number) : ",";
      }
    }
    text += '\n';
  };
  camera.set_up(style.setup);
  add_row(style.has_resize ? "resize" : "release", Event::resize(style.setup.viewport),
          camera.view().pose, style.has_first_pose);
  std::size_t rows = 0;
  for (const Event& event : events) {
    if (event.kind == EventKind::frame && !style.has_frames) continue;
    const Pose before = camera.view().pose;
    camera.handle(event);
    const bool moves = event.kind == EventKind::move || event.kind == EventKind::wheel;
    if (moves && !style.has_frames) camera.handle(Event::frame());
    const std::array words{"move", "frame", "", "release", "cancel", "wheel", "pivot", "resize"};
    const std::array drags{"rotate", "pan", "zoom", "look", "roll"};
    add_row(event.kind == EventKind::press ? drags.at(static_cast<std::size_t>(event.drag))
                                           : words.at(static_cast<std::size_t>(event.kind)),
            event, style.has_late_poses ? before : camera.view().pose,
            ++rows % style.rows_to_a_pose == 0);
  }
  return text;
}

inline std::string log_of(std::string_view spec, const Events& events, const Style& style = {}) {
  return log_of(*built_in_cameras().factory(spec).make(), events, style);
}

inline Diagnosis diagnosis_of(const std::string& log, const DiagnoseOptions& options = {}) {
  return diagnose(parse_trace(log, "log.csv"), built_in_cameras(), options);
}

inline const Events loop = gesture("circle:steps=90,radius=150");
inline const Events roam = gesture("wander:events=200,seed=3");

inline Events straight_drag(DragKind kind, const glm::dvec2& step_px, int steps) {
  Events events{Event::press(kind, {400, 300})};
  for (int i = 1; i <= steps; ++i) {
    events.push_back(Event::move(glm::dvec2(400, 300) + step_px * static_cast<double>(i)));
    events.push_back(Event::frame());
  }
  return events + Events{Event::release()};
}

/// The diagnosis, which must name exactly the camera that made the log.
inline Diagnosis recovered(const std::string& spec, const Events& events, const Style& style = {}) {
  const Diagnosis diagnosis = diagnosis_of(log_of(spec, events, style));
  EXPECT_EQ(diagnosis.closest->text(), built_in_cameras().parse(spec).text());
  EXPECT_LT(*diagnosis.closest_error_deg, 0.01) << spec;
  return diagnosis;
}

/// The largest gap between a log and its closest spec, measured here and not by the diagnosis.
inline double replay_gap_deg(const Trace& log, const Diagnosis& diagnosis) {
  Spec spec = *diagnosis.closest;
  const auto camera = built_in_cameras().factory(spec.set_text("precision", "f64").text()).make();
  camera->set_up(diagnosis.setup);
  double gap_deg = 0;
  for (std::size_t row = 0; row < log.size(); ++row) {
    const Event event = std::get<Event>(log.action(row));
    camera->handle(event);
    const bool moves = event.kind == EventKind::move || event.kind == EventKind::wheel;
    if (moves && !log.has(EventKind::frame)) camera->handle(Event::frame());
    if (const auto pose = log.observed_pose(row)) {
      gap_deg =
          std::max(gap_deg, angle_between_deg(basis_of(*pose), basis_of(camera->view().pose)));
    }
  }
  return gap_deg;
}

/// An undamped camera, a start and a curved drag, all from a seed.
struct RandomCase {
  std::string spec;
  std::string precision;
  std::string path;
  Style style;

  explicit RandomCase(std::uint64_t seed) : random_(seed) {
    const double speed = chance(2) ? std::round(between(3, 30)) / 10 : between(0.3, 3);
    spec = pick<std::string>({"orbit:poles=clamp", "orbit:poles=over", "orbit:rotate_unit=height",
                              "cartesian:repair=none", "cartesian:repair=none",
                              "cartesian:repair=renormalize", "cartesian:repair=level",
                              "cartesian:yaw_axis=camera", "three-trackball:static_moving=true",
                              "trackball:surface=sphere", "trackball:surface=bell",
                              "trackball:surface=rounded"});
    if (spec.starts_with("trackball")) add_ball();
    if (spec.starts_with("orbit") && chance(3))
      spec += fmt::format(",pole_margin_deg={}", between(1, 40));
    if (!spec.starts_with("three")) {
      spec += fmt::format(",invert_x={},invert_y={}", chance(4), chance(4));
    }
    spec += fmt::format(",rotate_speed={}", speed);
    const bool is_coarse = chance(spec.starts_with("cartesian:repair") ? 2 : 4);
    precision =
        is_coarse ? fmt::format("b{}", 8 + random_() % 16) : pick<std::string>({"f32", "f64"});
    const double size_px = std::round(between(60, 260));
    path = pick<std::string>({fmt::format("circle:radius={},steps=120,laps=2", size_px),
                              fmt::format("circle:radius={}", size_px),
                              fmt::format("eight:radius={},steps=200", size_px),
                              fmt::format("square:side={},steps=40", size_px),
                              fmt::format("wander:events=500,seed={}", seed)});
    choose_setup();
  }

  [[nodiscard]] std::string log() const {
    return log_of(spec + ",precision=" + precision, gesture(path, style.setup.viewport), style);
  }

  /// The largest tilt of this camera at a precision, from its own unprinted poses.
  [[nodiscard]] double most_tilt_deg(const std::string& at_precision) const {
    const auto camera = built_in_cameras().factory(spec + ",precision=" + at_precision).make();
    camera->set_up(style.setup);
    const auto tilt = [&] { return tilt_deg(basis_of(camera->view().pose), style.setup.world.up); };
    const double start_deg = tilt();
    double most_deg = 0;
    for (const Event& event : gesture(path, style.setup.viewport)) {
      camera->handle(event);
      most_deg = std::max(most_deg, std::abs(tilt() - start_deg));
    }
    return most_deg;
  }

  [[nodiscard]] Verdict right_verdict() const {
    if (most_tilt_deg(precision) <= 0.001) return Verdict::none;
    return most_tilt_deg("f64") > 0.001 ? Verdict::geometry : Verdict::rounding;
  }

 private:
  // The standard distributions differ between libraries, and the generator does not.
  double between(double low, double high) {
    return std::lerp(low, high, static_cast<double>(random_() >> 11U) * 0x1p-53);
  }
  bool chance(unsigned one_in) { return random_() % one_in == 0; }
  template <class Value>
  Value pick(const std::vector<Value>& values) {
    return values[random_() % values.size()];
  }

  void add_ball() {
    if (chance(2)) spec += fmt::format(",radius={}", between(0.5, 2));
    if (chance(3)) spec += fmt::format(",border={}", between(0.2, 1.5));
    if (chance(3)) spec += ",anchor=press";
    if (chance(3)) spec += ",shape=ellipse";
    if (chance(6)) spec += ",axis_space=world";
    if (chance(6)) spec += ",repair=none";
  }

  void choose_setup() {
    Setup& setup = style.setup;
    setup.viewport = pick<Viewport>({{800, 600}, {1280, 720}, {600, 900}});
    setup.world.up = pick<glm::dvec3>({{0, 1, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {0, -1, 0}});
    setup.view.pose = default_pose(setup.world);
    style.has_frames = chance(2);
    if (chance(2)) return;
    setup.view = seen_from(setup.view, setup.world, {between(-180, 180), between(-30, 45)});
    const glm::dvec3 shift{between(-1, 1), between(-1, 1), between(-1, 1)};
    setup.view.pose.eye += shift;
    setup.view.pose.target += shift;
  }

  std::mt19937_64 random_;
};

}  // namespace orbitlab::app::log_maker
