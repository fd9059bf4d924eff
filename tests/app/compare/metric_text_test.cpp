#include "compare/metric_text.hpp"

#include <gmock/gmock.h>

namespace orbitlab::app {
namespace {

using ::testing::HasSubstr;

Metrics rolled_by(double geometry_deg, double rounding_deg) {
  return {.roll_deg = geometry_deg + rounding_deg,
          .tilt_deg = geometry_deg + rounding_deg,
          .start_roll_deg = 0,
          .geometric_roll_deg = geometry_deg,
          .rounding_roll_deg = rounding_deg,
          .drift_deg = std::abs(rounding_deg)};
}

std::string text_of_metric(const Metrics& metrics, std::string_view key) {
  return metric_text(metrics, *std::ranges::find(metric_fields, key, &MetricField::key));
}

TEST(MetricText, TheNoiseOfAFloatReadsAsLevel) {
  const Metrics noise = rolled_by(0, -4e-8);
  EXPECT_EQ(attitude_text(noise), "level");
  EXPECT_THAT(roll_sentence("c", noise), HasSubstr("c is level:"));
  EXPECT_EQ(text_of_metric(noise, "roll_deg"), "0°");
  EXPECT_EQ(text_of_metric(noise, "drift_deg"), "4.0e-08°");
  EXPECT_THAT(roll_sentence("c", rolled_by(20, -4e-8)), HasSubstr("geometry 20.0°, rounding 0°."));
}

TEST(MetricText, RoundingThatHasAddedUpIsStillShown) {
  EXPECT_EQ(attitude_text(rolled_by(0, 3e-4)), "roll 0.0003°");
  EXPECT_THAT(roll_sentence("c", rolled_by(0, 3e-4)), HasSubstr("rounding 0.0003°"));
}

}  // namespace
}  // namespace orbitlab::app
