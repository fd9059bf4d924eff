#include "lab/camera_shelf.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "plugins/plugins.hpp"
#include "support/process.hpp"

namespace orbitlab::lab {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using testing::plugin_path;

/// A plug-in's file that is rebuilt in place, and a temporary folder to watch.
class ShelfReload : public ::testing::Test {
 protected:
  void SetUp() override {
    fs::create_directory(scratch.path("temporary"));
    if (const char* folder = std::getenv("TMPDIR")) usual_folder = folder;
    setenv("TMPDIR", scratch.path("temporary").c_str(), 1);
    build("by_hand");
    shelf.emplace(std::vector<fs::path>{scratch.path("out/camera.so")});
  }
  void TearDown() override { setenv("TMPDIR", usual_folder.c_str(), 1); }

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
        outcome = shelf->reload_a_changed_plugin();
      } catch (const Error& error) {
        outcome = error.what();
      }
      return outcome.has_value();
    });
    return outcome.value_or("nothing");
  }

  void expect_no_reload() {
    for (int poll = 0; poll < 4; ++poll) {
      EXPECT_EQ(shelf->reload_a_changed_plugin(), std::nullopt);
      std::this_thread::sleep_for(std::chrono::milliseconds(90));
    }
  }

  std::unique_ptr<Camera> make() { return shelf->registry().factory("by-hand").make(); }

  static double lift_of(Camera& camera) {
    camera.set_view({});
    camera.handle(Event::wheel({0, 0}, 1));
    return camera.view().pose.eye.y;
  }

  testing::Scratch scratch;
  std::string usual_folder = "/tmp";
  int builds = 0;
  std::optional<CameraShelf> shelf;
};

TEST_F(ShelfReload, NewCamerasGetTheNewCodeAndOldOnesKeepTheirs) {
  const auto old_camera = make();
  const Spec old_spec = shelf->registry().parse("by-hand:lift=3");
  expect_no_reload();
  build("by_hand_rebuilt");
  ASSERT_EQ(next_reload(), "by-hand");
  EXPECT_EQ(lift_of(*make()), 2);
  EXPECT_EQ(lift_of(*shelf->registry().factory(old_spec).make()), 6);
  EXPECT_EQ(lift_of(*old_camera), 1);
  EXPECT_EQ(shelf->reload_a_changed_plugin(), std::nullopt);
  EXPECT_TRUE(fs::is_empty(scratch.path("temporary")));
}

TEST_F(ShelfReload, ABadBuildIsReportedOnceAndTheOldCodeStays) {
  const std::string whole = testing::read_file(plugin_path("by_hand_rebuilt"));
  write(whole.substr(0, whole.size() / 2));
  EXPECT_THAT(next_reload(), HasSubstr("camera.so: the shared library is cut short"));
  expect_no_reload();
  EXPECT_EQ(lift_of(*make()), 1);
  build("my_camera");
  EXPECT_THAT(next_reload(), HasSubstr("now named 'my-camera', not 'by-hand'"));
  EXPECT_EQ(shelf->registry().find("my-camera"), nullptr);
  write(whole);
  EXPECT_EQ(next_reload(), "by-hand");
  EXPECT_EQ(lift_of(*make()), 2);
}

TEST_F(ShelfReload, AFileThatIsGoneOrEmptyIsStillBeingBuilt) {
  fs::remove(scratch.path("out/camera.so"));
  expect_no_reload();
  write("");
  expect_no_reload();
  EXPECT_EQ(lift_of(*make()), 1);
}

TEST_F(ShelfReload, WithoutATemporaryFolderTheCopyIsMadeBesideTheFile) {
  fs::remove(scratch.path("temporary"));
  build("by_hand_rebuilt");
  EXPECT_EQ(next_reload(), "by-hand");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path("out")), {}), 1);
}

TEST(CameraShelf, PluginsFollowTheDefaultCamerasUnlessCamerasAreNamed) {
  const CameraShelf shelf(
      std::vector<fs::path>{plugin_path("my_camera"), plugin_path("troublesome")});
  std::vector<std::string> names;
  for (const Spec& spec : shelf.line_up({})) names.push_back(spec.name());
  EXPECT_EQ(detail::joined(names, " "),
            "orbit trackball cartesian three-trackball my-camera trouble_some_");
  const std::vector<Spec> named = shelf.line_up(std::vector<std::string>{"my-camera:speed=0.01"});
  ASSERT_EQ(named.size(), 1U);
  EXPECT_EQ(named.front().get("speed"), 0.01);
}

TEST(CameraShelf, ANameThatIsTakenIsRefused) {
  for (const std::string name : {"orbit", "log"}) {
    const testing::PluginFault fault(name.c_str());
    EXPECT_THAT(
        [] { CameraShelf(std::vector<fs::path>{plugin_path("by_hand")}); },
        ::testing::ThrowsMessage<Error>(HasSubstr("already a camera named '" + name + "'")));
  }
}

}  // namespace
}  // namespace orbitlab::lab
