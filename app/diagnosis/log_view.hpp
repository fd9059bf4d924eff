// A log as one more camera of the line-up.
#pragma once

#include "diagnosis/diagnosis.hpp"
#include "playback/session.hpp"

namespace orbitlab::app {

/// Plays the log beside its closest match, and as many of the user's cameras as there is room for.
/// Throws Error while recording, since no trace could replay that camera.
void play_log(Session& session, std::shared_ptr<const Trace> log, const Diagnosis& diagnosis);

}  // namespace orbitlab::app
