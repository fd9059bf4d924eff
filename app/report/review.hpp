// The review page: a comparison as one HTML file that needs no other file, no network and no
// script.
#pragma once

#include "compare/compared_camera.hpp"
#include "core/image.hpp"
#include "orbitlab/measure/probe_result.hpp"
#include "orbitlab/navigation/input_mapper.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app {

struct ReviewedCamera {
  CameraStatus status;
  Image picture{};                    ///< The scene alone. Empty if the view cannot be drawn.
  std::vector<ProbeResult> scores{};  ///< One for each of `probes()`, in order.
};

/// All values, so that the page can be made on another thread.
struct Review {
  std::vector<ReviewedCamera> cameras{};
  Registry registry{};       ///< It has every one of the cameras.
  Setup setup{};             ///< Where they started.
  InputOptions input{};      ///< Its bindings have the name of a scheme.
  std::string model_name{};  ///< Empty for the built-in scene.
  std::string input_name{};  ///< The gesture or the trace. Empty for input by hand.
};

std::string review_html(const Review& review);

}  // namespace orbitlab::app
