// Detects mistakes in logging, which must not be blamed on the camera, and makes corrected copies
// of the trace. diagnosis/examine.cpp decides which corrections to keep.
#pragma once

#include <cstddef>
#include <optional>

#include "log/stats.hpp"

namespace orbitlab::app::diagnosis {

// Two faults that make the rest of a log useless.

/// The row of the press of the first pan that moves the eye but not the logged target.
std::optional<std::size_t> stale_target_row(const Trace& trace);
/// The first row on which a zoom has taken the eye through the target, and so turned it round.
std::optional<std::size_t> zoom_through_row(const Trace& trace);

// Three mistakes that can be corrected.

/// Whether the columns `x` and `y` hold the pointer's deltas instead of its position.
bool has_deltas_as_positions(const Log& log, const LogStats& stats);
/// Adds those deltas up to positions. Each drag starts in the middle of the viewport.
Trace with_deltas_summed(const Log& log);

/// The device pixel ratio, if the viewport's size seems to be in framebuffer pixels and the pointer
/// in window units. The sign of that is drags that keep to the viewport's top left part.
std::optional<double> suspected_pixel_ratio(const Log& log, const LogStats& stats);
Trace with_sizes_divided(const Trace& trace, double pixel_ratio);

/// Replaces each orientation by its inverse, for a log that holds the model's or the view's
/// rotation instead of the camera's.
Trace with_orientations_inverted(const Trace& trace);

}  // namespace orbitlab::app::diagnosis
