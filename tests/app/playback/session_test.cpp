#include "playback/session.hpp"

#include <gmock/gmock.h>

#include "compare/camera_catalog.hpp"
#include "playback/replay.hpp"
#include "playback/script.hpp"
#include "playback/tuning.hpp"
#include "report/metrics_report.hpp"
#include "support/scratch.hpp"

namespace orbitlab::app {
namespace {

class LiveSession : public ::testing::Test {
 protected:
  void tick() { session.tick(wall_s += 1.0 / 60); }

  void run_to_rest() {
    for (int i = 0; i < 100'000 && session.is_busy(); ++i) tick();
    ASSERT_FALSE(session.is_busy());
  }

  void drag(const glm::dvec2& by_px) {
    session.input(Event::press(DragKind::rotate, {400, 300}).at(wall_s));
    for (int i = 1; i <= 5; ++i) {
      session.input(Event::move(glm::dvec2(400, 300) + by_px * (i / 5.0)).at(wall_s + 0.001));
      tick();
    }
    session.input(Event::release().at(wall_s));
  }

  Script circle(const char* spec = "circle") const {
    return Script::of_gesture(parse_gesture(spec), session.home());
  }
  [[nodiscard]] std::string report() const {
    return report_json(session.event_count(), session.statuses());
  }
  [[nodiscard]] Metrics metrics(std::size_t index) const {
    return session.statuses().at(index).metrics;
  }

  CameraCatalog catalog;
  Session session{catalog, default_line_up(), {}};
  double wall_s = 100;
};

TEST_F(LiveSession, PlaysAGestureToTheReferenceValuesAndThenHoldsStill) {
  drag({70, 20});
  session.input(Event::resize({.width_px = 333, .height_px = 222}));
  session.play(circle(), {});
  run_to_rest();
  for (int i = 0; i < 30; ++i) tick();
  EXPECT_EQ(session.event_count(), 362);
  EXPECT_NEAR(*metrics(1).geometric_roll_deg, 19.50156, 1e-5);
  EXPECT_NEAR(*metrics(3).geometric_roll_deg, -10.75599, 1e-5);
  drag({1, 0});
  EXPECT_EQ(session.viewport().width_px, 333);
}

TEST_F(LiveSession, PausesStepsScrubsAndLoops) {
  session.play(circle(), {});
  Player& player = *session.command_player();
  player.step();
  player.step();
  EXPECT_EQ(session.event_count(), 3);
  EXPECT_FALSE(session.is_busy());
  player.seek(200);
  run_to_rest();
  const std::string midway = report();
  player.seek(600);
  run_to_rest();
  EXPECT_NE(report(), midway);
  player.seek(200);
  run_to_rest();
  EXPECT_EQ(report(), midway);

  player.options().loops = true;
  player.play();
  for (int i = 0; i < 300; ++i) tick();
  EXPECT_TRUE(player.is_playing());
  EXPECT_LT(player.position(), 200);
}

TEST_F(LiveSession, ARecordingBegunLateReplaysBitForBit) {
  const testing::Scratch folder;
  drag({90, -40});
  tick();
  session.start_recording(folder.path("late.csv"));
  drag({-30, 55});
  set_parameter(session, 0, "inertia", 0.2, false);
  set_parameter(session, 2, "rotate_speed", 1.7, true);
  drag({25, 25});
  switch_camera(session, 1, catalog.registry().parse("maya:precision=b12"));
  add_camera(session, catalog.registry().parse("arcball"), 3);
  session.change_camera(CameraRemoval{0});
  session.input(Event::pivot(glm::dvec3(1, 0.5, 0)).at(wall_s));
  drag({40, 10});
  align_views(session, 2);
  session.play(circle("eight:steps=20"), {});
  run_to_rest();
  drag({-15, 35});
  run_to_rest();
  session.stop_recording();

  const Script script = Script::open(folder.path("late.csv"), {}, {});
  const LineUp again =
      replay(script, catalog, cameras_of(script, catalog), {.follows_camera_rows = true});
  EXPECT_EQ(report_json(again.event_count(), again.statuses()), report());
}

TEST_F(LiveSession, ASliderKeepsTheDriftAndAPrecisionStartsAfresh) {
  session.play(circle("circle:laps=3"), {.speed = 100});
  run_to_rest();
  const Metrics before = metrics(2);
  ASSERT_GT(*before.drift_deg, 1e-6);
  set_parameter(session, 2, "rotate_speed", 2, false);
  EXPECT_EQ(metrics(2), before);
  set_parameter(session, 2, "precision", 1, false);
  EXPECT_LT(*metrics(2).drift_deg, 1e-12);
  EXPECT_EQ(session.statuses()[2].spec.text(), "cartesian:rotate_speed=2,precision=f64");
}

TEST_F(LiveSession, LinkedSpeedsKeepTheirRatios) {
  set_parameter(session, 0, "pan_speed", 2, true);
  EXPECT_EQ(session.statuses()[1].spec.get("pan_speed"), 2);
  EXPECT_DOUBLE_EQ(session.statuses()[3].spec.get("pan_speed"), 0.6);
}

TEST_F(LiveSession, ALimitStopsAtItsOtherEnd) {
  set_parameter(session, 0, "max_distance", 8, false);
  set_parameter(session, 0, "min_distance", 9, false);
  EXPECT_EQ(session.statuses()[0].spec.get("min_distance"), 8);
}

TEST_F(LiveSession, MeasuresAndMatchesTheTurnPerPixel) {
  const Sensitivity feel =
      sensitivity_of(session, catalog.registry().parse("blender:precision=b8"));
  EXPECT_NEAR(feel.turn_deg_per_px, 0.4, 1e-9);
  EXPECT_NEAR(feel.pan_px_per_px, 1, 1e-9);
  EXPECT_NEAR(feel.zoom_per_notch, 0.1, 1e-9);
  match_turn_rates(session, 0);
  // 2/800 rad per pixel at speed 1, against orbit's 1/300.
  EXPECT_NEAR(session.statuses()[3].spec.get("rotate_speed"), 4.0 / 3, 1e-4);
}

TEST_F(LiveSession, TheTurnPerPixelIsThatOfTheUsersOwnDrag) {
  session.input(Event::resize({.width_px = 500, .height_px = 200}));
  session.play(circle(), {});
  const auto turn_deg = [&](const char* spec) {
    return sensitivity_of(session, catalog.registry().parse(spec)).turn_deg_per_px;
  };
  EXPECT_NEAR(turn_deg("trackball"), detail::to_deg(std::asin(1.0 / 100)), 1e-9);
  EXPECT_NEAR(turn_deg("orbit:min_elevation_deg=60"), detail::to_deg(1.0 / 300), 1e-9);
}

TEST_F(LiveSession, AlignsAndResets) {
  session.play(circle(), {.speed = 100});
  run_to_rest();
  align_views(session, 1);
  EXPECT_NEAR(*metrics(2).start_roll_deg, 19.50156, 1e-3);
  EXPECT_NEAR(*metrics(0).roll_deg, 0, 1e-9);
  reset_views(session);
  for (const CameraStatus& camera : session.statuses()) {
    EXPECT_LT(glm::distance(camera.goal_view.pose.eye, Pose{}.eye), 1e-6);
  }
}

TEST_F(LiveSession, GivesBorrowedCamerasBackAsTheyWere) {
  drag({90, -40});
  run_to_rest();
  const View before = session.statuses()[1].goal_view;
  session.borrow({catalog.registry().parse("bell")}, {});
  EXPECT_EQ(session.statuses().size(), 1);
  EXPECT_EQ(session.own_cameras().size(), 4);
  session.restore_own_cameras();
  EXPECT_EQ(session.statuses().at(1).goal_view, before);
}

TEST_F(LiveSession, HoldsOneToSixCameras) {
  const Spec orbit = catalog.registry().parse("orbit");
  add_camera(session, orbit, 0);
  add_camera(session, orbit, 0);
  EXPECT_THROW(add_camera(session, orbit, 0), Error);
  for (int i = 0; i < 5; ++i) session.change_camera(CameraRemoval{0});
  EXPECT_THROW(session.change_camera(CameraRemoval{0}), Error);
}

}  // namespace
}  // namespace orbitlab::app
