#include "ui/input_router.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include "ui/desktop_units.hpp"
#include "ui/shortcuts.hpp"
#include "widgets/binding_text.hpp"
#include "widgets/theme.hpp"

namespace orbitlab::app::ui {
namespace {

/// Here and below, Cmd counts as Ctrl.
Modifiers modifiers_of(int bits) {
  return {.shift = (bits & GLFW_MOD_SHIFT) != 0,
          .ctrl = (bits & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
          .alt = (bits & GLFW_MOD_ALT) != 0};
}

Modifiers held_modifiers(GLFWwindow* window) {
  const auto is_held = [window](int left, int right) {
    return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
  };
  return {.shift = is_held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
          .ctrl = is_held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) ||
                  is_held(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER),
          .alt = is_held(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

std::optional<Button> button_of(int button) {
  switch (button) {
    case GLFW_MOUSE_BUTTON_LEFT: return Button::left;
    case GLFW_MOUSE_BUTTON_MIDDLE: return Button::middle;
    case GLFW_MOUSE_BUTTON_RIGHT: return Button::right;
    default: return std::nullopt;
  }
}

static_assert(static_cast<int>(Key::right) == GLFW_KEY_RIGHT &&
              static_cast<int>(Key::home) == GLFW_KEY_HOME &&
              static_cast<int>(Key::left_shift) == GLFW_KEY_LEFT_SHIFT &&
              static_cast<int>(Key::numpad_0) == GLFW_KEY_KP_0 &&
              static_cast<int>(Key::numpad_plus) == GLFW_KEY_KP_ADD);

bool has_open_popup() { return ImGui::GetCurrentContext()->OpenPopupStack.Size > 0; }

}  // namespace

InputRouter::InputRouter(GLFWwindow* window, Workspace& workspace, const Viewports& viewports)
    : window_(window), workspace_(&workspace), viewports_(&viewports) {
  workspace.input.options().pick = [this](const glm::dvec2& pixel_px) { return pick(pixel_px); };
  glfwGetCursorPos(window_, &pointer_px_.x, &pointer_px_.y);
  take_callbacks();
}

InputRouter::~InputRouter() {
  glfwSetWindowUserPointer(window_, nullptr);
  workspace_->input.options().pick = nullptr;
}

void InputRouter::take_callbacks() {
  // No exception may cross GLFW's C frames.
  static constexpr auto route = [](GLFWwindow* window, const auto& handle) {
    auto* router = static_cast<InputRouter*>(glfwGetWindowUserPointer(window));
    if (router == nullptr) return;
    router->has_activity_ = true;
    router->workspace_->notices.attempt([&] { handle(*router); });
  };
  using Self = InputRouter&;
  glfwSetWindowUserPointer(window_, this);
  glfwSetCursorPosCallback(window_, [](GLFWwindow* w, double x, double y) {
    route(w, [&](Self self) { self.on_pointer(x, y); });
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int modifiers) {
    route(w, [&](Self self) { self.on_button(button, action, modifiers); });
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* w, double x, double y) {
    const glm::dvec2 notches = notches_of({x, y}, window_system());
    route(w, [&](Self self) { self.on_scroll(notches.x, notches.y); });
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
    route(w, [&](Self self) { self.on_key(key, scancode, action, modifiers); });
  });
  glfwSetCharCallback(window_, [](GLFWwindow* w, unsigned codepoint) {
    route(w, [&](Self self) { self.on_character(codepoint); });
  });
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* w, int is_focused) {
    route(w, [&](Self self) { self.on_focus(is_focused); });
  });
  glfwSetDropCallback(window_, [](GLFWwindow* w, int count, const char** paths) {
    route(w, [&](Self self) { self.on_drop(count, paths); });
  });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* w, int has_entered) {
    route(w, [&](Self) { ImGui_ImplGlfw_CursorEnterCallback(w, has_entered); });
  });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) {
    route(w, [](Self self) {
      if (self.on_resize) self.on_resize();
    });
  });
  // These need only a new picture.
  glfwSetWindowIconifyCallback(window_, [](GLFWwindow* w, int) { route(w, [](Self) {}); });
  glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* w, int, int) { route(w, [](Self) {}); });
  glfwSetWindowContentScaleCallback(window_,
                                    [](GLFWwindow* w, float, float) { route(w, [](Self) {}); });
}

std::optional<Viewports::Cell> InputRouter::free_cell() const {
  if (panel_buttons_ != 0 || has_open_popup()) return std::nullopt;
  return viewports_->cell_at(pointer_px_);
}

