// The value of `bindings` in a line-up or the settings, as docs/controls.md describes it.
#pragma once

#include "core/json.hpp"
#include "orbitlab/navigation/bindings.hpp"

namespace orbitlab::app {

/// The scheme's name or, if it was edited, an object with the rows that differ.
Json bindings_json(const Bindings& bindings);
/// Throws Error with the cause.
Bindings parse_bindings(const Json& json);

}  // namespace orbitlab::app
