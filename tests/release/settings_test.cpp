// The settings and line-up files of earlier releases open whole.
#include "storage/settings.hpp"

#include "compare/camera_catalog.hpp"
#include "release/stored.hpp"
#include "support/graphics.hpp"

namespace orbitlab::testing {
namespace {

/// `rewritten` is the file `then`, read and written again. It has every field that the file had.
void expect_fields_kept(const std::string& rewritten, const Report& then) {
  const Report now = Report::parse(rewritten);
  for (const auto& [key, value] : then.items()) {
    if (key != "cameras" && key != "version") {
      EXPECT_EQ(now.at(key), value) << key;
    }
  }
  ASSERT_EQ(specs_in(now), specs_in(then));
  for (std::size_t i = 0; i < then["cameras"].size(); ++i) {
    EXPECT_EQ(now["cameras"][i].value("name", ""), then["cameras"][i].value("name", ""));
    EXPECT_THAT(now["cameras"][i].at("view").get<std::string>(),
                ::testing::StartsWith(then["cameras"][i]["view"].get<std::string>()));
  }
}

void expect_settings_kept(const Report& then) {
  expect_fields_kept(app::settings_text(app::parse_settings(then.dump())), then);
}

TEST(Release, SettingsKeepEveryCameraViewAndPreference) {
  for (const char* name : {"1.0/settings.json", "1.1/settings.json"}) {
    SCOPED_TRACE(name);
    Report settings = stored_json(name);
    expect_settings_kept(settings);
    // Most of the stored values are defaults, which a reader that skipped them would also give.
    for (Report& value : settings) {
      if (value.is_boolean()) value = !value.get<bool>();
      if (value.is_number()) value = value.get<int>() + 1;
    }
    settings.update(Report::parse(R"({"version": 1, "model": "/parts/a.stl", "bindings": "maya",
                                      "world_up": [0, 0, 1], "tab": "metrics"})"));
    expect_settings_kept(settings);
  }
}

TEST(Release, ALineUpKeepsEveryCameraAndSetting) {
  const Report line_up = stored_json("1.1/line-up.orbitlab");
  expect_fields_kept(app::line_up_text(app::parse_line_up(line_up.dump())), line_up);
}

TEST(Release, ASavedViewRestoresItsCameraBitForBit) {
  for (const char* name : {"1.0/settings.json", "1.1/settings.json", "1.1/line-up.orbitlab"}) {
    const Report stored = stored_json(name);
    for (const Report& entry : stored.at("cameras")) {
      const std::string text = entry.at("view");
      const auto camera =
          app::built_in_cameras().factory(entry.at("spec").get<std::string>()).make();
      ASSERT_TRUE(camera->restore(parse_saved_view(text))) << text;
      const SavedView now = camera->save();
      const SavedView then = parse_saved_view(text);
      EXPECT_EQ(now.numbers, then.numbers) << text;
      EXPECT_EQ(now.pivot, then.pivot) << text;
      EXPECT_EQ(now.pan_center, then.pan_center) << text;
      EXPECT_LT(glm::distance(now.view.pose.eye, then.view.pose.eye), 1e-12) << text;
    }
  }
}

#if ORBITLAB_DRAWS_IN_TESTS
TEST(Release, TheSandboxStartsWhereTheSettingsLeftOff) {
  const Scratch folder;
  folder.write("orbitlab/settings.json", read_file(stored_path("1.0/settings.json")));
  Environment environment = software_gl();
  environment["XDG_CONFIG_HOME"] = folder.folder();
  const Outcome outcome = orbitlab(
      {"--screenshot", folder.path("a.png"), "--report", folder.path("a.json")}, environment);
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(outcome.err, ::testing::Not(::testing::HasSubstr("orbitlab:")));
  expect_same_poses(Report::parse(read_file(folder.path("a.json"))),
                    stored_json("1.0/replay.json"));
  // The PNG's header has the window's size, 1280 x 800, big-endian.
  EXPECT_EQ(read_file(folder.path("a.png")).substr(16, 8),
            std::string("\0\0\x05\0\0\0\x03\x20", 8));
}

TEST(Release, TheSandboxOpensALineUpWhereItsRecordingEnded) {
  const Scratch folder;
  const std::string line_up =
      folder.write("a.orbitlab", read_file(stored_path("1.1/line-up.orbitlab")));
  Environment environment = software_gl();
  environment["XDG_CONFIG_HOME"] = folder.folder();
  const Outcome outcome =
      orbitlab({line_up, "--screenshot", folder.path("a.png"), "--report", folder.path("a.json")},
               environment);
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  expect_same_poses(Report::parse(read_file(folder.path("a.json"))),
                    stored_json("1.1/replay.json"));
}
#endif

}  // namespace
}  // namespace orbitlab::testing
