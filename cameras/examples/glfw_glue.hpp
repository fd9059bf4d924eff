// Hands GLFW's input to an InputMapper. Escape closes the window.
#pragma once

#include <orbitlab/navigation/input_mapper.hpp>

#include "scene.hpp"

inline orbitlab::InputMapper& input_of(GLFWwindow* window) {
  return *static_cast<orbitlab::InputMapper*>(glfwGetWindowUserPointer(window));
}

/// As of the event in hand. glfwGetCursorPos can be ahead of the events, and would shorten a drag.
inline glm::dvec2 pointer_px(0);
/// The last left click that the camera had no use for, and so is the program's.
inline std::optional<glm::dvec2> free_click_px;

inline orbitlab::Modifiers modifiers_of(int mods) {
  return {(mods & GLFW_MOD_SHIFT) != 0, (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
          (mods & GLFW_MOD_ALT) != 0};
}

/// Hides and holds the pointer during a look.
inline void lock_pointer_for_look(GLFWwindow* window) {
  const int mode = input_of(window).is_looking() ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
  if (glfwGetInputMode(window, GLFW_CURSOR) == mode) return;
  glfwSetInputMode(window, GLFW_CURSOR, mode);
  glfwGetCursorPos(window, &pointer_px.x, &pointer_px.y);
  input_of(window).pointer_warped(pointer_px);
}

/// The callbacks are yours: the library registers none.
inline void connect(GLFWwindow* window, orbitlab::InputMapper& input) {
  glfwSetWindowUserPointer(window, &input);
  glfwGetCursorPos(window, &pointer_px.x, &pointer_px.y);
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int index, int action, int mods) {
    using enum orbitlab::Button;
    if (index > GLFW_MOUSE_BUTTON_MIDDLE) return;
    const auto button = index == 0 ? left : index == 1 ? right : middle;
    if (action == GLFW_RELEASE) {
      input_of(w).button_up(button, glfwGetTime());
    } else if (!input_of(w).button_down(button, modifiers_of(mods), pointer_px, glfwGetTime())) {
      if (button == left && !input_of(w).is_dragging()) free_click_px = pointer_px;
    }
    lock_pointer_for_look(w);
  });
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    pointer_px = {x, y};
    input_of(w).pointer_moved(pointer_px, glfwGetTime());
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) {
    const orbitlab::Modifiers held{.shift = glfwGetKey(w, GLFW_KEY_LEFT_SHIFT) == GLFW_PRESS,
                                   .ctrl = glfwGetKey(w, GLFW_KEY_LEFT_CONTROL) == GLFW_PRESS};
    input_of(w).scrolled({x, y}, held, pointer_px, glfwGetTime());
  });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int /*scancode*/, int action, int mods) {
    if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(w, GLFW_TRUE);
    // GLFW names a key by its place, which is what the travel keys need.
    if (action == GLFW_RELEASE) {
      input_of(w).key_up(static_cast<orbitlab::Key>(key), glfwGetTime());
    } else {
      input_of(w).key_down(static_cast<orbitlab::Key>(key), modifiers_of(mods), glfwGetTime());
    }
  });
  glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
    if (focused == GLFW_FALSE) input_of(w).focus_lost(glfwGetTime());
    lock_pointer_for_look(w);
  });
}
