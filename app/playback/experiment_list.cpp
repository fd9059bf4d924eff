#include "playback/experiments.hpp"

namespace orbitlab::app {
namespace {

Experiment geometry_experiment() {
  return {
      .name = "geometry",
      .title = "Why does my camera roll?",
      .what_to_watch = "One circle, ending where it began. Does the camera?",
      .cameras = {"trackball", "orbit"},
      .gesture = "circle:radius=150",
      .speed = 2,
      .shows_enclosed_area = true,
      .explanation =
          "The pointer is back where it began, and trackball has turned by {0.net_rotation_deg}, "
          "mostly as roll ({0.roll_deg}). Geometry predicts the area that the loop encloses on the "
          "ball, {0.enclosed_deg}; rounding added only {0.drift_deg}. orbit just adds and takes "
          "away two angles, so its net turn is {1.net_rotation_deg}."};
}

Experiment rounding_experiment() {
  return {
      .name = "rounding",
      .title = "Rounding roll, at three precisions",
      .what_to_watch = "A hundred circles that leave no roll in exact arithmetic.",
      .cameras = {"cartesian:precision=b8", "cartesian:precision=b11", "cartesian",
                  "orbit:precision=b8", "orbit:precision=b11", "orbit"},
      .gesture = "circle:laps=100",
      .speed = 120,
      .explanation =
          "cartesian rolled {0.rounding_roll_deg} at 8 bits, {1.rounding_roll_deg} at 11 and "
          "{2.rounding_roll_deg} in float, all by rounding: each move turns vectors that were "
          "already a little off. orbit rolled {3.roll_deg}, {4.roll_deg} and {5.roll_deg}. Its "
          "angles drift too ({3.drift_deg} at 8 bits), but no pair of angles is a tilted horizon."};
}

Experiment cures_experiment() {
  return {.name = "cures",
          .title = "Which cure works?",
          .what_to_watch = "A hundred circles at 11 bits, with each remedy in turn.",
          .cameras = {"cartesian:precision=b11", "cartesian:repair=renormalize,precision=b11",
                      "cartesian:repair=level,precision=b11", "cartesian:precision=f64",
                      "orbit:precision=b11"},
          .gesture = "circle:laps=100",
          .speed = 120,
          .explanation =
              "Untreated, the roll is {0.roll_deg}. Renormalising mends lengths and right angles, "
              "but nothing pulls the horizon back, and {1.roll_deg} is left; levelling after each "
              "move keeps it to one rounding, {2.roll_deg}. Double makes it too small to show "
              "({3.roll_deg}), and angles cannot store any ({4.roll_deg})."};
}

Experiment pole_experiment() {
  return {.name = "pole",
          .title = "Over the pole",
          .what_to_watch = "One long drag down takes the eye up to the pole, or past it.",
          .cameras = {"orbit", "orbit:poles=over", "cartesian"},
          .featured_index = 1,
          .gesture = "pole",
          .explanation =
              "orbit stopped short of the pole after {0.net_rotation_deg}, and ignored the rest of "
              "the drag. With poles=over it went on to {1.net_rotation_deg} and is {1.attitude}, "
              "as is cartesian after {2.net_rotation_deg}. Nothing flips, since neither rebuilds "
              "its axes from a fixed up vector."};
}

Experiment axis_space_experiment() {
  return {.name = "axis-space",
          .title = "Mixing pixel and world axes",
          .what_to_watch = "The same drag down, for two cameras seen from behind.",
          .cameras = {"trackball", "trackball:axis_space=world"},
          .featured_index = 1,
          .gesture = "pole:length=200,steps=120",
          .start = Direction{.azimuth_deg = 180},
          .explanation =
              "The same drag took the first eye to an elevation of {0.elevation_deg} and the "
              "second to {1.elevation_deg}. Pixels give an axis in view space, and the second "
              "camera takes it for a world axis. The two agree from the front, so the bug hides "
              "until you look from behind."};
}

Experiment frame_rate_experiment() {
  return {
      .name = "frame-rate",
      .title = "Damping at 30, 60 and 144 Hz",
      .what_to_watch = "One flick. Damping per frame above, per second below.",
      .cameras = {"three-trackball@30hz", "three-trackball@60hz", "three-trackball@144hz",
                  "orbit@30hz:inertia=0.15", "orbit@60hz:inertia=0.15", "orbit@144hz:inertia=0.15"},
      .gesture = "pole:length=120,steps=8",
      .wait_s = 3,
      .explanation =
          "One flick turned three-trackball by {0.net_rotation_deg} at 30 Hz, {1.net_rotation_deg} "
          "at 60 and {2.net_rotation_deg} at 144, because it repeats its last step once per frame: "
          "slow frames make that step longer, and fast ones repeat it between the moves. orbit's "
          "inertia is a function of time, and gave {3.net_rotation_deg}, {4.net_rotation_deg} and "
          "{5.net_rotation_deg}."};
}

/// Follows the course throughout. It flicks at 1 s, and flies back and to the right from 4 s to 6
/// s.
Script follow_and_fly(const Course& course, Setup setup) {
  constexpr int hz = 60;
  constexpr int flick_moves = 12;
  setup.view = course.opening_view(setup.view, setup.viewport);
  std::vector<Action> actions;
  for (int frame = 1; frame <= 7 * hz; ++frame) {
    const double time_s = static_cast<double>(frame) / hz;
    const auto add = [&](const Event& event) { actions.emplace_back(event.at(time_s)); };
    const int moves = frame - hz;
    const glm::dvec2 pointer_px = setup.viewport.center_px() + glm::dvec2(6 * moves, 0);
    add(course.leg(static_cast<double>(frame - 1) / hz, time_s));
    if (moves == 0) add(Event::press(DragKind::rotate, pointer_px));
    if (moves > 0 && moves <= flick_moves) add(Event::move(pointer_px));
    if (moves == flick_moves) add(Event::release());
    if (frame == 4 * hz) add(Event::travel({1, 0, -1}));
    if (frame == 6 * hz) add(Event::travel({0, 0, 0}));
    add(Event::frame());
  }
  return Script::of_actions("a follow, a flick and a flight", std::move(actions), setup);
}

Experiment flying_experiment() {
  return {
      .name = "flying",
      .title = "Following and flying",
      .what_to_watch = "Ride along, flick, and then hold S and D for two seconds.",
      .cameras = {"orbit:inertia=0.3", "orbit:fly_mode=walk", "trackball", "three-trackball"},
      .script = follow_and_fly,
      .explanation =
          "Following shifts the whole camera each frame, so a flick coasts on: "
          "{0.net_rotation_deg} "
          "with inertia, and {1.net_rotation_deg} without. Two keys are no faster than one: in 2 s "
          "the first flew {0.flown} scene radii and climbed {0.climbed}, and the second walked "
          "{1.flown} and climbed {1.climbed}. three-trackball follows, but does not fly "
          "({3.flown})."};
}

Experiment low_precision_experiment() {
  return {
      .name = "low-precision",
      .title = "Show rounding",
      .what_to_watch = "A hundred quick circles, with 8 bits to each stored number.",
      .cameras = {"orbit:precision=b8", "cartesian:precision=b8"},
      .featured_index = 1,
      .gesture = "circle:laps=100",
      .speed = 120,
      .is_listed = false,
      .explanation =
          "At 8 bits, cartesian has rolled {1.roll_deg}: geometry {1.geometric_roll_deg}, rounding "
          "{1.rounding_roll_deg}. orbit stores two angles, which cannot hold a roll, and is at "
          "{0.roll_deg}. A float has 24 bits, so the same thing happens there, far more slowly."};
}

Experiment one_move_experiment() {
  return {.name = "one-move",
          .title = "How does a pixel become a rotation?",
          .what_to_watch = "Long moves, so that their steps can be seen.",
          .cameras = {"orbit", "trackball", "cartesian", "three-trackball:static_moving=true"},
          .featured_index = 1,
          .gesture = "circle:radius=170,steps=5",
          .speed = 0.25,
          .tab = "this-drag",
          .is_listed = false,
          .explanation =
              "These are the steps of the last of five long moves round a circle, which have "
              "turned trackball by {1.net_rotation_deg}. Select another camera to see its steps."};
}

}  // namespace

std::span<const Experiment> experiments() {
  static const std::vector<Experiment> all{
      geometry_experiment(), rounding_experiment(),      cures_experiment(),
      pole_experiment(),     axis_space_experiment(),    frame_rate_experiment(),
      flying_experiment(),   low_precision_experiment(), one_move_experiment()};
  return all;
}

}  // namespace orbitlab::app
