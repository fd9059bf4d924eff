// The real window on other screens and keyboards than the usual ones.
#include "app/ui/real_window.hpp"

namespace orbitlab::testing {
namespace {

double distance_in(const Report& camera) {
  return glm::distance(vector_in(camera, "eye"), vector_in(camera, "target"));
}

TEST_F(Window, SpeedsArePerLogicalPixelOnADenseScreen) {
  desktop.set_dots_per_inch(192);
  start({"--camera", "orbit", "--size", "780x480", "--eye", "0,0,5", "--target", "0,0,0"});
  EXPECT_THAT(desktop.xdotool("getwindowgeometry " + window->id()),
              ::testing::HasSubstr("1560x960"));
  act(over("view 1"));
  drag({{200, 0}});
  EXPECT_NEAR(number_in(finish()["cameras"][0], "net_rotation_deg"), 100 * degrees_per_px, 1e-3);
}

TEST_F(Window, AScreenshotThroughAHiddenWindowHasTheSizeThatWasAskedFor) {
  desktop.set_dots_per_inch(192);
  Environment without_egl = desktop.environment();
  without_egl["__EGL_VENDOR_LIBRARY_FILENAMES"] = folder.path("none.json");
  const Outcome outcome =
      run({orbitlab_path(), "--fresh", "--size", "1024x640", "--screenshot", folder.path("a.png")},
          without_egl);
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_EQ(read_file(folder.path("a.png")).substr(16, 8),
            std::string("\0\0\x04\0\0\0\x02\x80", 8));
}

TEST_F(Window, AStaleWaylandDisplayFallsBackToX11) {
  const auto program =
      desktop.open({orbitlab_path(), "--fresh"},
                   {{"WAYLAND_DISPLAY", folder.path("gone")}, {"XDG_SESSION_TYPE", "wayland"}});
  EXPECT_EQ(program->stop(SIGTERM).code, 0);
}

class Keyboard : public Window, public ::testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Layouts, Keyboard, ::testing::Values("us", "de", "fr"));

TEST_P(Keyboard, ShortcutsFollowTheCharacterAndTheDigitRowItsPlace) {
  desktop.set_keyboard_layout(GetParam());
  start({"--camera", "orbit", "--eye", "0,0,5", "--target", "0,0,0"});
  // 11 and 12 are the codes of the second and the third key of the digit row.
  for (const char* key : {"11", "12", "ctrl+z", "plus", "plus", "plus", "minus"}) {
    act(std::string("key ") + key);
  }
  const Report camera = finish()["cameras"][0];
  EXPECT_EQ(camera["spec"], "trackball");
  EXPECT_NEAR(distance_in(camera), 5 * 0.9 * 0.9, 1e-4);
}

TEST_P(Keyboard, TheTravelKeysGoByTheirPlace) {
  desktop.set_keyboard_layout(GetParam());
  start({"--camera", "fly", "--eye", "0,0,5", "--target", "0,0,0"});
  // The keys that a US keyboard has W and A on, and a French one Z and Q.
  for (const char* code : {"25", "38"}) act(fmt::format("keydown {0} sleep 0.2 keyup {0}", code));
  const glm::dvec3 target = vector_in(finish()["cameras"][0], "target");
  EXPECT_LT(target.z, 0);
  EXPECT_LT(target.x, 0);
  EXPECT_EQ(target.y, 0);
}

TEST_F(Window, CmdCountsAsCtrlForTheWheelToo) {
  const std::string line_up = folder.write(
      "a.orbitlab", R"({"version": 1, "bindings": "trackpad", "cameras": [{"spec": "orbit"}]})");
  start({line_up, "--eye", "0,0,5", "--target", "0,0,0"});
  act(over("view 1") + "keydown super");
  act("click 4 keyup super");
  EXPECT_NEAR(distance_in(finish()["cameras"][0]), 5 * 0.9, 1e-4);
}

}  // namespace
}  // namespace orbitlab::testing
