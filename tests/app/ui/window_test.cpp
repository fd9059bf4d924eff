// The real program in a real window, driven by xdotool and judged by its --report.
#include <fmt/format.h>

#include <csignal>
#include <glm/vec2.hpp>
#include <numbers>

#include "support/desktop.hpp"
#include "support/report.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// Places in a window of 1024 × 640, with the second camera selected.
constexpr const char* in_first_view = "mousemove 490 140 ";
constexpr const char* on_sidebar = "mousemove 150 590 ";
constexpr const char* on_play_circles = "mousemove 150 20 ";
constexpr const char* on_show_rounding = "mousemove 255 20 ";
constexpr const char* on_rotate_slider = "mousemove 200 147 ";
constexpr const char* on_rotate_box = "mousemove 250 147 ";
constexpr const char* on_rotate_reset = "mousemove 288 147 ";
constexpr double degrees_per_px = 180 / std::numbers::pi / 300;

class Window : public ::testing::Test {
 protected:
  void start(Words more = {}, bool is_fresh = true) {
    more.insert(more.begin(),
                {orbitlab_path(), "--size", "1024x640", "--report", folder.path("report.json")});
    if (is_fresh) more.emplace_back("--fresh");
    program = desktop.open(more, {{"XDG_CONFIG_HOME", folder.path("config")}});
  }

  void act(const std::string& words) const { desktop.xdotool(words); }

  /// From wherever the pointer is, in straight legs of ten moves each.
  void drag(std::initializer_list<glm::ivec2> legs_px, int button = 1) const {
    act(fmt::format("mousedown {} {} mouseup {}", button, moves(legs_px), button));
  }

  static std::string moves(std::initializer_list<glm::ivec2> legs_px) {
    std::string words;
    for (const glm::ivec2& leg_px : legs_px) {
      for (int i = 0; i < 10; ++i)
        words += fmt::format("mousemove_relative -- {} {} ", leg_px.x / 10, leg_px.y / 10);
    }
    return words;
  }

  Report finish(int signal = SIGTERM) {
    const Outcome outcome = program->stop(signal);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("-error]")));
    return Report::parse(read_file(folder.path("report.json")));
  }

  Scratch folder;
  Desktop desktop;
  std::unique_ptr<Process> program;
};

TEST_F(Window, OneDragDrivesEveryCameraWithEveryEvent) {
  start();
  act(in_first_view);
  drag({{60, 0}, {0, 60}, {-60, 0}, {0, -60}});
  const Report report = finish(SIGINT);
  EXPECT_THAT(specs_in(report), ElementsAre("orbit", "trackball", "cartesian", "three-trackball"));
  EXPECT_GE(report["events"], 42);
  const Report& cameras = report["cameras"];
  EXPECT_LT(number_in(cameras[0], "net_rotation_deg"), 1e-3);
  // One move to a frame would cut the square's corners, or miss it altogether.
  EXPECT_GT(number_in(cameras[1], "geometric_roll_deg"), 15);
  EXPECT_LT(number_in(cameras[2], "net_rotation_deg"), 1e-3);
}

TEST_F(Window, DragsScrollsSwitchesAndTunes) {
  start(
      {"--camera", "orbit", "--camera", "trackball", "--camera", "cartesian", "--camera", "orbit"});
  act(std::string(on_rotate_slider) + "click 1 key 3");
  act(std::string(on_rotate_box) + "click 1");
  act("type 2");
  act("key Return");
  act(std::string(in_first_view) + "click --repeat 3 --delay 10 4");
  drag({{100, 0}});
  act("mousemove 150 82 click 1");
  const Report report = finish();
  EXPECT_THAT(specs_in(report),
              ElementsAre("orbit", "cartesian:rotate_speed=2", "cartesian", "orbit"));
  for (std::size_t i = 0; i < 4; ++i) {
    const Report& camera = report["cameras"][i];
    EXPECT_NEAR(distance_in(camera), 5 * std::pow(0.9, 3), 1e-4);
    EXPECT_NEAR(number_in(camera, "net_rotation_deg"), (i == 1 ? 200 : 100) * degrees_per_px, 1e-3);
    EXPECT_LT(vector_in(camera, "eye").x, 0);
  }
}

