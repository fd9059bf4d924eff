#include "compare/tuning.hpp"

#include <gmock/gmock.h>

#include "compare/line_up.hpp"

namespace orbitlab::app {
namespace {

class Tuning : public ::testing::Test {
 protected:
  void apply(const std::vector<ParameterChange>& changes) {
    for (const ParameterChange& change : changes) line_up.set_parameter(change);
  }
  void set(std::size_t index, const char* key, double value, bool link_speeds = false) {
    apply(parameter_changes(line_up.choices(), index, key, value, link_speeds));
  }
  [[nodiscard]] double value_of(std::size_t index, const char* key) const {
    return line_up.choices().at(index).spec.get(key);
  }
  Sensitivity feel_of(const char* spec, const Viewport& viewport = {}) {
    return *gauge.of(catalog.parse(spec), {.viewport = viewport});
  }

  CameraCatalog catalog;
  SensitivityGauge gauge{catalog};
  LineUp line_up{catalog, default_line_up(), {}};
};

TEST_F(Tuning, LinkedSpeedsKeepTheirRatios) {
  set(0, "pan_speed", 2, true);
  EXPECT_EQ(value_of(1, "pan_speed"), 2);
  EXPECT_DOUBLE_EQ(value_of(3, "pan_speed"), 0.6);
}

TEST_F(Tuning, ALimitStopsAtItsOtherEnd) {
  set(0, "max_distance", 8);
  set(0, "min_distance", 9);
  EXPECT_EQ(value_of(0, "min_distance"), 8);
}

TEST_F(Tuning, MeasuresAndMatchesTheTurnPerPixel) {
  EXPECT_NEAR(feel_of("blender:precision=b8").turn_deg_per_px, 0.4, 1e-9);
  EXPECT_NEAR(feel_of("orbit:precision=b8").pan_px_per_px, 1, 1e-9);
  EXPECT_NEAR(feel_of("orbit:precision=b8").zoom_per_notch, 0.1, 1e-9);
  apply(turn_rate_changes(gauge, line_up.choices(), 0, {}));
  // 2/800 rad per pixel at speed 1, against orbit's 1/300.
  EXPECT_NEAR(value_of(3, "rotate_speed"), 4.0 / 3, 1e-4);
  EXPECT_THAT(turn_rate_changes(gauge, line_up.choices(), 0, {}), ::testing::IsEmpty());
}

TEST_F(Tuning, TheTurnPerPixelIsThatOfTheViewport) {
  const Viewport wide{.width_px = 500, .height_px = 200};
  EXPECT_NEAR(feel_of("trackball", wide).turn_deg_per_px, to_deg(std::asin(1.0 / 100)), 1e-9);
  EXPECT_NEAR(feel_of("orbit:min_elevation_deg=60", wide).turn_deg_per_px, to_deg(1.0 / 300), 1e-9);
}

}  // namespace
}  // namespace orbitlab::app