glm::dvec2 InputRouter::in_cell() const { return cell_.pixel_of(pointer_px_); }

std::optional<glm::dvec3> InputRouter::pick(const glm::dvec2& pixel_px) const {
  const std::vector<CameraStatus> cameras = workspace_->session.statuses();
  if (!may_pick_ || cell_.camera_index >= cameras.size()) return std::nullopt;
  const render::Shot shot = workspace_->scene.shot_of(cameras[cell_.camera_index].view);
  if (!is_valid(shot.view)) return std::nullopt;
  const std::optional<glm::dvec3> point =
      workspace_->scene.renderer().pick(shot, cell_.viewport(), pixel_px);
  return point ? std::optional(workspace_->scene.from_renderer(*point)) : std::nullopt;
}

void InputRouter::on_pointer(double x, double y) {
  constexpr double click_slop_px = 4;
  finish_key();
  pointer_px_ = {x, y};
  is_click_ &= glm::distance(pointer_px_, press_px_) <= click_slop_px * window_units_per_px();
  ImGui_ImplGlfw_CursorPosCallback(window_, x, y);
  workspace_->input.pointer_moved(in_cell(), glfwGetTime());
}

void InputRouter::on_button(int button, int action, int modifiers) {
  finish_key();
  const std::optional<Button> known = button_of(button);
  if (!known) return;
  const unsigned bit = 1U << static_cast<unsigned>(button);
  if (action == GLFW_RELEASE) {
    if ((panel_buttons_ & bit) != 0)
      ImGui_ImplGlfw_MouseButtonCallback(window_, button, action, modifiers);
    // Only a click selects: a drag in another view must not close the card that is being tuned.
    if ((camera_buttons_ & bit) != 0 && is_click_) {
      workspace_->commands.later(
          [this, index = cell_.camera_index] { workspace_->editor.select(index); });
    }
    panel_buttons_ &= ~bit;
    camera_buttons_ &= ~bit;
    workspace_->input.button_up(*known, glfwGetTime());
    hold_pointer_while_looking();
    return;
  }
  if (camera_buttons_ != 0) return;
  const std::optional<Viewports::Cell> cell = free_cell();
  if (!cell) {
    panel_buttons_ |= bit;
    ImGui_ImplGlfw_MouseButtonCallback(window_, button, action, modifiers);
    return;
  }
  cell_ = *cell;
  camera_buttons_ |= bit;
  set_panels_focus(false);
  may_pick_ = true;
  press_px_ = pointer_px_;
  is_click_ = true;
  workspace_->input.button_down(*known, modifiers_of(modifiers), in_cell(), glfwGetTime());
  hold_pointer_while_looking();
}

void InputRouter::hold_pointer_while_looking() {
  const int mode = workspace_->input.is_looking() ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
  if (glfwGetInputMode(window_, GLFW_CURSOR) == mode) return;
  const glm::dvec2 before_px = pointer_px_;
  glfwSetInputMode(window_, GLFW_CURSOR, mode);
  glfwGetCursorPos(window_, &pointer_px_.x, &pointer_px_.y);
  press_px_ += pointer_px_ - before_px;
  workspace_->input.pointer_warped(in_cell());
}

bool InputRouter::press_travel_key(int place, const Modifiers& modifiers) {
  InputMapper& input = workspace_->input;
  const auto key = static_cast<Key>(place);
  if (input.travel_key_down(key, modifiers, glfwGetTime())) return true;
  const TravelKeys& keys = input.options().bindings.travel_keys;
  const std::array travel_keys{keys.forward, keys.back, keys.left, keys.right, keys.down, keys.up};
  const bool is_right_held = (camera_buttons_ & (1U << GLFW_MOUSE_BUTTON_RIGHT)) != 0;
  if (!is_right_held || std::ranges::count(travel_keys, key) == 0) return false;
  workspace_->notices.offer(
      {.text =
           "To fly with the right button and " + travel_keys_text(keys) + ", change the scheme.",
       .button = "Use godot's buttons",
       .help = "The right button then looks round, and the middle one rotates.",
       .refusal = "Keep my buttons",
       .accept = [workspace = workspace_] {
         workspace->preferences.bindings = godot_bindings();
         workspace->notices.say(scheme_summary(godot_bindings()));
       }});
  return true;
}

