// What spoils a log: above all, mistakes in logging that must not be taken for faults of the
// camera.
#pragma once

#include "log/survey.hpp"

namespace orbitlab::app::diagnosis {

/// The row of the press of the first pan that moves the eye and leaves the logged target behind.
std::optional<std::size_t> stale_target_row(const Trace& trace);

/// The first row on which a zoom has taken the eye through the target, and so turned it round.
std::optional<std::size_t> zoom_through_row(const Trace& trace);

/// Whether the camera turns by `x` and `y` themselves, and not by their changes.
bool has_deltas_as_positions(const Log& log, const Survey& survey);
Trace with_deltas_summed(const Log& log);

/// The pixel ratio at which the drags would lie about the middle of the viewport, if they keep to
/// its top left part.
std::optional<double> suspected_pixel_ratio(const Log& log, const Survey& survey);
Trace with_sizes_divided(const Trace& trace, double pixel_ratio);

/// Each orientation is replaced by its inverse, as the model's turn has to be to give the camera's.
Trace with_turns_inverted(const Trace& trace);

}  // namespace orbitlab::app::diagnosis
