#include "ui/desktop_units.hpp"

#include "app/ui/headless_sandbox.hpp"
#include "widgets/binding_text.hpp"

namespace orbitlab::app::ui {
namespace {

TEST(DesktopUnits, OneClickOfAWheelIsOneNotch) {
  using enum WindowSystem;
  // Cocoa gives lines in 65,536ths, and more of them as the wheel turns faster.
  for (const double lines : {6554 / 65536.0, 222'333 / 65536.0}) {
    EXPECT_EQ(notches_of({0, -lines}, cocoa), glm::dvec2(0, -1));
  }
  for (const double exact : {0.125, 0.5, 1.0, 2.0, -3.0}) {
    EXPECT_EQ(notches_of({0, exact}, wayland), glm::dvec2(0, exact));
    EXPECT_EQ(notches_of({exact, 0}, other), glm::dvec2(exact, 0));
  }
  EXPECT_EQ(notches_of({1.5, -1.5}, wayland), glm::dvec2(1, -1));
}

TEST(DesktopUnits, OnAMacsTrackpadAPanKeepsUpWithTheFingers) {
  for (const double points : {1.0, 7.0, 10.0, -123.0}) {
    const glm::dvec2 notches = notches_of({0, points * 0.1}, WindowSystem::cocoa);
    EXPECT_NEAR(notches.y * InputOptions{}.key_step_px, points, 1e-9);
  }
}

TEST(DesktopUnits, WaylandsScaleOfTwoMayBeOneAndAQuarter) {
  const ScreenRoom room = screen_room_of({1920, 1080}, 2, WindowSystem::wayland);
  EXPECT_EQ(room.most, glm::ivec2(1536, 864));
  EXPECT_EQ(room.least, glm::ivec2(960, 540));
  EXPECT_EQ(screen_room_of({1920, 1080}, 1, WindowSystem::wayland).most, glm::ivec2(1920, 1080));
  EXPECT_EQ(screen_room_of({1920, 1080}, 2, WindowSystem::other).least, glm::ivec2(1920, 1080));
}

TEST_F(HeadlessSandbox, OnAMacTheWindowSaysCmd) {
  ImGui::GetIO().ConfigMacOSXBehaviors = true;
  workspace().document.restore_defaults();
  EXPECT_THAT(last_notice(), ::testing::HasSubstr("Cmd+Z"));
  EXPECT_THAT(pointer_text(default_bindings(), DragKind::zoom),
              ::testing::HasSubstr("Cmd+left drag"));
}

}  // namespace
}  // namespace orbitlab::app::ui
