// Plug-ins as the window runs them: in the background.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/plugin/samples/plugins.hpp"
#include "compare/sensitivity.hpp"
#include "playback/replay.hpp"
#include "playback/session.hpp"
#include "support/process.hpp"

namespace orbitlab::app {
namespace {

using ::testing::HasSubstr;
using testing::Lifter;

class PluginSession : public ::testing::Test {
 protected:
  void start(const std::vector<std::string>& specs) {
    session.emplace(catalog, catalog.line_up(specs), orbitlab::Setup{});
  }

  void tick_until(const std::function<bool()>& done) {
    ASSERT_TRUE(testing::eventually([&] {
      for (int i = 0; i < 20 && !done(); ++i) session->tick(now_s += 0.01);
      return done();
    }));
  }
  void come_to_rest() {
    tick_until([&] { return !session->is_busy(); });
  }

  void turn_wheel(double amount) { session->input(Event::wheel({400, 300}, amount).at(now_s)); }
  CameraStatus first() { return session->statuses().front(); }

  void expect_as_replayed(const Script& script) {
    const CameraStatus expected =
        replay(script, catalog, session->line_up().choices()).statuses()[0];
    EXPECT_EQ(first().goal_view, expected.goal_view);
    EXPECT_EQ(first().metrics, expected.metrics);
  }

  static Script gesture(const std::string& spec) {
    return Script::of_gesture(parse_gesture(spec), {});
  }

  Lifter lifter;
  CameraCatalog catalog{std::vector<std::filesystem::path>{
      lifter.path, testing::plugin_path("unruly"), testing::plugin_path("exported_trackball")}};
  std::optional<Session> session;
  double now_s = 0;
};

TEST_F(PluginSession, OneThatDoesNotAnswerHoldsUpNothingAndMissesNoEvent) {
  start({"lifter", "orbit"});
  turn_wheel(Lifter::wait_for_gate);
  turn_wheel(2);
  session->change_camera(CameraChange{.spec = "lifter:lift=3"});
  turn_wheel(1);
  tick_until([&] { return first().is_late; });
  EXPECT_EQ(first().view.pose.eye.y, 0);
  EXPECT_LT(distance_of(session->statuses()[1].view.pose), 1);
  lifter.folder.write("gate", "");
  come_to_rest();
  EXPECT_EQ(first().view.pose.eye.y, 5);
  EXPECT_FALSE(first().is_late);
}

TEST_F(PluginSession, ACrashIsShownAndItsInputIsInTheRecording) {
  start({"unruly", "orbit"});
  session->start_recording(lifter.folder.path("crash.csv"));
  turn_wheel(Lifter::crash);
  come_to_rest();
  EXPECT_THAT(first().breakdown, HasSubstr("unruly crashed"));
  EXPECT_EQ(first().metrics, Metrics{});
  session->recorder().finish();
  const Script recorded = Script::open(lifter.folder.path("crash.csv"), {}, {});
  EXPECT_THAT([&] { replay(recorded, catalog, session->line_up().choices()); },
              ::testing::ThrowsMessage<std::exception>(HasSubstr("unruly crashed")));
  session->change(PoseChange{.pose = {.eye = {1, 2, 3}}});
  come_to_rest();
  EXPECT_EQ(first().breakdown, "");
  EXPECT_EQ(first().view.pose.eye, glm::dvec3(1, 2, 3));
}

TEST_F(PluginSession, SavingTheFileBringsItBackWhereItWas) {
  start({"lifter:lift=3"});
  turn_wheel(1);
  come_to_rest();
  turn_wheel(Lifter::crash);
  come_to_rest();
  EXPECT_THAT(first().breakdown, HasSubstr("ValueError: unlucky"));
  const std::string old_build = "BUILD_NUMBER = 1";
  lifter.folder.write(
      std::filesystem::path(lifter.path).filename().string(),
      lifter.source.replace(lifter.source.find(old_build), old_build.size(), "BUILD_NUMBER = 10"));
  ASSERT_TRUE(testing::eventually([&] { return catalog.reload_a_changed_plugin().has_value(); }));
  session->renew_cameras();
  turn_wheel(1);
  come_to_rest();
  EXPECT_EQ(first().breakdown, "");
  EXPECT_EQ(first().view.pose.eye.y, 3 + 30);
}

TEST_F(PluginSession, AScriptAndAFastForwardEndWhereAReplayDoes) {
  start({"exported:surface=bell", "orbit"});
  session->play(gesture("circle"), {.speed = 1000});
  come_to_rest();
  expect_as_replayed(gesture("circle"));
  session->fast_forward(gesture("wander"), FastForward::most_events);
  tick_until([&] { return session->event_count() > 1000; });
  session->stop_fast_forward();
  come_to_rest();
  expect_as_replayed(gesture(fmt::format("wander:events={}", session->event_count() - 1)));
}

TEST_F(PluginSession, ASwitchCarriesADragOn) {
  start({"orbit:precision=f64"});
  session->input(Event::press(DragKind::rotate, {400, 300}).at(0));
  session->change_camera(CameraChange{.spec = "unruly"});
  session->input(Event::move({500, 300}).at(0));
  come_to_rest();
  EXPECT_LT(glm::distance(first().view.pose.eye, {-1, 0, 5}), 1e-12);
  session->change_camera(CameraChange{.spec = "orbit:precision=f64"});
  EXPECT_NEAR(first().goal_view.pose.eye.x, -1, 1e-12);
}

TEST_F(PluginSession, AStuckOneIsNotWaitedForWhenItsWorkIsDropped) {
  Task<std::string> task([factory = catalog.registry().factory("lifter")](const auto&) {
    try {
      const auto camera = factory.make();
      camera->handle(Event::wheel({0, 0}, Lifter::hang));
      return std::to_string(camera->view().lens.fov_deg);
    } catch (const std::exception& error) {
      return std::string(error.what());
    }
  });
  ASSERT_TRUE(
      testing::eventually([&] { return std::filesystem::exists(lifter.folder.path("pids")); }));
  task.cancel();
  EXPECT_EQ(task.take(), "cancelled");
}

TEST_F(PluginSession, ItsSpeedIsMeasuredInTheBackground) {
  SensitivityGauge gauge(catalog);
  const Spec spec = catalog.parse("exported:rotate_speed=2");
  EXPECT_EQ(gauge.of(spec, {}).has_value(), false);
  ASSERT_TRUE(testing::eventually([&] {
    gauge.poll();
    return gauge.of(spec, {}).has_value();
  }));
  // One pixel at the centre of a ball of radius 300 px.
  EXPECT_NEAR(gauge.of(spec, {})->turn_deg_per_px, to_deg(2 * std::asin(1.0 / 300)), 1e-9);
}

}  // namespace
}  // namespace orbitlab::app
