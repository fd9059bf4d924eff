#include "playback/experiments.hpp"

#include <gmock/gmock.h>

#include "compare/camera_catalog.hpp"
#include "compare/metric_text.hpp"

namespace orbitlab::app {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class GuidedExperiment : public ::testing::Test {
 protected:
  std::string run(std::string_view name) {
    const Experiment& experiment = find_experiment(name);
    start_experiment(session, experiment);
    session.command_player()->seek(session.player()->script().length());
    while (session.is_busy()) session.tick(0);
    metrics.clear();
    for (const CameraStatus& camera : session.statuses()) metrics.push_back(camera.metrics);
    return explain(experiment, session);
  }

  CameraCatalog catalog;
  Session session{catalog, default_line_up(), {}};
  std::vector<Metrics> metrics;
};

TEST_F(GuidedExperiment, EachExplainsItselfWithMeasuredNumbers) {
  for (const Experiment& experiment : experiments()) {
    EXPECT_THAT(run(experiment.name),
                ::testing::AllOf(Not(HasSubstr("{")), Not(HasSubstr("undefined"))));
    // The window tells by these texts that the stage is still as the experiment set it.
    for (std::size_t i = 0; i < experiment.cameras.size(); ++i) {
      EXPECT_EQ(session.statuses().at(i).spec.text(), experiment.cameras[i]);
    }
  }
}

TEST_F(GuidedExperiment, GeometryIsTheEnclosedSolidAngle) {
  const double predicted_deg = 360 * (1 - std::sqrt(1 - 0.5 * 0.5));
  EXPECT_THAT(run("geometry"), HasSubstr("48.2°"));
  EXPECT_NEAR(*metrics[0].net_rotation_deg, predicted_deg, 0.01);
  EXPECT_NEAR(session.trail().enclosed_deg(*session.statuses()[0].ball), predicted_deg, 0.01);
}

TEST_F(GuidedExperiment, RoundingRollShrinksWithEachBit) {
  run("rounding");
  EXPECT_GT(std::abs(*metrics[0].rounding_roll_deg), 10);
  EXPECT_GT(std::abs(*metrics[1].rounding_roll_deg), 1);
  EXPECT_LT(std::abs(*metrics[2].rounding_roll_deg), 0.01);
  for (std::size_t i = 3; i < 6; ++i) EXPECT_LT(std::abs(*metrics[i].roll_deg), 1e-9);
}

TEST_F(GuidedExperiment, TheCuresDoWhatTheTextSays) {
  run("cures");
  const double one_rounding_deg = detail::to_deg(0x1p-11);
  EXPECT_GT(std::abs(*metrics[1].roll_deg), 10 * one_rounding_deg);
  EXPECT_LT(std::abs(*metrics[2].roll_deg), one_rounding_deg);
  EXPECT_LT(std::abs(*metrics[3].roll_deg), 1e-9);
}

TEST_F(GuidedExperiment, OnlyTheClampStopsAtThePole) {
  EXPECT_THAT(run("pole"), HasSubstr("level, upside down"));
  EXPECT_NEAR(*metrics[0].net_rotation_deg, 89.9, 1e-3);
  for (const std::size_t i : {1U, 2U}) {
    EXPECT_NEAR(*metrics[i].net_rotation_deg, detail::to_deg(720.0 / 300), 1e-2);
    EXPECT_TRUE(metrics[i].upside_down);
  }
}

TEST_F(GuidedExperiment, AWorldAxisReversesTheFarSide) {
  // 2 · asin(100 / 300)
  EXPECT_THAT(run("axis-space"), HasSubstr("38.9° and the second to -38.9°"));
}

TEST_F(GuidedExperiment, OnlyDampingPerFrameDependsOnTheFrameRate) {
  run("frame-rate");
  // Eight steps of 15 px at 2/800 rad each, and the last one's geometric series in √0.8.
  const double step_deg = detail::to_deg(15.0 / 400);
  const double series = std::sqrt(0.8) / (1 - std::sqrt(0.8));
  EXPECT_NEAR(*metrics[0].net_rotation_deg, step_deg * (8 + 2 * series), 0.01);
  EXPECT_NEAR(*metrics[1].net_rotation_deg, step_deg * (8 + series), 0.01);
  EXPECT_GT(*metrics[2].net_rotation_deg, *metrics[1].net_rotation_deg + 5);
  for (std::size_t i = 3; i < 6; ++i) {
    EXPECT_NEAR(*metrics[i].net_rotation_deg, detail::to_deg((120 + 15 * 60 * 0.15) / 300), 0.01);
  }
}

TEST(RollSentence, NamesEachCause) {
  const Metrics rolled{.roll_deg = 19.5,
                       .tilt_deg = 19.3,
                       .start_roll_deg = 0,
                       .geometric_roll_deg = 19.5,
                       .rounding_roll_deg = 2e-5,
                       .drift_deg = 3e-5};
  EXPECT_EQ(roll_sentence("trackball", rolled),
            "trackball has rolled 19.5°: geometry 19.5°, rounding 0.00002°. That is its way of "
            "turning, and no fault unless it should stay level.");
  Metrics from_the_start = rolled;
  from_the_start.start_roll_deg = 19.5;
  EXPECT_THAT(roll_sentence("c", from_the_start),
              HasSubstr("19.5° was there at the start, geometry 0°"));
  EXPECT_THAT(roll_sentence("c", {.roll_deg = 3, .tilt_deg = 3, .start_roll_deg = 0}),
              HasSubstr("no twin"));
}

TEST(RollSentence, DoesNotBlameATurntableForGoingOverTheTop) {
  const Metrics over{.roll_deg = 179.9999,
                     .tilt_deg = 1e-4,
                     .upside_down = true,
                     .start_roll_deg = 0,
                     .geometric_roll_deg = 180,
                     .rounding_roll_deg = -1e-4,
                     .drift_deg = 1e-4};
  EXPECT_THAT(roll_sentence("cartesian", over), HasSubstr("is level, upside down: geometry 0°"));
}

TEST_F(GuidedExperiment, TheFlightIsTwoSceneRadiiLongAndTheFlickCoastsWhileFollowing) {
  // The way back rises at 22°, and is half of a diagonal: 2 · sin 22° / √2 = 0.53.
  EXPECT_THAT(run("flying"), HasSubstr("flew 2.00 scene radii and climbed 0.53, and the second "
                                       "walked 2.00 and climbed 0.00"));
  // 72 px, and then 360 px a second for 0.3 s.
  EXPECT_NEAR(metrics[0].net_rotation_deg.value(), to_deg((72.0 + 108) / 300), 1e-3);
  EXPECT_NEAR(metrics[1].net_rotation_deg.value(), to_deg(72.0 / 300), 1e-3);
}

}  // namespace
}  // namespace orbitlab::app
