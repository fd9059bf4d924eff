// The loop of the Diagnosis tab: see the bug, mend the line, save, and see it go.
#include "app/ui/real_window.hpp"

namespace orbitlab::testing {
namespace {

TEST_F(Window, ASelectedPlugInIsDiagnosedAgainAtEachSave) {
  std::string source = read_file(ORBITLAB_SOURCE_DIR "/cameras/examples/program/buggy_camera.py");
  start({"--plugin", folder.write("camera.py", source), "--camera", "buggy", "--camera", "orbit"});
  window->click("view 1");
  ASSERT_TRUE(window->shows("Diagnosis: 1 bug"));
  window->click("view 2");
  EXPECT_FALSE(window->shows("Diagnosis")) << "a built-in camera has no such tab";
  window->click("view 1");
  window->click("Diagnosis: 1 bug");

  const std::string wrong_line = "right = right_before_yaw";
  folder.write("camera.py", source.replace(source.find(wrong_line), wrong_line.size(), "pass"));
  ASSERT_TRUE(eventually(
      [&] { return window->program().err().find("reloaded buggy") != std::string::npos; }));
  act("");
  EXPECT_TRUE(window->shows("Diagnosis"));
  EXPECT_FALSE(window->shows("Diagnosis: 1 bug"));
  finish();
}

}  // namespace
}  // namespace orbitlab::testing
