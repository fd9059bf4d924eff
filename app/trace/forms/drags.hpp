// What a log's raw pointer events leave unsaid about its drags.
#pragma once

#include "trace/trace.hpp"

namespace orbitlab::app {

/// A locked pointer turns the camera with no button. If the log has no press at all, its first move
/// begins a rotate drag: at `origin_px`, if that move is a delta from there. So does the first move
/// after each release. The trace gets a note that says so.
void add_missing_press(Trace& trace, const std::optional<glm::dvec2>& origin_px);

/// `pointerdown` is read as `rotate`. Each such drag that moves the camera, and hardly turns it,
/// becomes a pan or a zoom.
void tell_drags_apart(Trace& trace);

}  // namespace orbitlab::app
