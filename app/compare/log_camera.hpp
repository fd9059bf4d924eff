// A log's own poses, shown as one more camera of the line-up.
#pragma once

#include "compare/named_spec.hpp"
#include "orbitlab/camera.hpp"

namespace orbitlab::app {

/// What that camera is called. No plug-in may have this name.
inline constexpr std::string_view log_camera_name = "log";

NamedSpec log_choice(std::shared_ptr<LoggedPose> log, std::string name = {});
CameraFactory log_camera_factory(std::shared_ptr<LoggedPose> log);

}  // namespace orbitlab::app
