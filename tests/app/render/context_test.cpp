#include <glad/glad.h>
#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "studio.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;

void forget_displays() {
  unsetenv("DISPLAY");
  unsetenv("WAYLAND_DISPLAY");
}

TEST(Context, AWindowWithNoDisplayIsExplained) {
  forget_displays();
  EXPECT_THAT(
      [] { const app::render::Context context(app::render::Display::window, {64, 64}, "test"); },
      ::testing::ThrowsMessage<app::MachineError>(
          ::testing::AllOf(HasSubstr("no display"), HasSubstr("--screenshot"))));
}

TEST(Context, AnOldDriverIsExplained) {
  // Mesa reads its version once to a process.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto open_with_old_driver = [] {
    forget_displays();
    setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
    try {
      software_context();
    } catch (const app::MachineError& error) {
      std::fputs(error.what(), stderr);
      std::_Exit(3);
    }
  };
  EXPECT_EXIT(open_with_old_driver(), ::testing::ExitedWithCode(3), "OpenGL 3.3.*Install");
}

TEST(Context, ErrorsAreReportedOnce) {
  const app::render::Context context = software_context();
  EXPECT_THAT(reinterpret_cast<const char*>(glGetString(GL_RENDERER)), HasSubstr("llvmpipe"));
  glEnable(GL_RED);
  ::testing::internal::CaptureStderr();
  EXPECT_TRUE(app::render::report_gl_errors("here"));
  EXPECT_FALSE(app::render::report_gl_errors("there"));
  EXPECT_EQ(::testing::internal::GetCapturedStderr(),
            "[opengl-error] invalid enum (0x0500) in here\n");
}

using Target = Studio;

TEST_F(Target, ItReadsTheTopRowFirst) {
  target.resize({5, 3});
  target.bind();
  glClearColor(0, 0, 1, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, 1, 1);
  glClearColor(1, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  const app::Image image = target.read();
  EXPECT_EQ(color_at(image, {0, 2}), glm::ivec3(255, 0, 0));
  EXPECT_EQ(color_at(image, {0, 0}), glm::ivec3(0, 0, 255));
  EXPECT_EQ(color_at(image, {4, 2}), glm::ivec3(0, 0, 255));
}

TEST_F(Target, AnEmptyOrAHugeSizeLeavesItUsable) {
  EXPECT_EQ(picture({}, {.width_px = 0, .height_px = 0}).rgb.size(), 3U);
  EXPECT_THROW(target.resize({1'000'000, 10}), app::MachineError);
  EXPECT_EQ(picture({}).width_px, 320);
}

TEST_F(Target, DrawingAndPickingLeaveItBound) {
  app::render::RenderTarget other;
  other.resize({40, 30});
  target.bind();
  renderer.draw({}, other);
  renderer.pick({}, studio_viewport, {160, 100});
  glClearColor(0, 1, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  EXPECT_EQ(color_at(target.read(), {0, 0}), glm::ivec3(0, 255, 0));
}

}  // namespace
}  // namespace orbitlab::testing
