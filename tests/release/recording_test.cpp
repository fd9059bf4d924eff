// The recordings and logs of earlier releases play to the poses that they ended in.
#include "release/stored.hpp"

namespace orbitlab::testing {
namespace {

/// Where `long double` is no wider than `double`, a camera in f64 has no twin to be compared with.
bool lacks_twin_for(const std::string& spec, const std::string& metric) {
  const Words of_twin{"geometric_roll_deg", "rounding_roll_deg", "drift_deg", "distance_drift"};
  return std::numeric_limits<long double>::digits == std::numeric_limits<double>::digits &&
         spec.ends_with("precision=f64") && std::ranges::count(of_twin, metric) > 0;
}

TEST(Release, ARecordingReplaysToTheSamePosesAndMetrics) {
  for (const std::string release : {"1.0", "1.1"}) {
    SCOPED_TRACE(release);
    const Report report = replayed({stored_path(release + "/recording.csv")});
    const Report stored = stored_json(release + "/replay.json");
    ASSERT_NO_FATAL_FAILURE(expect_same_poses(report, stored));
    EXPECT_EQ(report["events"], stored["events"]);
    for (std::size_t i = 0; i < stored["cameras"].size(); ++i) {
      for (const auto& [key, value] : stored["cameras"][i].items()) {
        if (!value.is_number()) continue;
        const Report& now = report["cameras"][i].at(key);
        if (lacks_twin_for(stored["cameras"][i]["spec"], key)) {
          EXPECT_TRUE(now.is_null()) << i << ' ' << key;
        } else {
          EXPECT_NEAR(now, value, 1e-3) << i << ' ' << key;
        }
      }
    }
  }
}

TEST(Release, ALogReplaysToItsLastRow) {
  const Report report = replayed({stored_path("1.0/log.csv")});
  EXPECT_EQ(specs_in(report), Words{"tumbler"});
  const Report& camera = report["cameras"][0];
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), {0.32782304, 0.99157900, 4.88971376}), 1e-5);
  EXPECT_NEAR(number_in(camera, "roll_deg"), -37.3179563, 1e-3);
}

}  // namespace
}  // namespace orbitlab::testing
