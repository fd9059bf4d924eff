#include "playback/session.hpp"

#include <gmock/gmock.h>

#include "compare/camera_catalog.hpp"
#include "compare/tuning.hpp"
#include "playback/replay.hpp"
#include "playback/script.hpp"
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

  void set(std::size_t index, const char* key, double value, bool link_speeds = false) {
    for (const ParameterChange& change :
         parameter_changes(session.line_up().choices(), index, key, value, link_speeds)) {
      session.set_parameter(change);
    }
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
  EXPECT_EQ(session.line_up().viewport().width_px, 333);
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
  set(0, "inertia", 0.2);
  set(2, "rotate_speed", 1.7, true);
  drag({25, 25});
  session.change_camera(CameraChange{
      .index = 1, .spec = "maya:precision=b12", .transition_s = 0.35, .name = "My Maya"});
  session.change_camera(
      CameraChange{.index = 2, .spec = "arcball", .state = SavedView{}, .inserts = true});
  session.change_camera(CameraRemoval{0});
  session.input(Event::pivot(glm::dvec3(1, 0.5, 0)).at(wall_s));
  drag({40, 10});
  session.change(PoseChange{.pose = session.statuses()[2].goal_view.pose, .transition_s = 0.35});
  session.play(circle("eight:steps=20"), {});
  run_to_rest();
  drag({-15, 35});
  run_to_rest();
  session.recorder().flush();

  const Script script = Script::open(folder.path("late.csv"), {}, {});
  const LineUp again =
      replay(script, catalog, script.cameras(catalog), {.follows_camera_rows = true});
  EXPECT_EQ(report_json(again.event_count(), again.statuses()), report());
}

TEST_F(LiveSession, ASliderKeepsTheDriftAndAPrecisionStartsAfresh) {
  session.play(circle("circle:laps=3"), {.speed = 100});
  run_to_rest();
  const Metrics before = metrics(2);
  ASSERT_GT(*before.drift_deg, 1e-6);
  set(2, "rotate_speed", 2);
  EXPECT_EQ(metrics(2), before);
  set(2, "precision", 1);
  ASSERT_EQ(metrics(2).drift_deg.has_value(), detail::long_double_is_wider);
  EXPECT_LT(metrics(2).drift_deg.value_or(0), 1e-12);
  EXPECT_EQ(session.statuses()[2].spec.text(), "cartesian:rotate_speed=2,precision=f64");
}

TEST_F(LiveSession, GivesBorrowedCamerasBackAsTheyWere) {
  drag({90, -40});
  run_to_rest();
  const View before = session.statuses()[1].goal_view;
  session.borrow({{catalog.parse("bell")}}, {});
  EXPECT_EQ(session.statuses().size(), 1);
  EXPECT_EQ(session.own_cameras().size(), 4);
  session.place(session.own_cameras());
  EXPECT_EQ(session.statuses().at(1).goal_view, before);
}

TEST_F(LiveSession, FollowingKeepsTheThingInTheMiddleThroughADragAndEndsAtItsMooring) {
  session.start_following();
  drag({90, 0});
  for (int i = 0; i < 600; ++i) tick();
  const glm::dvec3 point = session.followed().value().point;
  EXPECT_GT(glm::length(point), 1);
  for (const CameraStatus& camera : session.statuses()) {
    EXPECT_LT(glm::distance(camera.view.pose.target, point), 1e-5) << camera.spec.text();
  }
  EXPECT_NEAR(metrics(0).net_rotation_deg.value(), to_deg(0.3), 1e-4);
  EXPECT_LT(glm::length(session.own_cameras()[0].state.view.pose.target), 1e-5) << "as it is saved";
  session.stop_following();
  run_to_rest();
  EXPECT_FALSE(session.followed());
  EXPECT_LT(glm::length(session.statuses()[0].view.pose.target), 1e-5);
}

TEST_F(LiveSession, AScriptThatIsCutShortInFlightLeavesNoCameraFlying) {
  session.play(Script::of_actions("flight", {Event::travel({0, 0, 1}), Event::frame()}, {}), {});
  run_to_rest();
  session.input(Event::wheel({0, 0}, 1));
  run_to_rest();
  EXPECT_NEAR(session.statuses()[0].view.pose.target.z, -1.0 / 60, 1e-6);
}

}  // namespace
}  // namespace orbitlab::app
