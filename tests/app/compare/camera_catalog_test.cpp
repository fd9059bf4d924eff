#include "compare/camera_catalog.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "app/plugin/samples/plugins.hpp"
#include "compare/line_up.hpp"
#include "support/process.hpp"

namespace orbitlab::app {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using testing::plugin_path;

/// A plug-in's file that is rebuilt in place, and a temporary folder to watch.
#ifdef _WIN32
constexpr const char* folder_variable = "TMP";
#else
constexpr const char* folder_variable = "TMPDIR";
#endif

class CatalogReload : public ::testing::Test {
 protected:
  void SetUp() override {
    fs::create_directory(scratch.path("temporary"));
    if (const char* folder = std::getenv(folder_variable)) usual_folder = folder;
    testing::set_variable(folder_variable, scratch.path("temporary"));
    build("by_hand");
    catalog.emplace(std::vector<fs::path>{scratch.path("out/camera.so")});
  }
  void TearDown() override { testing::set_variable(folder_variable, usual_folder); }

  void write(const std::string& bytes) {
    // A file system's clock may tick more slowly than these tests write.
    fs::last_write_time(scratch.write("out/camera.so", bytes),
                        fs::file_time_type::clock::now() + std::chrono::seconds(++builds));
  }
  void build(const std::string& name) { write(testing::read_file(plugin_path(name))); }

  /// The camera's name, or the error.
  std::string next_reload() {
    std::optional<std::string> outcome;
    testing::eventually([&] {
      try {
        outcome = catalog->reload_a_changed_plugin();
      } catch (const Error& error) {
        outcome = error.what();
      }
      return outcome.has_value();
    });
    return outcome.value_or("nothing");
  }

  void expect_no_reload() {
    for (int poll = 0; poll < 4; ++poll) {
      EXPECT_EQ(catalog->reload_a_changed_plugin(), std::nullopt);
      std::this_thread::sleep_for(std::chrono::milliseconds(90));
    }
  }

  std::unique_ptr<Camera> make() { return catalog->registry().factory("by-hand").make(); }

  static double lift_of(Camera& camera) {
    camera.set_view({});
    camera.handle(Event::wheel({0, 0}, 1));
    return camera.view().pose.eye.y;
  }

  testing::Scratch scratch;
  std::string usual_folder = "/tmp";
  int builds = 0;
  std::optional<CameraCatalog> catalog;
};

TEST_F(CatalogReload, NewCamerasGetTheNewCodeAndOldOnesKeepTheirs) {
  const auto old_camera = make();
  const Spec old_spec = catalog->registry().parse("by-hand:lift=3");
  expect_no_reload();
  build("by_hand_rebuilt");
  ASSERT_EQ(next_reload(), "by-hand");
  EXPECT_EQ(lift_of(*make()), 2);
  EXPECT_EQ(lift_of(*catalog->registry().factory(old_spec).make()), 6);
  EXPECT_EQ(lift_of(*old_camera), 1);
  EXPECT_EQ(catalog->reload_a_changed_plugin(), std::nullopt);
#ifndef _WIN32  // There a copy stays for as long as it is loaded.
  EXPECT_TRUE(fs::is_empty(scratch.path("temporary")));
#endif
}

TEST_F(CatalogReload, APacedPluginGetsTheNewCodeToo) {
  LineUp line_up(*catalog, catalog->line_up(std::vector<std::string>{"by-hand@30hz"}), {});
  build("by_hand_rebuilt");
  ASSERT_EQ(next_reload(), "by-hand");
  EXPECT_EQ(lift_of(*catalog->registry().factory("by-hand@30hz").make()), 2);
  // The same spec again is enough to replace a camera whose code is out of date.
  line_up.apply(CameraChange{.spec = "by-hand@30hz"});
  line_up.apply(Event::wheel({0, 0}, 1));
  EXPECT_EQ(line_up.statuses()[0].view.pose.eye.y, 2);
}

TEST_F(CatalogReload, ABadBuildIsReportedOnceAndTheOldCodeStays) {
  const std::string whole = testing::read_file(plugin_path("by_hand_rebuilt"));
  // Before its code. The end of a file may be only debug information, without which it still loads.
  write(whole.substr(0, 4096));
  EXPECT_THAT(next_reload(), ::testing::AllOf(HasSubstr("camera.so: "), HasSubstr("is cut short")));
  expect_no_reload();
  EXPECT_EQ(lift_of(*make()), 1);
  build("my_camera");
  EXPECT_THAT(next_reload(), HasSubstr("now named 'my-camera', not 'by-hand'"));
  EXPECT_EQ(catalog->registry().find("my-camera"), nullptr);
  write(whole);
  EXPECT_EQ(next_reload(), "by-hand");
  EXPECT_EQ(lift_of(*make()), 2);
}

TEST_F(CatalogReload, AFileThatIsGoneOrEmptyIsStillBeingBuilt) {
  fs::remove(scratch.path("out/camera.so"));
  expect_no_reload();
  write("");
  expect_no_reload();
  EXPECT_EQ(lift_of(*make()), 1);
}

#ifndef _WIN32
TEST_F(CatalogReload, WithoutATemporaryFolderTheCopyIsMadeBesideTheFile) {
  fs::remove(scratch.path("temporary"));
  build("by_hand_rebuilt");
  EXPECT_EQ(next_reload(), "by-hand");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path("out")), {}), 1);
}
#endif

TEST(CameraCatalog, PluginsFollowTheDefaultCamerasUnlessCamerasAreNamed) {
  CameraCatalog catalog(
      std::vector<fs::path>{plugin_path("my_camera"), plugin_path("troublesome")});
  std::vector<std::string> names;
  for (const NamedSpec& camera : catalog.line_up({})) names.push_back(camera.spec.name());
  EXPECT_EQ(detail::joined(names, " "),
            "orbit trackball cartesian three-trackball my-camera trouble_some_");
  const std::vector<NamedSpec> named =
      catalog.line_up(std::vector<std::string>{"my-camera:speed=0.01"});
  ASSERT_EQ(named.size(), 1U);
  EXPECT_EQ(named.front().spec.get("speed"), 0.01);
}

TEST(CameraCatalog, APluginMayReplaceAnyPreset) {
  const testing::PluginFault fault("maya");
  CameraCatalog catalog(std::vector<fs::path>{plugin_path("by_hand")});
  EXPECT_EQ(catalog.parse("maya:lift=2").get("lift"), 2);
}

TEST(CameraCatalog, ANameThatIsTakenIsRefused) {
  for (const std::string name : {"orbit", "log"}) {
    const testing::PluginFault fault(name.c_str());
    EXPECT_THAT(
        [] { CameraCatalog(std::vector<fs::path>{plugin_path("by_hand")}); },
        ::testing::ThrowsMessage<Error>(HasSubstr("already a camera named '" + name + "'")));
  }
}

}  // namespace
}  // namespace orbitlab::app
