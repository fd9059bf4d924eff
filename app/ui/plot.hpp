#pragma once

#include "ui/theme.hpp"
#include "ui/workbench.hpp"

namespace orbitlab::ui {

enum class PlotScale : std::uint8_t {
  linear,   ///< A signed angle, which wraps at ±180°.
  log,      ///< The size of an angle. Zero lies along the floor.
  log_log,  ///< The same against log events, with the fitted growth.
};

struct PlotKind {
  const char* title;
  const char* help;
  double lab::Sample::* value_deg;
  PlotScale scale;
};

/// One line to a camera, in its colour, with a caption above and values under the pointer.
/// It fills the rest of the window's height.
void draw_plot(const Workbench& bench, const PlotKind& kind, float width);

}  // namespace orbitlab::ui
