#include "render/context.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <glad/glad.h>

#include <cstdlib>
#include <string>

#include "core/errors.hpp"

namespace orbitlab::app::render {
namespace {

/// A window whose context is current, or why there is none.
struct Opening {
  GLFWwindow* window = nullptr;
  bool has_platform = false;
  std::string reason{};
};

Opening failed_opening(bool has_platform) {
  const char* description = nullptr;
  glfwGetError(&description);
  Opening opening{.has_platform = has_platform,
                  .reason = description != nullptr ? description : "the driver is too old"};
  glfwTerminate();
  return opening;
}

Opening open_window(int platform, const glm::ivec2& size_px, const char* title) {
  glfwInitHint(GLFW_PLATFORM, platform);
  if (glfwInit() == GLFW_FALSE) return failed_opening(false);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  // Scenes are drawn into targets of their own, so the window needs colour alone.
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "orbitlab");
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "orbitlab");
  if (platform == GLFW_PLATFORM_NULL) {
    glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
  }
  GLFWwindow* window = glfwCreateWindow(size_px.x, size_px.y, title, nullptr, nullptr);
  if (window == nullptr) return failed_opening(true);
  glfwMakeContextCurrent(window);
  const auto load = [](const char* name) {
    return reinterpret_cast<void*>(glfwGetProcAddress(name));
  };
  if (gladLoadGLLoader(load) == 0 || GLAD_GL_VERSION_3_3 == 0) return failed_opening(true);
  return {.window = window, .has_platform = true};
}

Opening open_on_display(const glm::ivec2& size_px, const char* title) {
  const auto is_set = [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
  };
  if (glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_FALSE) {
    return open_window(GLFW_ANY_PLATFORM, size_px, title);
  }
  // Each is tried only if it is named: Wayland's library would complain on stderr.
  Opening opening{.reason = "neither DISPLAY nor WAYLAND_DISPLAY is set"};
  if (is_set("WAYLAND_DISPLAY")) opening = open_window(GLFW_PLATFORM_WAYLAND, size_px, title);
  // The variable outlives its compositor in tmux and over ssh.
  if (opening.window == nullptr && is_set("DISPLAY")) {
    opening = open_window(GLFW_PLATFORM_X11, size_px, title);
  }
  return opening;
}

GLFWwindow* window_on_display(const glm::ivec2& size_px, const char* title) {
  const Opening opening = open_on_display(size_px, title);
  if (opening.window != nullptr) return opening.window;
  if (!opening.has_platform) {
    throw MachineError(fmt::format(
        "there is no display to open a window on ({}).\n"
        "Run it on a desktop, or over ssh -X. These need no display: --screenshot FILE.png, and "
        "the commands list, replay, score, explain, review, diagnose and inspect.",
        opening.reason));
  }
  throw MachineError(fmt::format(
      "the window needs OpenGL 3.3, which this display does not offer ({}).\n"
      "Install or update the graphics driver; Mesa's software one will do (on Debian and Ubuntu: "
      "libglx-mesa0 and libgl1-mesa-dri). The commands list, replay, score, explain, diagnose and "
      "inspect need no OpenGL.",
      opening.reason));
}

GLFWwindow* window_without_display(const glm::ivec2& size_px, const char* title) {
  const Opening headless = open_window(GLFW_PLATFORM_NULL, size_px, title);
  if (headless.window != nullptr) return headless.window;
  const Opening hidden = open_on_display(size_px, title);
  if (hidden.window != nullptr) return hidden.window;
  throw MachineError(fmt::format(
      "drawing needs OpenGL 3.3, and there is none through EGL ({}) or on a display ({}).\n"
      "Install a graphics driver with EGL; Mesa's software one will do (on Debian and Ubuntu: "
      "libegl-mesa0 and libgl1-mesa-dri).",
      headless.reason, hidden.reason));
}

const char* gl_error_name(GLenum error) {
  switch (error) {
    case GL_INVALID_ENUM: return "invalid enum";
    case GL_INVALID_VALUE: return "invalid value";
    case GL_INVALID_OPERATION: return "invalid operation";
    case GL_INVALID_FRAMEBUFFER_OPERATION: return "invalid framebuffer operation";
    case GL_OUT_OF_MEMORY: return "out of memory";
    default: return "unknown error";
  }
}

}  // namespace

Context::Context(Display display, const glm::ivec2& size_px, const char* title)
    : window_(display == Display::window ? window_on_display(size_px, title)
                                         : window_without_display(size_px, title)) {}

Context::~Context() { glfwTerminate(); }

bool report_gl_errors(const char* where) {
  constexpr int most_errors = 16;  // A lost context may report errors for ever.
  int count = 0;
  for (; count < most_errors; ++count) {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) break;
    fmt::println(stderr, "[opengl-error] {} (0x{:04x}) in {}", gl_error_name(error), error, where);
  }
  return count > 0;
}

}  // namespace orbitlab::app::render
