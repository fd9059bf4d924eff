// The example's class, probed with the library alone. docs/your-camera.md shows the first test.
#include <gtest/gtest.h>

#include <orbitlab/measure/probes.hpp>

#include "../../cameras/examples/plugin/my_adapter.hpp"

TEST(MyCamera, PassesTheProbesThatMatterToUs) {
  const orbitlab::CameraFactory factory = orbitlab::factory_of<MyAdapter>();
  for (const char* probe : {"pole", "frame_rate", "aspect", "pan", "zoom", "degenerate"}) {
    const orbitlab::ProbeResult result = orbitlab::run_probe(probe, factory);
    EXPECT_TRUE(result.passed()) << orbitlab::describe(result);
  }
}

TEST(MyCamera, ItsBugTipsTheHorizonInDoubleToo) {
  EXPECT_EQ(orbitlab::run_probe("horizon", orbitlab::factory_of<MyAdapter<double>>()).holds, false);
}
