#include "app/plugin/samples/plugins.hpp"
#include "app/ui/real_window.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::ElementsAre;

TEST_F(Window, OneDragDrivesEveryCameraWithEveryEvent) {
  start();
  act(over("view 1"));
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
  window->click("Rotate slider");
  act("key 3");
  type_into("Rotate box", "2");
  act(over("view 1") + "click --repeat 3 --delay 10 4");
  drag({{100, 0}});
  window->click("card 1");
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
  act(over("view 2"));
  drag({{50, 0}});
  act(window->over("Rotate slider", {0.8, 0.5}));
  drag({{10, 0}});
  act(over("view 2"));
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
  window->click("Rotate reset");
  EXPECT_THAT(specs_in(finish()), ElementsAre("orbit", "orbit:pan_speed=2"));
}

TEST_F(Window, ButtonsAndModifiersPanAndZoom) {
  start({"--camera", "orbit:pan_mode=fixed"});
  act(over("view 1"));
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
  const glm::ivec2 start_px = window->place_of("view 2");
  act(over("view 2") + "mousedown 1 " + over("Rotate slider"));
  act(fmt::format("mousemove {} {} mouseup 1", start_px.x + 300, start_px.y));
  const Report report = finish();
  EXPECT_THAT(specs_in(report), ElementsAre("orbit", "orbit"));
  EXPECT_NEAR(number_in(report["cameras"][0], "net_rotation_deg"), 300 * degrees_per_px, 1e-3);
}

TEST_F(Window, InputOnAPanelNeverReachesTheCameras) {
  start();
  act(over("card 1") + "click 4 mousedown 1 " + over("view 1") + moves({{30, 20}}) +
      "click 4 mouseup 1");
  act("key F1");
  act(over("help") + "click 4");
  drag({{50, 0}});
  for (const Report report = finish(); const Report& camera : report["cameras"]) {
    EXPECT_EQ(number_in(camera, "net_rotation_deg"), 0);
    EXPECT_NEAR(distance_in(camera), 5, 1e-6);
  }
}

TEST_F(Window, LostFocusEndsADrag) {
  start({"--camera", "orbit"});
  act(over("view 1") + "mousedown 1 " + moves({{50, 0}}));
  const auto other = desktop.open({orbitlab_path(), "--fresh", "--size", "100x100"});
  act("");
  act("windowfocus " + window->id());
  act(moves({{100, 0}}) + "mouseup 1");
  EXPECT_NEAR(number_in(finish()["cameras"][0], "net_rotation_deg"), 50 * degrees_per_px, 1e-3);
}

TEST_F(Window, ASwitchInMidDragKeepsTheEyeAndTheDrag) {
  start({"--camera", "cartesian"});
  act("key v");
  act(over("view 1") + "mousedown 1 " + moves({{60, 0}}) + "key 1");
  act(moves({{40, 0}}) + "mouseup 1");
  const Report camera = finish()["cameras"][0];
  EXPECT_EQ(camera["spec"], "orbit");
  const glm::dvec3 expected = 5.0 * glm::dvec3(-std::sin(100.0 / 300), 0, std::cos(100.0 / 300));
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), expected), 1e-4);
}

TEST_F(Window, ResizingAndHidingMoveNothing) {
  start({"--camera", "orbit"});
  act(over("view 1") + "mousedown 1 " + moves({{50, 0}}));
  act("windowsize " + window->id() + " 1300 800");
  act(moves({{50, 0}}) + "mouseup 1");
  act("windowsize " + window->id() + " 1 1");
  act("windowunmap " + window->id());
  act("windowmap " + window->id() + " windowsize " + window->id() + " 1024 640");
  EXPECT_NEAR(number_in(finish()["cameras"][0], "net_rotation_deg"), 100 * degrees_per_px, 1e-3);
}

TEST_F(Window, PlayCirclesEndsAsReplayDoes) {
  start();
  window->click("Play circles");
  EXPECT_EQ(finish(), replayed({"circle:laps=2"}));
}

