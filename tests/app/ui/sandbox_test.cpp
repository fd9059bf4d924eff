#include "app/ui/headless_sandbox.hpp"
#include "ui/panels/log_scale.hpp"

namespace orbitlab::app::ui {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST_F(HeadlessSandbox, WantsFramesOnlyWhileSomethingMoves) {
  EXPECT_FALSE(sandbox->wants_frame());
  point_at("view 1");
  router().on_scroll(0, 1);
  EXPECT_TRUE(sandbox->wants_frame());
  settle();
  // The damped camera has had all of its frames: 5 · Π(1 - 0.03 · 0.8ⁿ).
  EXPECT_NEAR(distance_of(cameras().all[3].view.pose), 4.2981, 1e-3);
}

TEST_F(HeadlessSandbox, SaysWhenASwitchLevelsTheHorizon) {
  session.change(PoseChange{.pose = {.up = {1, 1, 0}}});
  press_key(GLFW_KEY_3);
  EXPECT_EQ(last_notice(), "");
  EXPECT_NEAR(*cameras().selected().metrics.roll_deg, -45, 1e-4);
  press_key(GLFW_KEY_1);
  EXPECT_THAT(last_notice(), HasSubstr("horizon was levelled"));
  EXPECT_NEAR(*cameras().selected().metrics.roll_deg, 0, 1e-9);
}

TEST_F(HeadlessSandbox, AClickSelectsAViewAndADragDoesNot) {
  drag("view 3", {30, 0});
  EXPECT_EQ(cameras().selected_index, 1);
  click({"view 3"});
  EXPECT_EQ(cameras().selected_index, 2);
}

TEST_F(HeadlessSandbox, HoldsOneToSixCameras) {
  click({"Add camera", "maya", "Camera menu", "Duplicate"});
  EXPECT_THAT(cameras().labels, ElementsAre("orbit", "trackball", "cartesian", "three-trackball",
                                            "maya", "maya (2)"));
  EXPECT_EQ(control("Add camera"), nullptr);
  for (int i = 0; i < 5; ++i) click({"Camera menu", "Remove"});
  click({"Camera menu"});
  EXPECT_EQ(control("Remove"), nullptr);
}

TEST_F(HeadlessSandbox, AlignsAndResets) {
  workspace().playback.play_gesture(parse_gesture("circle"));
  settle();
  click({"Align all"});
  EXPECT_NEAR(*cameras().all[2].metrics.start_roll_deg, 19.50156, 1e-3);
  EXPECT_NEAR(*cameras().all[0].metrics.roll_deg, 0, 1e-9);
  click({"Reset all"});
  for (const CameraStatus& camera : cameras().all) {
    EXPECT_LT(glm::distance(camera.goal_view.pose.eye, Pose{}.eye), 1e-6);
  }
}

TEST_F(HeadlessSandbox, OrthographicOutlastsWhateverSetsTheView) {
  use_cameras({"orbit"});
  click({"Orthographic", "Scorecard"});
  settle();
  for (const char* name :
       {"Reset all", "Play circles", "retrace result", "degenerate result", "Show rounding"}) {
    click({name});
    if (Player* player = session.command_player()) player->seek(player->script().length());
    settle();
    EXPECT_EQ(cameras().all[0].view.lens.projection, Projection::orthographic) << name;
  }
  click({"Copy as C++"});
  EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("Projection::orthographic"));
}

TEST_F(HeadlessSandbox, TheSameTurnPerPixelHoldsInAnyLayout) {
  use_cameras({"trackball", "orbit"});
  const auto expect_same_turn = [&] {
    press_key(GLFW_KEY_R);
    settle();
    drag("view 1", {3, 0});
    const double turn_deg = *cameras().all[0].metrics.net_rotation_deg;
    EXPECT_NEAR(*cameras().all[1].metrics.net_rotation_deg, turn_deg, 0.002 * turn_deg);
    return turn_deg;
  };
  click({"Same °/px"});
  const double beside_deg = expect_same_turn();
  click({"Single"});
  EXPECT_LT(expect_same_turn(), 0.95 * beside_deg);
  drag("Rotate slider", {30, 0});
  expect_same_turn();
  // Following the layout was no step: two undos lead back to the start.
  for (int i = 0; i < 2; ++i) press_key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
  EXPECT_THAT(specs(), ElementsAre("trackball", "orbit"));
}

