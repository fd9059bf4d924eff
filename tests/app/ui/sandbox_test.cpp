// The sandbox in this process, on a window that needs no display, frame by frame.
#include "ui/sandbox.hpp"

#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include <random>

#include "compare/camera_catalog.hpp"
#include "support/graphics.hpp"

namespace orbitlab::app::ui {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class HeadlessSandbox : public ::testing::Test {
 protected:
  HeadlessSandbox() {
    testing::use_software_gl();
    // Buttons save their files in the working folder.
    std::filesystem::current_path(folder.folder());
    sandbox.emplace(session, Preferences{}, SetupFlags{}, render::Display::none,
                    glm::ivec2(1024, 640));
    settle();
  }
  void TearDown() override { std::filesystem::current_path(first_folder); }

  Workbench& bench() { return sandbox->workbench(); }
  InputRouter& router() { return sandbox->router(); }

  void settle() {
    ASSERT_TRUE(testing::eventually([&] {
      if (sandbox->wants_frame()) sandbox->frame();
      return !sandbox->wants_frame();
    }));
  }

  void press_key(int key, int modifiers = 0) {
    router().on_key(key, 0, GLFW_PRESS, modifiers);
    router().on_key(key, 0, GLFW_RELEASE, modifiers);
    sandbox->ask_for_frames();
  }

  void drop(const std::string& path) {
    bench().notices.attempt([&] { bench().documents.open(path); });
    sandbox->ask_for_frames();
    settle();
  }

  std::string last_notice() {
    return bench().notices.shown().empty() ? "" : bench().notices.shown().back().text;
  }

