#include <random>
#include <set>

#include "app/ui/headless_sandbox.hpp"

namespace orbitlab::app::ui {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// A seeded hand. It prefers the named control that it has used least, so what it reaches does not
/// depend on luck or on timing.
class Monkey {
 public:
  explicit Monkey(Sandbox& sandbox) : sandbox_(&sandbox), router_(&sandbox.router()) {}

  void act() {
    const int choice = below(100);
    if (ImGui::GetTopMostPopupModal() != nullptr) {
      // Browsing could lead the file picker out of the test's folder.
      press(choice < 30 ? GLFW_KEY_ENTER : GLFW_KEY_ESCAPE, 0);
    } else if (choice < 45) {
      click_control();
    } else if (choice < 50) {
      move_anywhere();
      click();
    } else if (choice < 65) {
      drag();
    } else if (choice < 72) {
      move_anywhere();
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

  void move_to(const glm::ivec2& place_px) {
    pointer_px_ = place_px;
    router_->on_pointer(pointer_px_.x, pointer_px_.y);
  }

  void move_anywhere() { move_to({below(size_px_.x), below(size_px_.y)}); }

  NamedControl move_to_control() {
    const NamedControl* chosen = nullptr;
    for (const NamedControl& control : named_controls()) {
      if (!control.is_usable || control.area.GetArea() <= 0) continue;
      if (chosen == nullptr || uses_[control.name] < uses_[chosen->name]) chosen = &control;
    }
    if (chosen == nullptr) return {};
    ++uses_[chosen->name];
    move_to(glm::ivec2(to_glm(chosen->area.GetCenter())));
    return *chosen;
  }

  /// A click that something else caught counts for little, so that control is soon tried again.
  void click_control() {
    const ImGuiContext& gui = *ImGui::GetCurrentContext();
    while (!gui.InputEventsQueue.empty()) sandbox_->frame();
    const NamedControl control = move_to_control();
    click();
    if (gui.ActiveId == control.id) uses_[control.name] += 4;
  }

  void click() {
    router_->on_button(0, GLFW_PRESS, 0);
    sandbox_->frame();
    router_->on_button(0, GLFW_RELEASE, 0);
  }

  void drag() {
    const int button = below(4) % 3;
    if (below(2) == 0) {
      move_to_control();
    } else {
      move_anywhere();
    }
    router_->on_button(button, GLFW_PRESS, below(3) == 0 ? below(8) : 0);
    sandbox_->frame();
    for (int i = below(20); i >= 0; --i) {
      move_to(pointer_px_ + glm::ivec2(below(61) - 30, below(61) - 30));
      if (below(30) == 0) key();
    }
    router_->on_button(button, GLFW_RELEASE, 0);
  }

  void key() {
    constexpr std::array special{GLFW_KEY_ESCAPE, GLFW_KEY_ESCAPE, GLFW_KEY_ENTER, GLFW_KEY_TAB,
                                 GLFW_KEY_LEFT,   GLFW_KEY_UP,     GLFW_KEY_F1,    GLFW_KEY_F6,
                                 GLFW_KEY_KP_7,   GLFW_KEY_HOME};
    constexpr std::string_view plain = "123456789FPVGRLCDZZZY.-= ";
    const int key =
        below(3) == 0 ? special.at(random_() % special.size()) : plain.at(random_() % plain.size());
    press(key, key == GLFW_KEY_Z ? GLFW_MOD_CONTROL : (below(5) == 0 ? 1 + below(2) : 0));
  }

  void press(int key, int modifiers) {
    router_->on_key(key, 0, GLFW_PRESS, modifiers);
    router_->on_key(key, 0, GLFW_RELEASE, modifiers);
  }

  void resize() {
    size_px_ = below(6) == 0 ? glm::ivec2(1 + below(400), 1 + below(300))
                             : glm::ivec2(900 + below(160), 560 + below(100));
    glfwSetWindowSize(sandbox_->window(), size_px_.x, size_px_.y);
  }

  Sandbox* sandbox_;
  InputRouter* router_;
  std::mt19937 random_{2026};
  glm::ivec2 size_px_{1024, 640};
  glm::ivec2 pointer_px_{0};
  std::map<std::string, int> uses_;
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
    tabs_seen.insert(workspace().preferences.tab);
    for (const CameraStatus& camera : cameras().all) {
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
  EXPECT_GE(tabs_seen.size(), 7);
}

}  // namespace
}  // namespace orbitlab::app::ui
