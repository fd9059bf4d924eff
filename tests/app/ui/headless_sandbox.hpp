// The sandbox in this process, on a window that needs no display, frame by frame.
#pragma once

#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include "support/graphics.hpp"
#include "ui/sandbox.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

class HeadlessSandbox : public ::testing::Test {
 protected:
  HeadlessSandbox() {
    testing::use_software_gl();
    // Recordings, and names that are typed, are in the working folder.
    std::filesystem::current_path(folder.folder());
    sandbox.emplace(session, keeper, SetupFlags{}, render::Display::none, glm::ivec2(1024, 640));
    settle();
  }
  void TearDown() override { std::filesystem::current_path(first_folder); }

  Workspace& workspace() { return sandbox->workspace(); }
  InputRouter& router() { return sandbox->router(); }
  const ShownCameras& cameras() { return workspace().editor.shown(); }

  testing::Words specs() {
    testing::Words texts;
    for (const CameraStatus& camera : session.statuses()) texts.push_back(camera.spec.text());
    return texts;
  }

  /// Until the input is handled, though cameras may still move.
  void handle_input() {
    sandbox->ask_for_frames();
    while (sandbox->has_unhandled_input()) sandbox->frame();
  }

  void settle() {
    handle_input();
    ASSERT_TRUE(testing::eventually([&] {
      for (int i = 0; i < 20 && sandbox->wants_frame(); ++i) sandbox->frame();
      return !sandbox->wants_frame();
    }));
  }

  static const NamedControl* control(std::string_view name) {
    const auto found = std::ranges::find_if(named_controls(), [&](const NamedControl& each) {
      return each.name == name && each.is_usable && each.area.GetArea() > 0;
    });
    return found == named_controls().end() ? nullptr : &*found;
  }

  /// Throws if it is not in view.
  glm::dvec2 point_at(const std::string& name) {
    if (control(name) == nullptr) throw std::runtime_error("the window shows no " + name);
    const glm::dvec2 place_px = glm::floor(to_glm(control(name)->area.GetCenter()));
    router().on_pointer(place_px.x, place_px.y);
    return place_px;
  }

  /// In three moves, with a frame after each.
  void drag(const std::string& name, const glm::dvec2& by_px) {
    const glm::dvec2 start_px = point_at(name);
    router().on_button(0, GLFW_PRESS, 0);
    for (int i = 1; i <= 3 && by_px != glm::dvec2(0); ++i) {
      sandbox->frame();
      router().on_pointer(start_px.x + by_px.x * i / 3, start_px.y + by_px.y * i / 3);
    }
    sandbox->frame();
    router().on_button(0, GLFW_RELEASE, 0);
    handle_input();
  }

  void click(std::initializer_list<const char*> names) {
    for (const char* name : names) drag(name, {0, 0});
  }

  void press_key(int key, int modifiers = 0) {
    router().on_key(key, 0, GLFW_PRESS, modifiers);
    router().on_key(key, 0, GLFW_RELEASE, modifiers);
    handle_input();
  }

  /// Into the box that has the focus, and then Enter.
  void enter(std::string_view text) {
    for (const char letter : text) router().on_character(static_cast<unsigned char>(letter));
    handle_input();
    press_key(GLFW_KEY_ENTER);
  }

  void drop(const std::string& path) {
    const char* paths = path.c_str();
    router().on_drop(1, &paths);
    settle();
  }

  /// Makes these the cameras, with the first one selected.
  void use_cameras(const testing::Words& texts) {
    workspace().run([&] {
      session.place(placed_at(session.home(), catalog.line_up(texts)));
      workspace().editor.select(0);
    });
    handle_input();
  }

  std::string last_notice() {
    const auto& shown = workspace().notices.shown();
    return shown.empty() ? "" : shown.back().text;
  }

  std::filesystem::path first_folder = std::filesystem::current_path();
  testing::Scratch folder;
  CameraCatalog catalog;
  SettingsKeeper keeper{std::nullopt};
  Session session{catalog, default_line_up(), {}};
  std::optional<Sandbox> sandbox;
};

}  // namespace orbitlab::app::ui
