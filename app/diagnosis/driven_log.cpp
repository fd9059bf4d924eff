#include "diagnosis/driven_log.hpp"

#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "orbitlab/measure/metrics.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The pointer's places in one drag, from the press on, in pixels from the viewport's centre.
using Stroke = std::vector<glm::dvec2>;

void add_line(Stroke& stroke, const glm::dvec2& move_px, int moves) {
  for (int i = 0; i < moves; ++i) stroke.push_back(stroke.back() + move_px);
}

/// From its rightmost point. It is clockwise on screen for a `sense` of 1.
Stroke circle_stroke(const glm::dvec2& center_px, double radius_px, int moves, double sense) {
  Stroke stroke;
  for (int i = 0; i <= moves; ++i) {
    const double angle_rad = sense * 2 * std::numbers::pi * i / moves;
    stroke.push_back(center_px +
                     glm::round(radius_px * glm::dvec2(std::cos(angle_rad), std::sin(angle_rad))));
  }
  return stroke;
}

/// Small moves and moves along x or y, which a camera may wrongly drop, between ordinary ones.
Stroke odd_moves_stroke() {
  Stroke stroke{{-60, -30}};
  for (const double sign : {1, -1}) {
    for (const glm::dvec2& move_px : Stroke{{9, 0}, {0, 9}, {1, 1}, {2, -1}}) {
      add_line(stroke, sign * glm::dvec2(8, 6), 1);
      add_line(stroke, sign * move_px, 4);
    }
  }
  return stroke;
}

Stroke sideways_stroke() {
  Stroke stroke{{-120, -20}};
  add_line(stroke, {12, 3}, 20);
  return stroke;
}

/// Fast diagonal moves, since the error of a stale axis grows with dx·dy.
Stroke zigzag_stroke() {
  Stroke stroke{{100, 60}};
  for (int i = 0; i < 4; ++i) {
    add_line(stroke, {-14, -18}, 3);
    add_line(stroke, {-8, 18}, 3);
  }
  return stroke;
}

}  // namespace

Trace driven_log(Camera& camera, const Setup& setup, const std::string& name) {
  constexpr int frames_at_rest = 40;  // After each drag, for any damping to play out.
  constexpr int max_sideways_drags = 8;
  Trace log(name);
  log.form().pose = PoseForm::look_at;
  double now_s = 0;
  const auto send = [&](const Event& event) {
    if (event.kind == EventKind::frame) now_s += default_frame_s;
    camera.handle(event.at(now_s));
    const Pose pose = camera.view().pose;
    log.add_plain(event.at(now_s), &pose, log.size() + 1);
  };
  const auto drag = [&](const Stroke& stroke) {
    const glm::dvec2 center_px = setup.viewport.center_px();
    send(Event::press(DragKind::rotate, center_px + stroke.front()));
    for (const glm::dvec2& offset_px : std::span(stroke).subspan(1)) {
      send(Event::move(center_px + offset_px));
      send(Event::frame());
    }
    send(Event::release());
    for (int i = 0; i < frames_at_rest; ++i) send(Event::frame());
  };
  const auto is_near_start = [&] {
    const Pose pose = camera.view().pose;
    return is_valid(pose) && angle_between_deg(basis_of(pose), basis_of(setup.view.pose)) < 40;
  };

  camera.set_up(setup);
  send(Event::resize(setup.viewport));
  // Each drag begins far from where the last ended, which shows a pointer that is not reset.
  drag(circle_stroke({0, 0}, 70, 48, 1));
  drag(odd_moves_stroke());
  // A wrong axis shows only once the camera's axes are no longer the world's.
  for (int i = 0; i < max_sideways_drags && is_near_start(); ++i) drag(sideways_stroke());
  drag(circle_stroke({-40, 20}, 70, 36, -1));
  drag(zigzag_stroke());
  return log;
}

}  // namespace orbitlab::app::diagnosis