TEST_F(HeadlessSandbox, RepeatsTheLastDragFromTheSameStartWhileASliderMoves) {
  use_cameras({"orbit"});
  drag("view 1", {-90, 0});
  drag("view 1", {30, 0});
  click({"view 1", "Gestures", "Repeat my last drag", "Rotate box"});
  enter("2");
  const auto is_in_pause = [&] {
    sandbox->frame();
    return session.player()->position() > session.player()->script().length() - 55;
  };
  // The speed may have changed in the middle of this lap.
  ASSERT_TRUE(testing::eventually(is_in_pause));
  for (int lap = 0; lap < 2; ++lap) {
    ASSERT_TRUE(testing::eventually(std::not_fn(is_in_pause)));
    ASSERT_TRUE(testing::eventually(is_in_pause));
    // The drag now turns by 60/300 rad, from the 90/300 where it began.
    EXPECT_NEAR(cameras().all[0].view.pose.eye.x, 5 * std::sin(30.0 / 300), 1e-4);
  }
  press_key(GLFW_KEY_D);
  EXPECT_FALSE(session.is_busy());
}

TEST_F(HeadlessSandbox, AStoppedRecordingPlaysAtOnceAndLeavesTheUsersTuning) {
  use_cameras({"orbit"});
  click({"Record"});
  drag("view 1", {30, 0});
  drag("Rotate slider", {30, 0});
  const testing::Words tuned = specs();
  click({"Stop"});
  settle();
  press_key(GLFW_KEY_R);
  press_key(GLFW_KEY_PERIOD);
  EXPECT_THAT(specs(), ElementsAre("orbit"));
  EXPECT_EQ(session.own_cameras().at(0).choice.spec.text(), tuned[0]);
  press_key(GLFW_KEY_SPACE);
  settle();
  EXPECT_NEAR(*cameras().all[0].metrics.net_rotation_deg, to_deg(30.0 / 300), 1e-4);
  EXPECT_EQ(specs(), tuned);
  EXPECT_EQ(control("Back to my cameras"), nullptr);
}

TEST_F(HeadlessSandbox, ThisDragShowsTheLastMoveLiveAndWhenStepping) {
  use_cameras({"trackball"});
  click({"This drag"});
  EXPECT_NE(control("Show me one move"), nullptr);
  drag("view 1", {30, 0});
  EXPECT_NE(control("step: The two points on the ball"), nullptr);
  EXPECT_EQ(cameras().selected().explanation->to_px - cameras().selected().explanation->from_px,
            glm::dvec2(10, 0));
  workspace().playback.play_gesture(parse_gesture("pole:length=80,steps=4"));
  for (const double y_px : {280, 300}) {
    press_key(GLFW_KEY_PERIOD);
    EXPECT_EQ(cameras().selected().explanation->to_px, glm::dvec2(400, y_px));
  }
}

TEST_F(HeadlessSandbox, TheCardHasOnlySettingsThatHaveAnEffect) {
  use_cameras({"trackball"});
  click({"More settings", "Rotation"});
  EXPECT_EQ(control("Border slider"), nullptr);
  click({"Surface", "rounded"});
  EXPECT_NE(control("Border slider"), nullptr);
  click({"Precision", "fewer bits", "Bits box"});
  enter("9");
  EXPECT_THAT(specs(), ElementsAre("trackball:surface=rounded,precision=b9"));
}

