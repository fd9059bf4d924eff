// The files that earlier releases stored. A name begins with its release: "1.0/log.csv".
#pragma once

#include "support/report.hpp"

namespace orbitlab::testing {

inline std::string stored_path(const std::string& name) {
  return ORBITLAB_SOURCE_DIR "/tests/release/" + name;
}

inline Report stored_json(const std::string& name) {
  return Report::parse(read_file(stored_path(name)));
}

/// Every camera has the stored spec, name, pose and lens. The tolerance is a few roundings of a
/// float.
inline void expect_same_poses(const Report& report, const Report& stored) {
  ASSERT_EQ(specs_in(report), specs_in(stored));
  for (std::size_t i = 0; i < stored["cameras"].size(); ++i) {
    const Report& then = stored["cameras"][i];
    const Report& now = report["cameras"][i];
    EXPECT_EQ(now.value("name", Report()), then.value("name", Report()));
    for (const char* key : {"eye", "target", "up"}) {
      EXPECT_LT(glm::distance(vector_in(now, key), vector_in(then, key)), 1e-5)
          << then["spec"] << ' ' << key;
    }
    for (const char* key : {"fov_deg", "projection", "upside_down"}) {
      EXPECT_EQ(now.at(key), then[key]) << then["spec"];
    }
  }
}

}  // namespace orbitlab::testing
