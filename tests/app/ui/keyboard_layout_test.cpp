#include "ui/keyboard_layout.hpp"

#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

namespace orbitlab::app::ui {
namespace {

TEST(KeyboardLayout, APressBecomesWhatItWouldBeOnAUsKeyboard) {
  constexpr Modifiers shift{.shift = true};
  constexpr Modifiers ctrl{.ctrl = true};
  struct Case {
    const char* name;
    KeyPress press;
    Shortcut expected;
  };
  for (const auto& [name, press, expected] : std::initializer_list<Case>{
           {"German =", {GLFW_KEY_0, "0", '=', shift}, {'='}},
           {"German ß", {GLFW_KEY_MINUS, "ß", U'ß'}, {}},
           {"German *", {GLFW_KEY_RIGHT_BRACKET, "+", '*', shift}, {0, shift}},
           {"Swiss +", {GLFW_KEY_1, "1", '+', shift}, {'='}},
           {"French .", {GLFW_KEY_COMMA, ";", '.', shift}, {'.'}},
           {"French 6", {GLFW_KEY_6, "-", '6', shift}, {'6', shift}},
           {"French a", {GLFW_KEY_Q, "a", 'a'}, {'A'}},
           {"French comma", {GLFW_KEY_M, ",", ','}, {}},
           {"Russian Ctrl+Z", {GLFW_KEY_Z, "я", 0, ctrl}, {'Z', ctrl}},
           {"Caps Lock", {GLFW_KEY_F, "f", 'F'}, {'F'}},
           {"the pad's -", {GLFW_KEY_KP_SUBTRACT, "-", '-'}, {GLFW_KEY_KP_SUBTRACT}}}) {
    EXPECT_EQ(shortcut_of(press), expected) << name;
  }
}

}  // namespace
}  // namespace orbitlab::app::ui
