// Makes the log of a camera that can be run, such as a plug-in, so that its author need not.
#pragma once

#include "orbitlab/camera.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app::diagnosis {

/// Sets the camera up, and drives it through a few drags that tell the causes apart. A row's line
/// is the number of its event. Throws what the camera throws.
Trace driven_log(Camera& camera, const Setup& setup, const std::string& name);

}  // namespace orbitlab::app::diagnosis
