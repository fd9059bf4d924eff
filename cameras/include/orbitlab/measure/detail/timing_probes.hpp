// The probes that give one motion of the hand at different times: frame_rate and twitch.
#pragma once

#include "orbitlab/measure/detail/probe_room.hpp"

namespace orbitlab::detail {

/// How a flick had turned the camera at one moment, when it was drawn at `hz`.
struct FlickTurn {
  int hz = 0;
  Basis turn{};
};

struct FlickSpread {
  double spread_deg = 0;
  std::string text{};  ///< "44° at 30 Hz and 71° at 144 Hz"
};

/// Of the two that are farthest apart.
inline FlickSpread spread_of(const std::vector<FlickTurn>& turns) {
  const auto text_of = [](const FlickTurn& one) {
    return quantity_text(angle_between_deg({}, one.turn), "deg") + " at " + std::to_string(one.hz) +
           " Hz";
  };
  FlickSpread widest;
  for (auto a = turns.begin(); a != turns.end(); ++a) {
    for (auto b = a + 1; b != turns.end(); ++b) {
      const double apart_deg = angle_between_deg(a->turn, b->turn);
      if (apart_deg <= widest.spread_deg) continue;
      widest = {.spread_deg = apart_deg, .text = text_of(*a) + " and " + text_of(*b)};
    }
  }
  return widest;
}

/// The flick is sideways, so that however far the camera coasts, no pole clamp hides a difference.
/// All three rates draw a frame 1/6 s into it, after the same 20 moves.
inline ProbeFinding probe_frame_rate(ProbeRun& run, double bound_deg) {
  constexpr int moves = 25;
  constexpr double mouse_hz = 125;
  const Room room = room_for(run, run.setup(), {{100, 0}});
  ProbedCamera camera(run, room.setup);
  std::vector<FlickTurn> in_motion;
  std::vector<FlickTurn> at_rest;
  for (const int hz : {30, 60, 144}) {
    if (!at_rest.empty()) camera.restart();
    const double start_s = camera.now_s();
    const auto time_of_s = [hz](int frame) { return static_cast<double>(frame) / hz; };
    int frame = 1;
    camera.send(Event::press(DragKind::rotate, camera.center_px()).at(start_s));
    for (int k = 1; k <= moves; ++k) {
      for (; time_of_s(frame) < k / mouse_hz; ++frame) {
        camera.send(Event::frame().at(start_s + time_of_s(frame)));
        if (6 * frame == hz)
          in_motion.push_back({.hz = hz, .turn = camera.turn_to(camera.shown_view())});
      }
      const glm::dvec2 at_px = camera.center_px() + glm::dvec2(room.scale * 100 * k / moves, 0);
      camera.send(Event::move(at_px).at(start_s + k / mouse_hz));
    }
    camera.send(Event::release().at(camera.now_s()));
    camera.send(Event::frame().at(start_s + time_of_s(frame)));
    camera.come_to_rest(hz);
    at_rest.push_back({.hz = hz, .turn = camera.turn_to(camera.view())});
  }
  camera.require_a_turn();
  const FlickSpread moving = spread_of(in_motion);
  const FlickSpread resting = spread_of(at_rest);
  ProbeFinding finding =
      under_bound(std::max(moving.spread_deg, resting.spread_deg), bound_deg, camera, room.note);
  if (finding.failure) {
    finding.note = moving.spread_deg > resting.spread_deg + least_turn_deg
                       ? "1/6 s into the flick it has turned " + moving.text
                       : "in all it turns " + resting.text;
  }
  return finding;
}

/// How far 3 px sideways turn the picture in all: a flung camera may go round several times.
/// A `slow` hand waits for the camera after each pixel. The other moves as a toolkit with no event
/// times reports it, all within one poll.
inline double turn_of_slip_deg(ProbedCamera& camera, double step_px, bool slow) {
  constexpr int rest_frames = 18;
  constexpr double poll_gap_s = 20e-6;
  double turned_deg = 0;
  Basis reached = basis_of(camera.start());
  const auto settle = [&] {
    turned_deg += angle_between_deg(reached, basis_of(camera.shown_view().pose));
    turned_deg += camera.come_to_rest();
    reached = basis_of(camera.shown_view().pose);
  };
  camera.send(Event::press(DragKind::rotate, camera.center_px()));
  for (int frame = 0; frame < rest_frames; ++frame) camera.send(Event::frame());
  for (int k = 1; k <= 3; ++k) {
    const glm::dvec2 at_px = camera.center_px() + glm::dvec2(k * step_px, 0);
    camera.send(Event::move(at_px).at(camera.now_s() + poll_gap_s));
    if (slow) settle();
  }
  camera.send(Event::release().at(camera.now_s() + poll_gap_s));
  settle();
  return turned_deg;
}

inline ProbeFinding probe_twitch(ProbeRun& run, double bound_deg) {
  ProbedCamera camera(run, run.setup());
  // Leftward only if a clamp blocks the way right.
  double step_px = 1;
  double slow_deg = turn_of_slip_deg(camera, step_px, true);
  if (slow_deg < least_turn_deg) {
    step_px = -1;
    slow_deg = turn_of_slip_deg(camera, step_px, true);
  }
  camera.restart();
  const double quick_deg = turn_of_slip_deg(camera, step_px, false);
  ProbeFinding finding = under_bound(std::max(quick_deg - slow_deg, 0.0), bound_deg, camera);
  if (finding.failure) {
    finding.note = "3 px turn it " + quantity_text(quick_deg, "deg") + " in a twitch, and " +
                   quantity_text(slow_deg, "deg") + " slowly";
  } else if (slow_deg < least_turn_deg) {
    // It may only be waiting for the pointer to go far enough to count as a drag.
    camera.drag(DragKind::rotate, camera.center_px(), {40, 40}, 4);
    camera.require_a_turn();
  }
  return finding;
}

}  // namespace orbitlab::detail