void InputRouter::on_scroll(double right, double away) {
  finish_key();
  if (camera_buttons_ == 0) {
    const std::optional<Viewports::Cell> cell = free_cell();
    if (!cell) return ImGui_ImplGlfw_ScrollCallback(window_, right, away);
    cell_ = *cell;
  }
  // A pick draws the model once more, which a trackpad would ask for hundreds of times a second.
  may_pick_ = std::ranges::any_of(workspace_->editor.shown().all, [](const CameraStatus& camera) {
    return camera.spec.find("zoom_to_cursor") != nullptr && camera.spec.get("zoom_to_cursor") != 0;
  });
  workspace_->input.scrolled({right, away}, held_modifiers(window_), in_cell(), glfwGetTime());
}

void InputRouter::set_panels_focus(bool is_on) {
  panels_have_focus_ = gives_focus_ = is_on;
  clears_focus_ = !is_on;
}

void InputRouter::on_key(int key, int scancode, int action, int modifiers) {
  finish_key();
  const bool is_busy = ImGui::GetIO().WantTextInput || has_open_popup();
  // ImGui would take Tab as a wish to type in the next box.
  if (is_busy || panels_have_focus_ || key != GLFW_KEY_TAB || action == GLFW_RELEASE) {
    ImGui_ImplGlfw_KeyCallback(window_, key, scancode, action, modifiers);
  }
  if (action == GLFW_RELEASE) workspace_->input.key_up(static_cast<Key>(key), glfwGetTime());
  if (action == GLFW_RELEASE || is_busy) return;
  if (key == GLFW_KEY_F6) return set_panels_focus(!panels_have_focus_);
  const Modifiers held = modifiers_of(modifiers);
  if (panels_have_focus_) {
    if (key == GLFW_KEY_ESCAPE && !ImGui::IsAnyItemActive()) set_panels_focus(false);
    if (!held.ctrl && key != GLFW_KEY_F1) return;
  }
  if (!panels_have_focus_ && press_travel_key(key, held)) return;
  const char* const label = glfwGetKeyName(key, scancode);
  waiting_key_ = {.place = key,
                  .label = label == nullptr ? "" : label,
                  .modifiers = held,
                  .is_repeat = action == GLFW_REPEAT};
}

void InputRouter::on_character(unsigned codepoint) {
  ImGui_ImplGlfw_CharCallback(window_, codepoint);
  if (waiting_key_) waiting_key_->typed = codepoint;
  finish_key();
}

void InputRouter::finish_key() {
  if (!waiting_key_) return;
  const KeyPress press = *std::exchange(waiting_key_, std::nullopt);
  const Shortcut shortcut = shortcut_of(press);
  workspace_->notices.attempt([&] {
    if (!panels_have_focus_ &&
        workspace_->input.bound_key_down(static_cast<Key>(shortcut.key), shortcut.modifiers,
                                         glfwGetTime())) {
      return;
    }
    workspace_->run(
        [&] { run_shortcut(*workspace_, shortcut.key, shortcut.modifiers, press.is_repeat); });
  });
}

void InputRouter::on_focus(int is_focused) {
  ImGui_ImplGlfw_WindowFocusCallback(window_, is_focused);
  if (is_focused != 0) return;
  camera_buttons_ = 0;
  workspace_->input.focus_lost(glfwGetTime());
  hold_pointer_while_looking();
}

void InputRouter::on_drop(int count, const char** paths) {
  if (count > 1) workspace_->notices.say("One file at a time: the first is being opened.");
  if (count > 0) workspace_->run([&] { workspace_->open(paths[0]); });
}

void InputRouter::begin_frame() {
  if (std::exchange(clears_focus_, false)) ImGui::SetWindowFocus(nullptr);
  if (std::exchange(gives_focus_, false)) {
    ImGui::SetWindowFocus("orbitlab");
    ImGui::NavInitWindow(ImGui::FindWindowByName("orbitlab"), true);
    ImGui::SetNavCursorVisible(true);
  }
  const auto set_flag = [&flags = ImGui::GetIO().ConfigFlags](ImGuiConfigFlags flag, bool is_on) {
    flags = is_on ? flags | flag : flags & ~flag;
  };
  // So that no panel lights up under a drag that is not its own.
  set_flag(ImGuiConfigFlags_NoMouse, camera_buttons_ != 0);
  set_flag(ImGuiConfigFlags_NavEnableKeyboard, panels_have_focus_ || has_open_popup());
}

}  // namespace orbitlab::app::ui