TEST_F(Window, ShowRoundingRollsCartesianAndLeavesOrbitLevel) {
  start();
  window->click("Show rounding");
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
  act(over("view 2"));
  drag({{40, 10}, {-20, 50}});
  act(over("Rotate slider"));
  drag({{-30, 0}});
  act(over("view 1") + "click 4 key p key Left");
  drag({{30, 30}}, 3);
  act("key 7 key f");
  act("windowsize " + window->id() + " 1200 700");
  act(over("view 1") + "click --repeat 2 --delay 20 1");
  drag({{-50, 20}});
  const Report report = finish();
  EXPECT_EQ(report["cameras"][1]["spec"], "three-orbit");
  EXPECT_GT(number_in(report["cameras"][3], "net_rotation_deg"), 1);
  EXPECT_EQ(report, replayed({recording}));

  // So does the window, whatever its size is now.
  start({"--play", recording});
  act("windowsize " + window->id() + " 900 600");
  EXPECT_EQ(finish()["cameras"], report["cameras"]);
}

TEST_F(Window, ARecordingSurvivesAKill) {
  const std::string recording = folder.path("drags.csv");
  start({"--record", recording, "--camera", "orbit"});
  act(over("view 1"));
  drag({{100, 0}});
  ASSERT_TRUE(
      eventually([&] { return read_file(recording).find("release") != std::string::npos; }));
  window->program().stop(SIGKILL);
  EXPECT_NEAR(number_in(replayed({recording})["cameras"][0], "net_rotation_deg"),
              100 * degrees_per_px, 1e-3);
}

TEST_F(Window, ShiftMovesASliderFinelyFromWhereItIs) {
  start({"--camera", "orbit"});
  const double width_px =
      window->place_of("Pan slider", {1, 0}).x - window->place_of("Pan slider", {0, 0}).x;
  act(window->over("Pan slider", {0.1, 0.5}) + "keydown shift mousedown 1");
  act(moves({{40, 0}}));
  act("keyup shift");
  act("mouseup 1");
  const std::string spec = specs_in(finish())[0];
  // The slider spans two decades.
  EXPECT_NEAR(std::stod(spec.substr(spec.find('=') + 1)), std::pow(100, 40 / width_px / 10), 0.005);
}

TEST_F(Window, APluginThatCrashesOrIsSlowLeavesTheWindowAlive) {
  Lifter lifter;
  const std::string calm_wheel = "turn_wheel(event[\"amount\"])";
  const auto save_with = [&](const std::string& wheel) {
    std::string source = lifter.source;
    lifter.folder.write(std::filesystem::path(lifter.path).filename().string(),
                        source.replace(source.find(calm_wheel), calm_wheel.size(), wheel));
  };
  const auto has_printed = [&](const char* words) {
    return eventually([&] { return window->program().err().find(words) != std::string::npos; });
  };
  save_with(fmt::format("turn_wheel({})", Lifter::crash));
  start({"--plugin", lifter.path, "--camera", "lifter", "--camera", "orbit"});
  act(over("view 2") + "click 4");
  ASSERT_TRUE(has_printed("orbitlab: lifter ended with exit code 1"));
  save_with(fmt::format("turn_wheel({}); turn_wheel(1)", Lifter::wait_for_gate));
  ASSERT_TRUE(has_printed("orbitlab: reloaded lifter"));
  window->send("click 4");
  lifter.folder.write("gate", "");
  const Report cameras = finish(SIGINT)["cameras"];
  EXPECT_NEAR(vector_in(cameras[0], "eye").y, 1, 1e-9);
  EXPECT_NEAR(distance_in(cameras[1]), 5 * 0.9 * 0.9, 1e-5);
}

TEST_F(Window, ASpecIsCopiedAndPasted) {
  start({"--camera", "orbit", "--camera", "bell:radius=2"});
  act("key ctrl+c");
  act("key Tab key ctrl+v");
  EXPECT_THAT(specs_in(finish()), ElementsAre("bell:radius=2", "bell:radius=2"));
}

}  // namespace
}  // namespace orbitlab::testing
