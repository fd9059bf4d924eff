#include "playback/probe_trace.hpp"

#include <gtest/gtest.h>

#include "compare/camera_catalog.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::app {
namespace {

TEST(ProbeTrace, TheLoopIsAResizeAPoseTheCircleAndFramesUntilRest) {
  const auto actions = probe_actions("loop", built_in_cameras().factory("trackball"), {}, 10'000);
  std::vector<Action> wanted{Event::resize({}), PoseChange{.lens = Lens{}}};
  Gesture("circle").play([&](const Event& event) { wanted.emplace_back(event); });
  ASSERT_GT(actions.size(), wanted.size());
  wanted.resize(actions.size(), Event::frame());
  EXPECT_TRUE(actions == wanted);
}

TEST(ProbeTrace, ALongProbeIsCutOffAndNeedsNoTwin) {
  const CameraFactory factory{.make = built_in_cameras().factory("orbit").make};
  EXPECT_EQ(probe_actions("rounding", factory, {}, 501).size(), 501U);
  EXPECT_TRUE(probe_actions("rounding", factory, {}, 0).empty());
  EXPECT_THROW(probe_actions("other", factory, {}, 1), Error);
}

TEST(ProbeTrace, NoActionHasAPoseThatATraceRefuses) {
  int poses = 0;
  for (const auto& action :
       probe_actions("degenerate", built_in_cameras().factory("orbit"), {}, 10'000)) {
    const auto* change = std::get_if<PoseChange>(&action);
    if (change == nullptr) continue;
    ++poses;
    EXPECT_TRUE(is_valid(change->pose));
  }
  EXPECT_GT(poses, 20);
}

TEST(ProbeTrace, ValuesAreShort) {
  const auto text = [](double value, const char* unit) {
    return probe_value_text({.value = value, .unit = unit, .holds = true});
  };
  EXPECT_EQ(text(20.58779, "deg"), "20.6°");
  EXPECT_EQ(text(179.9, "deg"), "180°");
  EXPECT_EQ(text(3.14e-5, "deg"), "3.1e-05°");
  EXPECT_EQ(text(8e-15, "deg"), "0°");
  EXPECT_EQ(text(8e-15, "units"), "8.0e-15");
  EXPECT_EQ(text(27.57, "px"), "27.6 px");
  EXPECT_EQ(text(1.0001, "ratio"), "1×");
  EXPECT_EQ(probe_value_text({}), "not measured");
  EXPECT_EQ(probe_value_text({.holds = false}), "broke down");
}

}  // namespace
}  // namespace orbitlab::app
