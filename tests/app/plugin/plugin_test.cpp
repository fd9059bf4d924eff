#include "plugin/plugin.hpp"

#include <gmock/gmock.h>

#include "app/plugin/samples/plugins.hpp"
#include "orbitlab/measure/gesture.hpp"
#include "orbitlab/strategies/trackball.hpp"
#include "support/scratch.hpp"

namespace orbitlab::app {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using testing::plugin_path;
using testing::PluginFault;
using ::testing::StartsWith;

/// The Plugin is gone by the time that the factory is used.
CameraFactory plugin_factory(const std::string& file, const std::string& spec) {
  Registry registry;
  registry.add(Plugin(plugin_path(file)).entry());
  return registry.factory(spec);
}

void expect_refused(const std::string& path, const std::string& cause) {
  EXPECT_THAT([&] { Plugin{path}; },
              ::testing::ThrowsMessage<Error>(AllOf(StartsWith(path + ": "), HasSubstr(cause))));
}

void expect_same_through_the_boundary(Camera& far, Camera&& near) {
  near.set_parameter("surface", 1);
  near.set_parameter("smoothing", 0.1);
  near.set_parameter("inertia", 0.2);
  near.set_parameter("zoom_to_cursor", 1);
  const Setup setup{.view = {.pose = {.eye = {1, -4, 2}, .up = {0, 0, 1}}, .lens = {.fov_deg = 30}},
                    .viewport = {1000, 500},
                    .world = {.up = {0, 0, 1}, .scene_radius = 3}};
  ASSERT_TRUE(far.set_up(setup) && near.set_up(setup));
  const auto both = [&](const Event& event) {
    far.handle(event);
    near.handle(event);
    ASSERT_EQ(far.view(), near.view());
    ASSERT_EQ(far.goal_view(), near.goal_view());
    ASSERT_EQ(far.is_moving(), near.is_moving());
  };
  Gesture("wander:events=200").play(both);
  for (const Event& event :
       {Event::press(DragKind::look, {1, 2}), Event::travel({1, 0, 1}, 3), Event::move({50, 9}),
        Event::frame(), Event::translate({1, 2, 3}), Event::press(DragKind::roll, {1, 2}),
        Event::move({50, 9}), Event::travel({0, 0, 0}), Event::release()}) {
    both(event);
  }
  for (const Event& event :
       {Event::frame().at(9), Event::wheel({100, 50}, 2, glm::dvec3(0.5, 0, 0)),
        Event::toggle_projection(), Event::pivot(glm::dvec3(1, 0, 0)),
        Event::press(DragKind::pan, {0, 0}), Event::move({9, 9}), Event::cancel(),
        Event::axis_view(AxisView::top), Event::fit({.radius = 2})}) {
    both(event);
  }
  EXPECT_EQ(far.ball()->radii_px, glm::dvec2(250));
  EXPECT_EQ(far.basis_error(), near.basis_error());
  EXPECT_TRUE(far.capabilities().pivot);
}

TEST(Plugin, TheBoundaryChangesNoBit) {
  const CameraFactory factory = plugin_factory(
      "exported_trackball", "exported:surface=bell,smoothing=0.1,inertia=0.2,zoom_to_cursor=true");
  expect_same_through_the_boundary(*factory.make(), TrackballCamera<float>());
  expect_same_through_the_boundary(*factory.make_twin(), TrackballCamera<double>());
}

TEST(Plugin, ItsParametersAreSlidersAndKeys) {
  const auto camera = plugin_factory("my_camera", "my-camera:invert_y=true").make();
  ASSERT_EQ(camera->parameters().size(), 2U);
  const Parameter& speed = camera->parameters().front();
  EXPECT_EQ(std::tie(speed.label, speed.unit, speed.default_value, speed.max),
            std::tuple("Speed", "rad/px", 0.004, 0.02));
  EXPECT_FALSE(camera->set_parameter("speed", 1) || camera->set_parameter("other", 0));
  EXPECT_TRUE(camera->set_parameter("speed", 0.01));
  EXPECT_EQ(camera->parameter("speed"), 0.01);
  camera->handle(Event::press(DragKind::rotate, {0, 0}));
  camera->handle(Event::move({0, 50}));
  EXPECT_NEAR(camera->view().pose.eye.y, -5 * std::sin(0.5), 1e-5);
  EXPECT_THAT([] { plugin_factory("by_hand", "by-hand:lift=7").make(); },
              ::testing::ThrowsMessage<Error>(HasSubstr("by-hand refuses lift=7")));
}

TEST(Plugin, TheHostKeepsTheLensForOneWithout) {
  const CameraFactory factory = plugin_factory("by_hand", "by-hand");
  EXPECT_FALSE(factory.make_twin);
  const auto camera = factory.make();
  ASSERT_TRUE(camera->set_up({.viewport = {400, 900}}));
  camera->handle(Event::axis_view(AxisView::right));
  EXPECT_LT(glm::length(camera->view().pose.eye - glm::dvec3(5, 0, 0)), 1e-12);
  camera->set_lens({.fov_deg = 20});
  camera->handle(Event::toggle_projection());
  EXPECT_EQ(camera->view().lens, (Lens{.fov_deg = 20, .projection = Projection::orthographic}));
  EXPECT_TRUE(camera->is_moving());
  camera->handle(Event::frame());
  EXPECT_FALSE(camera->is_moving());
}

TEST(Plugin, NanAndExceptionsShowAsAPoseThatIsNotValid) {
  const auto camera = plugin_factory("troublesome", "trouble_some_").make();
  EXPECT_FALSE(camera->capabilities().pan);
  camera->handle(Event::press(DragKind::rotate, {5, 5}));
  camera->handle(Event::move({5, 5}));
  EXPECT_TRUE(std::isnan(camera->view().pose.eye.x));
  ASSERT_TRUE(camera->set_view({}));

  ::testing::internal::CaptureStderr();
  camera->handle(Event::wheel({0, 0}, 1));
  camera->handle(Event::wheel({0, 0}, 1));
  EXPECT_FALSE(is_valid(camera->view()));
  EXPECT_EQ(::testing::internal::GetCapturedStderr(),
            "orbitlab: trouble_some_ failed: zoom is not written yet\n");
  ASSERT_TRUE(camera->set_view({}));
  EXPECT_EQ(camera->view(), View{});
}

TEST(Plugin, ItsTextIsOneHarmlessLine) {
  EXPECT_EQ(Plugin(plugin_path("by_hand")).entry().summary, "Two lines  [31mand a colour");
}

TEST(Plugin, ItsDescriptionMayBeLongerOrShorterThanOurs) {
  for (const char* size : {"longer", "shorter"}) {
    const PluginFault fault(size);
    EXPECT_TRUE(plugin_factory("by_hand", "by-hand:lift=2").make()->capabilities().pan) << size;
  }
}

TEST(Plugin, AWrongFileIsRefusedByName) {
  const testing::Scratch scratch;
  const std::string whole = testing::read_file(plugin_path("by_hand"));
  expect_refused(scratch.path("missing.so"), "No such file");
  expect_refused(scratch.folder().string(), "it is a folder");
  expect_refused(scratch.write("empty.so", ""), "not a shared library");
  expect_refused(scratch.write("source.cpp", "int main() {}"), "not a shared library");
  expect_refused(plugin_path("no_entry"), "exports no orbitlab_plugin");
  // The system's loader refuses these or crashes on them, in a process of its own. The cuts end
  // at 8 KiB, since in some builds half of the file is debug information, which is never loaded.
  for (std::size_t size = 16; size < 8192; size += size / 2) {
    expect_refused(scratch.write("cut.so", whole.substr(0, size)), "");
  }
  const std::string start = whole.substr(0, 1024);
  expect_refused(scratch.write("holes.so", start + std::string(whole.size() - start.size(), '\0')),
                 "");
}

TEST(Plugin, ALibraryMayHaveAnyName) {
  const testing::Scratch scratch;
  for (const char* name : {"camera", "camera.bin", "camera.py"}) {
    std::filesystem::copy_file(plugin_path("by_hand"), scratch.path(name));
    EXPECT_EQ(Plugin(scratch.path(name)).entry().name(), "by-hand");
  }
}

TEST(Plugin, ABadDescriptionIsRefusedWithItsCause) {
  const std::pair<const char*, const char*> faults[] = {
      {"null", "returned null"},
      {"version", "version 2 of the plug-in interface, and this program has version 1"},
      {"no_size", "sizeof(OrbitlabPlugin)"},
      {"error", "cannot start: no licence"},
      {"no_name", "camera name ''"},
      {"bad_name", "camera name 'a|b'"},
      {"no_handle", "handle function is null"},
      {"no_setter", "set_parameter function is null"},
      {"no_camera", "could not make a camera"},
      {"no_list", "list of parameters is null"},
      {"many", "1000 parameters"},
      {"twice", "two parameters have the key 'lift'"},
      {"bad_key", "parameter key 'Lift='"},
      {"reserved", "parameter 'precision': that key is reserved"},
      {"kind", "parameter 'lift': there is no kind 9"},
      {"nan_range", "parameter 'lift': its min"},
      {"endless", "parameter 'lift': slider_min and slider_max"},
      {"default", "its default, 11, is not among what it allows: 0 to 10"},
      {"no_choices", "a choice needs from 1"},
      {"bad_choices", "choice 'a,b'"}};
  for (const auto& [name, cause] : faults) {
    const PluginFault fault(name);
    expect_refused(plugin_path("by_hand"), cause);
  }
}

}  // namespace
}  // namespace orbitlab::app
