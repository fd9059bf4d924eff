// The plots of the review page. Their colours and fonts come from its style sheet.
#pragma once

#include <span>

#include "compare/compared_camera.hpp"

namespace orbitlab::app {

enum class AngleScale : std::uint8_t {
  linear,
  log,  ///< Of the angle's size. Zero has no place on it, and gets a lane of its own below.
};

/// One angle of each camera's samples against pointer events, as an `<svg>` element.
std::string svg_plot(std::span<const CameraStatus> cameras, double Sample::* angle_deg,
                     AngleScale scale);

/// The classes that give an element the colour and the dashes of that camera.
std::string camera_classes(const CameraStatus& camera);

}  // namespace orbitlab::app