TEST_F(HeadlessSandbox, AFloorIsSwitchedOnAtTheModelsGround) {
  use_cameras({"orbit"});
  drop(folder.write("high.obj", "v 0 700 0\nv 60 700 0\nv 0 780 0\nf 1 2 3\n"));
  click({"More settings", "Limits", "Floor"});
  EXPECT_THAT(specs(), ElementsAre("orbit:floor=700"));
  drag("view 1", {0, -300});
  EXPECT_NEAR(cameras().all[0].view.pose.eye.y, 700, 1e-2);
  click({"Floor reset"});
  EXPECT_THAT(specs(), ElementsAre("orbit"));
}

TEST_F(HeadlessSandbox, AFloorKeepsItsPlaceOnANewModelAndUndoBringsBothBack) {
  drop(folder.write("high.obj", "v 0 700 0\nv 60 700 0\nv 0 780 0\nf 1 2 3\n"));
  use_cameras({"orbit:floor=710", "orbit"});
  drop(folder.write("low.obj", "v 0 -8 0\nv 6 -8 0\nv 0 0 0\nf 1 2 3\n"));
  EXPECT_NEAR(cameras().all[0].spec.get("floor"), -7, 1e-6);
  EXPECT_EQ(specs()[1], "orbit");
  press_key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
  settle();
  EXPECT_THAT(specs(), ElementsAre("orbit:floor=710", "orbit"));
  EXPECT_EQ(workspace().scene.model_path().filename(), "high.obj");
}

TEST_F(HeadlessSandbox, SaysWhyABallTurnsAtAnotherRateInSingle) {
  use_cameras({"trackball", "orbit", "orbit", "orbit"});
  click({"Single"});
  EXPECT_THAT(last_notice(), HasSubstr("its ball changes size"));
}

TEST_F(HeadlessSandbox, PresetsAreListedByTheirJob) {
  std::map<std::string, Job> jobs;
  const std::vector<StrategyChoice> choices = workspace().editor.strategies();
  for (const auto& [entry, job] : choices) jobs[entry->name()] = job;
  EXPECT_TRUE(std::ranges::is_sorted(choices, {}, &StrategyChoice::job));
  EXPECT_EQ(jobs.at("trackball"), Job::none);
  EXPECT_EQ(jobs.at("maya"), Job::level);
  EXPECT_EQ(jobs.at("tumbler"), Job::free);
  EXPECT_EQ(jobs.at("walk"), Job::first_person);
}

TEST_F(HeadlessSandbox, RoundingIsPlottedUnaskedOnlyOnceItCanBeSeen) {
  drag("view 1", {60, 30});
  EXPECT_NE(control("Rounding"), nullptr);
  use_cameras({"cartesian:precision=b8"});
  drag("view 1", {60, 30});
  EXPECT_EQ(control("Rounding"), nullptr);
}

TEST_F(HeadlessSandbox, AStrategyKeepsItsColourInAnExperimentAndAfterIt) {
  use_cameras({"orbit", "trackball", "cartesian"});
  const std::size_t color = cameras().all[2].color_index;
  click({"Show rounding"});
  const auto name_of = [](const CameraStatus& camera) { return camera.spec.name(); };
  EXPECT_EQ(std::ranges::find(cameras().all, "cartesian", name_of)->color_index, color);
  click({"Back to my cameras"});
  EXPECT_EQ(cameras().all[2].color_index, color);
}

TEST_F(HeadlessSandbox, TheKeyboardReachesEveryControl) {
  use_cameras({"trackball:rotate_speed=2", "orbit"});
  click({"Play circles", "Scorecard", "Pose", "Controls", "Scene", "More settings", "Rotation"});
  settle();
  std::map<ImGuiID, std::string> missed;
  for (const NamedControl& each : named_controls()) {
    if (each.id != 0 && each.is_usable) missed[each.id] = each.name;
  }
  ASSERT_GT(missed.size(), 80U);
  press_key(GLFW_KEY_F6);
  for (std::size_t presses = missed.size() + 10; presses > 0 && !missed.empty(); --presses) {
    missed.erase(ImGui::GetCurrentContext()->NavId);
    router().on_key(GLFW_KEY_TAB, 0, GLFW_PRESS, 0);
    router().on_key(GLFW_KEY_TAB, 0, GLFW_RELEASE, 0);
    sandbox->frame();
    sandbox->frame();
  }
  EXPECT_THAT(missed, ::testing::IsEmpty());
}

