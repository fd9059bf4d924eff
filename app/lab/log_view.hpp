// A log as one more camera on stage.
#pragma once

#include "lab/diagnosis.hpp"
#include "lab/session.hpp"

namespace orbitlab::lab {

/// The name of the camera that shows a log's own poses.
inline constexpr std::string_view log_camera_name = "log";

/// Plays the log beside its closest match, and as many of the user's cameras as there is room for.
/// Throws Error while recording, since no trace could replay that camera.
void play_log(Session& session, std::shared_ptr<const files::Trace> log,
              const Diagnosis& diagnosis);

}  // namespace orbitlab::lab