  std::filesystem::path first_folder = std::filesystem::current_path();
  testing::Scratch folder;
  CameraCatalog catalog;
  Session session{catalog, default_line_up(), {}};
  std::optional<Sandbox> sandbox;
};

TEST_F(HeadlessSandbox, WantsFramesOnlyWhileSomethingMoves) {
  EXPECT_FALSE(sandbox->wants_frame());
  router().on_pointer(490, 140);
  router().on_scroll(0, 1);
  EXPECT_TRUE(sandbox->wants_frame());
  settle();
  // The damped camera has had all of its frames: 5 · Π(1 - 0.03 · 0.8ⁿ).
  EXPECT_NEAR(distance_of(bench().cameras[3].view.pose), 4.2981, 1e-3);
}

TEST_F(HeadlessSandbox, SaysWhenASwitchLevelsTheHorizon) {
  session.change(PoseChange{.pose = {.up = {1, 1, 0}}});
  press_key(GLFW_KEY_3);
  settle();
  EXPECT_EQ(last_notice(), "");
  EXPECT_NEAR(*bench().selected().metrics.roll_deg, -45, 1e-4);
  press_key(GLFW_KEY_1);
  settle();
  EXPECT_THAT(last_notice(), HasSubstr("horizon was levelled"));
  EXPECT_NEAR(*bench().selected().metrics.roll_deg, 0, 1e-9);
}

TEST_F(HeadlessSandbox, FramesADroppedModelAndKeepsItAfterABadOne) {
  const std::string model =
      folder.write("a##%s.obj", "v 100 0 0\nv 160 0 0\nv 100 80 0\nf 1 2 3\n");
  drop(model);
  EXPECT_NEAR(session.world().scene_radius, 50, 1e-6);
  EXPECT_LT(glm::distance(bench().selected().view.pose.target, glm::dvec3(130, 40, 0)), 1e-4);
  drop(folder.write("bad.ply", "this is no model"));
  EXPECT_THAT(last_notice(), HasSubstr("bad.ply"));
  EXPECT_EQ(bench().documents.model_path(), model);
}

TEST_F(HeadlessSandbox, FallsBackToTheBuiltInSceneIfTheSavedModelIsRefused) {
  session.change(PoseChange{.pose = {.eye = {0, 0, 900}}});
  bench().documents.open_model(folder.write("bad.ply", "this is no model"), /*frames_it=*/false);
  settle();
  EXPECT_TRUE(bench().documents.model_path().empty());
  EXPECT_NEAR(distance_of(bench().selected().view.pose), 5, 1e-5);
}

TEST_F(HeadlessSandbox, NeverLoadsADroppedPlugin) {
  drop(folder.write("camera.so", ""));
  EXPECT_THAT(last_notice(), HasSubstr("--plugin"));
}

TEST_F(HeadlessSandbox, PlaysADroppedLogBesideItsClosestMatch) {
  const std::string log = folder.path("log.csv");
  ASSERT_EQ(testing::orbitlab({"replay", "circle:steps=40", "--camera", "tumbler", "--eye",
                               "0,0,300", "--csv", log})
                .code,
            0);
  drop(log);
  ASSERT_NE(bench().diagnosis(), nullptr);
  EXPECT_EQ(bench().diagnosis()->verdict, Verdict::geometry);
  ASSERT_EQ(bench().cameras.size(), 6);
  EXPECT_EQ(bench().cameras[0].spec.name(), "log");
  EXPECT_NEAR(*bench().cameras[0].metrics.roll_deg, -18.5, 0.5);
  EXPECT_NEAR(*bench().cameras[1].metrics.roll_deg, *bench().cameras[0].metrics.roll_deg, 0.01);
  // The built-in scene is scaled to the log, and the user's own model is not.
  EXPECT_NEAR(distance_of(bench().in_scene(bench().cameras[0].view).pose), 5, 1e-4);
  drop(folder.write("own.obj", "v 0 0 0\nv 90 0 0\nv 0 90 0\nf 1 2 3\n"));
  EXPECT_NEAR(distance_of(bench().in_scene(bench().cameras[0].view).pose), 300, 1e-2);
  EXPECT_NEAR(*bench().cameras[0].metrics.roll_deg, -18.5, 0.5);
  bench().restore_own_cameras();
  EXPECT_EQ(session.statuses().size(), 4);
}

TEST_F(HeadlessSandbox, ExportsTheScorecardThatTheCommandPrints) {
  bench().documents.export_scorecard("score.md");
  settle();
  EXPECT_EQ(testing::read_file("score.md"), testing::orbitlab({"score", "--markdown"}).out);
}

TEST_F(HeadlessSandbox, SavesAPictureAndALog) {
  bench().play_gesture(parse_gesture("retrace"));
  bench().wanted_picture = path_to_save("picture", ".png");
  bench().documents.export_log(path_to_save("log", ".csv"));
  settle();
  EXPECT_THAT(testing::read_file("orbitlab-picture-1.png"), ::testing::StartsWith("\x89PNG"));
  EXPECT_TRUE(read_trace("orbitlab-log-1.csv").is_log());
  EXPECT_EQ(path_to_save("log", ".csv").filename(), "orbitlab-log-2.csv");
}

/// A seeded hand that knows nothing of the window.
class Monkey {
 public:
  explicit Monkey(Sandbox& sandbox) : sandbox_(&sandbox), router_(&sandbox.router()) {}

  void act() {
    const int choice = below(100);
    if (choice < 6) {
      move_along_tabs();
      click();
    } else if (choice < 45) {
      move();
      click();
    } else if (choice < 65) {
      drag();
    } else if (choice < 72) {
      move();
      router_->on_scroll(below(3) - 1, below(11) - 5);
    } else if (choice < 92) {
      key();
    } else if (choice < 96) {
      router_->on_character(static_cast<unsigned char>("0123456789-.e%#x"[below(16)]));
    } else if (choice < 98) {
      resize();
    } else {
      router_->on_focus(0);
      router_->on_focus(1);
    }
    sandbox_->frame();
  }

 private:
  int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

  /// To any of the panels or menus that are showing, and often to its top row, where tabs are.
  void move() {
    std::vector<ImRect> panels{
        {0, 0, static_cast<float>(size_px_.x), static_cast<float>(size_px_.y)}};
    for (const ImGuiWindow* panel : ImGui::GetCurrentContext()->Windows) {
      const bool is_menu = (panel->Flags & ImGuiWindowFlags_Popup) != 0;
      if (panel->Active && !panel->Hidden)
        panels.insert(panels.end(), is_menu ? 12 : 1, panel->Rect());
    }
    const ImRect& panel = panels.at(random_() % panels.size());
    const glm::ivec2 size_px = glm::max(glm::ivec2(to_glm(panel.GetSize())), 1);
    pointer_px_ = glm::ivec2(to_glm(panel.Min)) +
                  glm::ivec2(below(size_px.x), below(3) == 0 ? 18 : below(size_px.y));
    router_->on_pointer(pointer_px_.x, pointer_px_.y);
  }

