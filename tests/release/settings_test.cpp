// The settings of release 1.0 open whole.
#include "storage/settings.hpp"

#include "release/stored.hpp"
#include "support/graphics.hpp"

namespace orbitlab::testing {
namespace {

/// Reading the settings and writing them again keeps every field that they had.
void expect_settings_kept(const Report& then) {
  const Report now = Report::parse(app::settings_text(app::parse_settings(then.dump())));
  for (const auto& [key, value] : then.items()) {
    if (key != "cameras" && key != "version") {
      EXPECT_EQ(now.at(key), value) << key;
    }
  }
  ASSERT_EQ(specs_in(now), specs_in(then));
  for (std::size_t i = 0; i < then["cameras"].size(); ++i) {
    EXPECT_THAT(now["cameras"][i].at("view").get<std::string>(),
                ::testing::StartsWith(then["cameras"][i]["view"].get<std::string>()));
  }
}

TEST(Release, SettingsKeepEveryCameraViewAndPreference) {
  Report settings = stored_json("settings.json");
  expect_settings_kept(settings);
  // Most of the stored values are defaults, which a reader that skipped them would also give.
  for (Report& value : settings) {
    if (value.is_boolean()) value = !value.get<bool>();
    if (value.is_number()) value = value.get<int>() + 1;
  }
  settings.update(Report::parse(R"({"version": 1, "model": "/parts/a.stl", "world_up": [0, 0, 1],
                                    "bindings": "maya", "tab": "metrics"})"));
  expect_settings_kept(settings);
}

#if ORBITLAB_DRAWS_IN_TESTS
TEST(Release, TheSandboxStartsWhereTheSettingsLeftOff) {
  const Scratch folder;
  folder.write("orbitlab/settings.json", read_file(stored_path("settings.json")));
  Environment environment = software_gl();
  environment["XDG_CONFIG_HOME"] = folder.folder();
  const Outcome outcome = orbitlab(
      {"--screenshot", folder.path("a.png"), "--report", folder.path("a.json")}, environment);
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(outcome.err, ::testing::Not(::testing::HasSubstr("orbitlab:")));
  expect_stored_poses(Report::parse(read_file(folder.path("a.json"))));
  // The PNG's header has the window's size, 1280 x 800, big-endian.
  EXPECT_EQ(read_file(folder.path("a.png")).substr(16, 8),
            std::string("\0\0\x05\0\0\0\x03\x20", 8));
}
#endif

}  // namespace
}  // namespace orbitlab::testing
