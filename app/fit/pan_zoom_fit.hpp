// Fits the speeds and modes of pan and zoom. They do not affect the orientation, and so play no
// part in the search, but they keep the closest camera beside the log when both are played.
#pragma once

#include "fit/replayer.hpp"

namespace orbitlab::app::diagnosis {

/// Changes nothing for a log with no pans or zooms.
Candidate fit_pan_and_zoom(Candidate candidate, const Replayer& replayer);

}  // namespace orbitlab::app::diagnosis
