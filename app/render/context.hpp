#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

struct GLFWwindow;

namespace orbitlab::app::render {

enum class Display : std::uint8_t {
  window,  ///< Created hidden: show it with glfwShowWindow.
  none,    ///< For drawing into a RenderTarget, with or without a display.
};

/// GLFW, a window, and its current OpenGL 3.3 core context. One at a time.
class Context {
 public:
  /// Throws MachineError, saying what is missing and what to do about it.
  Context(Display display, const glm::ivec2& size_px, const char* title);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  [[nodiscard]] GLFWwindow* window() const { return window_; }

 private:
  GLFWwindow* window_ = nullptr;
};

/// Prints "[opengl-error] …" to stderr for each error that is pending, and says if there was one.
bool report_gl_errors(const char* where);

}  // namespace orbitlab::app::render
