#include "orbitlab/measure/gesture.hpp"

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;
using Points = std::vector<glm::dvec2>;

Points points_px(const std::string& spec, const Viewport& viewport = {}) {
  Points points;
  Gesture(spec, viewport).play([&](const Event& event) {
    if (event.kind == EventKind::press || event.kind == EventKind::move)
      points.push_back(event.position_px);
  });
  return points;
}

TEST(Gesture, EachIsAPressMovesWithAFrameAfterEachAndARelease) {
  for (const GestureEntry& entry : gestures()) {
    Gesture gesture(entry.defaults);
    std::vector<EventKind> expected{EventKind::press};
    for (std::uint64_t i = 2; i < gesture.event_count(); ++i)
      expected.insert(expected.end(), {EventKind::move, EventKind::frame});
    expected.push_back(EventKind::release);
    std::vector<EventKind> kinds;
    gesture.play([&](const Event& event) {
      kinds.push_back(event.kind);
      EXPECT_EQ(event.drag, DragKind::rotate);
    });
    EXPECT_EQ(kinds, expected) << entry.defaults.name();
    EXPECT_EQ(gesture.next(), nullptr);
  }
  EXPECT_EQ(Gesture("circle").event_count(), 362U);
}

TEST(Gesture, TheCircleFollowsItsFormulaAndClosesExactly) {
  for (const std::size_t steps : {7U, 5000U}) {
    for (const double sense : {1, -1}) {
      const Points points = points_px("circle:radius=50,laps=2,steps=" + std::to_string(steps) +
                                          (sense < 0 ? ",reverse=true" : ""),
                                      {200, 1000});
      ASSERT_EQ(points.size(), 2 * steps + 1);
      for (std::size_t k = 0; k < points.size(); ++k) {
        const double angle_rad =
            sense * 2 * pi * static_cast<double>(k) / static_cast<double>(steps);
        ASSERT_TRUE(near_px(
            points[k], {100 + 50 * std::cos(angle_rad), 500 + 50 * std::sin(angle_rad)}, 1e-12));
      }
      EXPECT_EQ(points.back(), points.front());
    }
  }
}

TEST(Gesture, TheStraightOnesVisitTheirCorners) {
  EXPECT_EQ(points_px("square:steps=1"),
            (Points{{400, 300}, {600, 300}, {600, 100}, {400, 100}, {400, 300}}));
  EXPECT_EQ(points_px("retrace:steps=2"),
            (Points{{400, 300}, {450, 250}, {500, 200}, {450, 250}, {400, 300}}));
  EXPECT_EQ(points_px("pole:length=400,steps=2"), (Points{{400, 100}, {400, 300}, {400, 500}}));
}

TEST(Gesture, ThePoleCarriesEveryUnclampedStrategyOverTheTop) {
  for (const char* spec : {"maya", "trackball", "cartesian", "three-trackball"}) {
    EXPECT_TRUE(after_gesture(spec, "pole").upside_down) << spec;
  }
}

TEST(Gesture, TheEightEnclosesNoNetArea) {
  const Points points = points_px("eight");
  const auto area = [&](std::size_t moves) {
    double twice = 0;
    for (std::size_t k = 0; k < moves; ++k)
      twice += points[k].x * points[k + 1].y - points[k + 1].x * points[k].y;
    return std::abs(twice / 2);
  };
  EXPECT_NEAR(area(180), 200 * 200 * 2.0 / 3, 10);
  EXPECT_NEAR(area(360), 0, 1e-6);
}

TEST(Gesture, WanderIsSmoothInWholePixelsAndCoversTheMiddle) {
  const Points points = points_px("wander", {1000, 500});
  ASSERT_EQ(points.size(), 10001U);
  glm::dvec2 low = points[0];
  glm::dvec2 high = points[0];
  for (std::size_t k = 2; k < points.size(); ++k) {
    ASSERT_EQ(points[k], glm::round(points[k]));
    low = glm::min(low, points[k]);
    high = glm::max(high, points[k]);
    ASSERT_LT(glm::length(points[k] - points[k - 1]), 40);
  }
  EXPECT_TRUE(near_px(low, {130, 80}, 30));
  EXPECT_TRUE(near_px(high, {870, 420}, 30));
  EXPECT_EQ(points, points_px("wander:seed=1", {1000, 500}));
  EXPECT_NE(points, points_px("wander:seed=2", {1000, 500}));
}

TEST(Gesture, ACopyCarriesOnByItself) {
  for (const GestureEntry& entry : gestures()) {
    Gesture gesture(entry.defaults);
    for (int i = 0; i < 20; ++i) gesture.next();
    Gesture copy = gesture;
    gesture.play([&](const Event& event) { ASSERT_EQ(*copy.next(), event); });
    EXPECT_EQ(copy.next(), nullptr);
  }
}

TEST(Gesture, TheLongestStartsAtOnceAndALongerIsRefused) {
  EXPECT_EQ(Gesture("square:steps=1e6,laps=2500").next()->position_px, middle_px);
  EXPECT_THAT(error_of([] { points_px("circle:laps=1e9"); }), HasSubstr("10000000000 at most"));
  EXPECT_THAT(error_of([] { points_px("circle:laps=1.5"); }), HasSubstr("whole numbers"));
  EXPECT_THAT(error_of([] { points_px("circel"); }), HasSubstr("did you mean 'circle'"));
}

}  // namespace
}  // namespace orbitlab::testing
