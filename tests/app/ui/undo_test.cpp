#include "app/ui/headless_sandbox.hpp"
#include "playback/replay.hpp"

namespace orbitlab::app::ui {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Undo : public HeadlessSandbox {
 protected:
  void undo() { press_key(GLFW_KEY_Z, GLFW_MOD_CONTROL); }
  void redo() { press_key(GLFW_KEY_Z, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT); }

  [[nodiscard]] std::vector<NamedSpec> choices() const { return session.line_up().choices(); }
};

TEST_F(Undo, EachKindOfChangeIsOneStepBackAndForth) {
  const std::string file = folder.write(
      "two.orbitlab", R"({"cameras": [{"spec": "bell", "name": "Mine"}, {"spec": "maya"}]})");
  const std::vector<std::function<void()>> changes{
      [&] { drag("Rotate slider", {30, 0}); },
      [&] { press_key(GLFW_KEY_3); },
      [&] {
        ImGui::SetClipboardText("arcball:radius=2");
        press_key(GLFW_KEY_V, GLFW_MOD_CONTROL);
      },
      [&] { click({"Camera menu", "Duplicate"}); },
      [&] {
        click({"Camera menu", "Rename"});
        enter("B");
      },
      [&] { click({"card 1", "Camera menu", "Remove"}); },
      [&] { drop(file); },
      [&] { click({"File", "Restore defaults"}); }};
  std::vector<std::vector<NamedSpec>> states{choices()};
  for (const auto& change : changes) {
    change();
    ASSERT_NE(choices(), states.back()) << "change " << states.size();
    states.push_back(choices());
  }
  for (std::size_t i = changes.size(); i-- > 0;) {
    undo();
    ASSERT_EQ(choices(), states[i]) << "back to " << i;
  }
  EXPECT_FALSE(workspace().undo.can_undo());
  for (std::size_t i = 1; i < states.size(); ++i) {
    redo();
    ASSERT_EQ(choices(), states[i]) << "on to " << i;
  }
  undo();
  press_key(GLFW_KEY_4);
  EXPECT_FALSE(workspace().undo.can_redo());
}

TEST_F(Undo, ARemovedCameraComesBackWhereItWasAndTheOthersKeepTheirMeasurement) {
  drag("view 1", {60, 30});
  settle();
  const std::vector<CameraStatus> before = session.statuses();
  click({"Camera menu", "Remove"});
  undo();
  const std::vector<CameraStatus> after = session.statuses();
  EXPECT_EQ(after.at(1).goal_view, before[1].goal_view);
  EXPECT_EQ(after[1].color_index, before[1].color_index);
  EXPECT_EQ(after.at(2).metrics, before[2].metrics);
}

TEST_F(Undo, KeepTheseCanBeTakenBack) {
  press_key(GLFW_KEY_7);
  const testing::Words mine = specs();
  click({"Show rounding", "Keep these"});
  ASSERT_EQ(control("Back to my cameras"), nullptr);
  undo();
  click({"Back to my cameras"});
  EXPECT_EQ(specs(), mine);
}

TEST_F(Undo, OpeningAFileIsTakenBackWithItsModelAndItsViews) {
  drag("view 1", {60, 0});
  settle();
  const View before = cameras().all[0].goal_view;
  folder.write("part.obj", "v 0 0 0\nv 90 0 0\nv 0 90 0\nf 1 2 3\n");
  drop(folder.write("a.orbitlab", R"({"model": "part.obj", "world_up": [0, 0, 1],
                                      "bindings": "maya", "cameras": [{"spec": "bell"}]})"));
  ASSERT_GT(session.line_up().world().scene_radius, 50);
  undo();
  settle();
  EXPECT_EQ(cameras().all.at(0).goal_view, before);
  EXPECT_EQ(session.home().world, World{});
  EXPECT_EQ(workspace().scene.model_path(), "");
  EXPECT_EQ(workspace().preferences.bindings, default_bindings());
  EXPECT_EQ(workspace().document.file(), "");
  redo();
  settle();
  EXPECT_EQ(workspace().scene.model_summary(), "1 triangles");
  EXPECT_THAT(specs(), ElementsAre("bell"));
}

TEST_F(Undo, SavingIsNoStep) {
  press_key(GLFW_KEY_7);
  workspace().run([&] { workspace().document.save_as("a.orbitlab"); });
  undo();
  EXPECT_EQ(choices(), default_line_up());
  EXPECT_EQ(workspace().document.file(), folder.path("a.orbitlab"));
  EXPECT_TRUE(workspace().document.is_modified());
}

TEST_F(Undo, AFileWhoseModelIsMissingIsStillOneStep) {
  drop(folder.write("a.orbitlab", R"({"model": "gone.stl", "cameras": [{"spec": "bell"}]})"));
  EXPECT_THAT(last_notice(), HasSubstr("gone.stl"));
  EXPECT_THAT(specs(), ElementsAre("bell"));
  undo();
  EXPECT_EQ(choices(), default_line_up());
}

TEST_F(Undo, IsRecordedLikeAnyChange) {
  click({"Record", "Camera menu", "Rename"});
  enter("Slow, \"100%\" state=Ball");
  drag("view 1", {30, 15});
  drag("Rotate slider", {30, 0});
  click({"card 1", "Camera menu", "Remove"});
  undo();
  undo();
  drag("view 1", {-45, 30});
  settle();
  const std::vector<CameraStatus> live = session.statuses();
  click({"Stop"});
  const Script script = Script::open("orbitlab-recording-1.csv", {}, {});
  const LineUp again =
      replay(script, catalog, script.cameras(catalog), {.follows_camera_rows = true});
  ASSERT_EQ(again.choices(), choices());
  EXPECT_EQ(again.choices()[1].name, "Slow, \"100%\" state=Ball");
  for (std::size_t i = 0; i < live.size(); ++i) {
    EXPECT_EQ(again.statuses()[i].goal_view, live[i].goal_view);
  }
}

TEST_F(Undo, SaysWhatItTookBack) {
  use_cameras({"orbit", "bell"});
  click({"Rotate box"});
  enter("2");
  undo();
  EXPECT_EQ(last_notice(), "Undid Rotate of orbit, from 1 to 2.");
  redo();
  EXPECT_EQ(last_notice(), "Redid Rotate of orbit, from 1 to 2.");
  press_key(GLFW_KEY_2);
  undo();
  EXPECT_EQ(last_notice(), "Undid the switch from orbit to trackball.");
  click({"card 2", "Camera menu", "Remove"});
  undo();
  EXPECT_EQ(last_notice(), "Undid removing bell.");
}

}  // namespace
}  // namespace orbitlab::app::ui