TEST_F(Window, ASliderActsAtOnceAndKeepsTheMeasurement) {
  start({"--camera", "cartesian", "--camera", "orbit", "--camera", "orbit", "--camera", "orbit"});
  act("mousemove 850 140");
  drag({{50, 0}});
  act(on_rotate_slider);
  drag({{10, 0}});
  act("mousemove 850 140");
  drag({{50, 0}});
  const Report tuned = finish()["cameras"][1];
  const std::string spec = tuned["spec"];
  ASSERT_THAT(spec, ::testing::StartsWith("orbit:rotate_speed="));
  const double speed = std::stod(spec.substr(spec.find('=') + 1));
  EXPECT_GT(speed, 2);
  EXPECT_NEAR(number_in(tuned, "net_rotation_deg"), 50 * (1 + speed) * degrees_per_px, 1e-3);
}

TEST_F(Window, ASliderResetsToItsDefault) {
  start({"--camera", "orbit", "--camera", "orbit:rotate_speed=3,pan_speed=2"});
  act(std::string(on_rotate_reset) + "click 1");
  EXPECT_THAT(specs_in(finish()), ElementsAre("orbit", "orbit:pan_speed=2"));
}

TEST_F(Window, ButtonsAndModifiersPanAndZoom) {
  start({"--camera", "orbit:pan_mode=fixed"});
  act(in_first_view);
  drag({{10, 0}}, 2);
  drag({{20, 0}}, 3);
  act("keydown shift");
  drag({{40, 0}});
  act("keyup shift keydown ctrl");
  drag({{0, -80}});
  act("keyup ctrl keydown alt");
  drag({{0, 30}}, 2);
  drag({{50, 0}});
  act("keyup alt");
  const Report camera = finish()["cameras"][0];
  EXPECT_LT(glm::distance(vector_in(camera, "target"), glm::dvec3(-70, 30, 0) * 0.005), 1e-5);
  EXPECT_NEAR(distance_in(camera), 5 * 0.9 * 0.9, 1e-4);
  EXPECT_NEAR(number_in(camera, "net_rotation_deg"), 50 * degrees_per_px, 1e-3);
}

TEST_F(Window, ADragGoesOnOverPanelsAndOutsideTheWindow) {
  start({"--camera", "orbit", "--camera", "orbit"});
  act("mousemove 900 147 mousedown 1 " + std::string(on_rotate_slider));
  act("mousemove 1200 147 mouseup 1");
  const Report report = finish();
  EXPECT_THAT(specs_in(report), ElementsAre("orbit", "orbit"));
  EXPECT_NEAR(number_in(report["cameras"][0], "net_rotation_deg"), 300 * degrees_per_px, 1e-3);
}

TEST_F(Window, InputOnAPanelNeverReachesTheCameras) {
  start();
  act(std::string(on_sidebar) + "click 4 mousedown 1 " + in_first_view +
      "mousemove 520 160 click 4 mouseup 1");
  act("key F1");
  act("mousemove 600 300 click 4");
  drag({{50, 0}});
  for (const Report report = finish(); const Report& camera : report["cameras"]) {
    EXPECT_EQ(number_in(camera, "net_rotation_deg"), 0);
    EXPECT_NEAR(distance_in(camera), 5, 1e-6);
  }
}

TEST_F(Window, LostFocusEndsADrag) {
  start({"--camera", "orbit"});
  const std::string first = desktop.window();
  act(std::string(in_first_view) + "mousedown 1 " + moves({{50, 0}}));
  const auto other = desktop.open({orbitlab_path(), "--fresh", "--size", "100x100"});
  act("windowfocus " + first);
  wait_until_idle(program->pid());
  act(moves({{100, 0}}) + "mouseup 1");
  EXPECT_NEAR(number_in(finish()["cameras"][0], "net_rotation_deg"), 50 * degrees_per_px, 1e-3);
}

TEST_F(Window, ASwitchInMidDragKeepsTheEyeAndTheDrag) {
  start({"--camera", "cartesian"});
  act("key v");
  act("mousemove 600 250 mousedown 1 " + moves({{60, 0}}) + "key 1");
  act(moves({{40, 0}}) + "mouseup 1");
  const Report camera = finish()["cameras"][0];
  EXPECT_EQ(camera["spec"], "orbit");
  const glm::dvec3 expected = 5.0 * glm::dvec3(-std::sin(100.0 / 300), 0, std::cos(100.0 / 300));
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), expected), 1e-4);
}

