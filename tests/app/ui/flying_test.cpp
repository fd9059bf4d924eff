// Flying, following and editing the bindings, in the window.
#include "app/ui/headless_sandbox.hpp"
#include "app/ui/real_window.hpp"
#include "controls/bindings_json.hpp"

namespace orbitlab::app::ui {
namespace {

using FlyingSandbox = HeadlessSandbox;

TEST_F(FlyingSandbox, ATravelKeyInARightDragOffersAScheme) {
  point_at("view 1");
  router().on_button(GLFW_MOUSE_BUTTON_RIGHT, GLFW_PRESS, 0);
  press_key(GLFW_KEY_D);
  router().on_button(GLFW_MOUSE_BUTTON_RIGHT, GLFW_RELEASE, 0);
  handle_input();
  EXPECT_EQ(last_notice(), "") << "D is no shortcut there";
  click({"Use godot's buttons"});
  EXPECT_TRUE(workspace().input.options().bindings == godot_bindings());
}

TEST_F(FlyingSandbox, LostFocusAndAnOpenMenuLeaveNoKeyStuck) {
  use_cameras({"fly", "trackball"});
  router().on_key(GLFW_KEY_W, 0, GLFW_PRESS, 0);
  EXPECT_TRUE(session.line_up().is_moving());
  click({"File"});
  router().on_key(GLFW_KEY_W, 0, GLFW_RELEASE, GLFW_MOD_CONTROL);
  EXPECT_FALSE(session.line_up().is_moving());
  press_key(GLFW_KEY_ESCAPE);
  router().on_key(GLFW_KEY_W, 0, GLFW_PRESS, 0);
  EXPECT_TRUE(session.line_up().is_moving());
  router().on_focus(GLFW_FALSE);
  EXPECT_FALSE(session.line_up().is_moving());
}

TEST_F(FlyingSandbox, AnEditedBindingNamesItsConflictIsSavedAndCanBeUndone) {
  workspace().shows_bindings = true;
  handle_input();
  click({"Bind Look", "Right drag (now Pan)"});
  EXPECT_THAT(last_notice(), ::testing::StartsWith("Right drag was Pan, and is now Look."));
  click({"Reverse the wheel"});
  workspace().run([&] { workspace().document.save_as(folder.path("a.orbitlab")); });
  const Json saved = Json::parse(testing::read_file(folder.path("a.orbitlab")))["bindings"];
  EXPECT_EQ(saved["look"], Json::array({"right"}));
  EXPECT_EQ(saved["reverse_wheel"], true);
  for (int i = 0; i < 2; ++i) workspace().run([&] { workspace().undo.undo(); });
  EXPECT_TRUE(workspace().input.options().bindings == default_bindings());
  drop(folder.path("a.orbitlab"));
  EXPECT_EQ(bindings_json(workspace().input.options().bindings), saved);
}

TEST_F(FlyingSandbox, TheBoatIsDrawnWhereItIsFollowed) {
  session.start_following();
  for (int i = 1; i <= 150; ++i) session.tick(glfwGetTime() + 0.1 * i);
  const glm::dvec3 boat = session.followed().value().point;
  ASSERT_LT(session.course().moored.radius, 0.6);
  ASSERT_LT(boat.x, -1) << "it is on the far side";
  // Straight down on its mast, and then on where it was moored.
  const auto picked_under = [&](const glm::dvec3& point) {
    const View view{
        .pose = {.eye = point + glm::dvec3(0, 2, 0), .target = point, .up = {0, 0, -1}}};
    return workspace().scene.renderer().pick(workspace().scene.shot_of(view), {}, {400, 300});
  };
  EXPECT_TRUE(picked_under(boat));
  EXPECT_FALSE(picked_under(session.course().moored.center));
}

}  // namespace
}  // namespace orbitlab::app::ui

namespace orbitlab::testing {
namespace {

TEST_F(Window, AFlightAndAFollowDriveEveryCameraAndReplayToTheSamePoses) {
  const std::string line_up = folder.write("a.orbitlab", R"({"bindings": "godot", "cameras": [
      {"spec": "orbit:smoothing=0.05"}, {"spec": "trackball"}, {"spec": "walk"},
      {"spec": "three-trackball"}]})");
  start({line_up, "--record", folder.path("flight.csv"), "--size", "1200x900"});
  window->send(over("Follow the boat") + "click 1");
  window->send(window->over("view 1", {0.3, 0.3}) + "mousedown 3");
  window->send(moves({{150, 0}}));
  window->send("keydown w keydown shift sleep 0.2 keyup w keyup shift mouseup 3");
  act(over("Follow the boat") + "click 1");
  const Report live = finish()["cameras"];
  EXPECT_EQ(replayed({folder.path("flight.csv")})["cameras"], live);
  for (const std::size_t i : {0U, 1U, 2U}) {
    EXPECT_NEAR(number_in(live[i], "net_rotation_deg"), 150 * degrees_per_px, 1e-3);
    EXPECT_GT(glm::distance(vector_in(live[i], "eye"), vector_in(live[3], "eye")), 0.1);
  }
  EXPECT_LT(glm::distance(vector_in(live[0], "eye"), vector_in(live[1], "eye")), 1e-4);
  EXPECT_NEAR(vector_in(live[2], "eye").y, vector_in(live[3], "eye").y, 1e-4);
}

}  // namespace
}  // namespace orbitlab::testing
