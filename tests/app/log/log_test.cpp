// What a log shows before any camera is fitted to it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "log/mistakes.hpp"
#include "log/world_up.hpp"

namespace orbitlab::app::diagnosis {
namespace {

const std::string look_at_header =
    "event,x,y,amount,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n";

/// The log of a press at 0,0,5 and then `rows`.
Trace after_press(const std::string& press, const std::string& rows) {
  return parse_trace(look_at_header + press + ",400,300,,0,0,5,0,0,0,0,1,0\n" + rows, "log.csv");
}

TEST(LogPrecision, AConvertedPoseHasTheNoiseOfTheNumbersThatWerePrinted) {
  std::string text = "x,y,model_qx,model_qy,model_qz,model_qw\n";
  for (int i = 0; i < 20; ++i) {
    text += fmt::format("{},0,0,{:.3f},0,{:.3f}\n", i, std::sin(i / 9.0), std::cos(i / 9.0));
  }
  EXPECT_NEAR(*measure_precision(parse_trace(text, "log.csv")).orientation_noise_rad, 0.0015,
              0.0001);
}

TEST(LogViewport, OnlyAResizeWithASizeMakesItKnown) {
  const auto is_known_after = [](const std::string& size) {
    const Trace trace = after_press("rotate", "resize," + size + ",,0,0,5,0,0,0,0,1,0\n");
    ProgressMeter progress({});
    return Log(trace, {}, progress).knows_viewport();
  };
  EXPECT_TRUE(is_known_after("1280,720"));
  for (const char* size : {"0,0", "1280,0", "nan,720", "inf,720"}) {
    EXPECT_FALSE(is_known_after(size)) << size;
  }
}

TEST(LogHorizon, AShortDragFromALevelStartNeverMakesXTheWorldsUp) {
  const Trace trace = after_press("rotate",
                                  "move,400,302,,0,0.035,4.9999,0,0,0,0.00001,0.99998,-0.007\n"
                                  "move,400,304,,0.001,0.07,4.9995,0,0,0,0.001,0.9999,-0.014\n");
  ProgressMeter progress({});
  const Log log(trace, {}, progress);
  const std::vector<Horizon> horizons = likely_horizons(log, measure_stats(log));
  EXPECT_EQ(horizons.front().unit_up, glm::dvec3(0, 1, 0));
  for (const Horizon& horizon : horizons) EXPECT_EQ(horizon.unit_up.x, 0);
}

TEST(LogMistakes, ATargetIsStaleOnlyIfAPanSlidesTheEyeWithoutIt) {
  const auto stale_row = [](const std::string& eye_and_target) {
    return stale_target_row(
        after_press("pan", "move,500,300,," + eye_and_target + ",0,1,0\nrelease\n"));
  };
  EXPECT_EQ(stale_row("-1,0,5,0,0,0"), 0U);
  EXPECT_EQ(stale_row("-1,0,5,-1,0,0"), std::nullopt) << "a pan";
  EXPECT_EQ(stale_row("-1.4,0,4.8,0,0,0"), std::nullopt) << "a turn that runs on";
  EXPECT_EQ(stale_row("0,0,7,0,0,0"), std::nullopt) << "a zoom that runs on";
}

TEST(LogMistakes, OnlyAZoomGoesThroughTheTarget) {
  const std::string behind = ",400,300,1,0,0,-1,0,0,0,0,1,0\n";
  EXPECT_EQ(zoom_through_row(after_press("rotate", "release\nwheel" + behind)), 2U);
  EXPECT_EQ(zoom_through_row(after_press("zoom", "move" + behind)), 1U);
  EXPECT_EQ(zoom_through_row(after_press("rotate", "move" + behind)), std::nullopt);
  EXPECT_EQ(zoom_through_row(after_press("zoom", "pose" + behind)), std::nullopt);
}

}  // namespace
}  // namespace orbitlab::app::diagnosis