TEST_F(Window, ResizingAndHidingMoveNothing) {
  start({"--camera", "orbit"});
  act(std::string(in_first_view) + "mousedown 1 " + moves({{50, 0}}));
  act("windowsize " + desktop.window() + " 1300 800");
  act(moves({{50, 0}}) + "mouseup 1");
  act("windowsize " + desktop.window() + " 1 1");
  act("windowunmap " + desktop.window());
  act("windowmap " + desktop.window() + " windowsize " + desktop.window() + " 1024 640");
  EXPECT_NEAR(number_in(finish()["cameras"][0], "net_rotation_deg"), 100 * degrees_per_px, 1e-3);
}

TEST_F(Window, PlayCirclesEndsAsReplayDoes) {
  start();
  act(std::string(on_play_circles) + "click 1");
  EXPECT_EQ(finish(), replayed({"circle:laps=2"}));
}

TEST_F(Window, ShowRoundingRollsCartesianAndLeavesOrbitLevel) {
  start();
  act(std::string(on_show_rounding) + "click 1");
  const Report report = finish();
  EXPECT_THAT(specs_in(report), ElementsAre("orbit:precision=b8", "cartesian:precision=b8"));
  EXPECT_LT(std::abs(number_in(report["cameras"][0], "roll_deg")), 1e-9);
  EXPECT_GT(std::abs(number_in(report["cameras"][1], "rounding_roll_deg")), 5);
}

TEST_F(Window, ARecordingReplaysWithoutADisplayToTheSamePoses) {
  const std::string recording = folder.path("drags.csv");
  start({"--record", recording, "--camera", "orbit:inertia=0.1,smoothing=0.05,zoom_to_cursor=true",
         "--camera", "trackball", "--camera", "cartesian:precision=b11", "--camera",
         "three-trackball"});
  act("mousemove 850 140");
  drag({{40, 10}, {-20, 50}});
  act(on_rotate_slider);
  drag({{-30, 0}});
  act(std::string(in_first_view) + "click 4 key p key Left");
  drag({{30, 30}}, 3);
  act("key Tab key 7 key f");
  act("windowsize " + desktop.window() + " 1200 700");
  act("mousemove 530 170 click --repeat 2 --delay 20 1");
  drag({{-50, 20}});
  const Report report = finish();
  EXPECT_EQ(report["cameras"][1]["spec"], "three-orbit");
  EXPECT_GT(number_in(report["cameras"][3], "net_rotation_deg"), 1);
  EXPECT_EQ(report, replayed({recording}));

  // So does the window, whatever its size is now.
  start({"--play", recording});
  act("windowsize " + desktop.window() + " 900 600");
  EXPECT_EQ(finish()["cameras"], report["cameras"]);
}

TEST_F(Window, ARecordingSurvivesAKill) {
  const std::string recording = folder.path("drags.csv");
  start({"--record", recording, "--camera", "orbit"});
  act(in_first_view);
  drag({{100, 0}});
  ASSERT_TRUE(
      eventually([&] { return read_file(recording).find("release") != std::string::npos; }));
  program->stop(SIGKILL);
  EXPECT_NEAR(number_in(replayed({recording})["cameras"][0], "net_rotation_deg"),
              100 * degrees_per_px, 1e-3);
}

TEST_F(Window, CamerasAndViewsComeBackOnTheNextStart) {
  start({"--camera", "blender:pan_speed=2", "--camera", "bell"}, false);
  act(in_first_view);
  drag({{60, 30}});
  const Report before = finish();
  start({}, false);
  const Report after = finish();
  EXPECT_THAT(specs_in(after), ElementsAre("blender:pan_speed=2", "bell"));
  for (std::size_t i = 0; i < 2; ++i) {
    EXPECT_EQ(vector_in(after["cameras"][i], "eye"), vector_in(before["cameras"][i], "eye"));
    EXPECT_EQ(vector_in(after["cameras"][i], "up"), vector_in(before["cameras"][i], "up"));
  }
  start();
  EXPECT_EQ(specs_in(finish()).size(), 4);
}

TEST_F(Window, ASpecIsCopiedAndPasted) {
  start({"--camera", "orbit", "--camera", "bell:radius=2"});
  act(std::string(on_sidebar) + "key ctrl+c");
  act("key Tab key ctrl+v");
  EXPECT_THAT(specs_in(finish()), ElementsAre("bell:radius=2", "bell:radius=2"));
}

}  // namespace
}  // namespace orbitlab::testing
