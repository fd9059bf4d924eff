#pragma once

#include "ui/state/camera_editor.hpp"
#include "widgets/theme.hpp"

namespace orbitlab::app::ui {

enum class PlotScale : std::uint8_t {
  linear,   ///< A signed angle, which wraps at ±180°.
  log,      ///< The size of an angle. Zero has a lane of its own, below the scale.
  log_log,  ///< The same against log events. Drift gets its fitted growth too.
};

struct PlotKind {
  const char* title;
  const char* help;
  double Sample::* value_deg;
  PlotScale scale;
  /// What a camera with no twin shows instead, if anything.
  double Sample::* twinless_deg = nullptr;

  [[nodiscard]] double of(const CameraStatus& camera, const Sample& sample) const {
    return sample.*(camera.twin_view || twinless_deg == nullptr ? value_deg : twinless_deg);
  }
};

/// One line to a camera, in its colour, with a caption above and values under the pointer.
/// It fills the rest of the window's height, and reaches to `planned_events` at least.
void draw_plot(const ShownCameras& cameras, const PlotKind& kind, float width,
               double planned_events);

}  // namespace orbitlab::app::ui
