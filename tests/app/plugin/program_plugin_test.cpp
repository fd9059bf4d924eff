#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/plugin/samples/plugins.hpp"
#include "core/helpers.hpp"
#include "plugin/breakdown.hpp"
#include "plugin/plugin.hpp"

namespace orbitlab::app {
namespace {

using ::testing::HasSubstr;
using testing::Lifter;
using ::testing::ThrowsMessage;

class ProgramPlugin : public ::testing::Test {
 protected:
  [[nodiscard]] std::unique_ptr<Camera> make(const std::string& spec = "lifter") const {
    Registry registry;
    registry.add(Plugin(lifter.path).entry());
    return registry.factory(spec).make();
  }

  /// All that it has been sent.
  [[nodiscard]] nlohmann::json lines_after(const Camera& camera) const {
    std::ignore = camera.view();
    nlohmann::json lines = nlohmann::json::array();
    const std::string text = testing::read_file(lifter.folder.path("lines"));
    for (const std::string_view line : split(text, '\n')) {
      if (!line.empty()) lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
  }

  Lifter lifter;
};

TEST_F(ProgramPlugin, GetsTheLinesOfTheProtocol) {
  const auto camera = make("lifter:lift=2,shiny=true,style=fancy");
  camera->set_view({.pose = {.eye = {1, 2, 3}}, .lens = {.fov_deg = 30}});
  const double nan = std::nan("");
  for (const Event& event :
       {Event::press(DragKind::pan, {400, 300}).at(0.5), Event::move({410, 300}),
        Event::move({nan, 0}), Event::frame().at(nan), Event::pivot(glm::dvec3(1)),
        Event::frame().at(0.75), Event::release(), Event::wheel({1, 2}, 3, glm::dvec3(4, 5, 6)),
        Event::toggle_projection()}) {
    camera->handle(event);
  }
  EXPECT_EQ(lines_after(*camera), nlohmann::json::parse(R"([
      {"event": "resize", "x": 800, "y": 600},
      {"event": "world", "up": [0, 1, 0], "scene_radius": 1},
      {"event": "set", "key": "lift", "value": 2},
      {"event": "set", "key": "shiny", "value": true},
      {"event": "set", "key": "style", "value": "fancy"},
      {"event": "pose", "eye": [1, 2, 3], "target": [0, 0, 0], "up": [0, 1, 0], "fov_deg": 30},
      {"event": "pan", "time": 0.5, "x": 400, "y": 300},
      {"event": "move", "time": 0.5, "x": 410, "y": 300},
      {"event": "frame", "time": 0.75},
      {"event": "release", "time": 0.75, "x": 410, "y": 300},
      {"event": "wheel", "time": 0.75, "x": 1, "y": 2, "amount": 3, "point": [4, 5, 6]}])"));
  EXPECT_EQ(camera->view(),
            (View{.pose = {.eye = {1, 8, 3}},
                  .lens = {.fov_deg = 30, .projection = Projection::orthographic}}));
}

TEST_F(ProgramPlugin, ALeftHandedOneHasZNegatedBothWays) {
  const testing::Variable first_line("LIFTER_FIRST_LINE",
                                     R"({"orbitlab": 1, "name": "lifter", "left_handed": true})");
  const auto camera = make();
  const View view{.pose = {.eye = {1, 2, 3}, .target = {0, 0, -1}, .up = {0, 1, 1}}};
  camera->set_up({.view = view, .world = {.up = {0, 0, 1}}});
  const nlohmann::json lines = lines_after(*camera);
  EXPECT_EQ(lines.at(3)["up"], nlohmann::json({0, 0, -1}));
  EXPECT_EQ(lines.at(4)["eye"], nlohmann::json({1, 2, -3}));
  EXPECT_EQ(camera->view(), view);
}

TEST_F(ProgramPlugin, TakesMoreLinesAtOnceThanAPipeHolds) {
  const auto camera = make();
  camera->set_view({});
  for (int i = 0; i < 20'000; ++i) camera->handle(Event::move({i, 0}));
  camera->handle(Event::wheel({0, 0}, 2));
  EXPECT_EQ(camera->view().pose.eye.y, 2);
}

TEST_F(ProgramPlugin, RestsOnceFramesChangeNothingUnlessItSaysThatItMoves) {
  const auto camera = make();
  const auto moves_after = [&](double amount, int frames) {
    camera->handle(Event::wheel({0, 0}, amount));
    for (int i = 0; i < frames && camera->is_moving(); ++i) camera->handle(Event::frame());
    return camera->is_moving();
  };
  EXPECT_TRUE(moves_after(1, 1));
  EXPECT_FALSE(moves_after(1, 10));
  EXPECT_TRUE(moves_after(Lifter::say_moving, 100));
  EXPECT_EQ(camera->view().lens.fov_deg, 20);
}

TEST_F(ProgramPlugin, NanIsAPoseThatIsNotValidAndNoBreakdown) {
  const auto camera = make();
  camera->handle(Event::wheel({0, 0}, Lifter::answer_nan));
  EXPECT_TRUE(std::isnan(camera->view().pose.eye.x));
  camera->set_view({});
  EXPECT_EQ(camera->view(), View{});
}

TEST_F(ProgramPlugin, ABreakdownNamesTheCameraTheEventAndTheCause) {
  const std::pair<double, const char*> cases[] = {
      {Lifter::crash,
       "lifter ended with exit code 1 at pointer event 3, the wheel at (5, 6). It printed: "
       "ValueError: unlucky"},
      {Lifter::print_object, "lifter answered '{'amount': 15}', which is not JSON"},
      {Lifter::answer_two_numbers, R"(three numbers in each of "eye")"}};
  for (const auto& [amount, words] : cases) {
    const auto camera = make();
    camera->handle(Event::press(DragKind::rotate, {0, 0}));
    camera->handle(Event::release());
    camera->handle(Event::wheel({5, 6}, amount));
    camera->handle(Event::move({7, 8}));
    for (int asked = 0; asked < 2; ++asked) {
      EXPECT_THAT([&] { return camera->view(); }, ThrowsMessage<PluginBreakdown>(HasSubstr(words)));
    }
  }
}

#ifndef _WIN32
TEST_F(ProgramPlugin, AnyExecutableFileIsRunButALibraryNever) {
  namespace fs = std::filesystem;
  const auto executable = [&](const char* name, const std::string& bytes) {
    const std::string path = lifter.folder.write(name, bytes);
    fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
    return path;
  };
  EXPECT_EQ(Plugin(executable("a.so", "#!/usr/bin/env python3\n" + lifter.source)).entry().name(),
            "lifter");
  EXPECT_EQ(Plugin(executable("b.py", testing::read_file(testing::plugin_path("by_hand"))))
                .entry()
                .name(),
            "by-hand");
  // A compiled program. This one only says that it is no plug-in.
  EXPECT_THAT([] { Plugin{ORBITLAB_BINARY_DIR "/orbitlab-plugin-host"}; },
              ThrowsMessage<Error>(HasSubstr("it ended with exit code 2 before its first line")));
  EXPECT_THAT([&] { Plugin{executable("c", "echo no shell runs this")}; },
              ThrowsMessage<Error>(HasSubstr("Exec format error")));
  EXPECT_THAT([&] { Plugin{lifter.folder.write("d.py", "def (")}; },
              ThrowsMessage<Error>(HasSubstr("SyntaxError")));
}
#endif

TEST(PluginDescription, KindsAndRangesThatAreLeftOutFollowFromTheDefault) {
  const Spec spec = PluginDescription::parse(R"({"orbitlab": 1, "name": "a", "parameters": [
      {"key": "far", "default": 40}, {"key": "on", "default": true},
      {"key": "side", "default": "b", "choices": ["a", "b"]},
      {"key": "steps", "kind": "integer", "default": 2, "min": 1, "max": 3, "label": "Steps"}]})")
                        .defaults;
  EXPECT_TRUE(spec.find("far")->allows(-1e9) && spec.find("far")->allows(1e9));
  EXPECT_EQ(spec.find("far")->slider_max, 80);
  EXPECT_EQ(spec.get_text("on") + " " + spec.get_text("side"), "true b");
  EXPECT_FALSE(spec.find("steps")->allows(1.5) || spec.find("steps")->allows(4));
  EXPECT_EQ(spec.find("steps")->label, "Steps");
}

TEST(PluginDescription, ABadFirstLineIsRefusedWithItsCause) {
  const std::string start = R"({"orbitlab": 1, "name": "a", "parameters": )";
  const std::pair<std::string, const char*> cases[] = {
      {"{'orbitlab': 1}", "its first line must be JSON such as"},
      {R"({"eye": [0, 0, 1]})", "its first line must be JSON such as"},
      {R"({"orbitlab": 2, "name": "a"})", "version '2' of the protocol"},
      {R"({"orbitlab": 1})", "camera name ''"},
      {R"({"orbitlab": 1, "name": 5})", "camera name must be text"},
      {R"({"orbitlab": 1, "name": "a", "left_handed": "yes"})", "must be true or false"},
      {start + "{}}", "parameters must be a list"},
      {start + std::string(100'000, '[') + std::string(100'000, ']') + "}", "must be objects"},
      {start + R"([{"key": "k"}]})", "parameter 'k': it has no default"},
      {start + R"([{"key": "k", "default": "fast"}]})", "its default must be a number"},
      {start + R"([{"key": "k", "default": "c", "choices": ["a"]}]})", "one of its choices"}};
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT([&] { return PluginDescription::parse(line); },
                ThrowsMessage<Error>(HasSubstr(cause)));
  }
}

TEST_F(ProgramPlugin, IsSentTheMovingEventsThatItTakes) {
  const testing::Variable first_line(
      "LIFTER_FIRST_LINE",
      R"({"orbitlab": 1, "name": "lifter",)"
      R"( "left_handed": true, "first_person": true, "takes": ["look", "travel", "translate"]})");
  const auto camera = make();
  for (const Event& event :
       {Event::press(DragKind::look, {1, 2}), Event::press(DragKind::roll, {3, 4}),
        Event::travel({1, 0, 1}, 3).at(2), Event::translate({1, 2, 3})}) {
    camera->handle(event);
  }
  nlohmann::json lines = lines_after(*camera);
  lines.erase(lines.begin(), lines.begin() + 2);
  EXPECT_EQ(lines, nlohmann::json::parse(R"([
      {"event": "look", "time": 0, "x": 1, "y": 2},
      {"event": "cancel", "time": 0, "x": 1, "y": 2},
      {"event": "travel", "time": 2, "direction": [1, 0, 1], "factor": 3},
      {"event": "translate", "time": 2, "by": [1, 2, -3]}])"));
  EXPECT_TRUE(camera->capabilities().first_person);
  EXPECT_EQ(camera->view().pose.target, glm::dvec3(0)) << "it said that it would move itself";
}

TEST_F(ProgramPlugin, OneThatDoesNotTakeATranslateIsCarriedWithoutBeingStopped) {
  const auto camera = make();
  camera->handle(Event::travel({0, 0, 1}));
  camera->handle(Event::translate({1, 2, 3}));
  camera->handle(Event::wheel({0, 0}, 1, glm::dvec3(1, 2, 3)));
  EXPECT_EQ(camera->view().pose, (Pose{.eye = {1, 3, 4}, .target = {1, 2, 3}}));
  const nlohmann::json lines = lines_after(*camera);
  ASSERT_EQ(lines.size(), 3U) << lines;
  EXPECT_EQ(lines[2]["point"], nlohmann::json({0, 0, 0}));
  camera->set_view({});
  EXPECT_EQ(camera->view(), View{});
}

TEST_F(ProgramPlugin, AMisspeltEventInTakesIsRefused) {
  const testing::Variable first_line("LIFTER_FIRST_LINE",
                                     R"({"orbitlab": 1, "name": "lifter", "takes": ["travl"]})");
  EXPECT_THAT([&] { Plugin{lifter.path}; },
              ThrowsMessage<Error>(HasSubstr("did you mean 'travel'")));
}

}  // namespace
}  // namespace orbitlab::app
