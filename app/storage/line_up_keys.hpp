// The keys of a line-up file that are not ours. They are the user's, unless they look like
// mistakes.
#pragma once

#include <string>
#include <string_view>

#include "orbitlab/registry.hpp"

namespace orbitlab::app {

/// Throws Error, with the cure, for a key that is a near miss of one of ours, and for one of ours
/// or of a camera's spec in the wrong place.
void refuse_mistaken_keys(std::string_view bytes, const Registry& registry);

/// The line-up `text`, with the user's own keys of an earlier version of it. Those of a camera
/// follow that camera.
std::string with_own_keys_of(std::string_view earlier_bytes, std::string_view text);

}  // namespace orbitlab::app
