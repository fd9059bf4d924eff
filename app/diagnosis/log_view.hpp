// Shows a log's poses in a session, as if they came from one more camera.
#pragma once

#include "diagnosis/diagnosis.hpp"
#include "playback/session.hpp"

namespace orbitlab::app {

/// Plays the log beside its closest match, and as many of the user's cameras as there is room for.
/// Throws Error while recording, since a trace cannot replay the logged poses as a camera.
void play_log(Session& session, std::shared_ptr<const Trace> log, const Diagnosis& diagnosis);

}  // namespace orbitlab::app
