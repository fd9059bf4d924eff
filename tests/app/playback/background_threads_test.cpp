// All that runs off the drawing thread. These also run under ThreadSanitizer.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "compare/camera_catalog.hpp"
#include "compare/scorecard.hpp"
#include "model/model.hpp"
#include "playback/replay.hpp"
#include "playback/session.hpp"
#include "support/process.hpp"

namespace orbitlab::app {
namespace {

class Background : public ::testing::Test {
 protected:
  /// Reads from the session all the while, as the window does.
  void follow_until(const std::function<bool()>& done) {
    ASSERT_TRUE(testing::eventually([&] {
      session.tick(0);
      EXPECT_EQ(session.statuses().size(), 4);
      return done();
    }));
  }

  static Script gesture(const std::string& spec) {
    return Script::of_gesture(parse_gesture(spec), {});
  }

  void expect_as_replayed(const std::string& spec) {
    const std::vector<CameraStatus> expected =
        replay(gesture(spec), catalog, default_line_up()).statuses();
    for (std::size_t i = 0; i < expected.size(); ++i) {
      EXPECT_EQ(session.statuses()[i].goal_view, expected[i].goal_view);
      EXPECT_EQ(session.statuses()[i].metrics, expected[i].metrics);
    }
  }

  CameraCatalog catalog;
  Session session{catalog, default_line_up(), {}};
};

TEST_F(Background, AFastForwardEndsWhereAReplayDoes) {
  session.fast_forward(gesture("wander"), 100'001);
  follow_until([&] { return !session.is_busy(); });
  EXPECT_EQ(session.event_count(), 100'001);
  expect_as_replayed("wander:events=100000");
}

TEST_F(Background, ACancelStopsEveryCameraAtTheSameEvent) {
  session.fast_forward(gesture("wander"), FastForward::most_events);
  follow_until([&] { return session.event_count() > 0; });
  session.stop_fast_forward();
  ASSERT_LT(session.event_count(), FastForward::most_events);
  expect_as_replayed(fmt::format("wander:events={}", session.event_count() - 1));
}

TEST_F(Background, LiveInputTakesTheCamerasBack) {
  session.fast_forward(gesture("circle"), FastForward::most_events);
  session.input(Event::wheel({400, 300}, 1).at(0));
  EXPECT_EQ(session.fast_forward(), nullptr);
  EXPECT_NEAR(distance_of(session.statuses()[0].goal_view.pose), 4.5, 1e-5);
}

TEST_F(Background, ARecordingIsRepeated) {
  const auto trace = [](const char* text) {
    return Script::of_trace(std::make_shared<const Trace>(parse_trace(text, "t.csv")), {});
  };
  session.fast_forward(trace("x,y\n400,300\n401,300\n"), 300);
  follow_until([&] { return !session.is_busy(); });
  // Three events to a drag of one pixel.
  EXPECT_NEAR(*session.statuses()[0].metrics.net_rotation_deg, detail::to_deg(100.0 / 300), 1e-3);
  EXPECT_THROW(session.fast_forward(trace("event,x,y\nresize,10,10\n"), 300), Error);
}

TEST_F(Background, TheScorecardFollowsASlider) {
  Scorecard scorecard;
  Spec spec = catalog.registry().parse("trackball");
  scorecard.update(catalog.registry(), {spec}, {});
  spec.set("rotate_speed", 2);
  ASSERT_TRUE(testing::eventually([&] {
    scorecard.update(catalog.registry(), {spec}, {});
    return scorecard.results(spec) != nullptr;
  }));
  const auto loop = std::ranges::find(*scorecard.results(spec), "loop", &ProbeResult::name);
  EXPECT_EQ(loop->holds, true);
  EXPECT_EQ(scorecard.results(catalog.registry().parse("trackball")), nullptr);
}

TEST_F(Background, AModelLoadsAndCancels) {
  const testing::Scratch folder;
  std::string text;
  for (int i = 0; i < 3000; ++i)
    text += fmt::format("v {0} 0 0\nv {0} 1 0\nv {0} 0 1\nf -3 -2 -1\n", i);
  const std::string path = folder.write("strip.obj", text);
  Task<Model> whole([&](const auto& progress) { return load_model(path, progress); });
  follow_until([&] { return whole.progress() >= 0 && whole.is_ready(); });
  EXPECT_EQ(whole.take().triangle_indices.size(), 9000);

  std::promise<void> has_cancelled;
  Task<Model> cancelled([&](const auto& progress) {
    has_cancelled.get_future().wait();
    return load_model(path, progress);
  });
  cancelled.cancel();
  has_cancelled.set_value();
  EXPECT_THROW(cancelled.take(), Error);
}

}  // namespace
}  // namespace orbitlab::app
