// What each window system reports, in the units that the sandbox works in.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

namespace orbitlab::app::ui {

enum class WindowSystem : std::uint8_t { wayland, cocoa, other };

WindowSystem window_system();

/// GLFW's scroll offset, where one click of a wheel is one notch on every system.
glm::dvec2 notches_of(const glm::dvec2& offset, WindowSystem system);

/// The size of a screen, in the units of a window. Wayland leaves a range.
struct ScreenRoom {
  glm::ivec2 least{0};
  glm::ivec2 most{0};
};

/// From the monitor's work area and content scale, as GLFW gives them.
ScreenRoom screen_room_of(const glm::ivec2& work_area, double scale, WindowSystem system);

}  // namespace orbitlab::app::ui
