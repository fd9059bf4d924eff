#include "ui/desktop_units.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace orbitlab::app::ui {
namespace {

/// A compositor that counts notches gives them exactly. An older one gives a distance, which is 1.5
/// for a notch under sway and KDE, and 1 under GNOME and Weston.
double wayland_notches(double offset) { return std::abs(offset) == 1.5 ? offset / 1.5 : offset; }

/// A trackpad gives a tenth of the whole points that the fingers have moved. A wheel gives lines,
/// in 65,536ths: 0.100006 for a slow click, and more for each click that follows quickly.
glm::dvec2 cocoa_notches(const glm::dvec2& offset) {
  // A notch that rotates or pans is a drag of this length, so the scene keeps up with the fingers.
  constexpr double points_per_notch = 30;
  const glm::dvec2 points = 10.0 * offset;
  const glm::dvec2 fraction = glm::abs(points - glm::round(points));
  const bool is_trackpad = std::max(fraction.x, fraction.y) < 1e-6;
  return is_trackpad ? points / points_per_notch : glm::sign(offset);
}

}  // namespace

WindowSystem window_system() {
  if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) return WindowSystem::wayland;
  return glfwGetPlatform() == GLFW_PLATFORM_COCOA ? WindowSystem::cocoa : WindowSystem::other;
}

glm::dvec2 notches_of(const glm::dvec2& offset, WindowSystem system) {
  if (system == WindowSystem::wayland)
    return {wayland_notches(offset.x), wayland_notches(offset.y)};
  return system == WindowSystem::cocoa ? cocoa_notches(offset) : offset;
}

ScreenRoom screen_room_of(const glm::ivec2& work_area, double scale, WindowSystem system) {
  if (system != WindowSystem::wayland) return {.least = work_area, .most = work_area};
  // The screen is measured in device pixels, and a window in logical ones. The scale between them
  // is rounded up to a whole number, and desktops offer steps of a quarter: so 2 may stand
  // for 1.25.
  const glm::dvec2 device_px(work_area);
  return {.least = glm::ivec2(device_px / std::max(scale, 1.0)),
          .most = glm::ivec2(device_px / std::max(scale - 0.75, 1.0))};
}

}  // namespace orbitlab::app::ui