TEST_F(HeadlessSandbox, TheKeyboardWorksASliderAndThenGoesBackToTheCameras) {
  use_cameras({"orbit"});
  press_key(GLFW_KEY_F6);
  for (int i = 0; i < 30 && ImGui::GetCurrentContext()->NavId != control("Pan slider")->id; ++i) {
    press_key(GLFW_KEY_TAB);
  }
  for (const int key : {GLFW_KEY_SPACE, GLFW_KEY_RIGHT, GLFW_KEY_SPACE}) press_key(key);
  // A hundredth of the way from 0.1 to 10.
  EXPECT_THAT(specs(), ElementsAre("orbit:pan_speed=1.05"));
  EXPECT_EQ(*cameras().all[0].metrics.net_rotation_deg, 0);
  for (const int key : {GLFW_KEY_ESCAPE, GLFW_KEY_RIGHT}) press_key(key);
  EXPECT_NEAR(*cameras().all[0].metrics.net_rotation_deg, to_deg(30.0 / 300), 1e-4);
}

TEST_F(HeadlessSandbox, MessagesCoverNoViewport) {
  workspace().notices.warn("A long message. " + std::string(200, 'x'));
  handle_input();
  const ImRect message = control("notice: " + last_notice())->area;
  for (const char* view : {"view 1", "view 2", "view 3", "view 4"}) {
    EXPECT_FALSE(control(view)->area.Overlaps(message));
  }
}

TEST_F(HeadlessSandbox, DrawsFromWithinAResize) {
  const double width_before_px = session.window_viewport().width_px;
  glfwSetWindowSize(sandbox->window(), 1324, 640);
  EXPECT_EQ(ImGui::GetIO().DisplaySize.x, 1324);
  EXPECT_NE(session.window_viewport().width_px, width_before_px);
}

TEST_F(HeadlessSandbox, TheIslandFitsANarrowViewport) {
  use_cameras({"orbit"});
  glfwSetWindowSize(sandbox->window(), 700, 900);
  settle();
  const Viewport narrow = session.window_viewport();
  ASSERT_LT(narrow.width_px, 0.7 * narrow.height_px);
  const auto pick = [&](double x_px, double y_px) {
    return workspace().scene.renderer().pick(
        {.view = workspace().scene.to_renderer(cameras().all[0].view)}, narrow, {x_px, y_px});
  };
  EXPECT_TRUE(pick(narrow.width_px / 2, narrow.height_px / 2));
  for (int y_px = 0; y_px < narrow.height_px; y_px += 8) {
    EXPECT_FALSE(pick(1, y_px) || pick(narrow.width_px - 2, y_px)) << y_px;
  }
}

TEST_F(HeadlessSandbox, NamesInAnyScriptStayApart) {
  ImGui::NewFrame();
  EXPECT_NE(displayable("模型.obj"), displayable("零件.obj"));
  EXPECT_EQ(displayable("pièce φ.obj"), "pièce φ.obj");
  // No font has a character of a private plane.
  EXPECT_EQ(displayable("\xF4\x8F\xBF\xBD.obj"), "<10FFFD>.obj");
  ImGui::EndFrame();
}

TEST(LogScale, ZeroHasALaneApartFromEveryValue) {
  const LogScale scale(std::vector<double>{0, 24, 300}, 5);
  EXPECT_EQ(scale.label_of(scale.height_of(0)), "zero");
  EXPECT_GT(scale.height_of(1e-9), scale.height_of(0));
  EXPECT_THAT(scale.label_of(scale.height_of(1e-9)), ::testing::StartsWith("≤"));
  EXPECT_EQ(scale.height_of(-24), 24);
  EXPECT_THAT(scale.ticks, Contains(1000));
  EXPECT_TRUE(std::isnan(scale.height_of(std::nan(""))));
}

}  // namespace
}  // namespace orbitlab::app::ui