  /// Chance alone can miss a tab for a whole run, so this works its way along their row.
  void move_along_tabs() {
    tab_offset_px_ = (tab_offset_px_ + 37) % 440;
    for (const ImGuiWindow* panel : ImGui::GetCurrentContext()->Windows) {
      if (!std::string_view(panel->Name).starts_with("orbitlab/dock") ||
          panel->ParentWindow != panel->RootWindow)
        continue;
      pointer_px_ = glm::ivec2(to_glm(panel->Pos)) + glm::ivec2(8 + tab_offset_px_, 18);
    }
    router_->on_pointer(pointer_px_.x, pointer_px_.y);
  }

  void click() {
    router_->on_button(0, GLFW_PRESS, 0);
    sandbox_->frame();
    router_->on_button(0, GLFW_RELEASE, 0);
  }

  void drag() {
    const int button = below(4) % 3;
    move();
    router_->on_button(button, GLFW_PRESS, below(3) == 0 ? below(8) : 0);
    sandbox_->frame();
    for (int i = below(20); i >= 0; --i) {
      pointer_px_ += glm::ivec2(below(61) - 30, below(61) - 30);
      router_->on_pointer(pointer_px_.x, pointer_px_.y);
      if (below(30) == 0) key();
    }
    router_->on_button(button, GLFW_RELEASE, 0);
  }

  void key() {
    constexpr std::array special{GLFW_KEY_ESCAPE, GLFW_KEY_ESCAPE, GLFW_KEY_ENTER,
                                 GLFW_KEY_TAB,    GLFW_KEY_LEFT,   GLFW_KEY_UP,
                                 GLFW_KEY_F1,     GLFW_KEY_KP_7,   GLFW_KEY_HOME};
    constexpr std::string_view plain = "123456789FPVGRLC.-= ";
    const int key =
        below(3) == 0 ? special.at(random_() % special.size()) : plain.at(random_() % plain.size());
    const int modifiers = below(5) == 0 ? 1 + below(2) : 0;
    sandbox_->workbench().notices.attempt([&] { router_->on_key(key, 0, GLFW_PRESS, modifiers); });
    router_->on_key(key, 0, GLFW_RELEASE, modifiers);
  }

  void resize() {
    size_px_ = below(6) == 0 ? glm::ivec2(1 + below(400), 1 + below(300))
                             : glm::ivec2(760 + below(300), 480 + below(180));
    glfwSetWindowSize(sandbox_->window(), size_px_.x, size_px_.y);
  }

  Sandbox* sandbox_;
  InputRouter* router_;
  std::mt19937 random_{2026};
  glm::ivec2 size_px_{1024, 640};
  glm::ivec2 pointer_px_{0};
  int tab_offset_px_ = 0;
};

TEST_F(HeadlessSandbox, SurvivesThousandsOfRandomActions) {
  ::testing::internal::CaptureStdout();
  ::testing::internal::CaptureStderr();
  Monkey monkey(*sandbox);
  std::set<std::string> specs_seen;
  std::set<std::string> tabs_seen;
  int invalid_views = 0;
  for (int i = 0; i < 3000; ++i) {
    monkey.act();
    tabs_seen.insert(bench().preferences.tab);
    for (const CameraStatus& camera : bench().cameras) {
      specs_seen.insert(camera.spec.text());
      invalid_views += is_valid(camera.view) ? 0 : 1;
    }
  }
  const std::string printed =
      ::testing::internal::GetCapturedStdout() + ::testing::internal::GetCapturedStderr();
  EXPECT_THAT(printed, Not(HasSubstr("[imgui-error]")));
  EXPECT_THAT(printed, Not(HasSubstr("[opengl-error]")));
  EXPECT_EQ(invalid_views, 0);
  // It did reach the controls.
  EXPECT_GT(specs_seen.size(), 20);
  EXPECT_GE(tabs_seen.size(), 6);
}

}  // namespace
}  // namespace orbitlab::app::ui
