// Brings a log's times to seconds, and its pointer to pixels from the top left.
#pragma once

#include "trace/trace.hpp"

namespace orbitlab::app {

void convert_milliseconds(Trace& trace);
/// Converts milliseconds where the steps of time leave no doubt. Leaves a note on anything but
/// seconds.
void settle_time_unit(Trace& trace);

/// The same for a normalised pointer. True if it ran from -1 to 1, which is taken to have y up.
bool settle_pointer_unit(Trace& trace, const LogConventions& conventions);
void flip_pointer_y(Trace& trace, const LogConventions& conventions);

}  // namespace orbitlab::app
